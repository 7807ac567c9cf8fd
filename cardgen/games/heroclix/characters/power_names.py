"""What players call the standard powers, in English and Spanish."""

from collections.abc import Iterable

from cardgen.games.heroclix.rules.powers import ROW_OF, SPECIAL, power_of
from cardgen.model.diagnostics import Fault, quote, suggest
from cardgen.model.written.values import fold, slug

_ALSO = {
    "Flurry": "Ráfaga",
    "Blades/Claws/Fangs": "Cuchillas/Garras/Colmillos, BCF",
    "Super Senses": "Supersentidos, Senses",
    "Ranged Combat Expert": "Experto a Distancia, RCE, Experto en Combate a Distancia",
    "Leap/Climb": "Saltar/Trepar, LC",
    "Energy Explosion": "Explosión de Energía, EE",
    "Toughness": "Dureza, Tough",
    "Battle Fury": "Furia de Batalla, BF, Fury",
    "Phasing/Teleport": "Fase/Teletransporte, PT, Phase",
    "Pulse Wave": "Onda de Pulso, PW",
    "Defend": "Defender",
    "Support": "Apoyo",
    "Earthbound/Neutralized": "En Tierra/Neutralizado, EN",
    "Quake": "Terremoto",
    "Combat Reflexes": "Reflejos de Combate, CR, Reflexes",
    "Exploit Weakness": "Explotar Debilidad, EW, Exploit",
    "Charge": "Carga",
    "Super Strength": "Superfuerza, Strength",
    "Energy Shield/Deflection": "Escudo de Energía/Desvío, ESD",
    "Enhancement": "Mejora, Enhance",
    "Mind Control": "Control Mental, MC",
    "Incapacitate": "Incapacitar, Incap",
    "Barrier": "Barrera",
    "Probability Control": "Control de Probabilidad, PC, Prob, Prob Control",
    "Plasticity": "Plasticidad",
    "Penetrating/Psychic Blast": "Rayo Penetrante/Psíquico, PPB, Pen Psy, Penetrating Blast",
    "Mastermind": "Mente Maestra, MM",
    "Shape Change": "Cambio de Forma",
    "Force Blast": "Golpe de Fuerza, FB",
    "Smoke Cloud": "Nube de Humo, Smoke",
    "Willpower": "Voluntad, WP, Fuerza de Voluntad",
    "Close Combat Expert": "Experto Cuerpo a Cuerpo, CCE, Experto en Combate Cuerpo a Cuerpo",
    "Sidestep": "Paso Lateral",
    "Precision Strike": "Golpe Preciso, Precision",
    "Invincible": "Invencible",
    "Empower": "Potenciar",
    "Hypersonic Speed": "Velocidad Hipersónica, HSS, Hypersonic",
    "Poison": "Veneno",
    "Impervious": "Impenetrable, Imperv",
    "Perplex": "Desconcertar, Perplejidad",
    "Stealth": "Sigilo",
    "Steal Energy": "Robar Energía",
    "Regeneration": "Regeneración, Regen",
    "Outwit": "Burlar",
    "Running Shot": "Disparo a la Carrera, RS",
    "Telekinesis": "Telequinesis, TK",
    "Invulnerability": "Invulnerabilidad, Invuln, Invul, Invulnerable",
    "Leadership": "Liderazgo",
    SPECIAL: "Especial, SP, Special Power, White, Blanco",
}
_COLORS = {
    "red": "rojo",
    "orange": "naranja, anaranjado",
    "yellow": "amarillo",
    "lime": "lime green, light green, lt green, lima, verde lima, verde claro",
    "green": "dark green, dk green, verde, verde oscuro",
    "light blue": "lt blue, sky blue, cyan, azul claro, celeste, azul celeste, cian",
    "dark blue": "dk blue, navy, navy blue, azul oscuro, azul marino",
    "purple": "violet, morado, púrpura, violeta, lila",
    "pink": "rosa, rosado",
    "brown": "marrón, café",
    "black": "negro",
    "gray": "gris",
}
_BLUES = ("light blue", "dark blue")
_AMBIGUOUS = {
    "ss": ("Super Strength", "Super Senses", "Sidestep"),
    "sc": ("Shape Change", "Smoke Cloud"),
    "ps": ("Precision Strike", "Penetrating/Psychic Blast"),
    "inv": ("Invulnerability", "Invincible"),
}
# Each part of a name such as Leap/Climb stands for the whole.
_SPELLINGS = {
    spelling: power
    for power, others in _ALSO.items()
    for name in (power, *others.split(", "))
    for spelling in (name, *name.split("/"))
}


def _key(name: str) -> str:
    return fold(slug(name))  # a slug has no accents


_BY_KEY = {_key(spelling): power for spelling, power in _SPELLINGS.items()}
_COLOR_BY_KEY = {
    _key(name): color for color, others in _COLORS.items() for name in (color, *others.split(", "))
}


def read_dial_power(text: str, row: str) -> str:
    """On the dial, a colour names a power too."""
    key = _key(text)
    if key in _COLOR_BY_KEY:
        return power_of(_COLOR_BY_KEY[key], row)
    if key in ("blue", "azul"):
        meanings = " or ".join(f"{color} ({power_of(color, row)})" for color in _BLUES)
        raise Fault("ambiguous-power", f"{quote(text)} could be {meanings}", "write which")
    return read_power(text, _COLORS)


def known_power(text: str) -> str | None:
    return _BY_KEY.get(_key(text))


def read_power(text: str, also_suggested: Iterable[str] = ()) -> str:
    """The English name of a standard power, or `special`."""
    key = _key(text)
    if key in _BY_KEY:
        return _BY_KEY[key]
    if key in _AMBIGUOUS:
        meanings = " or ".join(_AMBIGUOUS[key])
        raise Fault("ambiguous-power", f"{quote(text)} could be {meanings}", "write its name out")
    raise Fault(
        "unknown-power",
        f"{quote(text)} is not one of the {len(ROW_OF)} standard powers",
        suggest(text, (*_SPELLINGS, *also_suggested), most=0)
        or "for a power of your own, write `special` on the dial and describe it under `powers`",
    )
