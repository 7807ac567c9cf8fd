"""What items and characters share: a size, and the table that they go by."""

from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar

from pydantic import Field

from cardgen.games.havokk.rules.encumbrance import STANDARD, LoadTable
from cardgen.games.havokk.rules.sizes import SIZES, size_of
from cardgen.games.havokk.tables.section import Encumbrance
from cardgen.model.diagnostics import Finding, error
from cardgen.model.entries import Entry
from cardgen.model.fields import Line, choice, number
from cardgen.model.sets import CardSet


class Sized(Entry):
    size: Annotated[str, choice(*SIZES, also={size[0]: size for size in SIZES})] | None = Field(
        None, description="Its size. `longest_side` may stand in for it."
    )
    longest_side: Annotated[float, number(0.01, 1000)] | None = Field(
        None, description="Its longest side in units, from which its size follows."
    )
    table: Line | None = Field(
        None, description="The `encumbrance` table that it goes by. Default: the standard one."
    )

    other_names: ClassVar[Mapping[str, str]] = {
        "sz": "size", "tamaño": "size", "length": "longest_side", "side": "longest_side",
        "encumbrance": "table", "wt": "weight", "mass": "weight", "peso": "weight",
    }  # fmt: skip

    def known_size(self) -> str | None:
        return self.size or (size_of(self.longest_side) if self.longest_side else None)

    def load_table(self, card_set: CardSet) -> LoadTable:
        if self.table is None:
            return STANDARD
        return card_set.get("encumbrance", self.table, Encumbrance).as_table()


def size_fits_side(entry: Sized, card_set: CardSet) -> Iterator[Finding]:
    if entry.size and entry.longest_side and entry.size != size_of(entry.longest_side):
        yield error(
            "size-mismatch",
            f"a longest side of {entry.longest_side:g} makes it {size_of(entry.longest_side)}, "
            f"not {entry.size}",
            "size",
            hint="size goes by the longest side; keep one of the two fields",
        )


def table_exists(entry: Sized, card_set: CardSet) -> Iterator[Finding]:
    if entry.table is not None:
        yield from card_set.check_reference("encumbrance", entry.table, "table")
