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
_IF_OWN = "Start a note of your own with `x-`"


def lay_out(card_set: CardSet, records: Sequence[Record[Any]]) -> None:
    """Sets `placed` on each record. They must have no errors, and their derived values."""
    keys: dict[Record[Any], list[str]] = {}
    found: dict[tuple[str, str], list[str] | Fault] = {}
    unknown: dict[Fault, dict[Position, str]] = {}
    columns: dict[tuple[str, str], Position] = {}
    for record in records:
        record.placed = {}
        for side in SIDES:
            if not (text := getattr(record.entry, side)):
                continue
            if not card_set.knows_layouts:
                place = locate(record.written, (side,))
                if _is_in_table(place, card_set):
                    columns.setdefault((place.file, side), place)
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
    card_set.diagnostics += (_unused_column(side, place) for (_, side), place in columns.items())
    if unused := _unused(card_set, unknown):
        card_set.diagnostics.append(unused)
        keys = {}
    else:
        card_set.diagnostics += _errors(unknown)
    if keys:
        from cardgen.checking.layouts.running import place_boxes  # Jinja is slow to load

        place_boxes(card_set, keys)


def check_spare_layouts(card_set: CardSet) -> None:
    """Reads the expressions of the set's own layouts that no entry has. Call it after `lay_out`."""
    if not (card_set.records and card_set.layouts):
        return  # a set with no entries has its layouts checked where they are used
    placed = {key for record in card_set.records for key in record.placed}
    if spare := [
        layout
        for key, layout in card_set.layouts.items()
        if key not in placed and layout.written.position.file == card_set.position.file
    ]:
        from cardgen.checking.layouts.running import unreadable

        told = {each.position for each in card_set.diagnostics if each.severity == "error"}
        card_set.diagnostics += (e for e in unreadable(card_set, spare) if e.position not in told)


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


def _is_in_table(place: Position, card_set: CardSet) -> bool:
    is_yaml = place.file.lower().endswith((".yaml", ".yml"))
    return place.file != card_set.position.file and not is_yaml


def _unused_column(side: str, place: Position) -> Diagnostic:
    """Its words may be bundled layouts' names by chance, as `spell` and `token` are."""
    message = f"`{side}` is not used, as this set has no `{LAYOUTS}`"
    hint = f"if it names layouts, add `{LAYOUTS}: {{}}` to the set. {_IF_OWN}"
    return warning("unused-column", message, hint=hint).at(place)


def _unused(card_set: CardSet, unknown: dict[Fault, dict[Position, str]]) -> Diagnostic | None:
    """In a set with no layouts, a recurring key with other words is the user's own."""
    places = {place: side for each in unknown.values() for place, side in each.items()}
    if len(places) < 2 or card_set.knows_layouts:
        return None
    (place, side), fault = next(iter(places.items())), next(iter(unknown))
    message = f"`{side}` is not used: {fault}, and this set has no `{LAYOUTS}`"
    return warning("unused-key", message, hint=f"{fault.finding.hint}. {_IF_OWN}").at(place)


def _errors(unknown: dict[Fault, dict[Position, str]]) -> Iterator[Diagnostic]:
    for fault, each in list(unknown.items())[:_MOST_TOLD]:
        more = f"; {len(each):,} entries have it" if len(each) > 1 else ""
        yield Fault(fault.finding.code, f"{fault}{more}", fault.finding.hint).at(next(iter(each)))
