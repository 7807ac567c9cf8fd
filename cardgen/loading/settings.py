"""`cardgen.toml`: settings for the commands' options, each with the line that it stands on."""

import os
import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from platformdirs import user_config_path

from cardgen.files.access import read_bytes, shown
from cardgen.files.text import decode
from cardgen.model.diagnostics import Fault, UsageError, error, quote
from cardgen.model.positions import Position

FILE_NAME = "cardgen.toml"
_MOST_BYTES = 2**20
_PLACE = re.compile(r" \(at (?:line (\d+), column (\d+)|end of document)\)")


@dataclass(frozen=True)
class Setting:
    command: str | None  # the table that holds it; None if it is for every command
    key: str
    value: object
    position: Position
    source: str
    folder: Path
    is_users_own: bool  # a project's file may have come with a stranger's sets

    def switch(self) -> bool:
        if not isinstance(self.value, bool):
            raise self.refusal(f"{quote(self.key)} is true or false, with no quotes")
        return self.value

    def texts(self) -> list[str]:
        values = self.value if isinstance(self.value, list) else [self.value]
        if not all(isinstance(each, str | int | float) and each is not True for each in values):
            raise self.refusal(f"{quote(self.key)} takes text in quotes, or a number")
        return list(map(str, values))

    def path(self, text: str, flag: str) -> str:
        """A path starts at the settings file's folder. Only the user's own file may leave it."""
        if "\0" in text:
            raise self.refusal(f"{quote(text)} is not a path")
        path = self.folder / os.path.expanduser(text)  # noqa: PTH111 (Path's raises on ~nobody)
        inside = Path(os.path.realpath(path)).is_relative_to(self.folder.resolve())
        if not inside and not self.is_users_own:
            hint = f"type {flag} on the command line, or set it in your own cardgen.toml"
            raise self.refusal(f"{quote(text)} is outside the folder of this file", hint)
        return shown(path)

    def refusal(self, message: str, hint: str | None = None) -> UsageError:
        fault = error("bad-setting", message, hint=hint).at(self.position)
        return UsageError(message, [replace(fault, source=self.source)])


def read_settings() -> list[Setting]:
    """The user's file, then the nearest one from the working folder up. Later ones win."""
    own = _users_own()
    near = (folder / FILE_NAME for folder in (Path.cwd(), *Path.cwd().parents))
    files = dict.fromkeys((own, next(filter(os.path.isfile, near), own)))
    return [each for path in filter(os.path.isfile, files) for each in _read(path, path == own)]


def project_settings(folder: Path) -> list[Setting]:
    """Those of the nearest file from this folder up, and never the user's own."""
    near = (each / FILE_NAME for each in (folder, *folder.parents))
    path = next(filter(os.path.isfile, near), None)
    return list(_read(path, False)) if path and path != _users_own() else []


def _users_own() -> Path:
    usual = user_config_path("cardgen", appauthor=False) / FILE_NAME
    return Path(os.environ.get("CARDGEN_CONFIG") or usual).absolute()


def _read(path: Path, is_users_own: bool) -> Iterator[Setting]:
    file = shown(path)
    try:
        text = decode(read_bytes(path, _MOST_BYTES), file)
        document = tomllib.loads(text)
    except Fault as fault:
        raise UsageError(str(fault), [fault.at(Position(file))]) from None
    except (ValueError, RecursionError) as problem:
        place = _PLACE.search(str(problem))
        line, column = map(int, place.groups()) if place and place[1] else (1, 1)
        message = f"this is not valid TOML: {_PLACE.sub('', str(problem)).lower()}"
        hint = 'write one setting on a line, with text in quotes: paper = "a4"'
        finding = error("bad-setting", message, hint=hint)
        raise UsageError(message, [finding.at(Position(file, line, column))]) from None
    lines = text.split("\n")
    plain = {key: value for key, value in document.items() if not isinstance(value, dict)}
    tables = {key: value for key, value in document.items() if isinstance(value, dict)}
    for command, table in ((None, plain), *tables.items()):
        start = _line_of(command, lines, 0, in_brackets=True) if command else 0
        for key, value in table.items():
            index = _line_of(key, lines, start)
            where = Position(file, index + 1)
            yield Setting(command, key, value, where, lines[index], path.parent, is_users_own)


def _line_of(key: str, lines: list[str], start: int, in_brackets: bool = False) -> int:
    """Searches the text for a setting's line, because tomllib keeps no positions."""
    name = rf"""\s*["']?{re.escape(key)}["']?\s*"""
    pattern = re.compile(rf"\s*\[{name}\]" if in_brackets else rf"(.*[.{{,])?{name}=")
    found = (index for index in range(start, len(lines)) if pattern.match(lines[index][:500]))
    return next(found, start)
