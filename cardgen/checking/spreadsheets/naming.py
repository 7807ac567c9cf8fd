"""How a set names a spreadsheet or a JSON list as one of its sections."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from cardgen.checking.normalise import is_users_own
from cardgen.files.access import confine_folder, confine_written
from cardgen.model import limits
from cardgen.model.diagnostics import Fault, quote, suggest
from cardgen.model.written.json_tables import is_json
from cardgen.model.written.sources import Source
from cardgen.model.written.tables import is_spreadsheet
from cardgen.model.written.values import Fields, Text, Value, fold, is_blank

_KEYS = {
    "file": "file",
    "sheet": "sheet",
    "worksheet": "sheet",
    "columns": "columns",
    "artfolder": "art_folder",
    "encoding": "encoding",
}


@dataclass(frozen=True)
class Spreadsheet:
    path: Path
    sheet: Text | None = None
    columns: dict[Text, Text] = field(default_factory=dict)
    art_folder: Path | None = None
    encoding: Text | None = None


def spreadsheet_in(value: Value, source: Source) -> Spreadsheet | None:
    """The spreadsheet that a section names, if that is what it does."""
    if isinstance(value, Text) and (is_spreadsheet(path := Path(value.strip())) or is_json(path)):
        return Spreadsheet(_path(value, source))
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
    sheet = _text(given["sheet"], "`sheet` takes one name") if "sheet" in given else None
    columns = _mapping(given.get("columns", Fields((), value.position)))
    table = Spreadsheet(path, sheet, columns)
    if "encoding" in given:
        table = replace(table, encoding=_text(given["encoding"], "`encoding` takes one name"))
    if "art_folder" not in given:
        return table
    folder = _text(given["art_folder"], "`art_folder` takes one path")
    return replace(table, art_folder=_path(folder, source, confine_folder))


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
