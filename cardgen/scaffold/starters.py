"""Starter sets: the files that `cardgen init` writes."""

import csv
import io
import locale
import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from string import Template

from cardgen.assets.folders import GAME_PACKAGES
from cardgen.games import GAMES
from cardgen.loading.discovery import find_sets
from cardgen.model.diagnostics import CardgenError, UsageError, quote, suggest
from cardgen.model.written.values import fold
from cardgen.pipeline.options import Request
from cardgen.pipeline.schema import schema_text

_HERE = Path(__file__).parent
_SETS = "content"  # where a command that names no path looks
_SCHEMA = "cardgen.schema.json"


@dataclass(frozen=True)
class Started:
    project: Path  # the folder from which a command with no path finds the set
    set_file: Path
    to_edit: Path
    written: tuple[Path, ...]
    alone: bool  # whether it is the project's only set


def start(game: str, folder: Path, *, spreadsheet: bool = False) -> Started:
    """Write a starter to the folder's `content`: all of its files, or none."""
    game = _known(game)
    is_content = Path(os.path.abspath(folder)).name == _SETS  # noqa: PTH100 (links stay links)
    home = folder if is_content else folder / _SETS
    contents = _table_files(game) if spreadsheet else _set_files(game)
    files = {home / name: data for name, data in contents.items()}
    set_file, to_edit = next(iter(files)), list(files)[-1]
    schema = schema_text().encode()
    if not _is_our_schema(home / _SCHEMA, schema):
        files[home / _SCHEMA] = schema
    _refuse_clashes(files)
    _write_all(home, files)
    project = Path(os.path.normpath(home / os.pardir))
    return Started(project, set_file, to_edit, tuple(files), _is_only_set(home))


def _known(game: str) -> str:
    if fold(game) not in GAMES:
        raise UsageError(f"cardgen knows no game {quote(game)}; {suggest(game, GAMES)}")
    return fold(game)


def _starter(game: str, name: str) -> Path:
    folder = GAME_PACKAGES / game
    if found := sorted(folder.glob(name.replace("SECTION", "*"))):
        return found[0]
    raise CardgenError(f"the game `{game}` has no such starter\nAdd it as {folder / name}")


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _set_files(game: str) -> dict[str, bytes]:
    text = _text(_HERE / "introduction.txt") + _text(_starter(game, "starter.yaml"))
    return {f"my-{game}.yaml": text.encode()}


def _table_files(game: str) -> dict[str, bytes]:
    sample = _starter(game, "starter.SECTION.csv")
    section, stem = sample.stem.partition(".")[2], f"my-{game}-table"
    text = Template(_text(_HERE / "spreadsheet.txt")).substitute(
        game=game, section=section, table=f"{stem}.csv"
    )
    return {f"{stem}.yaml": text.encode(), f"{stem}.csv": _for_excel(_text(sample))}


def _for_excel(table: str) -> bytes:
    """Excel needs the BOM to read UTF-8, and parts cells by `;` where numbers have a comma."""
    out = io.StringIO()
    writer = csv.writer(out, delimiter=";" if _decimal_mark() == "," else ",")
    writer.writerows(csv.reader(table.splitlines()))
    return out.getvalue().encode("utf-8-sig")


def _decimal_mark() -> str:
    before = locale.setlocale(locale.LC_NUMERIC)
    with suppress(locale.Error):
        locale.setlocale(locale.LC_NUMERIC, "")
    mark = locale.localeconv()["decimal_point"]
    locale.setlocale(locale.LC_NUMERIC, before)
    return mark


def _is_our_schema(path: Path, schema: bytes) -> bool:
    """A schema that another version wrote, with other games or fields, is no clash."""
    head = schema[: schema.index(b'"description"')]
    try:
        return path.is_file() and path.read_bytes().startswith(head)
    except OSError:
        return False


def _refuse_clashes(files: Mapping[Path, bytes]) -> None:
    if taken := [str(path) for path in files if os.path.lexists(path)]:
        verb, them = ("is", "it") if len(taken) == 1 else ("are", "them")
        raise CardgenError(
            f"{' and '.join(taken)} {verb} already there, so nothing was written\n"
            f"Rename or move {them}, or name a new folder after the game."
        )


def _write_all(home: Path, files: Mapping[Path, bytes]) -> None:
    made: list[Path] = []
    path = home
    try:
        home.mkdir(parents=True, exist_ok=True)
        for path, data in files.items():
            with path.open("xb") as file:
                made.append(path)
                file.write(data)
    except OSError as problem:
        for each in made:
            each.unlink(missing_ok=True)
        is_file = isinstance(problem, FileExistsError | NotADirectoryError)
        cause = "a file is in the way" if is_file else problem.strerror
        raise CardgenError(f"cannot write to {path}: {cause}\nName another folder.") from None


def _is_only_set(home: Path) -> bool:
    try:
        sources, clashes = find_sets([home], (), Request.output)
    except CardgenError:  # a folder in it cannot be read
        return False
    return len(sources) == 1 and not clashes
