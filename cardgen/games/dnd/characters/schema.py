"""What may be written of a hero or a monster."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from pydantic import Field

from cardgen.assets.vocabulary import vocabulary
from cardgen.games.dnd.characters.levels import ByLevel, level_headings, whole_by_level
from cardgen.games.dnd.common import DieName
from cardgen.games.dnd.items.schema import Item
from cardgen.games.shared.fields import TOKEN_SIZE, TokenSize, bilingual
from cardgen.games.shared.powers import Power
from cardgen.games.shared.scenarios.fielding import Fielded
from cardgen.model import limits
from cardgen.model.entries import PIECES, Entry, Several, piece
from cardgen.model.fields import Flag, Prose, ValueType, read_text, reference, whole
from cardgen.model.sets import CardSet
from cardgen.model.written.values import fold

# Any other class prints as it is typed, and changes no rule.
CLASSES = ("fighter", "druid", "rogue", "wizard", "cleric", "barbarian")
_SPANISH_CLASSES = vocabulary("dnd", "spanish_classes")
CLASS_OF_WORD = {fold(word): name for word, name in _SPANISH_CLASSES.items()} | {
    n: n for n in CLASSES
}


def _read_class(text: str) -> str:
    """A Spanish word stays as typed, because it carries the character's gender."""
    line = " ".join(read_text(text, limits.NAME_LENGTH).split())
    return fold(line) if fold(line) in CLASSES else line


ClassName = Annotated[str, ValueType(_read_class, "a class, such as fighter", is_text=True)]


def known_class(written: str | None) -> str | None:
    return CLASS_OF_WORD.get(fold(written or ""))


_ROLES = {"hero": "héroe heroína", "monster": "monstruo"}


class Character(Entry):
    pieces: list[Annotated[str, piece("card", "token", "standee", "paper-mini")]] = PIECES
    role: Annotated[str, bilingual(_ROLES, {"heroine": "hero"})] = Field(
        "hero", description="Whose side it is on."
    )
    character_class: ClassName | None = Field(
        None,
        alias="class",
        description="Any class or kind of monster. Fighter, druid and rogue change a charge.",
    )
    level: Annotated[int, whole(1, 99)] | None = Field(None, description="Its level.")
    hit_points: Annotated[ByLevel, whole_by_level(1, 999)] = Field(
        description="The damage that defeats it."
    )
    armour_class: Annotated[int, whole(0, 99)] | None = Field(
        None, description="Taken off the swords of every attack on it."
    )
    move: Annotated[int, whole(0, 99)] | None = Field(None, description="The spaces it moves.")
    spell_points: Annotated[ByLevel, whole_by_level(0, 99)] | None = Field(
        None, description="What it has to spend on spells."
    )
    attack: list[DieName] = Field([], description="The dice that it attacks with, by colour.")
    ranged_attack: list[DieName] = Field([], description="The dice of its attack from afar.")
    undead: Annotated[int, whole(0, 99)] = Field(
        0, description="The number that the Skull die must reach to turn it. 0 if it is not undead."
    )
    charges: Flag | None = Field(
        None, description="Whether a monster may charge. Every hero may; no monster by default."
    )
    items: list[Annotated[str, reference("items")]] = Field(
        [], description="The `items` that it carries, by name or id."
    )
    powers: list[Power] = Field([], description="Its special abilities.")
    text: Prose | None = Field(None, description="Rules text that has no name.")
    token_size: TokenSize | None = TOKEN_SIZE

    other_names = vocabulary("dnd", "character.other_names")
    loose_names: ClassVar[Mapping[str, str]] = {
        **level_headings("hit_points", "hp", "hit points", "pg", "puntos de golpe"),
        **level_headings("spell_points", "sp", "spell points", "puntos de conjuro"),
    }

    def by_level(self) -> dict[str, list[int]]:
        """The fields that are lists by level."""
        given = {"hit_points": self.hit_points, "spell_points": self.spell_points}
        return {field: value for field, value in given.items() if isinstance(value, list)}

    def in_expressions(self) -> Mapping[str, object]:
        return {field: Several(values, "level") for field, values in self.by_level().items()}

    def fielded(self) -> Fielded:
        return Fielded()

    def can_charge(self) -> bool:
        return self.role == "hero" or bool(self.charges)


def carried(entry: Character, card_set: CardSet) -> list[Item]:
    return [card_set.get("items", reference, Item) for reference in entry.items]
