"""Which table an entry goes by: the one that it names, else its set's, else the standard one."""

from collections.abc import Iterator
from dataclasses import replace

from cardgen.games.havokk.encumbrance.checks import Encumbrance
from cardgen.games.havokk.rules.encumbrance import STANDARD, LoadTable
from cardgen.games.havokk.settings import Settings
from cardgen.model.diagnostics import Finding
from cardgen.model.sets import CardSet
from cardgen.model.written.values import slug

_STANDARD_NAMES = ("standard", "estandar")


def is_standard(reference: str, card_set: CardSet) -> bool:
    """A homebrew table may take the standard one's name."""
    return slug(reference) in _STANDARD_NAMES and not card_set.matches("encumbrance", reference)


def homebrew_table(card_set: CardSet, named: str | None = None) -> Encumbrance | None:
    reference = named or card_set.settings_as(Settings).table
    if reference is None or is_standard(reference, card_set):
        return None
    return card_set.get("encumbrance", reference, Encumbrance)


def table_in_force(card_set: CardSet, named: str | None = None) -> LoadTable:
    homebrew = homebrew_table(card_set, named)
    table = homebrew.as_table() if homebrew else STANDARD
    return replace(table, loads=card_set.settings_as(Settings).loads)


def check_table(reference: str | None, card_set: CardSet) -> Iterator[Finding]:
    if reference is not None and not is_standard(reference, card_set):
        yield from card_set.check_reference("encumbrance", reference, "table")
