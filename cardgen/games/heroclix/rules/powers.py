"""The 48 standard powers. Each belongs to one row of the dial and has one colour."""

ROWS = ("speed", "attack", "defense", "damage")
SPECIAL = "special"
LEADERSHIP = "Leadership"
SUPER_STRENGTH = "Super Strength"

_BY_COLOR = {
    "red": ("Flurry", "Blades/Claws/Fangs", "Super Senses", "Ranged Combat Expert"),
    "orange": ("Leap/Climb", "Energy Explosion", "Toughness", "Battle Fury"),
    "yellow": ("Phasing/Teleport", "Pulse Wave", "Defend", "Support"),
    "lime": ("Earthbound/Neutralized", "Quake", "Combat Reflexes", "Exploit Weakness"),
    "green": ("Charge", SUPER_STRENGTH, "Energy Shield/Deflection", "Enhancement"),
    "light blue": ("Mind Control", "Incapacitate", "Barrier", "Probability Control"),
    "dark blue": ("Plasticity", "Penetrating/Psychic Blast", "Mastermind", "Shape Change"),
    "purple": ("Force Blast", "Smoke Cloud", "Willpower", "Close Combat Expert"),
    "pink": ("Sidestep", "Precision Strike", "Invincible", "Empower"),
    "brown": ("Hypersonic Speed", "Poison", "Impervious", "Perplex"),
    "black": ("Stealth", "Steal Energy", "Regeneration", "Outwit"),
    "gray": ("Running Shot", "Telekinesis", "Invulnerability", LEADERSHIP),
}
COLOR_OF = {power: color for color, powers in _BY_COLOR.items() for power in powers}
ROW_OF = {
    power: row for powers in _BY_COLOR.values() for row, power in zip(ROWS, powers, strict=True)
}


def power_of(color: str, row: str) -> str:
    return _BY_COLOR[color][ROWS.index(row)]
