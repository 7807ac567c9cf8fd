"""What cardgen tells a user about their files."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal, NamedTuple

Severity = Literal["error", "warning"]
FieldPath = tuple[str | int, ...]


class Position(NamedTuple):
    file: str
    line: int = 1
    column: int = 1


@dataclass(frozen=True)
class Diagnostic:
    """One fault, and where it is. `source` is the line, and `caret` the index in it."""

    severity: Severity
    code: str
    file: str
    line: int
    column: int
    message: str
    hint: str | None = None
    source: str | None = None
    caret: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}: {self.severity}: {self.message}"

    def as_json(self) -> dict[str, object]:
        keys = ("severity", "code", "file", "line", "column", "message", "hint")
        return {key: getattr(self, key) for key in keys}


@dataclass(frozen=True)
class Finding:
    """A fault as its finder knows it: by field, not yet by line."""

    severity: Severity
    code: str
    message: str
    field: FieldPath = ()
    hint: str | None = None
    quoting: str | None = None  # if no field is known, text that shows which one it is

    def at(self, position: Position) -> Diagnostic:
        return Diagnostic(self.severity, self.code, *position, self.message, self.hint)


def error(
    code: str, message: str, *field: str | int, hint: str | None = None, quoting: str | None = None
) -> Finding:
    return Finding("error", code, message, field, hint, quoting)


def warning(code: str, message: str, *field: str | int, hint: str | None = None) -> Finding:
    return Finding("warning", code, message, field, hint)


class Fault(ValueError):
    """Stops the reading of one value or file. Whoever catches it knows the position."""

    def __init__(
        self, code: str, message: str, hint: str | None = None, position: Position | None = None
    ) -> None:
        super().__init__(code, message, hint, position)
        self.finding = error(code, message, hint=hint)
        self.position = position

    def __str__(self) -> str:
        return self.finding.message

    def at(self, fallback: Position) -> Diagnostic:
        return self.finding.at(self.position or fallback)


class CardgenError(Exception):
    """The work could not be done. `diagnostics` holds the faults in the content, if any."""

    def __init__(self, message: str, diagnostics: Iterable[Diagnostic] = ()) -> None:
        super().__init__(message)
        self.diagnostics = list(diagnostics)


class UsageError(CardgenError, ValueError):
    """An option or argument is wrong, whatever the content."""


def has_errors(faults: Iterable[Diagnostic | Finding]) -> bool:
    return any(fault.severity == "error" for fault in faults)


def quote(text: object, longest: int = 60) -> str:
    """A user's text as a message shows it: on one line, and short."""
    line = " ".join(str(text)[: longest * 4].split())
    return f"`{line if len(line) <= longest else line[: longest - 1] + '…'}`"


def closest(word: str, choices: Iterable[str], cutoff: float = 0.7) -> str | None:
    by_lowercase = {choice.lower(): choice for choice in choices}
    matches = get_close_matches(word[:100].lower(), by_lowercase, n=1, cutoff=cutoff)
    return by_lowercase[matches[0]] if matches else None


def suggest(word: str, choices: Iterable[str], most: int = 24) -> str | None:
    """A hint for a word that is none of the choices: the nearest one, else all of them."""
    choices = list(choices)
    if match := closest(word, choices):
        return f"did you mean `{match}`?"
    if 0 < len(choices) <= most:
        return "choose from: " + ", ".join(choices)
    return None
