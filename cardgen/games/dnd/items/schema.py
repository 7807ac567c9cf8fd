"""What may be written of an item."""

from dataclasses import replace
from typing import Annotated, get_args

from pydantic import Field

from cardgen.assets.vocabulary import vocabulary, word_lists
from cardgen.games.dnd.common import DieName
from cardgen.games.shared.fields import bilingual
from cardgen.model.entries import Entry
from cardgen.model.fields import Flag, Prose, ValueType, whole
from cardgen.model.written.values import fold

_SPANISH_TYPES = word_lists("dnd", "spanish_types")
_NEVER_WEAPONS = ("armour", "potion", "trap")
_IS_RANGED = {"ranged": True, "adistancia": True, "close": False, "melee": False,
              "cuerpoacuerpo": False}  # fmt: skip
_FLAG: ValueType = get_args(Flag)[1]
_RANGED = replace(
    _FLAG,
    read=lambda text: _IS_RANGED[fold(text)] if fold(text) in _IS_RANGED else _FLAG.read(text),
    expects="true or false, or ranged or close",
    json_schema={"type": ["boolean", "string"]},
)


_COUNT = whole(0, 12)
_YES_OR_NO = {"yes": "1", "true": "1", "sí": "1", "si": "1", "no": "0", "false": "0"}
_REROLLS = replace(_COUNT, read=lambda text: _COUNT.read(_YES_OR_NO.get(text.lower(), text)))


class Item(Entry):
    type: Annotated[str, bilingual(_SPANISH_TYPES, {"artefact": "artifact"})] = Field(
        "item", description="What kind of item it is."
    )
    level: Annotated[int, whole(1, 3)] | None = Field(None, description="Its level.")
    text: Prose | None = Field(None, description="What it does.")
    attack: list[DieName] = Field(
        [], description="The dice that it attacks with, as in `2 yellow, red`."
    )
    ranged: Annotated[bool, _RANGED] | None = Field(
        None, description="Whether it attacks from afar. Left out, the card says neither."
    )
    power_attack: list[DieName] = Field(
        [], description="The dice that a weapon may roll instead. A star loses the weapon."
    )
    spell_cost: Annotated[int, whole(0, 99)] | None = Field(
        None, description="The Spell Points that a spell costs."
    )
    reroll: Annotated[int, _REROLLS] = Field(
        0, description="How many of a weapon's `attack` dice may be rerolled. `yes` is 1."
    )
    charge_rerolls: Annotated[int, whole(0, 12)] = Field(
        0, description="How many dice its bearer may reroll in a charge."
    )
    charge_head_start: Annotated[int, whole(0, 12)] = Field(
        0, description="The spaces that its bearer advances before a charge's first roll."
    )
    outdoors_only: Flag = Field(False, description="Whether it works only outdoors.")

    other_names = vocabulary("dnd", "item.other_names")

    def model_post_init(self, context: object) -> None:
        """On an item that is not a weapon, `reroll` stands for `charge_rerolls`."""
        if self.reroll and not self.is_weapon() and "charge_rerolls" not in self.model_fields_set:
            self.charge_rerolls = self.reroll

    def is_weapon(self) -> bool:
        return bool(self.attack) and self.type not in _NEVER_WEAPONS

    def helps_a_charge(self) -> bool:
        return bool(self.charge_rerolls or self.charge_head_start)
