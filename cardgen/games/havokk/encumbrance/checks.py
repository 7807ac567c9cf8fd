"""Errors and advice for an encumbrance table."""

from collections.abc import Iterator
from itertools import pairwise

from cardgen.games.havokk.encumbrance.schema import Encumbrance, is_standard
from cardgen.games.havokk.encumbrance.weights import written
from cardgen.games.havokk.rules.encumbrance import Weight
from cardgen.games.havokk.rules.sizes import SIZES
from cardgen.model.diagnostics import Finding, error, warning
from cardgen.model.sets import CardSet

_MOST_BANDS = 9


def _rows_are_whole(entry: Encumbrance, card_set: CardSet) -> Iterator[Finding]:
    for size, row in entry.own_rows().items():
        if len(row) != len(SIZES):
            message = f"the {size} row needs {len(SIZES)} cells, and has {len(row)}"
            hint = f"a row has one cell for each size of object: {', '.join(SIZES)}"
            yield error("row-length", message, "rows", size, hint=hint)


def _lighter(cell: Weight, other: Weight) -> bool:
    return (cell.high, cell.low) < (other.high, other.low)


def _bigger_objects_weigh_more(entry: Encumbrance, card_set: CardSet) -> Iterator[Finding]:
    table = entry.as_table()
    for carrier in entry.own_rows():
        for smaller, bigger in pairwise(SIZES):
            before, cell = table.cell(carrier, smaller), table.cell(carrier, bigger)
            if _lighter(cell, before):
                yield warning(
                    "bigger-object-lighter",
                    f"to a {carrier} carrier, a {bigger} object ({written(cell)}) weighs less "
                    f"than a {smaller} one ({written(before)})",
                    *("rows", carrier, SIZES.index(bigger)),
                    hint="loads usually rise along a row, from tiny objects to colossal ones",
                )


def _bigger_carriers_bear_more(entry: Encumbrance, card_set: CardSet) -> Iterator[Finding]:
    table, own = entry.as_table(), entry.own_rows()
    for smaller, bigger in pairwise(SIZES):
        for column, thing in enumerate(SIZES):
            above, cell = table.cell(smaller, thing), table.cell(bigger, thing)
            if _lighter(above, cell):
                yield warning(
                    "bigger-carrier-burdened",
                    f"a {thing} object burdens a {bigger} carrier ({written(cell)}) more than "
                    f"a {smaller} one ({written(above)})",
                    *("rows", bigger if bigger in own else smaller, column),
                    hint="loads usually fall down a column; a row left out is the standard one",
                )


def _bands_are_in_order(entry: Encumbrance, card_set: CardSet) -> Iterator[Finding]:
    if entry.bands is None:
        return
    if not 1 <= len(entry.bands) <= _MOST_BANDS:
        message = f"a table takes 1 to {_MOST_BANDS} bands, and this has {len(entry.bands)}"
        yield error("band-count", message, "bands", hint="leave `bands` out for the suggested ones")
    elif not entry.bands[0].move:
        message = "the lightest band keeps no move, so nobody could ever move"
        hint = "`move` is the share that is kept, not the share that is lost"
        yield error("band-no-move", message, "bands", 0, "move", hint=hint)
    for index, (before, band) in enumerate(pairwise(entry.bands), 1):
        if band.up_to <= before.up_to:
            message = "this band's `up_to` is no higher than the one before, so it never applies"
            hint = "a load takes the first band that holds it: list them lightest first"
            yield error("band-order", message, "bands", index, "up_to", hint=hint)
        elif band.move > before.move:
            message = "this band keeps more move than the lighter one before it"
            hint = "more load never moves faster; `move` is the share that is kept"
            yield error("band-faster", message, "bands", index, "move", hint=hint)


def check_table(reference: str | None, card_set: CardSet) -> Iterator[Finding]:
    if reference is not None and not is_standard(reference, card_set):
        yield from card_set.check_reference("encumbrance", reference, "table")


CHECKS = (
    _rows_are_whole,
    _bigger_objects_weigh_more,
    _bigger_carriers_bear_more,
    _bands_are_in_order,
)
