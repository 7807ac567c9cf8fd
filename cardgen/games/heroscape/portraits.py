"""A picture for a unit or an object that has no `art`."""

from cardgen.games.heroscape.entries import Character, Object
from cardgen.games.shared.default_art import DefaultArt

_UNITS = DefaultArt({
    "🐉": "dragon wyrm drake hydra",
    "🤖": "robot android cyborg construct golem autómata",
    "💀": "undead skeleton zombie ghost espectro",
    "🧛": "vampire vampiro",
    "🐺": "wolf wolves werewolf lycanthrope lobo",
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
    "🎯": "sniper marksman gunner tirador",
    "🛡️": "knight guard guardian protector caballero guardia",
    "💂": "soldier soldado",
    "👑": "king queen emperor empress rey reina",
    "🐾": "beast animal bestia",
})  # fmt: skip
_OBJECTS = DefaultArt({
    "🚌": "bus coach autobús", "🚗": "car coche", "🚕": "taxi cab", "🚚": "truck lorry van camión",
    "🏍️": "motorcycle motorbike moto", "🚂": "train locomotive tren", "⛵": "boat ship barco",
    "🚁": "helicopter helicóptero", "🌳": "tree oak árbol", "🌲": "pine pino",
    "🪵": "log trunk tronco", "🪨": "rock boulder roca", "🗿": "statue idol estatua",
    "🧱": "wall barricade muro", "🚪": "door gate puerta", "🏰": "tower castle torre",
    "🏠": "house hut building casa", "📦": "crate box caja", "🛢️": "barrel drum barril",
    "🗑️": "dumpster bin trash contenedor", "📫": "mailbox buzón", "🪑": "chair bench silla",
    "🛑": "sign señal", "🎹": "piano", "💣": "bomb bomba", "⛲": "fountain fuente",
})  # fmt: skip
_BY_SIZE = {"small": "📦", "medium": "📦", "large": "🪨", "huge": "🪨", None: "🧱"}


def portrait(entry: Character) -> str:
    plain = "🦸" if entry.has_super_strength() else "⚔️"
    return _UNITS.fitting(entry.species, entry.class_) or plain


def object_picture(entry: Object) -> str:
    return _OBJECTS.fitting(entry.name) or _BY_SIZE[entry.size]
