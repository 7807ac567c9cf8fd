"""What items and characters share: a size, and the table that they go by."""

from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar

from pydantic import Field

from cardgen.games.havokk.encumbrance.schema import check_table, table_in_force
from cardgen.games.havokk.rules.encumbrance import LoadTable
from cardgen.games.havokk.rules.sizes import SIZES, SPANISH_SIZES, size_of
from cardgen.games.shared.fields import bilingual
from cardgen.model.diagnostics import Finding, error
from cardgen.model.entries import Entry
from cardgen.model.fields import Line, number
from cardgen.model.sets import CardSet

_INITIALS = {size[0]: size for size in SIZES}
_SPANISH_FIELDS = {
    "nombre": "name", "lado más largo": "longest_side", "tabla": "table", "texto": "text",
    "descripción": "text", "poderes": "powers",
}  # fmt: skip


class Sized(Entry):
    size: Annotated[str, bilingual(SPANISH_SIZES, _INITIALS)] | None = Field(
        None, description="Its size. `longest_side` may stand in for it."
    )
    longest_side: Annotated[float, number(0.01, 1000)] | None = Field(
        None, description="Its longest side in units, from which its size follows."
    )
    table: Line | None = Field(
        None,
        description="The `encumbrance` table that it goes by, or `standard`. Default: the set's.",
    )

    other_names: ClassVar[Mapping[str, str]] = {
        "sz": "size", "tamaño": "size", "length": "longest_side", "side": "longest_side",
        "encumbrance": "table", "wt": "weight", "mass": "weight", "peso": "weight",
        **_SPANISH_FIELDS,
    }  # fmt: skip

    def known_size(self) -> str | None:
        return self.size or (size_of(self.longest_side) if self.longest_side else None)

    def load_table(self, card_set: CardSet) -> LoadTable:
        return table_in_force(card_set, self.table)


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
    return check_table(entry.table, card_set)
