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
    card_set.diagnostics += _unknown(card_set, unknown, is_in_use=bool(keys))
    if keys:
        from cardgen.checking.layouts.running import place_boxes  # Jinja is slow to load

        place_boxes(card_set, keys)


def _keys(card_set: CardSet, record: Record[Any], text: str) -> Iterator[str]:
    offered = offered_pieces(record.section)
    for piece, name in chosen_layouts(text).items():
        if piece and piece not in map(fold, offered):
            message = f"`{record.section.name}` have no piece {quote(piece)}"
            raise Fault("unknown-choice", message, suggest(piece, offered))
        if fold(name) != NO_LAYOUT:
            if not find_layout(card_set, name):
                raise no_such_layout(card_set, name)
            yield fold(name)


def _unknown(
    card_set: CardSet, unknown: dict[Fault, dict[Position, str]], is_in_use: bool
) -> Iterator[Diagnostic]:
    """In a set with no layouts, a column of this name is the user's own, as it once had to be."""
    places = {place: side for each in unknown.values() for place, side in each.items()}
    has_layouts = is_in_use or any(not each.bundled for each in card_set.layouts.values())
    in_table = any(place.file != card_set.position.file for place in places)
    if not has_layouts and (in_table or len(places) > 1):
        place, side = next(iter(places.items()))
        fault = next(iter(unknown))
        hint = f"{fault.finding.hint}. A note of your own starts with `x-`"
        message = f"`{side}` is not used: {fault}, and this set has no `{LAYOUTS}`"
        yield warning("unused-column" if in_table else "unused-key", message, hint=hint).at(place)
        return
    for fault, each in list(unknown.items())[:_MOST_TOLD]:
        more = f"; {len(each):,} entries have it" if len(each) > 1 else ""
        yield Fault(fault.finding.code, f"{fault}{more}", fault.finding.hint).at(next(iter(each)))
