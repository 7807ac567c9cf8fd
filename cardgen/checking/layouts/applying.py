"""Finds the layouts that entries name, and gives each entry its boxes."""

from collections.abc import Iterator, Sequence
from typing import Any

from cardgen.checking.layouts.reading import find_layout, no_such_layout
from cardgen.model.diagnostics import Diagnostic, Fault, quote, suggest, warning
from cardgen.model.laid_pieces import NO_LAYOUT, SIDES, chosen_layouts, offered_pieces
from cardgen.model.layouts import LAYOUTS
from cardgen.model.positions import Position
from cardgen.model.sets import CardSet, Record
from cardgen.model.written.values import fold, locate

_MOST_TOLD = 10  # different names that are no layout


def lay_out(card_set: CardSet, records: Sequence[Record[Any]]) -> None:
    """Sets `placed` on each record. They must have no errors, and their derived values."""
    keys: dict[Record[Any], list[str]] = {}
    found: dict[tuple[str, str], list[str] | Fault] = {}
    unknown: dict[Fault, dict[Position, str]] = {}
    for record in records:
        record.placed = {}
        for side in SIDES:
            if not (text := getattr(record.entry, side)):
                continue
            if (choice := (record.section.name, text)) not in found:
                try:
                    found[choice] = list(_keys(card_set, record, text))
                except Fault as fault:
                    found[choice] = fault
            if isinstance(result := found[choice], Fault):
                unknown.setdefault(result, {})[locate(record.written, (side,))] = side
            elif result:
                keys.setdefault(record, []).extend(result)
    if unused := _unused(card_set, unknown):
        card_set.diagnostics.append(unused)
        keys = {each: keys[each] for each in keys if not _has_cell_in(each, unused.file, card_set)}
    else:
        card_set.diagnostics += _errors(unknown)
    if keys:
        from cardgen.checking.layouts.running import place_boxes  # Jinja is slow to load

        place_boxes(card_set, keys)


def _keys(card_set: CardSet, record: Record[Any], text: str) -> Iterator[str]:
    offered = offered_pieces(record.section)
    for piece, name in chosen_layouts(text).items():
        if piece not in ("", *map(fold, offered), *(each.split("-")[-1] for each in offered)):
            message = f"`{record.section.name}` have no piece {quote(piece)}"
            raise Fault("unknown-choice", message, suggest(piece, offered))
        if fold(name) != NO_LAYOUT:
            if not find_layout(card_set, name):
                raise no_such_layout(card_set, name)
            yield fold(name)


def _unused(card_set: CardSet, unknown: dict[Fault, dict[Position, str]]) -> Diagnostic | None:
    """In a set with no layouts, a column or a recurring key with other words is the user's own."""
    places = {place: side for each in unknown.values() for place, side in each.items()}
    in_table = any(place.file != card_set.position.file for place in places)
    if not (in_table or len(places) > 1) or not all(e.bundled for e in card_set.layouts.values()):
        return None
    (place, side), fault = next(iter(places.items())), next(iter(unknown))
    hint = f"{fault.finding.hint}. If it is a note of your own, start its name with `x-`"
    message = f"`{side}` is not used: {fault}, and this set has no `{LAYOUTS}`"
    return warning("unused-column" if in_table else "unused-key", message, hint=hint).at(place)


def _has_cell_in(record: Record[Any], file: str, card_set: CardSet) -> bool:
    """A word in an unused column may be a bundled layout's name by chance, as `token` is."""
    written = (record.written[side] for side in SIDES if side in record.written)
    return file != card_set.position.file and any(each.position.file == file for each in written)


def _errors(unknown: dict[Fault, dict[Position, str]]) -> Iterator[Diagnostic]:
    for fault, each in list(unknown.items())[:_MOST_TOLD]:
        more = f"; {len(each):,} entries have it" if len(each) > 1 else ""
        yield Fault(fault.finding.code, f"{fault}{more}", fault.finding.hint).at(next(iter(each)))
