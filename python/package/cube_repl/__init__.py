"""The calculator for Rubik's Cube.

>>> Operator("R U").order
105
>>> solve(Operator("R U").facelets)
"U' R'"
>>> Session().run("group R, U")[0]["order"]
'73483200'
"""

import json
import operator
from os import PathLike
from typing import Any

from ._messages import Error, Note, warn
from ._native import Engine, Operator, statement_to_solve

__all__ = ["Error", "Note", "Operator", "Session", "solve"]


class Session:
    """A conversation with the calculator, which keeps its names and its search tables.

    `seed` makes `scramble` repeatable. `memory` is the bytes that the tables may take, 512 MB by default.
    `cache` is a folder that keeps the tables that are slow to build for later sessions.
    `puzzle` is the one to start with: the name of a built-in one, or the path of a definition.
    """

    def __init__(
        self,
        *,
        puzzle: str | PathLike[str] = "3x3x3",
        seed: int | None = None,
        memory: int | None = None,
        cache: str | PathLike[str] | None = None,
    ) -> None:
        self._engine = Engine(seed, memory, cache, puzzle)

    def run(self, text: str) -> list[dict[str, Any]]:
        """Runs statements, and gives the JSON object of each. The first that fails raises `Error`."""
        return _results(self._engine.run(text))


def _results(replies: list[tuple[str, list[str]]]) -> list[dict[str, Any]]:
    results: list[dict[str, Any]] = []
    for line, notes in replies:
        for note in notes:
            warn(note, callers=3)
        if not line:
            continue
        result = json.loads(line)
        if result["type"] == "error":
            error = Error(line)
            error.results = results
            raise error
        results.append(result)
    return results


_solver = Engine(None, None, None, "3x3x3")
# A long search has an engine of its own, so that it holds up no other thread's quick solve.
_searcher = Engine(None, None, None, "3x3x3")


def solve(cubestring: str, patternstring: str | None = None, max_depth: int = 24) -> str:
    """Gives face turns that solve the cube with these 54 stickers, or that take it to `patternstring`.

    There are nearly always at most 20, and never more than 21. If that is more than `max_depth`, it
    searches for the fewest, which can take long, and raises `Error` if those are still too many.
    """
    most = operator.index(max_depth)
    [quick] = _results(_solver.run_briefly(statement_to_solve(cubestring, patternstring, None)))
    if len(quick["turns"]) <= most:
        return " ".join(quick["turns"])
    if most > 0:
        # The error below says all that the search's notes would.
        [(line, _notes)] = _searcher.run(statement_to_solve(cubestring, patternstring, most))
        [shortest] = _results([(line, [])])
        if shortest["answers"]:
            return " ".join(shortest["answers"][0]["turns"])
    message = f"no solution has at most {most} turns"
    raise Error(json.dumps({"kind": "impossible", "message": message, "hint": "raise `max_depth`"}))
