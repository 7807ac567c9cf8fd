"""What may be written of a hero or a monster."""

from collections.abc import Collection, Mapping
from typing import Annotated, ClassVar

from pydantic import Field

from cardgen.games.dnd.attacks import DieName
from cardgen.games.dnd.classes import ClassName
from cardgen.games.dnd.items import Item
from cardgen.games.shared.powers import Power
from cardgen.games.shared.spanish import bilingual
from cardgen.model.entries import Entry
from cardgen.model.fields import Flag, Line, Prose, whole
from cardgen.model.sets import CardSet

_ROLES = {"hero": "héroe heroína", "monster": "monstruo"}
_SPANISH_FIELDS = {
    "puntos de conjuro": "spell_points", "puntos de conjuros": "spell_points",
    "puntos de hechizo": "spell_points", "p. de conjuro": "spell_points",
    "p. de golpe": "hit_points", "armadura": "armour_class", "tipo": "role", "dados": "attack",
    "dados de ataque": "attack", "equipo": "items", "poderes": "powers", "habilidades": "powers",
    "texto": "text", "descripción": "text",
}  # fmt: skip


class Character(Entry):
    role: Annotated[str, bilingual(_ROLES, {"heroine": "hero"})] = Field(
        "hero", description="Whose side it is on."
    )
    character_class: ClassName | None = Field(
        None,
        alias="class",
        description="Any class or kind of monster. Fighter, druid and rogue change a charge.",
    )
    level: Annotated[int, whole(1, 99)] | None = Field(None, description="Its level.")
    hit_points: Annotated[int, whole(1, 999)] = Field(description="The damage that defeats it.")
    armour_class: Annotated[int, whole(0, 99)] | None = Field(
        None, description="Taken off the swords of every attack on it."
    )
    move: Annotated[int, whole(0, 99)] | None = Field(None, description="The spaces it moves.")
    spell_points: Annotated[int, whole(0, 99)] | None = Field(
        None, description="What it has to spend on spells."
    )
    attack: list[DieName] = Field([], description="The dice that it attacks with, by colour.")
    charges: Flag | None = Field(
        None, description="Whether a monster may charge. Every hero may; no monster by default."
    )
    items: list[Line] = Field([], description="The `items` that it carries, by name or id.")
    powers: list[Power] = Field([], description="Its special abilities.")
    text: Prose | None = Field(None, description="Rules text that has no name.")

    other_names: ClassVar[Mapping[str, str]] = {
        "hp": "hit_points", "life": "hit_points", "health": "hit_points", "pg": "hit_points",
        "puntos de golpe": "hit_points", "ac": "armour_class", "armour": "armour_class",
        "ca": "armour_class", "clase de armadura": "armour_class", "movement": "move",
        "mve": "move", "mov": "move", "speed": "move", "movimiento": "move", "sp": "spell_points",
        "lvl": "level", "nivel": "level", "type": "role", "side": "role", "clase": "class",
        "dice": "attack", "attack dice": "attack", "atk": "attack", "ataque": "attack",
        "charge": "charges", "can charge": "charges", "carga": "charges", "equipment": "items",
        "gear": "items", "inventory": "items", "objetos": "items", "abilities": "powers",
        "special": "powers", "description": "text", "character": "name", "nombre": "name",
        **_SPANISH_FIELDS,
    }  # fmt: skip
    later_names: ClassVar[Collection[str]] = tuple(_SPANISH_FIELDS)

    def can_charge(self) -> bool:
        return self.role == "hero" or bool(self.charges)


def carried(entry: Character, card_set: CardSet) -> list[Item]:
    return [card_set.get("items", reference, Item) for reference in entry.items]
