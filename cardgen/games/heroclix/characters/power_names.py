"""What players call the standard powers, in English and Spanish."""

from collections.abc import Iterable

from cardgen.assets.vocabulary import word_lists
from cardgen.games.heroclix.rules.powers import ROW_OF, power_of
from cardgen.model.diagnostics import Fault, quote, suggest
from cardgen.model.written.values import fold, slug

_ALSO = word_lists("heroclix", "powers")
_COLORS = word_lists("heroclix", "colors")
_BLUES = ("light blue", "dark blue")
_AMBIGUOUS = {
    "ss": ("Super Strength", "Super Senses", "Sidestep"),
    "sc": ("Shape Change", "Smoke Cloud"),
    "ps": ("Precision Strike", "Penetrating/Psychic Blast"),
    "inv": ("Invulnerability", "Invincible"),
}
# Each part of a name such as Leap/Climb stands for the whole.
_SPELLINGS = {
    spelling: power
    for power, others in _ALSO.items()
    for name in (power, *others.split(", "))
    for spelling in (name, *name.split("/"))
}


def _key(name: str) -> str:
    return fold(slug(name))  # a slug has no accents


_BY_KEY = {_key(spelling): power for spelling, power in _SPELLINGS.items()}
_COLOR_BY_KEY = {
    _key(name): color for color, others in _COLORS.items() for name in (color, *others.split(", "))
}


def read_dial_power(text: str, row: str) -> str:
    """On the dial, a colour names a power too."""
    key = _key(text)
    if key in _COLOR_BY_KEY:
        return power_of(_COLOR_BY_KEY[key], row)
    if key in ("blue", "azul"):
        meanings = " or ".join(f"{color} ({power_of(color, row)})" for color in _BLUES)
        raise Fault("ambiguous-power", f"{quote(text)} could be {meanings}", "write which")
    return read_power(text, _COLORS)


def known_power(text: str) -> str | None:
    return _BY_KEY.get(_key(text))


def read_power(text: str, also_suggested: Iterable[str] = ()) -> str:
    """The English name of a standard power, or `special`."""
    key = _key(text)
    if key in _BY_KEY:
        return _BY_KEY[key]
    if key in _AMBIGUOUS:
        meanings = " or ".join(_AMBIGUOUS[key])
        raise Fault("ambiguous-power", f"{quote(text)} could be {meanings}", "write its name out")
    raise Fault(
        "unknown-power",
        f"{quote(text)} is not one of the {len(ROW_OF)} standard powers",
        suggest(text, (*_SPELLINGS, *also_suggested), most=0)
        or "for a power of your own, write `special` on the dial and describe it under `powers`",
    )
