"""A list or an object that a JSON entry has where a spreadsheet has a cell."""

from cardgen.checking.spreadsheets.headings import CLICK_PARTS
from cardgen.model.fields import ValueType
from cardgen.model.structure import Slot
from cardgen.model.written.values import Fields, Items, Text, Value, fold, is_blank


def nested_value(value: Items | Fields, slot: Slot) -> Value:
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
