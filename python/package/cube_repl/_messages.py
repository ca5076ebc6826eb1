"""Errors and notes."""

import json
import warnings
from typing import Any


class Error(ValueError):
    """A statement failed. The attributes are the fields of its JSON object.

    It is a ValueError, as the `kociemba` package's errors are.
    """

    __module__ = "cube_repl"

    def __init__(self, json_object: str) -> None:
        super().__init__(json_object)
        fields = json.loads(json_object)
        self.message: str = fields["message"]
        self.kind: str = fields["kind"]
        self.hint: str | None = fields.get("hint")
        self.line: int = fields.get("line", 1)
        self.column: int = fields.get("column", 1)
        self.results: list[dict[str, Any]] = []
        """What the statements before this one gave."""

    def __str__(self) -> str:
        hint = f"; {self.hint}" if self.hint else ""
        return f"{self.message} (line {self.line}, column {self.column}){hint}"


class Note(UserWarning):
    """A remark on a statement, such as how a doubtful notation was read."""

    __module__ = "cube_repl"


def warn(note: str, callers: int) -> None:
    """Gives the note at the user's own line, which is so many Python calls away."""
    warnings.warn(note, Note, stacklevel=callers + 1)
