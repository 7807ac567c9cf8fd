"""The numbers that a character's price is worked out from. Refit after changing one.

None may fall when a value rises, or a click or a power is added anywhere. So they are sums,
counts and bests, never means, and none depends on the order of the clicks.
"""

from collections.abc import Mapping
from functools import cache, lru_cache
from math import sqrt
from operator import mul

from cardgen.games.heroclix.characters.pricing.figures import Figure, Text
from cardgen.games.heroclix.rules.powers import ROWS
from cardgen.games.shared.formulas import Features

YEARS = range(2009, 2023)
PERIODS = (2012, 2016, 2021)  # the years that have weights of their own
_STEPS = {
    "speed": range(5, 13), "attack": range(8, 13), "defense": range(15, 20), "damage": range(1, 6),
}  # fmt: skip
_HANDICAP = "Earthbound/Neutralized"
_WORTH_MORE_WITH_DAMAGE = (
    "Charge", "Running Shot", "Hypersonic Speed", "Flurry", "Penetrating/Psychic Blast",
    "Pulse Wave",
)  # fmt: skip
_ALIKE = {
    "armour": ("Toughness", "Invulnerability", "Impervious", "Invincible"),
    "heavy armour": ("Invulnerability", "Impervious", "Invincible"),
    "move and attack": ("Charge", "Running Shot", "Hypersonic Speed"),
    "meddling": ("Outwit", "Perplex", "Probability Control"),
}
_COSMIC = frozenset(("powercosmic", "quintessence", "cosmicenergy"))
_TEAMS = {
    "cosmic team": _COSMIC,
    "team that hurts attackers": {"mystics"},
    "team that hides": {"batmanally"},
    "team that sees the hidden": {"supermanally"},
    "team that copies others": {"spiderman", "calculator", "minionsofdoom", "teamplayer"},
    "team that shares values": {"batmanenemy", "sinistersyndicate", "defenders", "justicesociety"},
    "team that aids shots": {"shield", "hydra", "police"},
}


def shares(year: int) -> tuple[float, float, float]:
    """How much each period's weights count in a year."""
    first, middle, last = PERIODS
    early = min(max((middle - year) / (middle - first), 0), 1)
    late = min(max((year - middle) / (last - middle), 0), 1)
    return early, 1 - early - late, late


@cache
def year_features(year: int) -> Features:
    """A step at each year, up or down, so that a year with few figures follows its neighbours."""
    return {f"{'from' if year >= each else 'before'} {each}": 0.15 for each in YEARS[1:]}


def features(figure: Figure, year: int) -> Features:
    found = dict(year_features(year))
    for row, values in figure.rows.items():
        found.update(_row(row, values))
    found.update(_attacks(figure))
    found.update(_powers(figure))
    found.update(_lasting(figure))
    found.update(_text(figure.text))
    found.update({name: sqrt(count) for name, count in figure.extras.items()})
    found["Swimming"] = "Swimming" in figure.extras or "Flight" in figure.extras
    if figure.teams:
        found["team abilities"] = len(figure.teams)
        found.update({kind: 1 for kind, teams in _TEAMS.items() if figure.teams & teams})
    return found


@lru_cache(maxsize=4096)
def _row(row: str, values: tuple[int, ...]) -> Features:
    steps = _STEPS[row]
    above = sorted((max(value - steps[0] + 1, 0) for value in values), reverse=True)
    found = {f"{row} {step}+": sqrt(sum(each >= step for each in values)) / 2 for step in steps}
    found |= {f"{row} reaches {step}": 1 for step in steps if max(values, default=0) >= step}
    found[f"{row}, best"] = max(above, default=0)
    found[f"{row}, best few"] = sum(each * 0.6**rank for rank, each in enumerate(above))
    found[f"{row}, total"] = sum(above)
    return found


def _attacks(figure: Figure) -> Features:
    damage, reach = figure.rows["damage"], figure.range
    aim = [max(value - 7, 0) for value in figure.rows["attack"]]
    hits = list(map(mul, aim, damage))
    return {
        "hits, total": sum(hits) / 20,
        "hits, best": max(hits, default=0) / 5,
        "range": reach / 2,
        "has range": reach > 0,
        "long range": max(reach - 6, 0),
        "range by best damage": reach * max(damage, default=0) / 10,
        "range by total damage": reach * sum(damage) / 50,
        "further targets": max(figure.targets - 1, 0),
    }


def _powers(figure: Figure) -> Features:
    found: dict[str, float] = {}
    damage, boxes = figure.rows["damage"], sum(figure.text.boxes)
    for power, places in figure.powers.items():
        if power != _HANDICAP:
            found[power] = 1
            found[f"{power}, clicks"] = len(places) / 2
            boxes += len(places)
        if power in _WORTH_MORE_WITH_DAMAGE:
            found[f"{power}, damage"] = max(damage[place] for place in places) / 2
    for kind, powers in _ALIKE.items():
        if clicks := _clicks_with_any(figure.powers, powers):
            found[kind] = 1
            found[f"{kind}, clicks"] = clicks / 2
    found["powers"] = sqrt(boxes)
    return found


def _clicks_with_any(places: Mapping[str, frozenset[int]], powers: tuple[str, ...]) -> int:
    return len(set().union(*[places[power] for power in powers if power in places]))


def _lasting(figure: Figure) -> Features:
    clicks = len(figure.rows["speed"])
    is_tireless = "Indomitable" in figure.extras or figure.teams & _COSMIC
    tireless = clicks if is_tireless else len(figure.powers.get("Willpower", ()))
    return {**_length(clicks), "tireless": tireless > 0, "tireless, clicks": tireless / 3}


@cache
def _length(clicks: int) -> Features:
    return {"clicks": clicks} | {f"{step}+ clicks": 1 for step in range(3, min(clicks, 10) + 1)}


@lru_cache(maxsize=64)
def _text(text: Text) -> Features:
    found = {
        "traits": text.traits,
        "has a trait": text.traits > 0,
        "special powers": text.powers,
        "special text": sqrt(text.letters) / 10,
    }
    for row, boxes in zip(ROWS, text.boxes, strict=True):
        found |= {f"special {row}": boxes > 0, f"special {row}, clicks": boxes / 2}
    return found
