"""The errors and advice for a bystander."""

from collections.abc import Iterator

from cardgen.games.heroclix.bystanders.schema import Bystander
from cardgen.games.heroclix.characters import schema
from cardgen.games.heroclix.characters.checks import POWER_CHECKS
from cardgen.games.heroclix.rules.powers import ROWS
from cardgen.model.diagnostics import Finding, error
from cardgen.model.sets import CardSet


def _one_click(entry: Bystander, card_set: CardSet) -> Iterator[Finding]:
    for row in ROWS:
        cells = schema.cells(entry, row)
        if not all(cell.empty for cell in cells[1:]):
            message = f"a bystander has one click, and `{row}` lists {len(cells)}"
            hint = "write one value, as in `8 charge`. A figure with a dial goes in `characters`"
            yield error("dial-length", message, row, hint=hint)
            return
        if not cells:
            yield error("missing-field", f"`{row}` is empty", row, hint='write a value, or "-"')
    if not schema.last_click(entry):
        yield error("dial-length", "this bystander has no value in any row", "speed")


def _one_point_value(entry: Bystander, card_set: CardSet) -> Iterator[Finding]:
    if len(entry.points) > 1:
        message = f"a bystander has one point value, and `points` lists {len(entry.points)}"
        yield error("bad-value", message, "points", hint="write one whole number, with no comma")


CHECKS = (_one_click, _one_point_value, *POWER_CHECKS)
