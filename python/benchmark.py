"""Times `solve` beside that of the `kociemba` package, where that is installed, on the same random states."""

import importlib.util
import time
from collections.abc import Callable

import cube_repl

STATES = 1000


def measure(name: str, solve: Callable[[str], str], states: list[str]) -> float:
    """Prints the mean time and turns, and gives the seconds. The first call, which makes tables, is left out."""
    solve(states[0])
    start = time.perf_counter()
    turns = sum(len(solve(state).split()) for state in states)
    seconds = time.perf_counter() - start
    print(f"{name:<34} {1e3 * seconds / len(states):6.2f} ms  {turns / len(states):.2f} turns")
    return seconds


def random_states(seed: int) -> list[str]:
    scrambles = cube_repl.Session(seed=seed).run("scramble;" * STATES)
    return [cube_repl.Operator(scramble["moves"]).facelets for scramble in scrambles]


def main() -> None:
    # Our tables grow during the first few hundred calls, and the peer's are ready from the start.
    measure("cube_repl, while its tables grow", cube_repl.solve, random_states(2))
    states = random_states(1)
    ours = measure("cube_repl", cube_repl.solve, states)
    if importlib.util.find_spec("kociemba") is None:
        print("kociemba is not installed, so it is left out.")
        return
    theirs = measure("kociemba", importlib.import_module("kociemba").solve, states)
    print(f"kociemba takes {theirs / ours:.1f} times as long, and the goal is 20.")


if __name__ == "__main__":
    main()
