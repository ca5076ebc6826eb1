"""The calculator for Rubik's Cube.

>>> Operator("R U").order
105
>>> solve(Operator("R U").facelets)
"U' R'"
>>> Session().run("group R, U")[0]["order"]
'73483200'
"""

import json
import re
from os import PathLike
from typing import Any

from ._messages import Error, Note, warn
from ._native import Engine, Operator

__all__ = ["Error", "Note", "Operator", "Session", "solve"]


class Session:
    """A conversation with the calculator, which keeps its names and its search tables.

    `seed` makes `scramble` repeatable. `memory` is the bytes that the tables may take, 512 MB by default.
    `cache` is a folder that keeps the tables that are slow to build for later sessions.
    """

    def __init__(
        self, *, seed: int | None = None, memory: int | None = None, cache: str | PathLike[str] | None = None
    ) -> None:
        self._engine = Engine(seed, memory, cache)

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


_solver = Engine(None, None, None)


def solve(facelets: str, pattern: str | None = None) -> str:
    """Gives face turns that solve the cube with these 54 stickers, or that take it to `pattern`.

    There are nearly always at most 20, and never more than 21.
    """
    way_back = "" if pattern is None else f"{_state(pattern)}' "
    [answer] = _results(_solver.run_briefly(f"solve {way_back}{_state(facelets)}"))
    return " ".join(answer["turns"])


def _state(facelets: str) -> str:
    # Anything but stickers could end the string, and be run as a statement.
    if stray := re.search(r"[^\w\s,]", facelets):
        message = f"{stray.group()!r} is no sticker"
        raise Error(json.dumps({"kind": "syntax", "message": message, "column": stray.start() + 1}))
    return f'state("{" ".join(facelets.split())}")'
