#!/usr/bin/env python3
# /// script
# dependencies = ["numpy", "scipy"]
# ///
"""Fits the weights of `ease` to cubers' votes, and writes them to `weights.rs` beside this script.

The votes are those of the users of SpeedCubeDB (https://www.speedcubedb.com), and are not part of the
project. Their file has a line of JSON for each case, with the algorithm that most users voted for and those
that have at most half of its votes:

    {"favourite": "R U R' U R U2 R'", "rivals": ["L U L' U L U2 L'", "y' R' U2 R U R' U R"]}

The fit is a logistic regression: the harder a rival is than the favourite, the likelier that vote was.
From the 163 cases that `docs/sets.md` describes, it gives every weight of `weights.rs` but one. The cost of
`D` is 69 there, and 69.52 here, which rounds to 70.
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from statistics import mean

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

Array = NDArray[np.float64]
# A table of `weights.rs`, and a place in it.
Feature = tuple[str, int, int]

# The letters of each kind of move. A wide turn is of its face's kind.
KINDS = ["Rr", "Uu", "Ff", "Dd", "Ll", "Bb", "MES", "xyz"]
KIND = {letter: kind for kind, letters in enumerate(KINDS) for letter in letters}
RIGHT = KIND["R"]
QUARTERS = {"": 1, "2": 2, "'": 3}

# The first guess at each letter's cost. A weight about which the votes say little stays near its guess.
LETTERS = {
    "R": 0.2, "U": 0.3, "F": 0.8, "D": 0.8, "L": 0.8, "B": 1.6,
    "r": 0.7, "u": 1.6, "f": 1.0, "d": 1.6, "l": 1.0, "b": 1.6,
    "M": 0.8, "E": 1.6, "S": 1.0, "x": 1.6, "y": 1.6, "z": 1.6,
}  # fmt: skip
KIND_NUMBERS = range(len(KINDS))
GUESS: dict[Feature, float] = {
    **{("letter", ord(letter), 0): cost for letter, cost in LETTERS.items()},
    **{("half", kind, 0): 0.2 for kind in KIND_NUMBERS},
    **{("beside", low, high): 0.1 for low in KIND_NUMBERS for high in KIND_NUMBERS if low <= high},
    **{("wrist", kind, wrist): 0.1 for kind in KIND_NUMBERS if kind != RIGHT for wrist in range(4)},
}
# What the square of a weight's distance from its guess costs, where each case counts as 1.
PULL = 2.5
FOLDS = 10


def features(algorithm: str) -> Iterator[Feature]:
    """The weights that `Ease::of` adds up for these moves."""
    last_kind, wrist = None, 0
    for move in algorithm.split():
        if move[0] not in KIND or move[1:] not in QUARTERS:
            raise ValueError(f"`{move}` is not a move such as R, R2 or R'")
        kind, quarters = KIND[move[0]], QUARTERS[move[1:]]
        yield "letter", ord(move[0]), 0
        if quarters == 2:
            yield "half", kind, 0
        if last_kind is not None:
            yield beside(last_kind, kind)
        if kind == RIGHT:
            wrist = (wrist + quarters) % 4
        else:
            yield "wrist", kind, wrist
        last_kind = kind


def beside(one: int, other: int) -> Feature:
    return "beside", min(one, other), max(one, other)


def counts(algorithm: str) -> Array:
    found = list(features(algorithm))
    return np.array([found.count(feature) for feature in GUESS], dtype=np.float64)


def read_cases(votes: Path) -> list[Array]:
    """A matrix for each case. Each of its rows says how much more of each feature a rival has."""
    cases = []
    for number, line in enumerate(votes.read_text(encoding="utf-8").splitlines(), start=1):
        try:
            case = json.loads(line)
            cases.append(np.stack([counts(rival) - counts(case["favourite"]) for rival in case["rivals"]]))
        except (KeyError, TypeError, ValueError) as fault:
            raise SystemExit(f"{votes}:{number}: this is no favourite with its rivals: {fault}") from None
    if len(cases) < FOLDS:
        raise SystemExit(f"{votes}: at least {FOLDS} cases are needed")
    return cases


def fit(cases: list[Array]) -> Array:
    """The weights in whole hundredths. None is negative, so that no search can gain by adding a move."""
    rivals = np.concatenate(cases)
    shares = np.concatenate([np.full(len(case), 1 / len(case)) for case in cases])
    guess = np.array(list(GUESS.values()))

    def loss_and_gradient(weights: Array) -> tuple[float, Array]:
        margins, drift = rivals @ weights, weights - guess
        loss = shares @ np.logaddexp(0, -margins) + PULL * drift @ drift
        return float(loss), 2 * PULL * drift - (shares * expit(-margins)) @ rivals

    best = minimize(loss_and_gradient, guess, jac=True, bounds=[(0, None)] * len(guess), tol=1e-12)
    return np.round(100 * best.x)


def agreement(case: Array, weights: Array) -> float:
    """The share of the rivals that are harder than the favourite. A tie counts half."""
    return float(np.mean(np.sign(case @ weights) + 1) / 2)


def held_out_agreement(cases: list[Array]) -> float:
    """The mean agreement, where each case is judged by weights that were fitted without it."""
    fits = [fit([case for n, case in enumerate(cases) if n % FOLDS != fold]) for fold in range(FOLDS)]
    return mean(agreement(case, fits[n % FOLDS]) for n, case in enumerate(cases))


def as_rust(weights: Array) -> str:
    weight = {feature: int(value) for feature, value in zip(GUESS, weights, strict=True)}

    def table(rows: list[list[int]]) -> str:
        return "\n".join("    [" + ", ".join(f"{cost:2}" for cost in row) + "]," for row in rows)

    entries = [f"('{letter}', {weight['letter', ord(letter), 0]}, {KIND[letter]})," for letter in LETTERS]
    letters = "\n".join("    " + " ".join(entries[first : first + 6]) for first in range(0, len(entries), 6))
    half_turns = [weight["half", kind, 0] for kind in KIND_NUMBERS]
    neighbours = [[weight[beside(one, other)] for other in KIND_NUMBERS] for one in KIND_NUMBERS]
    wrists = [[weight.get(("wrist", kind, wrist), 0) for wrist in range(4)] for kind in KIND_NUMBERS]
    return f"""\
//! The costs, in hundredths. `fit.py` writes this file.

/// The kinds are R, U, F, D, L, B, slices and rotations.
const KINDS: usize = {len(KINDS)};
pub const RIGHT: usize = {RIGHT};

/// For each letter, its cost and its kind. Wide turns are of their face's kind.
#[rustfmt::skip]
pub const LETTERS: [(char, u32, usize); {len(LETTERS)}] = [
{letters}
];

pub const HALF_TURN: [u32; KINDS] = {half_turns};

/// The cost of one kind of move beside another.
#[rustfmt::skip]
pub const NEIGHBOURS: [[u32; KINDS]; KINDS] = [
{table(neighbours)}
];

/// The cost of each kind of move while the right wrist has turned by so many clockwise quarters.
#[rustfmt::skip]
pub const WRIST: [[u32; 4]; KINDS] = [
{table(wrists)}
];
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("votes", type=Path, help="the file of votes")
    cases = read_cases(parser.parse_args().votes)
    weights = fit(cases)
    Path(__file__).with_name("weights.rs").write_bytes(as_rust(weights).encode())
    fitted, held_out = mean(agreement(case, weights) for case in cases), held_out_agreement(cases)
    print(
        f"{len(cases)} cases. The favourite is easier {fitted:.1%} of the time, or {held_out:.1%} if held out."
    )


if __name__ == "__main__":
    main()
