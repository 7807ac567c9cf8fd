"""The `dice` key at the top of a set."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from pydantic import AfterValidator, Field

from cardgen.assets.vocabulary import vocabulary, word_lists
from cardgen.games.dnd.rules.dice import BLANK, STAR, Dice
from cardgen.model.diagnostics import Fault, quote
from cardgen.model.entries import Model, split_list
from cardgen.model.fields import ValueType, read_whole
from cardgen.model.sets import CardSet
from cardgen.model.written.values import Fields, Items, Text, Value, fold

_MOST_FACES = 20
_HIGHEST_FACE = 12
_BLANK_WORDS = ("blank", "vacía", "vacia", "caravacía", "caravacia", "vacío", "vacio")
_STAR_WORDS = ("star", "estrella")
SPANISH_DICE = word_lists("dnd", "spanish_dice")
OTHER_DIE_NAMES = {"skulls": "skull", "star": "special", "expulsar muertos vivientes": "skull"}


def die_named(color: str) -> str:
    """Some call the blue die purple."""
    return "blue" if color == "purple" else color


def _is_blank(text: str) -> bool:
    return text == "-" or fold(text) in map(fold, _BLANK_WORDS)


def _read_face(text: str) -> int:
    return BLANK if _is_blank(text) else read_whole(text, BLANK, _HIGHEST_FACE)


def _read_special_face(text: str) -> int:
    if text == "0" or _is_blank(text):
        return BLANK
    if text in ("1", "*", "★") or fold(text) in _STAR_WORDS:
        return STAR
    raise Fault(
        "bad-value",
        f"{quote(text)} is no face of the Special die",
        "write `star` or `blank`; or in Spanish: `estrella` or `vacía`",
    )


def _is_a_die(faces: list[int]) -> list[int]:
    if not 1 <= len(faces) <= _MOST_FACES:
        raise Fault(
            "bad-die",
            f"this die has {len(faces)} faces; a die has from 1 to {_MOST_FACES}",
            "list every face, as in `[0, 1, 1, 2, 2, 3]`",
        )
    return faces


_ANY_FACE = {"type": ["integer", "string"]}
_FACE = ValueType(_read_face, f"a whole number from 0 to {_HIGHEST_FACE}, or blank", _ANY_FACE)
_SPECIAL_FACE = ValueType(_read_special_face, "star or blank", _ANY_FACE)
_Faces = Annotated[list[Annotated[int, _FACE]], AfterValidator(_is_a_die)]
_SpecialFaces = Annotated[list[Annotated[int, _SPECIAL_FACE]], AfterValidator(_is_a_die)]
_USUAL = Dice()


class DiceFaces(Model):
    charge: _Faces = Field(
        list(_USUAL.charge),
        description="The spaces on each face of the Charge die. The default is only suggested.",
    )
    yellow: _Faces = Field(list(_USUAL.yellow), description="The yellow die's swords.")
    orange: _Faces = Field(list(_USUAL.orange), description="The orange die's swords.")
    red: _Faces = Field(list(_USUAL.red), description="The red die's swords.")
    blue: _Faces = Field(list(_USUAL.blue), description="The blue (or purple) die's swords.")
    skull: _Faces = Field(list(_USUAL.skull), description="The Skull die's skulls.")
    special: _SpecialFaces = Field(
        list(_USUAL.special), description="The Special die's faces: `star` (1) or `blank` (0)."
    )

    other_names: ClassVar[Mapping[str, str]] = {
        "purple": "blue",
        **OTHER_DIE_NAMES,
        **{word: die_named(die) for die, words in SPANISH_DICE.items() for word in words.split()},
        "carga": "charge",
    }

    @classmethod
    def expand(cls, value: Value) -> Value:
        """Faces may be parted by spaces, as cards print them: `0 1 1 2 2 3`."""
        if not isinstance(value, Fields):
            return value
        return Fields(((name, _spaced(faces)) for name, faces in value.items()), value.position)


def _spaced(faces: Value) -> Value:
    if isinstance(faces, Text) and " " in faces and len(split_list(faces)) == 1:
        return Items(map(faces.part, faces.split()), faces.position)
    return faces


class Settings(Model):
    dice: DiceFaces = Field(
        default_factory=DiceFaces, description="The faces of any die that differs at your table."
    )

    other_names = vocabulary("dnd", "settings.other_names")


def dice_of(card_set: CardSet) -> Dice:
    faces = card_set.settings_as(Settings).dice
    return Dice(*(tuple(getattr(faces, name)) for name in Dice._fields))


def charge_die_is_suggested(card_set: CardSet) -> bool:
    return "charge" not in card_set.settings_as(Settings).dice.model_fields_set
