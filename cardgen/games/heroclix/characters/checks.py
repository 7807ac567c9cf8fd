"""The errors and advice for a character."""

import re
from collections.abc import Iterator
from itertools import pairwise
from math import ceil

from cardgen.games.heroclix.characters.grants import claimed
from cardgen.games.heroclix.characters.schema import (
    MOST_CLICKS,
    TRAIT,
    Character,
    cells,
    clicks_with,
    last_click,
    live_clicks,
    starting_lines,
)
from cardgen.games.heroclix.characters.stats import derive
from cardgen.games.heroclix.geometry.wheel import LARGEST, least_size
from cardgen.games.heroclix.rules.powers import (
    COLOR_OF,
    ROW_OF,
    ROWS,
    SPECIAL,
    SUPER_STRENGTH,
    power_of,
)
from cardgen.games.shared.checks import Excess, excesses, unusual_values
from cardgen.games.shared.fields import inches
from cardgen.model.diagnostics import Finding, error, quote, warning
from cardgen.model.fixes import EntryField, Fix
from cardgen.model.hints import Hint
from cardgen.model.lengths import MM
from cardgen.model.sets import CardSet

# These limits are a little above the highest values on any published dial: 21, 16, 21 and 8.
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


def _powers_in_their_rows(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    for row in ROWS:
        for index, (_, power) in enumerate(cells(entry, row)):
            if power in ROW_OF and ROW_OF[power] != row:
                color = COLOR_OF[power]
                yield error(
                    "power-in-wrong-row",
                    f"{power} belongs in the {ROW_OF[power]} row, not in `{row}`",
                    row,
                    index,
                    hint=f"a standard power has one row; {color} in `{row}` is "
                    f"{power_of(color, row)}. A `special` power may grant one from any row",
                )


def _dial_length(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    last = last_click(entry)
    if not 1 <= last <= MOST_CLICKS:
        message = f"this dial has {last} clicks with a value; it needs 1 to {MOST_CLICKS}"
        yield error("dial-length", message, "speed")
        return
    lengths = {row: len(cells(entry, row)) for row in ROWS}
    short = [row for row in ROWS if lengths[row] < last]
    if short:
        lone_long_row = len(short) == len(ROWS) - 1
        odd = next(row for row in ROWS if row not in short) if lone_long_row else short[0]
        counts = ", ".join(f"{row} {length}" for row, length in lengths.items())
        yield error(
            "unequal-rows",
            f"the dial's rows have different numbers of clicks: {counts}",
            odd,
            hint='every click has all four values; write "-" for a cell with none',
        )


def _values(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    live = set(live_clicks(entry))
    for row in ROWS:
        values = [cell.value for cell in cells(entry, row)]
        gaps = [i for i, value in enumerate(values) if value is None and i + 1 in live]
        if gaps and not entry.vehicle:
            message = f"click {gaps[0] + 1} has no {row} value, though it is not KO"
            hint = "only a Vehicle's dial usually has empty cells; if it is one, set `vehicle`"
            yield warning("empty-cell", message, row, gaps[0], hint=hint)


def _special_boxes(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    for row in ROWS:
        boxes = [i for i, cell in enumerate(cells(entry, row)) if cell.power == SPECIAL]
        powers = [i for i, power in enumerate(entry.powers) if power.slot == row]
        if boxes and not powers:
            # Card databases file some special powers as traits, and then the text still prints.
            has_trait = any(power.slot == TRAIT for power in entry.powers)
            hint = Hint(
                f"a white box stands for a power on the card: give that power `slot: {row}`"
            )
            fixes = (
                Fix(
                    f"sets `slot: {row}` for {quote(power.name)}",
                    (EntryField(("powers", i, "slot"), row),),
                )
                for i, power in enumerate(entry.powers)
                if power.slot not in ROWS
            )
            yield (warning if has_trait else error)(
                "special-without-power",
                f"`{row}` has a special box, but no special power belongs to that row",
                row,
                boxes[0],
                hint=hint.fixed_by(*fixes),
            )
        for index in () if boxes else powers:
            yield warning(
                "power-without-box",
                f"{quote(entry.powers[index].name)} is on no click, so it can never be used",
                "powers",
                index,
                "slot",
                hint=f"a special power works where its row shows it: write `special` in `{row}`, "
                "or make it a trait",
            )


def _costs(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    for index, power in enumerate(entry.powers):
        if power.cost is not None and power.slot != TRAIT:
            message = f"only a trait may have a cost, and {quote(power.name)} is on the dial"
            yield error("cost-not-on-trait", message, "powers", index, "cost", hint="remove it")


def _claims_are_granted(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    for index, power in enumerate(entry.powers):
        if power.grants_nothing():
            continue
        for claim in claimed(power.text or power.name):
            granting = power.model_copy(update={"grants": [claim]})
            changed = entry.model_copy(update={"powers": [*entry.powers, granting]})
            if derive(changed, card_set) != derive(entry, card_set):
                listed = ", ".join([*power.grants, claim])
                yield warning(
                    "power-not-granted",
                    f"{quote(power.name)} mentions {claim}, but not as something that it "
                    "always has, so the derived values leave it out",
                    "powers",
                    index,
                    hint=f"to count it, give this power `grants: [{listed}]`, or add a trait named "
                    f"{claim}. If it should not count, write `grants: []`",
                )


def _a_start_for_each_value(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    values, starts = len(entry.points), len(entry.starts)
    rule = "each point value has its own starting click, as in `points: [140, 70]` with "
    rule += "`starts: [1, 3]`"
    if not values:
        yield error("missing-field", "`points` is empty", "points", hint="give a point value")
    elif starts == 1 < values:
        message = f"all {values} point values start on click {entry.starts[0]}"
        hint = f"{rule}. If they do share it, repeat it for each"
        yield warning("shared-start", message, "starts", hint=hint)
    elif (starts or 1) != values:
        yield error(
            "starts-mismatch",
            f"`points` lists {values} and `starts` lists {starts}",
            "starts" if starts else "points",
            hint=rule if starts else f"{rule}. Write thousands without a comma",
        )


def _starts_on_the_dial(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    live = live_clicks(entry)
    for index, click in enumerate(entry.starts or [1]):
        if live and click not in live:
            why = f"the dial ends at click {live[-1]}" if click > live[-1] else "that click is KO"
            yield error(
                "start-off-dial",
                f"it cannot start on click {click}: {why}",
                *(("starts", index) if entry.starts else ("speed", 0)),
                hint="a starting line stands before a click with values; `starts` counts from 1",
            )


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


def _wheel_holds_dial(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    if "dial" not in entry.asked_for():
        return
    clicks = last_click(entry)
    least = least_size(clicks)
    if least > LARGEST:
        most = max(each for each in range(MOST_CLICKS) if least_size(each) <= LARGEST)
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


POWER_CHECKS = (
    _powers_in_their_rows,
    _values,
    _special_boxes,
    _costs,
    _claims_are_granted,
    _usual_values,
    _has_a_target,
    _range_suits_powers,
    _vehicle_lifts_nothing,
)
CHECKS = (
    _dial_length,
    *POWER_CHECKS,
    _a_start_for_each_value,
    _starts_on_the_dial,
    _every_click_is_reached,
    _later_starts_cost_less,
    _wheel_holds_dial,
)
