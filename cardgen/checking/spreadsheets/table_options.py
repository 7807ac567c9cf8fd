"""How a set names a spreadsheet or a JSON list as one of its sections."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from cardgen.checking.normalising import is_users_own
from cardgen.files.access import confine_folder, confine_written
from cardgen.model import limits
from cardgen.model.diagnostics import Fault, quote, suggest
from cardgen.model.written.sources import Source
from cardgen.model.written.tables import CHOICES, is_json, is_spreadsheet
from cardgen.model.written.values import Fields, Items, Text, Value, fold, is_blank

_KEYS = {
    "file": "file",
    "sheet": "sheet",
    "worksheet": "sheet",
    "sheets": "sheet",
    "worksheets": "sheet",
    "encoding": "encoding",
    "columns": "columns",
    "artfolder": "art_folder",
    **{fold(key): key for key in CHOICES},
}


@dataclass(frozen=True)
class Spreadsheet:
    path: Path
    sheets: tuple[Text, ...] = ()
    columns: dict[Text, Text] = field(default_factory=dict)
    art_folder: Path | None = None
    encoding: Text | None = None
    choices: frozenset[str] = frozenset()

    @property
    def sheet(self) -> Text | None:
        """The first that is named."""
        return next(iter(self.sheets), None)


def sheets_named(path: Path, values: Iterable[Value], source: Source) -> Iterator[str]:
    """The worksheets of one file that these sections ask for."""
    for value in values:
        with suppress(Fault):  # reading that section reports it
            if (table := spreadsheet_in(value, source)) and table.path == path:
                yield from table.sheets


def spreadsheet_in(value: Value, source: Source) -> Spreadsheet | None:
    """The spreadsheet that a section names, if that is what it does."""
    if isinstance(value, Text) and (is_spreadsheet(path := Path(value.strip())) or is_json(path)):
        return Spreadsheet(_path(value, source))
    if isinstance(value, Items) and value and all(map(_names_a_table, value)):
        raise Fault(
            "wrong-shape",
            "a section reads one spreadsheet, not a list of them",
            "name one `file`, and list its worksheets beside it: `sheet: [Wave 1, Wave 2]`",
        )
    if not isinstance(value, Fields) or not any(fold(key) in _KEYS for key in value):
        return None
    given: dict[str, Value] = {}
    for key, inner in value.items():
        if fold(key) not in _KEYS and not is_users_own(key):
            hint = suggest(key, dict.fromkeys(_KEYS.values()))
            message = f"a spreadsheet has no setting {quote(key)}"
            raise Fault("unknown-field", message, hint, value.position_of(key))
        if fold(key) in _KEYS and not is_blank(inner):
            given[_KEYS[fold(key)]] = inner
    if "file" not in given:
        raise Fault("missing-field", "this spreadsheet has no `file`", "add `file: cards.csv`")
    path = _path(_text(given["file"], "`file` takes one path"), source)
    sheets = _sheets(given["sheet"]) if "sheet" in given else ()
    columns = _mapping(given.get("columns", Fields((), value.position)))
    folder, encoding = (
        _text(given[key], f"`{key}` takes one name") if key in given else None
        for key in ("art_folder", "encoding")
    )
    art_folder = _path(folder, source, confine_folder) if folder else None
    for key in (choices := frozenset(given.keys() & CHOICES)):
        message = f"`{key}` takes only the word `{CHOICES[key]}`"
        if fold(_text(given[key], message)) != CHOICES[key]:
            raise Fault("bad-value", message, "write that, or remove the key", given[key].position)
    return Spreadsheet(path, sheets, columns, art_folder, encoding, choices)


def _names_a_table(item: Value) -> bool:
    if not isinstance(item, Fields) or not all(fold(key) in _KEYS for key in item):
        return False
    return isinstance(file := item.get("file"), Text) and is_spreadsheet(Path(file.strip()))


def _sheets(value: Value) -> tuple[Text, ...]:
    shape = "`sheet` takes a worksheet's name, or a list of them such as `[Wave 1, Wave 2]`"
    names = value if isinstance(value, Items) else [value]
    if not 0 < len(names) <= limits.LIST_LENGTH:
        raise Fault("wrong-shape", shape, position=value.position)
    return tuple(_text(each, shape) for each in names)


def _text(value: Value, otherwise: str) -> Text:
    if not isinstance(value, Text):
        raise Fault("wrong-shape", otherwise, position=value.position)
    return value.part(value.strip())


def _path(
    written: Text,
    source: Source,
    find: Callable[[str, Path, Sequence[Path]], Path] = confine_written,
) -> Path:
    try:
        return find(written.strip(), source.path.parent, source.roots)
    except Fault as fault:
        fault.position = written.position
        raise


def _mapping(columns: Value) -> dict[Text, Text]:
    shape = "`columns` takes lines such as `Heading: field`"
    if not isinstance(columns, Fields) or len(columns) > limits.LIST_LENGTH:
        message = f"{shape}, up to {limits.LIST_LENGTH} of them"
        raise Fault("wrong-shape", message, position=columns.position)
    return {Text(k, columns.position_of(k)): _text(v, shape) for k, v in columns.items()}
