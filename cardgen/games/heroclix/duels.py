"""A character or a bystander as a duel sees it: one fighter for each starting line."""

from collections.abc import Iterator
from typing import Any

from cardgen.games.heroclix.characters import schema
from cardgen.games.heroclix.characters.dial_cells import DialCell
from cardgen.games.heroclix.characters.grants import stated
from cardgen.games.heroclix.characters.schema import Character, SpecialPower
from cardgen.games.heroclix.rules.close_attack import COUNTED, Click
from cardgen.games.heroclix.rules.duel import Dial, fight
from cardgen.games.heroclix.rules.powers import ROWS, SPECIAL
from cardgen.model.duels import Fighter
from cardgen.model.sets import CardSet, Duels


def fighters(entry: Character, _card_set: CardSet) -> Iterator[Fighter[Dial]]:
    lines = list(dict.fromkeys(schema.starting_lines(entry))) or [(0, 1)]
    for points, start in lines:
        variant = f"{points} points" if len(lines) > 1 else ""
        if sum(points == other for other, _ in lines) > 1:
            variant += f", click {start}"
        yield _fighter(entry, _clicks_until_ko(entry, start), variant)


def _clicks_until_ko(entry: Character, start: int) -> range:
    live, end = set(schema.live_clicks(entry)), start
    while end in live:
        end += 1
    return range(start, end)


def _fighter(entry: Character, clicks: range, variant: str) -> Fighter[Dial]:
    if not clicks:
        return Fighter(None, variant=variant, lacks="a starting click that is not KO")
    cells = {click: [_cell(entry, row, click) for row in ROWS] for click in clicks}
    powers = {click: {cell.power for cell in cells[click] if cell.power} for click in clicks}
    unread = []
    for power in entry.powers:
        if held := [click for click in schema.clicks_of(entry, power) if click in clicks]:
            given = schema.granted(entry, power)
            for click in held:
                powers[click] |= given
            if not given or _does_more(entry, power):
                unread.append(power.name)
    dial = tuple(
        Click(attack.value, defense.value or 0, damage.value or 0, COUNTED & powers[click])
        for click, (_, attack, defense, damage) in cells.items()
    )
    standard = sorted(set().union(*powers.values()) - COUNTED - {SPECIAL})
    return Fighter(dial, tuple(dict.fromkeys((*standard, *unread, *entry.team_abilities))), variant)


def _cell(entry: Character, row: str, click: int) -> DialCell:
    cells = schema.cells(entry, row)
    return cells[click - 1] if click <= len(cells) else DialCell()


def _does_more(entry: Character, power: SpecialPower) -> bool:
    """Whether its text is more than a list of the powers that it gives."""
    return bool(power.text and stated(power.wording(), entry.name).rest)


DUELS: Duels[Any] = Duels(fighters, fight)  # for characters and bystanders alike
