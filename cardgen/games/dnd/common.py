"""What characters and items share: the dice of their attacks, and the odds of a charge."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from math import nextafter
from typing import Annotated, NamedTuple

from cardgen.games.dnd.rules.charge import DISTANCES, Charger, odds_table, wound_chances
from cardgen.games.dnd.rules.dice import IN_THE_BOX, SWORD_DICE, Dice, swords
from cardgen.games.dnd.settings import (
    OTHER_DIE_NAMES,
    SPANISH_DICE,
    charge_die_is_suggested,
    dice_of,
    die_named,
)
from cardgen.games.shared.blocks import hundredths, paragraph
from cardgen.games.shared.caveats import topic
from cardgen.games.shared.fields import bilingual
from cardgen.model.diagnostics import Finding, warning
from cardgen.model.fit_guesses import notes_fit_in_panel
from cardgen.model.markup import Badge, Rich, Symbols, literal, symbol
from cardgen.model.pieces import Block
from cardgen.model.sets import CardSet, Derived, StatDisplay
from cardgen.model.words import Words

# This finds text that may change how many swords a roll gives.
SWORDS = topic(
    r"(?:\d|an?|one|two|three|extra|more|fewer|double|its|the) (?:\w+ )?swords?\b(?<!the sword)"
    r"|(?:extra|additional|more|fewer|another) (?:\w+ )?(?:die|dice)\b"
    r"|\d (?:extra )?damage|\d \{sword",
    r"(?:\d|una|dos|tres|más|menos) espadas?\b|dados? (?:\w+ )?(?:más|menos|extra|adicional)",
)
_COUNTED = re.compile(r"([1-9]) ?[x×]? ?(\D+?)(?:(?<=l)es|s)?|(\D+?) ?[x×] ?([1-9])", re.IGNORECASE)
_ONE_DIE = bilingual(SPANISH_DICE, OTHER_DIE_NAMES, code="unknown-die")


def _each_die(text: str) -> list[str]:
    """`2 yellow + red` is three dice."""
    dice = []
    for part in filter(None, re.split(r" ?[+&] ?| (?:and|y)(?: |$)", text.strip())):
        counted = _COUNTED.fullmatch(part)
        dice += [counted[2] or counted[3]] * int(counted[1] or counted[4]) if counted else [part]
    return dice


# A card prints the colour that was written, and `stats` names the die.
DieName = Annotated[str, replace(_ONE_DIE, write=die_named, several=_each_die)]

_COLORS = {
    "yellow": "#f6d32d", "orange": "#f28c1b", "red": "#cf2229", "blue": "#1c5fc0",
    "purple": "#7b35ad", "special": "#23252b", "skull": "#e4e0d5",
}  # fmt: skip
_SYMBOLS = {"special": "star", "skull": "skull"}
_SQUARE, _DISC = (0.1, 0.1, 0.1, 0.1), (0.61, 0.61, 0.61, 0.61)
_SHIELD, _LEAF = (0, 0, 0.61, 0.61), (0.55, 0, 0.55, 0)
_SHAPES = {"orange": _DISC, "red": _SHIELD, "blue": _LEAF, "purple": _LEAF}


def _badge(name: str, words: Words) -> Badge:
    label = _SYMBOLS.get(name) or words(f"dnd.letters.{name}")
    return Badge(label, _COLORS[name], _SHAPES.get(name, _SQUARE))


def die_symbols(words: Words) -> Symbols:
    """`{skull}` is a common symbol, and stays the bare skull."""
    return {name: _badge(name, words) for name in _COLORS if name != "skull"}


def die_symbol(name: str, words: Words) -> Rich:
    return symbol(name, _badge(name, words))


def attack_swords(colors: Sequence[str], card_set: CardSet) -> Derived | None:
    names = [die_named(color) for color in colors]
    if not set(names) & set(SWORD_DICE):
        return None
    least, mean, most = swords(dice_of(card_set), names)
    return {"least": least, "mean": float(mean), "most": most}


def too_many_dice(**rolls: Sequence[str]) -> Iterator[Finding]:
    """Warns of the first field with over two dice alike, as one die is easily rolled twice."""
    for field, colors in rolls.items():
        counts = Counter(map(die_named, colors)).items()
        if over := [
            f"{n} {die} (the game has {IN_THE_BOX[die]})"
            for die, n in counts
            if n > max(IN_THE_BOX.values())
        ]:
            message = f"`{field}` needs more dice than there are to roll: {', '.join(over)}"
            hint = "use a die of another colour in place of each extra one"
            yield warning("too-many-dice", message, field, hint=hint)
            return


def dice_row(names: Iterable[str], words: Words, label: str = "", note: str = "") -> Block:
    dice = tuple((die_symbol(name, words), _COLORS[name]) for name in names)
    return Block("dnd/dice.html", {"dice": dice, "label": label, "note": note})


def attack_blocks(
    kind: str, names: Sequence[str], rolled: Derived | None, words: Words
) -> list[Block]:
    if not names:
        return []
    note = ""
    if rolled:
        mean = words.number(rolled["mean"])
        note = words("dnd.attack_swords", least=rolled["least"], most=rolled["most"], mean=mean)
    return [dice_row(names, words, words(f"dnd.attacks.{kind}"), note)]


class OddsRow(NamedTuple):
    """One line of the strip, with a cell for each distance."""

    symbol: str
    cells: tuple[str, ...]
    shades: tuple[float, ...] = ()  # chances, which tint their cells
    title: str = ""  # stands above the row


def _chance(exact: Fraction) -> float:
    """Many rerolls come nearer to 1 than a float can tell, and still are not certain."""
    return 1.0 if exact == 1 else min(float(exact), nextafter(1, 0))


def derived_odds(charger: Charger, card_set: CardSet) -> list[Derived]:
    rows = _cached_odds(dice_of(card_set), charger)
    return [{**row, "wound_chance": list(row["wound_chance"])} for row in rows]


@lru_cache(maxsize=1024)
def _cached_odds(dice: Dice, charger: Charger) -> list[Derived]:
    return [
        {
            "distance": odds.distance,
            "success": _chance(odds.success),
            "mean_swords": None if odds.mean_swords is None else float(odds.mean_swords),
            "mean_hit_points_lost": float(odds.mean_hit_points_lost),
            "lost_turn": float(odds.lost_turn),
            "wound_chance": tuple(map(_chance, wound_chances(dice, charger, odds.distance))),
        }
        for odds in odds_table(dice, charger)
    ]


def average(value: float | None, words: Words, digits: int = 1) -> str:
    """An average keeps its trailing zero, so that a column lines up. From 10 it loses a digit."""
    if value is None:
        return "–"
    digits -= round(value, digits) >= 10
    return f"{value:.{digits}f}".replace(".", words("shared.decimal_mark"))


def die_assumed(card_set: CardSet) -> str:
    key = "dnd.die_suggested" if charge_die_is_suggested(card_set) else "dnd.die"
    return card_set.words(key, faces=" ".join(map(str, dice_of(card_set).charge)))


def success_row(table: Sequence[Derived], symbol: str = "yes", title: str = "") -> OddsRow:
    chances = tuple(odds["success"] for odds in table)
    shades = tuple(round(chance, 1) for chance in chances)
    return OddsRow(symbol, tuple(map(hundredths, chances)), shades, title)


def odds_strip(
    rows: Sequence[OddsRow], legend: Rich, card_set: CardSet, items: str = ""
) -> Iterator[Block]:
    """The panel with the twelve distances side by side. `items` names the items counted."""
    assumed = " · ".join(filter(None, (die_assumed(card_set), items)))
    if not notes_fit_in_panel(card_set.card_shape, items):
        yield paragraph(legend + literal(f"\n{assumed}"))
        legend, assumed = Rich(), ""
    data = {
        "title": card_set.words("dnd.strip.title"),
        "distances": tuple(DISTANCES),
        "rows": tuple(rows),
        "legend": legend,
        "die": assumed,
    }
    yield Block("dnd/odds.html", data, at_foot=True)


_ODDS_DISPLAYS = {
    "success": StatDisplay(unit="chance"),
    "lost_turn": StatDisplay(unit="chance"),
    "wound_chance": StatDisplay("Chance to wound", across="Armour Class", steps=0),
}
CHARGE_DISPLAYS = {
    f"{table}.{column}": display
    for table in ("charge", "charge_outdoors")
    for column, display in _ODDS_DISPLAYS.items()
}
