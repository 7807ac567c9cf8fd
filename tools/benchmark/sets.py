"""Seeded sets of different pieces. A smaller set is the start of a larger one."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

import yaml

from cardgen.games.heroclix.rules.powers import ROW_OF, ROWS, SPECIAL

from . import words

Entry = dict[str, Any]

PICTURES = "🐉🐺🦅🦂🐍🦁🐻🐗🦇🐙🦈🐊🦏🐘🦍🦉🐝🦀🦖🐎🤖👻💀👹👽🧙🧛🧟🧝🧞🧜🧚🦸🦹🥷💂👸🤴🗿🤠"
GENERALS = {
    "Maren": "blue",
    "Oskavar": "red",
    "Thessaly": "green",
    "Quillon": "purple",
    "Brannoch": "gold",
    "Ysolde": "teal",
    "Corvane": "slate",
}
# Characters in the names and texts of one card's powers.
HEROSCAPE_TEXT = (
    (0, 73), (0.1, 193), (0.25, 303), (0.5, 457), (0.75, 614), (0.9, 796), (0.95, 885), (1, 1025),
)  # fmt: skip
HEROCLIX_TEXT = (
    (0, 0), (0.1, 80), (0.25, 203), (0.5, 333), (0.75, 470), (0.95, 840), (0.995, 1200), (1, 1872),
)  # fmt: skip
_CLICKS = ((0, 3), (0.25, 5), (0.5, 6), (0.9, 8), (0.99, 11), (1, 25))
_FIRST_CLICK = {"speed": (7, 12), "attack": (9, 12), "defense": (16, 19), "damage": (3, 5)}
_SHORTEST_POWER = 60
_SHORT_SHARE = 0.44  # of the units, whose text stays within 450 characters
_GOLDEN_RATIO = (1 + 5**0.5) / 2


def _unit(random: Random, name: str, share: float) -> Entry:
    figures = random.choice((1, 1, 1, 1, 2, 3, 4))
    length = words.quantile(share, HEROSCAPE_TEXT)
    count = min(random.choice((1, 2, 2, 3)), length // _SHORTEST_POWER)
    return {
        "general": random.choice(list(GENERALS)),
        "species": words.pick(random, "Human Marshkin Golem Wyrm Sprite Revenant Automaton"),
        "class": words.pick(random, "Lookout Duellist Herald Sapper Forager Pikeman Oracle"),
        "personality": words.pick(random, "Steadfast Patient Sly Brash Gloomy Methodical"),
        "rarity": "unique" if figures == 1 else random.choice(("unique", "common")),
        "unit": "hero" if figures == 1 else "squad",
        "figures": figures,
        "size": (size := words.pick(random, "small medium medium medium large huge")),
        "height": {"small": 3, "medium": 5}.get(size, 3 + random.randint(3, 11)),
        "life": random.randint(2, 8) if figures == 1 else 1,
        "move": random.randint(4, 8),
        "range": random.choice((1, 1, 1, 5, 6, 7, 8)),
        "attack": random.randint(1, 6),
        "defense": random.randint(1, 6),
        "points": random.randrange(20, 225, 5),
        "powers": words.powers(random, name, count, length),
    }


def _short_unit(random: Random, name: str, share: float) -> Entry:
    return _unit(random, name, share * _SHORT_SHARE)


def _photo_unit(random: Random, name: str, share: float) -> Entry:
    return _unit(random, name, share) | {"art": f"{name}.jpg"}


def _character(random: Random, name: str, share: float) -> Entry:
    clicks = words.quantile(random.random(), _CLICKS)
    length = words.quantile(share, HEROCLIX_TEXT)
    count = min(random.randint(1 + length // 500, 4), length // _SHORTEST_POWER)
    powers = words.powers(random, name, count, length)
    slots = random.sample(ROWS, count // 2)
    for power, slot in zip(powers, slots, strict=False):
        power["slot"] = slot
    return {
        "points": random.randrange(25, 205, 5),
        "range": random.choice((3, 3, 4, 5, 6, 7)),
        "keywords": random.sample(("Harbour Watch", "Wreckers", "Smuggler", "Night Shift"), 2),
        **{row: _dial_row(random, row, clicks, row in slots) for row in ROWS},
        "powers": powers,
    }


def _dial_row(random: Random, row: str, clicks: int, special: bool) -> list[str]:
    standard = [power.lower() for power, home in ROW_OF.items() if home == row]
    early = SPECIAL if special else random.choice(standard)
    late = random.choice(("", random.choice(standard)))
    first, change = random.randint(*_FIRST_CLICK[row]), random.randint(1, clicks)
    return [
        f"{first - 3 * click // clicks} {early if click < change else late}".strip()
        for click in range(clicks)
    ]


def _innocent(random: Random, name: str, share: float) -> Entry:
    return {"evasion": random.randint(3, 5)}


@dataclass(frozen=True)
class Kind:
    title: str
    header: Entry
    section: str
    fields: Callable[[Random, str, float], Entry]


_HEROSCAPE = {"game": "heroscape", "generals": GENERALS}
_HEROCLIX = {"game": "heroclix"}
_DIALS = {"game": "heroclix", "defaults": {"characters": {"pieces": ["dial"]}}}
_LAYOUT = {
    **_HEROSCAPE,
    "layouts": {"unit": yaml.safe_load(Path(__file__).with_name("layout.yaml").read_bytes())},
    "defaults": {"characters": {"layout": "unit"}},
}
KINDS = {
    "layout": Kind("protograf's card as a layout", _LAYOUT, "characters", _short_unit),
    "heroscape": Kind("Heroscape cards", _HEROSCAPE, "characters", _unit),
    "short": Kind("Heroscape cards with short text", _HEROSCAPE, "characters", _short_unit),
    "photos": Kind("Heroscape cards with photos", _HEROSCAPE, "characters", _photo_unit),
    "heroclix": Kind("HeroClix cards", _HEROCLIX, "characters", _character),
    "dials": Kind("HeroClix dials", _DIALS, "characters", _character),
    "tokens": Kind("Tokens", _HEROCLIX, "innocents", _innocent),
}


def generate(kind: str, size: int, seed: int = 0) -> list[Entry]:
    # The layout prints the very units that protograf does.
    random = Random(f"{'short' if kind == 'layout' else kind} {seed}")
    entries: dict[str, Entry] = {}
    while len(entries) < size:
        name = words.name(random)
        art = PICTURES[len(entries) % len(PICTURES)]
        # These steps spread evenly, so a set of any size has the same mix of short and long texts.
        share = (len(entries) + 1) * _GOLDEN_RATIO % 1
        fields = KINDS[kind].fields(random, name, share)
        entries.setdefault(name, {"name": name, "art": art, **fields})
    return list(entries.values())


def write_set(path: Path, kind: str, entries: list[Entry]) -> Path:
    content = {"title": "Benchmark", **KINDS[kind].header, KINDS[kind].section: entries}
    with path.open("w", encoding="utf-8") as file:
        yaml.safe_dump(content, file, allow_unicode=True, sort_keys=False, width=100)
    return path
