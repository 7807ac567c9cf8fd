"""The errors and advice for an Innocent."""

from collections.abc import Iterator

from cardgen.games.heroclix.innocents.schema import Innocent
from cardgen.games.heroclix.rules import innocents as rules
from cardgen.model.diagnostics import Finding, warning
from cardgen.model.sets import CardSet


def evasion_is_usual(entry: Innocent, card_set: CardSet) -> Iterator[Finding]:
    usual = rules.USUAL_EVASIONS
    if entry.evasion not in usual:
        yield warning(
            "unusual-evasion",
            f"Evasion {entry.evasion} is unusual: the rules use {usual[0]} to {usual[-1]}",
            "evasion",
            hint=f"it prints as written; {rules.capturing_rolls(entry.evasion)} of the "
            f"{rules.ROLLS} rolls would capture it",
        )
