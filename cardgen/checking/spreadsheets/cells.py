"""Turns a row's cells into the fields of an entry."""

import re
from contextlib import suppress
from decimal import Decimal

from cardgen.checking.heading_words import answered, variant_of
from cardgen.checking.spreadsheets.columns import Columns
from cardgen.checking.spreadsheets.headings import CLICK_PARTS, Meaning
from cardgen.checking.spreadsheets.placeholders import NOTHING
from cardgen.model.diagnostics import Diagnostic, Fault, Finding, error
from cardgen.model.entries import Model, split_list
from cardgen.model.fields import ValueType
from cardgen.model.structure import Slot, slots
from cardgen.model.written.tables import Cell, JsonTable, Row
from cardgen.model.written.values import Fields, Items, Text, Value, fold, is_blank

_BARE_AMOUNT = re.compile(r"[\d.,\s–-]*\d")
_COUNTED = re.compile(r"(\d{1,4}) ?([^\W\d]{1,12}|×)\.?")
_ONE_VALUE = re.compile(r"\d,\d{3}|\d+,0+|\d\d?/\d\d?/\d{4}")
_BEFORE_A_NUMBER = re.compile(r"\s?/\s?(?=\d|ko\b)|\s(?=(?:\d\d?|ko)\b)", re.IGNORECASE)
_SCIENTIFIC = re.compile(r"-?\d([.,]\d{1,20})?e[-+]?\d\d?", re.IGNORECASE | re.ASCII)
_NAME_END = re.compile(r":|\s[-–—]\s")

Parts = dict[str, Text]  # the cells of one item; the key "" holds the item itself


class CellReader:
    def __init__(self, columns: Columns, model: type[Model], faults: list[Diagnostic]) -> None:
        self.table, self.slots, self.faults = columns.table, slots(model), faults
        self.meanings, self.header, self.model = columns.meanings, columns.header, model
        self.by_field: dict[str, dict[tuple[int, int], list[int]]] = {}
        for column, meaning in columns.meanings.items():
            items = self.by_field.setdefault(meaning.field, {})
            key = meaning.number or 0, 0
            if any(self.meanings[each].part == meaning.part for each in items.get(key, ())):
                key = key[0], column  # a list whose columns share one heading
            items.setdefault(key, []).append(column)

    def entry(self, row: Row) -> Fields:
        first = min(column for column in row.cells if column in self.meanings)
        entry = Fields((), self.table.at(row.number, first))
        entry.inline = True  # a row has no dashes or indentation to get wrong
        for name, grouped in self.by_field.items():
            groups = [grouped[key] for key in sorted(grouped)]
            if (nested := self._nested(row, name, groups)) is not None:
                entry[Text(name, nested.position)] = nested
                continue
            items = [self._parts(row, group) for group in groups]
            texts = [text for parts in items for text in parts.values()]
            if not texts:
                continue
            at, slot = texts[0].position, self.slots.get(name)
            value: Value
            if slot and slot.one_or_many and self.meanings[groups[-1][0]].number is not None:
                value = Items(self._scalars(row, groups, items, slot), at)
            elif slot is None or not slot.many:
                value = items[0].get("") or Fields(items[0].items(), at)
            elif not isinstance(slot.holds, ValueType):
                value = Items(self._models(items, slot.holds), at)
            elif len(groups) == 1 and self.meanings[groups[0][0]].number is None:
                value = Items(_split(texts[0], slot.holds), at)
            else:
                value = Items(self._scalars(row, groups, items, slot), at)
            entry[Text(name, at)] = value
        return entry

    def _nested(self, row: Row, name: str, groups: list[list[int]]) -> Value | None:
        """A JSON list or object, if it is all that the row has for the field."""
        if not isinstance(self.table, JsonTable) or name not in self.slots:
            return None
        filled = [column for group in groups for column in group if column in row.cells]
        if len(filled) != 1 or self.meanings[filled[0]] != Meaning(name):
            return None
        value = self.table.values[row.number, filled[0]]
        return None if isinstance(value, Text) else _nested_value(value, self.slots[name])

    def _parts(self, row: Row, group: list[int]) -> Parts:
        filled = (column for column in group if column in row.cells)
        return {self.meanings[column].part: self._text(row, column) for column in filled}

    def _text(self, row: Row, column: int) -> Text:
        cell, meaning = row.cells[column], self.meanings[column]
        text = Text(self._written(cell.text, column), self.table.at(row.number, column))
        text.quoted, text.is_decimal = True, cell.is_number
        if isinstance(self.table, JsonTable):
            text.is_decimal = getattr(self.table.values[row.number, column], "is_decimal", False)
        slot = self.slots.get(meaning.field)
        if slot and slot.many and not isinstance(slot.holds, ValueType):
            text.heading = self.header.cells[column].text
        if finding := cell.fault or self._merge_fault(cell, column, meaning):
            text.spoilt = True
            self.faults.append(finding.at(text.position))
        return text

    def _written(self, text: str, column: int) -> str:
        """A number as a set would have it: in plain digits, with the heading's unit."""
        meaning = self.meanings[column]
        holds = self.slots[meaning.field].holds if meaning.field in self.slots else None
        if not isinstance(holds, ValueType) or holds.is_text:
            return text
        if answer := answered(self.header.cells[column].text, text, holds):
            return answer
        if (counted := _COUNTED.fullmatch(text)) and self._only_names(counted[2], meaning.field):
            return counted[1]
        if _SCIENTIFIC.fullmatch(text):
            text = f"{Decimal(text.replace(',', '.')).normalize():f}"
        return f"{text} {meaning.unit}" if meaning.unit and _BARE_AMOUNT.fullmatch(text) else text

    def _only_names(self, word: str, field: str) -> bool:
        """Whether the word by a number only names its field, as in `160 pts`, `3 hexes` or `2x`."""
        return field == "copies" if word in "x×" else variant_of(word, self.model) == field

    def _merge_fault(self, cell: Cell, column: int, meaning: Meaning) -> Finding | None:
        if cell.merged_from and (cell.merged_from[1] != column or meaning.field == "name"):
            return error(
                "merged-cell",
                f"this cell is merged with another, so its `{meaning.field}` is not clear",
                hint="unmerge them: an entry has one row, and each field its own cell",
            )
        return None

    def _scalars(
        self, row: Row, groups: list[list[int]], items: list[Parts], slot: Slot
    ) -> list[Text]:
        """Each column gives one item. In a dial, an empty cell would move every later click."""
        in_order = isinstance(slot.holds, ValueType) and not slot.holds.is_text
        last = max(index for index, parts in enumerate(items) if parts)
        values, before = [], None
        for group, parts in zip(groups[: last + 1], items, strict=False):
            at, number = self.table.at(row.number, group[0]), self.meanings[group[0]].number
            skips = number is not None and number > (before or 0) + 1
            before = number
            if in_order and (skips or not parts):
                message = f"`{slot.name}` has a gap here, with more values after it"
                hint = "fill the columns in order. On a dial, write `-` for a click with no value"
                self.faults.append(error("list-gap", message, hint=hint).at(at))
            if in_order or parts:
                values.append(text := Text(" ".join(parts[key] for key in sorted(parts)), at))
                text.quoted = True
                text.is_decimal = any(each.is_decimal for each in parts.values())
                text.spoilt = not parts or any(each.spoilt for each in parts.values())
        return values

    def _models(self, items: list[Parts], model: type[Model]) -> list[Value]:
        values: list[Value] = []
        for parts in items:
            whole = parts.pop("", None)
            if parts:
                named = _expanded(whole, model) if whole else {}
                if whole and "text" in parts and not _NAME_END.search(whole):
                    named = {"name": whole.part(whole.strip("*") or whole)}
                at = (whole or next(iter(parts.values()))).position
                if named.keys() & parts.keys():
                    message = f"this cell and another both give the {', '.join(parts)} of one item"
                    self.faults.append(error("duplicate-key", message, hint="keep one").at(at))
                values.append(Fields((*named.items(), *parts.items()), at))
            elif whole and whole.lower() not in (*NOTHING, "null"):
                pieces = model.split(whole)
                before = values[-1] if values else None
                if (
                    pieces
                    and isinstance(before, Text)
                    and (both := model.joined(before, pieces[0]))
                ):
                    values[-1], pieces = both, pieces[1:]
                values += pieces
        return values


def _expanded(text: Text, model: type[Model]) -> dict[str, Value]:
    with suppress(Fault):  # it is raised again, and reported, when the entry is normalised
        if isinstance(fields := model.expand(text), Fields):
            return fields
    return {"name": text}


def _split(text: Text, value_type: ValueType) -> list[Text]:
    """Numbers may also be parted by spaces or slashes: `10 charge 9 8`, `140/70`."""
    if text.spoilt or text.is_decimal or _ONE_VALUE.fullmatch(text):
        return [text]
    items = split_list(text)
    if value_type.is_text or len(items) != 1 or not text[0].isdigit():
        return items
    return [text.part(each) for each in _BEFORE_A_NUMBER.split(" ".join(items[0].split()))]


def _nested_value(value: Items | Fields, slot: Slot) -> Value:
    if isinstance(value, Fields) or slot.one_or_many:
        return value
    if slot.many and isinstance(slot.holds, ValueType) and not slot.holds.is_text:
        return Items(map(_click, value), value.position)
    items = Items((each for each in value if not is_blank(each)), value.position)
    if slot.many or not isinstance(slot.holds, ValueType):
        return items
    texts = [each for each in items if isinstance(each, Text)]
    if len(texts) < len(items) or (len(texts) > 1 and not slot.holds.is_text):
        return items
    return Text(("\n" if slot.holds.is_prose else ", ").join(texts), value.position)


def _click(item: Value) -> Value:
    """`{"value": 10, "power": "charge"}` and `[10, "charge"]` are `10 charge`; null is `-`."""
    parts: list[Value] = list(item) if isinstance(item, Items) else [item]
    if isinstance(item, Fields) and all(fold(key) in CLICK_PARTS for key in item):
        parts = [item[key] for key in sorted(item, key=lambda key: CLICK_PARTS[fold(key)])]
    texts = [each for each in parts if isinstance(each, Text)]
    if len(texts) < len(parts):
        return item
    click = " ".join(texts).strip() or "-"
    return item if click == item else Text(click, item.position)
