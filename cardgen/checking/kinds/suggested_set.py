"""Writes the set that a spreadsheet needs, with a kind that is guessed from its cells."""

import json
import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from math import inf
from pathlib import Path

import yaml

from cardgen.checking.art import find_art
from cardgen.checking.kinds.declarations import MOST_FIELDS
from cardgen.checking.kinds.names import label_from, variable_name
from cardgen.checking.kinds.value_types import value_type_for
from cardgen.checking.normalising import is_users_own
from cardgen.checking.spreadsheets.columns import heading_key
from cardgen.checking.spreadsheets.entries import TableReader
from cardgen.checking.spreadsheets.rows import TOTAL
from cardgen.checking.starts import Column, Start, starts_for
from cardgen.model.diagnostics import Fault, quote
from cardgen.model.entries import Entry
from cardgen.model.fields import ValueType
from cardgen.model.kinds import CUSTOM, FLAG, LINE, NUMBER, PICTURE, TEXT, WHOLE
from cardgen.model.layouts import LAYOUTS
from cardgen.model.markup import literal, rich, unknown_symbols
from cardgen.model.pieces import CARD_SIZES, Shape
from cardgen.model.structure import CONTENT, field_names, slots
from cardgen.model.written.tables import HEADER_DEPTH, Cell, JsonTable, Row, Table
from cardgen.model.written.values import Text, fold, slug

_KIND = "cards"
_LONGEST_NAME, _LONGEST_LINE, _LONGEST_LABEL, _LONGEST_NUMBER = 60, 40, 40, 8
_MOST_LINES = 6  # they share a panel, which cannot continue on a further card
_PICTURES_TRIED = 300
_IGNORE = "ignore"
_KINDS = {
    LINE: "text", TEXT: "long", WHOLE: "number", NUMBER: "number", FLAG: "flag", PICTURE: "picture",
}  # fmt: skip
_RULES = re.compile("(card|rules?|effect|ability|game)?text|rules|effect|description")
_CARD_NUMBER = re.compile(
    r"(card|collector'?s?|set)? ?(#|nos?\.?|nr\.?|nº|num\.?|number)", re.IGNORECASE
)

_Column = tuple[str, list[Cell], int]  # a heading, its cells, and how many columns have it


def offered_set(files: TableReader, path: Path, sheets: str = "") -> str | None:
    """Gives a set in YAML to save beside the spreadsheet, or None if that has no headings."""
    try:
        tables = [each for each in files.tables(path, None, could_head) if len(each.rows) > 1]
    except Fault:
        return None
    chosen = _asked_for(files, path, sheets) if sheets else likeliest(tables)
    if not chosen:
        return None
    guess = Guess(chosen, path)
    fields, columns = guess.fields, guess.columns
    section: dict[str, object] = {"file": path.name}
    names = [str(each.file.sheet) for each in chosen if each.file.sheet]
    if names and (len(tables) > 1 or sheets):
        section["sheet"] = names if len(names) > 1 else names[0]
    if columns:
        section["columns"] = columns
    document: dict[str, object] = {
        CUSTOM: {_KIND: {"fields": fields}},
        _KIND: section if len(section) > 1 else path.name,
    }
    offer = yaml.safe_dump(document, sort_keys=False, allow_unicode=True, width=inf)
    if start := guess.start(CARD_SIZES["poker"]):
        offer += _layout_lines(start)
    others = [each.file.sheet for each in tables if each.file.sheet not in (None, *names)]
    if names and others:
        listed = "".join(filter(str.isprintable, ", ".join(map(quote, others))))
        offer += f"# This leaves out {listed}. To choose a worksheet, use --as {CUSTOM}:NAME"
    return offer.rstrip()


def _layout_lines(start: Start) -> str:
    """Each box takes one line."""
    lines = ["defaults:", f"  {_KIND}: {{layout: {_KIND if start.brief['boxes'] else start.name}}}"]
    if start.brief["boxes"]:
        lines += [f"{LAYOUTS}:", f"  {_KIND}:", f"    from: {start.name}", "    boxes:"]
    for box in start.brief["boxes"]:
        pairs = (f"{key}: {json.dumps(each, ensure_ascii=False)}" for key, each in box.items())
        lines.append(f"    - {{{', '.join(pairs)}}}")
    return "\n".join([*lines, ""])


def _asked_for(files: TableReader, path: Path, sheets: str) -> list[Table]:
    try:
        return [each for each in files.tables(path, sheets, could_head) if len(each.rows) > 1]
    except Fault:
        if "," not in sheets:
            raise
    return [table for name in sheets.split(",") for table in _asked_for(files, path, name.strip())]


def likeliest(tables: Sequence[Table]) -> list[Table]:
    """The worksheet that looks most like a list of cards, and those that are headed as it is."""

    def likeness(table: Table) -> tuple[bool, bool, int]:
        has_names = any(field_names(Entry).get(each) == "name" for each in _headings(table))
        is_called_so = bool(re.search("card|deck", fold(table.file.sheet or "")))
        return has_names, is_called_so, sum(len(row.cells) for row in table.rows)

    def is_alike(table: Table) -> bool:
        shared, every = _headings(table) & _headings(best), _headings(table) | _headings(best)
        return bool(table.file.sheet and best.file.sheet) and 2 * len(shared) > len(every)

    if not tables:
        return []
    best = max(tables, key=likeness)
    return [each for each in tables if each is best or is_alike(each)]


def _headings(table: Table) -> set[str]:
    return {heading_key(cell.text) for cell in header_of(table).cells.values()}


def could_head(text: str) -> bool:
    return len(text) <= _LONGEST_NAME and any(map(str.isalpha, text))


def header_of(table: Table) -> Row:
    """The first row that is mostly words, and about as wide as the table."""
    rows = table.rows[: 1 if isinstance(table, JsonTable) else HEADER_DEPTH]
    widest = max(len(row.cells) for row in rows)

    def words(row: Row) -> int:
        return sum(could_head(c.text) and not c.merged_from for c in row.cells.values())

    return next((row for row in rows if 2 * words(row) > widest), rows[0])


def _columns(tables: Sequence[Table]) -> Iterable[_Column]:
    """Gives the columns of all the worksheets, and joins those that share a heading."""
    joined: dict[str, _Column] = {}
    for heading, cells, count in (each for table in tables for each in _columns_of(table)):
        first, before, most = joined.get(heading_key(heading), (heading, [], 0))
        joined[heading_key(heading)] = first, before + cells, max(count, most)
    return joined.values()


def _columns_of(table: Table) -> Iterable[_Column]:
    header = header_of(table)
    headings = {column: cell.text for column, cell in header.cells.items()}
    rows = [
        row
        for row in table.rows
        if row.number > header.number
        and {column: cell.text for column, cell in row.cells.items()} != headings
        and not (row.cells and TOTAL.fullmatch(row.cells[min(row.cells)].text[:200]))
    ]
    alike: dict[str, list[int]] = {}
    for column, heading in headings.items():
        if not is_users_own(heading):
            alike.setdefault(heading_key(heading), []).append(column)
    for columns in alike.values():
        cells = [row.cells[each] for row in rows for each in columns if each in row.cells]
        yield str(headings[columns[0]]), cells, len(columns)


class Guess:
    """The `fields` of a kind that suits the tables, and the `columns` that they then need."""

    def __init__(self, tables: Sequence[Table], path: Path) -> None:
        self.fields: dict[str, object] = {}
        self.columns: dict[str, str] = {}
        self._start, self._roots = tables[0].at(), (path.parent.resolve(),)
        self._headings = {each for table in tables for each in _headings(table)}
        self._common: set[str] = set()
        self._lines = 0
        self._printed: list[Column] = []
        for heading, cells, count in _columns(tables):
            self._add(heading, cells, count)

    def start(self, shape: Shape, fields: Collection[str] | None = None) -> Start | None:
        """A layout that is sure to hold every value of the fields, if there is one."""
        left_out = set() if fields is None else {*map(fold, self.fields)} - {*map(fold, fields)}
        printed = [each for each in self._printed if fold(each.name) not in left_out]
        if "name" not in self._common or "layout" in map(fold, self.fields):
            return None  # a field called `layout` hides the one that would name it
        return next((each for each in starts_for(printed, shape) if each.holds_all), None)

    def _print(
        self, name: str, settings: Mapping[str, object], texts: Sequence[str], count: int = 1
    ) -> None:
        type = str(settings["type"])
        is_brief = all((len(each) <= 3 and not each.isalpha()) or len(each) == 1 for each in texts)
        kind = "number" if type == LINE and texts and is_brief else _KINDS.get(type, "list")
        if kind == "list":  # a row's items print together
            texts = [", ".join([max(texts, key=len, default="")] * count)]
        label = str(settings.get("label", label_from(name)))
        name, values = variable_name(name, is_token=False), tuple(dict.fromkeys(texts))
        self._printed.append(Column(name, label, kind, "footer" in settings, values))

    def _add(self, heading: str, cells: Sequence[Cell], count: int) -> None:
        texts = [cell.text for cell in cells]
        repeated = count > 1
        if any(cell.fault for cell in cells):
            self.columns[heading] = _IGNORE
        elif repeated or not self._is_common(heading, texts):
            self._declare(heading, texts, count)

    def _is_common(self, heading: str, texts: Sequence[str]) -> bool:
        """Whether a column suits a field that every entry has."""
        name = field_names(Entry).get(fold(heading), "")
        if name not in CONTENT or name in self._common:
            return False
        if name != fold(heading) and name in self._headings:
            return False
        value_type = slots(Entry)[name].holds
        assert isinstance(value_type, ValueType)
        suits = (
            _all(value_type, texts)
            and {
                "name": lambda: all(len(each) <= _LONGEST_NAME for each in texts),
                "id": lambda: len(set(map(slug, texts))) == len(texts),
                "art": lambda: self._are_pictures(texts),
            }.get(name, lambda: True)()
        )
        if suits:
            self._common.add(name)
            self._printed.append(Column(name, name, "text", values=tuple(set(texts))))
        return suits

    def _declare(self, heading: str, texts: Sequence[str], count: int) -> None:
        repeated = count > 1
        type = self._type(texts, repeated)
        if not type or len(self.fields) == MOST_FIELDS:
            self.columns[heading] = _IGNORE
            return
        is_rules = type in (LINE, TEXT) and not repeated and _RULES.fullmatch(fold(heading))
        if is_rules and TEXT not in self.fields and TEXT not in self._headings - {fold(heading)}:
            self.fields[TEXT] = TEXT  # a field of that name prints with no label
            self.columns |= {} if fold(heading) == TEXT else {heading: TEXT}
            self._print(TEXT, {"type": TEXT}, texts)
            return
        settings: dict[str, object] = {"type": f"list of {type}s" if repeated else type}
        is_short = all(len(each) <= _LONGEST_NUMBER for each in texts)
        if _CARD_NUMBER.fullmatch(heading) and type in (WHOLE, LINE) and is_short and not repeated:
            settings = {"type": LINE, "footer": True}
        with suppress(Fault):
            variable_name(heading, is_token=False)
            self.fields[heading] = settings if len(settings) > 1 else settings["type"]
            self._print(heading, settings, texts, count)
            return
        words = re.findall("[a-z0-9]+", slug(heading))[:4]
        name = "_".join(("my", *(words or ["field"])))
        while fold(name) in {*self._headings, *map(fold, self.fields)}:
            name += "_2"
        label = " ".join(filter(str.isprintable, heading.split()))[:_LONGEST_LABEL].strip()
        self.fields[name] = {**settings, "label": label or name}
        self.columns[heading] = name
        self._print(name, {**settings, "label": label or name}, texts, count)

    def _type(self, texts: Sequence[str], repeated: bool) -> str | None:
        def suit(type: str) -> bool:
            return _all(value_type_for(type, None, None, ()), texts)

        # 007 is a code, and 1.250 could be either number.
        if texts and not any(re.match(r"0\d|[-+]?\d+\.\d{3}$", each) for each in texts):
            if number := next(filter(suit, (WHOLE, NUMBER)), None):
                return number
            # `1` and `X` are also ways to say yes, but are more often a cost.
            if not repeated and suit(FLAG) and not any(re.search(r"\d|^[xX]$", t) for t in texts):
                return FLAG
            if not repeated and self._are_pictures(texts):
                return PICTURE
        if not suit(TEXT):
            return None
        is_short = all(len(each) <= _LONGEST_LINE and "\n" not in each for each in texts)
        has_markup = any(rich(each) != literal(each) for each in texts)
        is_line = is_short and not has_markup and self._lines < _MOST_LINES
        if (is_line or (is_short and any(map(unknown_symbols, texts)))) and suit(LINE):
            self._lines += 1
            return LINE
        return TEXT

    def _are_pictures(self, texts: Sequence[str]) -> bool:
        distinct = list(dict.fromkeys(texts))[:_PICTURES_TRIED]
        return _all(lambda text: find_art(Text(text, self._start), self._roots), distinct)


def _all(read: Callable[[str], object], texts: Iterable[str]) -> bool:
    try:
        for text in texts:
            read(text)
    except Fault:
        return False
    return True
