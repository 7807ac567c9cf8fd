"""The art of an entry that has no `art`: an emblem, or a stock picture where one suits."""

import re
from collections.abc import Mapping

from cardgen.assets.emoji import stock_pictures
from cardgen.assets.vocabulary import vocabulary, word_lists
from cardgen.model.pieces import Art
from cardgen.model.written.values import slug

EMBLEM = "emblem"  # as a default, in the place of an emoji

_REMARK = re.compile(r"(?<=\S)\s*(?:[(\[]|[,:](?!\s*the\b)).*")
_BEFORE_THE_NOUN = re.compile(
    r"^(?:(?:the|an?|el|la|los|las|una?|gran|viej[oa]|pequeñ[oa]|\d+x?)\s+"
    r"|(?:pair|set|suit|coil|par|juego|rollo)\s+(?:of|de)\s+)+"
)
_AFTER_THE_NOUN = re.compile(r"-(?:of|del?|with|con|in|on|from|for)-.*|(?:-(?:x?\d+|i+|ft))+$")
_SMALL_WORDS = frozenset(
    ("the", "of", "and", "a", "an", "de", "del", "la", "el", "los", "las", "y")
)


class DefaultArt:
    """Emoji or signs, each with the nouns that call for it: `English ones | Spanish ones`.

    A noun of two words has a hyphen. Nouns listed under "" get no picture: a `sea-lion` is no lion.
    With `any_accents`, a `pocion` is a `poción`. That would not do for people: Leon is no `león`.
    """

    def __init__(self, *lists: Mapping[str, str], any_accents: bool = False) -> None:
        self._english: dict[str, str] = {}
        self._spanish: dict[str, str] = {}
        self._spelled = slug if any_accents else str
        for picture, nouns in (pair for each in lists for pair in each.items()):
            english, _, spanish = nouns.partition("|")
            self._english |= dict.fromkeys(map(slug, english.split()), picture)
            self._spanish |= dict.fromkeys(map(self._spelled, spanish.split()), picture)

    def fitting(self, *phrases: str | None) -> str:
        """The emoji or sign of the first phrase that calls for one, or else `EMBLEM`."""
        return next(filter(None, map(self._named_by, filter(None, phrases))), EMBLEM)

    def for_kind(self, name: str, kind: str) -> str:
        """Goes by the type or slot only if the noun is unknown, as a whip is no pair of swords."""
        named = self._named_by(name)
        return (_KINDS.get(kind) if named is None else named) or EMBLEM

    def _named_by(self, phrase: str) -> str | None:
        """Only the main noun counts, which English puts last and Spanish first. So a `Bus Stop`
        is no bus, a `Ring of the Sword` is a ring, and `Olaf the Wolf` is someone's nickname."""
        phrase = _BEFORE_THE_NOUN.sub("", _REMARK.sub("", phrase.lower()))
        words = _AFTER_THE_NOUN.sub("", slug(phrase)).split("-")
        accented = phrase.split()  # a dragón is Spanish, and a Dragon Slayer no dragon
        if "the" in words[1:]:
            return None
        for nouns, noun in (
            (self._english, "-".join(words[-2:])),
            (self._english, words[-1]),
            *((self._spanish, self._spelled("-".join(accented[:n]))) for n in (3, 2, 1)),
        ):
            for form in (noun, noun.removesuffix("s"), re.sub("(?<=[dhjlnrsx])es$", "", noun)):
                if form in nouns:
                    return nouns[form]
        return None


def stand_in(default: str, name: str, capitals: bool = True) -> Art:
    """`default` is `EMBLEM`, the name of a sign for the emblem, or emoji."""
    if default == EMBLEM:
        return Art((), initials=initials(name, capitals))
    if default.isascii():
        return Art((), sign=default)
    return Art(stock_pictures(default), stock=True)


def initials(name: str, capitals: bool = True) -> str:
    """`Night Heron` is NH, `Guard 12` is G12, and `Ghoul` is Gh. With no `capitals`, case stays."""
    words = ([] if capitals else re.findall(r"[^\W_]+", name)) or slug(name).split("-")
    first, *rest = [word for word in words if word.lower() not in _SMALL_WORDS] or words
    if len(words) > 1 and len(words[-1]) == 1:  # `Guard A`
        rest = words[-1:]
    if not rest:
        return first[:2].capitalize() if capitals else first[:2]
    letters = first[0] + (rest[-1][-2:] if rest[-1].isdigit() else rest[-1][0])
    return letters.upper() if capitals else letters


CREATURES = DefaultArt(word_lists("shared", "creatures"))
VEHICLES = DefaultArt(word_lists("shared", "vehicles"))
THINGS = DefaultArt(word_lists("shared", "things"), any_accents=True)
# What stands on the table as a paper figure is better off as a picture of itself.
SCENERY = DefaultArt(
    *(word_lists("shared", key) for key in ("things", "vehicles", "scenery")), any_accents=True
)
_KINDS = vocabulary("shared", "kinds_of_thing")
