#!/usr/bin/env python3
"""Makes the built-in symbol files again, beside this script. Build the program afterwards, as it holds them.

The customary numbers of the cases follow from no rule, and the program knows them from these very files.
So each name keeps its case, and what is searched for again is its algorithm. Where several algorithms are
equally good, the order of the search decides.
"""

import argparse
import json
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

# The moves of each name, in the order of the file.
Algorithms = dict[str, str]
Answer = dict[str, Any]

# These are the algorithms that cubers commonly learn. Some end in a turn of U that brings the other pieces home.
PLL = {
    "Aa_perm": "x R' U R' D2 R U' R' D2 R2 x'",
    "Ab_perm": "x R2 D2 R U R' D2 R U' R x'",
    "E_perm": "x' R U' R' D R U R' D' R U R' D R U' R' D' x",
    "F_perm": "R' U' F' R U R' U' R' F R2 U' R' U' R U R' U R",
    "Ga_perm": "R2 U R' U R' U' R U' R2 D U' R' U R D' (U)",
    "Gb_perm": "R' U' R U D' R2 U R' U R U' R U' R2 D (U)",
    "Gc_perm": "R2 U' R U' R U R' U R2 D' U R U' R' D (U)",
    "Gd_perm": "R U R' U' D R2 U' R U' R' U R' U R2 D' (U)",
    "H_perm": "M2 U M2 U2 M2 U M2",
    "Ja_perm": "L' U' L F L' U' L U L F' L2 U L (U)",
    "Jb_perm": "R U R' F' R U R' U' R' F R2 U' R' (U')",
    "Na_perm": "R U R' U R U R' F' R U R' U' R' F R2 U' R' U2 R U' R'",
    "Nb_perm": "R' U R U' R' F' U' F R U R' F R' F' R U' R",
    "Ra_perm": "R U' R' U' R U R D R' U' R D' R' U2 R' (U')",
    "Rb_perm": "R' U2 R U2 R' F R U R' U' R' F' R2 (U')",
    "T_perm": "R U R' U' R' F R2 U' R' U' R U R' F'",
    "Ua_perm": "R U' R U R U R U' R' U' R2",
    "Ub_perm": "R2 U R U R' U' R' U' R' U R'",
    "V_perm": "R' U R' U' R D' R' D R' U D' R2 U' R2 D R2",
    "Y_perm": "F R U' R' U' R U R' F' R U R' U' R' F R F'",
    "Z_perm": "M2 U M2 U M' U2 M2 U2 M' (U2)",
}
PATTERNS = {
    "superflip": "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2",
    "checkerboard": "U2 D2 F2 B2 L2 R2",
    "cube_in_a_cube": "F L F U' R U F2 L2 U' L' B D' B' L2 U",
    "cube_in_a_cube_in_a_cube": "U' L' U' F' R2 B' R F U B2 U B' L U' F U R F'",
    "six_spots": "U D' R L' F B' U D'",
    "four_spots": "F2 B2 U D' R2 L2 U D'",
    "anaconda": "L U B' U' R L' B R' F B' D R D' F'",
}
# The names of the 1992 session.
TEST = {"joe": "R", "bob": "R U"}
# The goal that the names of each set remember.
GOALS = {"f2l": "f2l", "oll": "oll", "pll": "solved", "coll": "coll", "cmll": "cmll", "zbll": "solved"}

# OLL and F2L take the cheapest of the shortest algorithms in each of several sets of moves.
OLL_MOVES = ["R, U, F", "R, U, r", "R, U, r, F", "R, U, M, r", "R, U, D", "R, U, f"]
F2L_MOVES = ["R, U", "F, U", "R, U, F"]
CANDIDATES = 40
# The other sets take the easiest algorithm that is at most so many turns longer than the shortest.
SLACK = 2
# What a quarter turn and a half turn of each letter cost.
COSTS = {
    "R": (10, 14),
    "U": (10, 14),
    "r": (12, 24),
    "M": (13, 26),
    "F": (15, 30),
    "D": (15, 30),
    "f": (17, 34),
}


def run(script: str, folder: Path | None = None) -> list[Answer]:
    """The answer to each statement. In an empty folder, `load` finds the files that are built in."""
    command = ["cube", "--json", "-e", script]
    with tempfile.TemporaryDirectory() as empty:
        # The status is no guide, as it also tells of a failure for one name under `each`.
        done = subprocess.run(command, check=False, cwd=folder or empty, stdout=subprocess.PIPE)
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    if not answers:
        raise SystemExit("`cube` gave no answer")
    return [checked(answer) for answer in answers]


def checked(answer: Answer) -> Answer:
    if answer["type"] == "error":
        raise SystemExit(answer["message"])
    return answer


def without_free_turns(moves: str) -> str:
    return " ".join(move for move in moves.split() if not move.startswith("("))


def cost(moves: str) -> int:
    return sum(COSTS[move[0]][move.endswith("2")] for move in without_free_turns(moves).split())


def cheapest(goal: str, sets_of_moves: list[str]) -> Algorithms:
    """The cheapest algorithm for each case of the file that is named after `goal`, with its free turns."""
    candidates: dict[str, list[str]] = {}
    for moves in sets_of_moves:
        search = f"each shortest it' to {goal} in {moves} auf top {CANDIDATES}"
        for result in run(f'load "{goal}.sym"; {search}')[-1]["results"]:
            found = candidates.setdefault(result["name"], [])
            # Some sets of moves cannot solve every case.
            if result.get("kind") != "impossible":
                found.extend(answer["moves"] for answer in checked(result)["answers"])
    return {name: min(found, key=cost) for name, found in candidates.items()}


def oll() -> Algorithms:
    return {name: without_free_turns(moves) for name, moves in cheapest("oll", OLL_MOVES).items()}


def easiest(start: str, goal: str, left_out: list[str]) -> Algorithms:
    forgetting = "".join(f"forget {name}; " for name in left_out)
    cases, clauses = f"cases {start} to {goal}; {forgetting}", f"to {goal} in R, U, F, D auf"
    shortest = run(f"{cases}each shortest it' {clauses}")[-1]["results"]
    longest = {result["name"]: checked(result)["htm"] + SLACK for result in shortest}
    searches = "".join(f"shortest {name}' {clauses} easiest max {most}; " for name, most in longest.items())
    answers = run(cases + searches)[-len(longest) :]
    return {name: answer["moves"] for name, answer in zip(longest, answers, strict=True)}


RECIPES: dict[str, Callable[[], Algorithms]] = {
    "test": lambda: TEST,
    "patterns": lambda: PATTERNS,
    "pll": lambda: PLL,
    "f2l": lambda: cheapest("f2l", F2L_MOVES),
    "oll": oll,
    "cmll": lambda: easiest("sb", "cmll", left_out=[]),
    # These two leave out the cases that are a PLL.
    "coll": lambda: easiest("f2l, eo", "coll", left_out=["COLL_O_1", "COLL_O_2"]),
    "zbll": lambda: easiest("f2l, eo", "solved", left_out=[f"PLL_{n.removesuffix('_perm')}" for n in PLL]),
}


def save(algorithms: Algorithms, goal: str | None, file: Path) -> None:
    # A definition goes to the top of the list.
    definitions = "".join(f"{name} = {moves}; " for name, moves in reversed(algorithms.items()))
    with tempfile.TemporaryDirectory() as folder:
        run(f'{definitions}save "new.sym"', Path(folder))
        if goal:
            run(f'load "new.sym" to {goal}; save "new.sym"', Path(folder))
        shutil.copyfile(Path(folder, "new.sym"), file)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="It runs the `cube` that is on the PATH.")
    parser.add_argument("sets", nargs="+", choices=RECIPES, help="the files to make, without `.sym`")
    for name in parser.parse_args().sets:
        save(RECIPES[name](), GOALS.get(name), Path(__file__).with_name(f"{name}.sym"))


if __name__ == "__main__":
    main()
