"""What the rules ask of a character's dial, starting lines and special powers."""

from collections.abc import Iterator

from cardgen.games.heroclix.characters import oddities
from cardgen.games.heroclix.characters.grants import claimed
from cardgen.games.heroclix.characters.schema import (
    MOST_CLICKS,
    TRAIT,
    Character,
    cells,
    last_click,
    live_clicks,
)
from cardgen.games.heroclix.characters.stats import derive
from cardgen.games.heroclix.rules.powers import COLOR_OF, ROW_OF, ROWS, SPECIAL, power_of
from cardgen.model.diagnostics import Finding, error, quote, warning
from cardgen.model.sets import CardSet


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
            yield (warning if has_trait else error)(
                "special-without-power",
                f"`{row}` has a special box, but no special power belongs to that row",
                row,
                boxes[0],
                hint=f"a white box stands for a power on the card: give that power `slot: {row}`",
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


POWER_CHECKS = (
    _powers_in_their_rows,
    _values,
    _special_boxes,
    _costs,
    _claims_are_granted,
    *oddities.OF_ANY_FIGURE,
)
CHECKS = (
    _dial_length,
    *POWER_CHECKS,
    _a_start_for_each_value,
    _starts_on_the_dial,
    *oddities.OF_A_DIAL,
)
