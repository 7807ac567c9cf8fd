"""The everyday words by which stock art is found."""

import json
from functools import cache

from cardgen.assets.folders import package_folder

# What tabletop games call things, where the keywords of emoji have no such word.
_GAMES = {
    "🧙": "wizard witch warlock sorcerer sorceress druid necromancer spellcaster shaman",
    "🦸": "hero heroine champion",
    "🦹": "villain boss henchman",
    "🏴‍☠️ 🦜 ⚓": "pirate buccaneer sailor",
    "🤺 ⚔️ 🛡️": "knight paladin warrior fighter samurai gladiator",
    "💂 🪖": "soldier guard trooper army",
    "🥷 🗡️": "rogue thief assassin bandit",
    "⚔️ 🗡️": "sword blade",
    "🏹": "archer ranger hunter",
    "🪓": "barbarian viking dwarf",
    "⛏️": "dwarf miner",
    "👹 👺 🧌": "orc goblin ogre monster giant",
    "👿 😈": "demon devil imp",
    "💀 ☠️ 🧟": "undead lich",
    "💀 🩻": "skeleton",
    "🧟 🤕": "mummy",
    "🕳️ 🪨": "cave",
    "👻": "wraith spirit spectre",
    "🐺": "werewolf",
    "🐉 🐲": "wyvern drake",
    "🐙 🦑": "kraken",
    "🗿": "golem statue",
    "🤖": "mech android droid cyborg",
    "🤴 👑": "king noble",
    "👸 👑": "queen",
    "📿 🙏": "cleric priest monk",
    "🪕 🪉": "bard minstrel",
    "🧑‍⚕️": "doctor nurse medic healer",
    "🧪 ⚗️": "potion elixir alchemist poison",
    "🪄 ✨ 🔮": "spell magic",
    "📖 📜": "spellbook tome quest",
    "💰 💎 🪙": "treasure loot gold",
    "🛡️": "armour armor defence defense",
    "🔫": "gun blaster",
    "🚀 🛸": "spaceship starship",
    "🪤": "trap",
    "🏰": "fortress dungeon keep",
    "🍺": "tavern inn",
    "🧍 🧑": "civilian bystander villager",
    "🔨 ⚒️": "blacksmith forge",
    "🔥 🔦": "torch",
}
_PEOPLE = str.maketrans({"👨": "🧑", "👩": "🧑", "\ufe0f": None})


def stock_words(emoji: str) -> tuple[str, str]:
    """An emoji's everyday name, if it has one, and its other words."""
    name, *keywords = _keywords().get(emoji.replace("\ufe0f", ""), [""])
    anyone = _anyone(emoji)
    ours = (words for each, words in _GAMES.items() if anyone in map(_anyone, each.split()))
    return name.replace("_", " "), " ".join((*ours, *keywords)).replace("_", " ").lower()


def _anyone(emoji: str) -> str:
    """A man or a woman in a role is found by the words for the role."""
    return emoji.translate(_PEOPLE).removesuffix("\u200d♂").removesuffix("\u200d♀")


@cache
def _keywords() -> dict[str, list[str]]:
    """This package carries emojilib's keywords, which start with each emoji's name."""
    listed = json.loads((package_folder("em") / "emojis.json").read_bytes())
    return {emoji.replace("\ufe0f", ""): words for emoji, words in listed.items()}
