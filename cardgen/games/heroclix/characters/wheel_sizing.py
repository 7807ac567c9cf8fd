"""How large a character's wheel is, and whether its clicks fit on it."""

from collections.abc import Iterator
from math import ceil

from cardgen.games.heroclix.characters.schema import MOST_CLICKS, Character, last_click
from cardgen.games.heroclix.wheel.geometry import LARGEST, LEAST_SCALE, Dial, diameter_for
from cardgen.games.shared.fields import inches
from cardgen.model.diagnostics import Finding, error
from cardgen.model.lengths import INCH, MM
from cardgen.model.sets import CardSet

_USUAL_POSITIONS = 12
_SIZE_STEP = INCH / 4  # so that long dials come in few sizes


def _positions(clicks: int) -> int:
    """At least one is KO."""
    return max(clicks + 1, _USUAL_POSITIONS)


def _least_size(clicks: int) -> float:
    return ceil(diameter_for(_positions(clicks), LEAST_SCALE) / INCH * 100) / 100 * INCH


def dial_of(entry: Character) -> Dial:
    positions = _positions(last_click(entry))
    roomy = ceil(diameter_for(positions, 0.99) / _SIZE_STEP) * _SIZE_STEP
    return Dial(entry.dial_size or min(roomy, LARGEST), positions)


def wheel_holds_dial(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    if "dial" not in entry.asked_for():
        return
    clicks = last_click(entry)
    least = _least_size(clicks)
    if least > LARGEST:
        most = max(each for each in range(MOST_CLICKS) if _least_size(each) <= LARGEST)
        yield error(
            "wheel-too-small",
            f"no wheel that fits on a page holds {clicks} clicks; the most is {most}",
            "pieces",
            hint="take `dial` out of `pieces`: the card shows every click",
        )
    elif entry.dial_size is not None and entry.dial_size < least - 1e-6:
        yield error(
            "wheel-too-small",
            f"`dial_size` is too small for this dial to be read; the least is {inches(least)} "
            f"({ceil(least / MM)}mm)",
            "dial_size",
            hint="give at least that, or leave `dial_size` out",
        )
