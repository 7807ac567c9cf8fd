"""A charge's path, with rolls of the set's own Charge die, and the push that ends it."""

from itertools import accumulate, cycle, islice

from cardgen.games.dnd.common import die_symbol
from cardgen.games.dnd.rules import charge as rules
from cardgen.games.dnd.rules.dice import BLANK, Die
from cardgen.games.shared.diagrams import (
    Label,
    Marks,
    arrow,
    box,
    diagram,
    figure,
    picture,
    squares,
)
from cardgen.model.pieces import Block
from cardgen.model.words import Words

_MOST_ROLLS = 3
_LONGEST_PATH = 8  # unless one roll alone goes farther
_AFTER = 1.15j  # how far down the path is drawn again, after the charge


def _example_rolls(die: Die) -> list[int]:
    rolls = list(islice(cycle(sorted(set(die) - {BLANK})), _MOST_ROLLS))
    while len(rolls) > 1 and sum(rolls) > _LONGEST_PATH:
        rolls.pop()
    return rolls


def _roll(face: str, x: float) -> Marks:
    return [*box(x - 0.95j, "badge", 0.6, 0.6), Label(face, x - 0.95j, 0.46)]


def path(die: Die, words: Words) -> Block:
    rolls = _example_rolls(die)
    stops = [0, *accumulate(rolls)]
    target = stops[-1] or 3  # a die of blanks never leaves the start
    marks: Marks = []
    for x in range(target + 1):
        marks += box(x, "cell") + box(x + _AFTER, "cell")
    marks += figure(0, "you") + figure(target, "foe", 0.75) + figure(stops[-1] + _AFTER, "you")
    marks += [Label(words("dnd.diagrams.before"), -1.55, 0.4)]
    marks += [Label(words("dnd.diagrams.after"), -1.55 + _AFTER, 0.4)]
    for start, roll, name in zip(stops, rolls, rules.LAID, strict=False):
        marks.append(Label(die_symbol(name, words), start + _AFTER, 0.62))
        marks += arrow(start + 0.05 - 0.5j, start + roll - 0.05 - 0.5j, rise=0.45, head=0.2)
        marks += _roll(str(roll), start + roll / 2)
    if not rolls:
        marks += _roll("", 0) + figure(target + _AFTER, "foe", 0.75)
    caption = words("dnd.diagrams.path", rolls=words.both(map(str, rolls)))
    return diagram(
        picture(marks, -1.9 - 0.8j, target + _AFTER),
        cell=18,
        caption=caption if rolls else words("dnd.diagrams.only_blanks"),
    )


def push(words: Words) -> Block:
    around = range(-1, 2)
    marks = squares(around, around, "marked") + box(0, "cell") + figure(0, "you")
    marks += arrow(0.3, 0.72) + figure(1.05, "foe", 0.7)
    for way in (-1, 1j, -1j):
        marks += arrow(0.58 * way, 1.3 * way)
    for way in (1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j):
        marks += arrow(0.58 * way, 1.3 * way, "dashed")
    return diagram(
        picture(marks, -1 - 1j, 1 + 1j),
        cell=18,
        caption=words.rich("dnd.diagrams.push"),
        key={words(f"dnd.diagrams.{role}"): figure(0, role) for role in ("you", "foe")},
    )
