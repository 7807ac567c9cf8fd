"""The attack dice of a character or a weapon, and dice as they are printed."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Annotated

from cardgen.games.dnd.rules.dice import IN_THE_BOX, SWORD_DICE, swords
from cardgen.games.dnd.settings import OTHER_DIE_NAMES, SPANISH_DICE, dice_of, die_named
from cardgen.games.shared.caveats import topic
from cardgen.games.shared.fields import bilingual
from cardgen.model.diagnostics import Finding, warning
from cardgen.model.markup import Badge, Rich, Symbols, symbol
from cardgen.model.pieces import Block
from cardgen.model.sets import CardSet, Derived
from cardgen.model.words import Words

# Text that may change how many swords a roll gives.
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
    """Of the first field that needs more dice than there are. A lone die is easily rolled twice."""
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
