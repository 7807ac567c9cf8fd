"""The `items` section: weapons, spells and treasure, some of which help a charge."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Annotated, ClassVar

from pydantic import Field

from cardgen.games.dnd import odds
from cardgen.games.dnd.attacks import DieName, attack_blocks, attack_swords
from cardgen.games.dnd.rules.charge import Charger
from cardgen.games.shared import faces
from cardgen.games.shared.blocks import Stat, paragraph, stats
from cardgen.games.shared.default_art import DefaultArt
from cardgen.games.shared.spanish import bilingual
from cardgen.model.diagnostics import Finding, quote, warning
from cardgen.model.entries import Entry
from cardgen.model.fields import Flag, Prose, whole
from cardgen.model.looks import palette
from cardgen.model.markup import rich
from cardgen.model.pieces import Block, Piece
from cardgen.model.sets import CardSet, Derived, Record, Section

_PALETTE = palette("#4a2f73")
_SYMBOLS_AND_ART = {
    "item": ("treasure", "🎒"), "weapon": ("sword", "🗡️"), "armour": ("shield", "🛡️"),
    "artifact": ("treasure", "💎"), "potion": ("life", "🧪"), "spell": ("magic", "✨"),
}  # fmt: skip
_BY_NAME = DefaultArt({
    "💍": "ring anillo", "🥾": "boot bota", "🧤": "glove gauntlet bracer guante brazalete",
    "🥋": "belt girdle cinturón", "🧥": "cloak robe capa", "📿": "amulet necklace amuleto",
    "👑": "crown corona", "🗡️": "sword dagger blade espada daga", "🪓": "axe hacha",
    "🏹": "bow crossbow arco ballesta", "🔨": "hammer mace martillo maza",
    "🪄": "wand staff varita bastón", "🛡️": "shield escudo", "🧪": "potion elixir poción",
    "📜": "scroll pergamino", "📖": "book tome libro", "🗝️": "key llave", "📯": "horn cuerno",
})  # fmt: skip
_SPANISH_TYPES = {
    "item": "objeto", "weapon": "arma", "armour": "armadura", "artifact": "artefacto",
    "potion": "poción", "spell": "conjuro hechizo",
}  # fmt: skip
_SPANISH_FIELDS = {
    "efecto": "text", "descripción": "text", "dados": "attack", "dados de ataque": "attack",
    "relanzar": "reroll", "relanzar al cargar": "charge_rerolls",
    "ventaja al cargar": "charge_head_start", "en el exterior": "outdoors_only",
    "solo en el exterior": "outdoors_only",
}  # fmt: skip
_NEVER_WEAPONS = ("armour", "potion")


class Item(Entry):
    type: Annotated[str, bilingual(_SPANISH_TYPES, {"artefact": "artifact"})] = Field(
        "item", description="What kind of item it is."
    )
    text: Prose | None = Field(None, description="What it does.")
    attack: list[DieName] = Field([], description="The dice that it attacks with, by colour.")
    reroll: Annotated[int, whole(0, 12)] = Field(
        0, description="How many of a weapon's `attack` dice may be rerolled."
    )
    charge_rerolls: Annotated[int, whole(0, 12)] = Field(
        0, description="How many dice its bearer may reroll in a charge."
    )
    charge_head_start: Annotated[int, whole(0, 12)] = Field(
        0, description="The spaces that its bearer advances before a charge's first roll."
    )
    outdoors_only: Flag = Field(False, description="Whether it works only outdoors.")

    other_names: ClassVar[Mapping[str, str]] = {
        "item": "name", "nombre": "name", "kind": "type", "tipo": "type", "description": "text",
        "effect": "text", "texto": "text", "dice": "attack", "attack dice": "attack",
        "atk": "attack", "ataque": "attack", "rerolls": "reroll",
        "head start": "charge_head_start",
        "outdoors": "outdoors_only", "outdoor": "outdoors_only",
        **_SPANISH_FIELDS,
    }  # fmt: skip
    later_names: ClassVar[Collection[str]] = tuple(_SPANISH_FIELDS)

    def model_post_init(self, context: object) -> None:
        """On what is no weapon, `reroll` stands for `charge_rerolls`."""
        if self.reroll and not self.is_weapon() and "charge_rerolls" not in self.model_fields_set:
            self.charge_rerolls = self.reroll

    def is_weapon(self) -> bool:
        return bool(self.attack) and self.type not in _NEVER_WEAPONS

    def helps_a_charge(self) -> bool:
        return bool(self.charge_rerolls or self.charge_head_start)


def charger_with(items: Iterable[Item], *, outdoors: bool, bonus: int = 0) -> Charger:
    working = [item for item in items if outdoors or not item.outdoors_only]
    return Charger(
        bonus,
        sum(item.charge_rerolls for item in working),
        sum(item.charge_head_start for item in working),
    )


def _reroll_is_a_weapons(entry: Item, card_set: CardSet) -> Iterator[Finding]:
    if entry.reroll and not entry.is_weapon():
        cause = f"is of the type {entry.type}" if entry.attack else "has no `attack`"
        fate = "counts as" if entry.reroll == entry.charge_rerolls else "gives way to"
        yield warning(
            "reroll-without-weapon",
            f"{quote(entry.name)} {cause}, so its `reroll` {fate} `charge_rerolls`",
            "reroll",
            hint="`reroll` is for a weapon's `attack` dice; for a charge, write `charge_rerolls`",
        )


def _derive(entry: Item, card_set: CardSet) -> Derived:
    bearer = charger_with([entry], outdoors=True)
    return {
        "attack_swords": attack_swords(entry.attack, card_set),
        "charge": odds.derived_odds(bearer, card_set) if entry.helps_a_charge() else [],
    }


def _blocks(record: Record[Item], card_set: CardSet) -> Iterator[Block]:
    entry, words = record.entry, card_set.words
    if entry.helps_a_charge():
        numbers = (
            Stat(words("dnd.item.rerolls"), str(entry.charge_rerolls), "dice"),
            Stat(words("dnd.item.head_start"), str(entry.charge_head_start), "move"),
        )
        yield stats(*(number for number in numbers if number.value != "0"))
    yield from attack_blocks(entry.attack, record.derived["attack_swords"], words)
    if entry.reroll and entry.is_weapon():
        yield paragraph(rich(words.count("dnd.item.attack_reroll", entry.reroll)))
    yield from (paragraph(rich(part)) for part in (entry.text or "").split("\n\n") if part)
    if record.derived["charge"]:
        rows = (
            odds.success_row(odds.derived_odds(Charger(), card_set), "no"),
            odds.success_row(record.derived["charge"]),
        )
        legend = words.rich("dnd.item.legend")
        yield from odds.strip(words("dnd.strip.title"), rows, legend, card_set)


def _pieces(record: Record[Item], card_set: CardSet) -> Iterator[Piece]:
    entry, words = record.entry, card_set.words
    symbol, art = _SYMBOLS_AND_ART[entry.type]
    subtitle = words(f"dnd.types.{entry.type}")
    if entry.outdoors_only:
        subtitle += f" · {words('dnd.outdoors_only')}"
    yield faces.card(
        record,
        card_set,
        subtitle=subtitle,
        blocks=_blocks(record, card_set),
        symbol=symbol,
        default_art=art if entry.type == "spell" else _BY_NAME.fitting(entry.name) or art,
        palette=_PALETTE,
    )


ITEMS = Section(
    "items",
    "Weapons, armour, spells and treasure, as cards.",
    Item,
    _pieces,
    _derive,
    (_reroll_is_a_weapons,),
)
