"""A picture for a unit that has no `art`."""

from cardgen.games.heroscape.entries import Character
from cardgen.model.values import slug

# The first that fits is taken, so a species that looks distinct comes before a class.
_PICTURES = {
    "🐉": "dragon wyrm drake hydra dragón",
    "🤖": "robot android cyborg construct golem autómata",
    "💀": "undead skeleton zombie ghost espectro",
    "🧛": "vampire vampiro",
    "🐺": "wolf wolves werewolf lobo",
    "🕷️": "spider arachnid araña",
    "🐍": "snake serpent viper serpiente",
    "🦎": "lizard lizardfolk lagarto",
    "👹": "orc ogre troll giant demon goblin orco ogro trol gigante demonio",
    "🌪️": "elemental",
    "👽": "alien alienígena",
    "🧝": "elf elves elfo",
    "🧔": "dwarf dwarves enano",
    "🧙": "wizard mage sorcerer witch mago bruja",
    "🥷": "ninja assassin rogue asesino",
    "🕵️": "agent spy agente",
    "🏹": "archer hunter ranger scout arquero cazador",
    "🛡️": "knight guard guardian protector caballero guardia",
    "💂": "soldier soldado",
    "👑": "king queen emperor empress rey reina",
    "🐾": "beast animal bestia",
}
_WORDS = {picture: frozenset(slug(words).split("-")) for picture, words in _PICTURES.items()}


def portrait(entry: Character) -> str:
    written = slug(f"{entry.species or ''} {entry.class_ or ''}").split("-")
    words = {*written, *(word.removesuffix("s") for word in written)}
    plain = "🦸" if entry.has_super_strength() else "⚔️"
    return next((picture for picture, fitting in _WORDS.items() if words & fitting), plain)
