"""What the rules allow of a figure, but published ones hardly ever do."""

import re
from collections.abc import Iterator
from itertools import pairwise

from cardgen.games.heroclix.characters.schema import (
    Character,
    cells,
    clicks_with,
    live_clicks,
    starting_lines,
)
from cardgen.games.heroclix.rules.powers import SUPER_STRENGTH
from cardgen.games.shared.checks import Excess, excesses, unusual_values
from cardgen.model.diagnostics import Finding, warning
from cardgen.model.sets import CardSet

# A little above the highest on any published dial: 21, 16, 21 and 8.
_MOST_IN_ROW = {"speed": 24, "attack": 18, "defense": 24, "damage": 10}
_LEAST_DEFENSE = 8
_USUAL_MOST = {"range": 18, "targets": 5, "passenger": 12, "points": 2000}
# Mind Control and Telekinesis are left out: published figures use them with range 0.
_NEED_RANGE = (
    "Running Shot", "Ranged Combat Expert", "Energy Explosion", "Penetrating/Psychic Blast",
    "Pulse Wave",
)  # fmt: skip
_OF_RANGE = re.compile(r"\b(?:range[ds]?|alcance)\b(?! combat expert)", re.IGNORECASE)
_OF_CLICKS = re.compile(r"\b(?:click?s? ?#?\d|KO|dial\b)", re.IGNORECASE)


def _speaks(entry: Character, subject: re.Pattern[str]) -> bool:
    """A special power may bend any rule, so one that speaks of it is trusted."""
    return any(subject.search(power.text or "") for power in entry.powers)


def _dial_excesses(entry: Character) -> Iterator[Excess]:
    for row, most in _MOST_IN_ROW.items():
        least = _LEAST_DEFENSE if row == "defense" else 0
        for index, (value, _) in enumerate(cells(entry, row)):
            if value is not None and not least <= value <= most:
                yield Excess((row, index), value, f"{least} to {most}")
                break


def _usual_values(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    found = [*_dial_excesses(entry), *excesses(entry, _USUAL_MOST)]
    return unusual_values(found, "check for swapped rows, a stray digit or a missing comma")


def _has_a_target(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    if not entry.targets:
        message = "with 0 targets, its attacks can target nobody"
        hint = "write `targets: 1`. A figure with no range attack has `range: 0`, and 1 target"
        yield warning("no-targets", message, "targets", hint=hint)


def _range_suits_powers(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    if entry.range or _speaks(entry, _OF_RANGE):
        return
    idle = [power for power in _NEED_RANGE if clicks_with(entry, power)]
    if idle := idle + ["Sharpshooter"] * entry.sharpshooter:
        message = f"with range 0 it makes no range attack, so it cannot use {' or '.join(idle)}"
        hint = "give it a `range`, or a special power that gives it one, or choose another power"
        yield warning("no-range", message, "range", hint=hint)


def _vehicle_lifts_nothing(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    if entry.vehicle and clicks_with(entry, SUPER_STRENGTH):
        message = f"a Vehicle cannot pick up objects, so it cannot use {SUPER_STRENGTH} to lift one"
        hint = "choose another power, or remove `vehicle`"
        yield warning("vehicle-super-strength", message, "vehicle", hint=hint)


def _every_click_is_reached(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    for before, after in pairwise(live_clicks(entry)):
        is_in_play = min(entry.starts or [1]) <= before
        if after > before + 1 and is_in_play and after not in entry.starts:
            if not _speaks(entry, _OF_CLICKS):
                yield warning(
                    "ko-in-mid-dial",
                    f"it is knocked out on click {before + 1}, so it never reaches click {after}",
                    *("speed", before),
                    hint=f"remove the KO, add click {after} to `starts` with its own `points`, "
                    f"or add a power that turns it to click {after}",
                )
            return


def _later_starts_cost_less(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    if len(entry.starts) != len(entry.points):
        return
    live = set(live_clicks(entry))
    lines = sorted((click, points) for points, click in starting_lines(entry))
    for (early, cost), (late, more) in pairwise(lines):
        # Past a KO it is another dial, which may well be the stronger.
        if more > cost and late > early and live.issuperset(range(early, late + 1)):
            yield warning(
                "later-start-costs-more",
                f"it costs {more} points from click {late}, but only {cost} from click {early}, "
                "which has all those clicks and more",
                "points",
                hint="list `points` in the order of `starts`, as in `[140, 70]` and `[1, 3]`",
            )
            return


OF_ANY_FIGURE = (_usual_values, _has_a_target, _range_suits_powers, _vehicle_lifts_nothing)
OF_A_DIAL = (_every_click_is_reached, _later_starts_cost_less)
