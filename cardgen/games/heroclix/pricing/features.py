"""The numbers that a character's price is worked out from. Refit after changing one.

None may fall when a value rises, a power is added or the dial grows at its end. So they are sums,
counts and bests, never means.
"""

from collections.abc import Callable, Hashable, Iterator
from math import sqrt
from operator import mul

from cardgen.games.heroclix.pricing.fights import fight
from cardgen.games.heroclix.pricing.figures import Places, PricedFigure, Text
from cardgen.games.heroclix.rules.powers import ROWS
from cardgen.games.shared.prices import Features

YEARS = range(2009, 2023)
PERIODS = (2012, 2016, 2021)  # the years that have weights of their own
_STEPS = {
    "speed": range(5, 13), "attack": range(8, 13), "defense": range(15, 20), "damage": range(1, 6),
}  # fmt: skip
_FADING = 0.7  # what a power is worth one click further down the dial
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
_NOWHERE: Places = frozenset()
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

# A function and its arguments. A reason changes few of them, so the others' scores can be kept.
Part = tuple[Callable[..., Features], *tuple[Hashable, ...]]


def shares(year: int) -> tuple[float, float, float]:
    """How much each period's weights count in a year."""
    first, middle, last = PERIODS
    early = min(max((middle - year) / (middle - first), 0), 1)
    late = min(max((year - middle) / (last - middle), 0), 1)
    return early, 1 - early - late, late


def _year(year: int) -> Features:
    """Each year adds a step up or down, so a year with few figures follows its neighbours."""
    return {f"{'from' if year >= each else 'before'} {each}": 0.15 for each in YEARS[1:]}


def features(figure: PricedFigure, year: int) -> Features:
    return {name: n for part, *given in parts(figure, year) for name, n in part(*given).items()}


def parts(figure: PricedFigure, year: int) -> Iterator[Part]:
    rows, powers, damage = figure.rows, figure.powers, figure.rows["damage"]
    yield _year, year
    for row, values in rows.items():
        yield _row, row, values
    yield _attacks, rows["attack"], damage, figure.range, figure.targets
    yield fight, rows["attack"], rows["defense"], damage
    boxes = sum(figure.text.boxes)
    for power, places in powers.items():
        if power != _HANDICAP:
            boxes += len(places)
            yield _power, power, places, figure.shown.get(power, _NOWHERE)
        if power in _WORTH_MORE_WITH_DAMAGE:
            yield _with_damage, power, places, damage
    for kind, alike in _ALIKE.items():
        yield _alike, kind, tuple(map(powers.get, alike))
    is_tireless = "Indomitable" in figure.extras or figure.teams & _COSMIC
    tireless = len(damage if is_tireless else powers.get("Willpower", ()))
    yield _lasting, len(damage), tireless, boxes
    yield _text, figure.text
    yield _symbols, figure.teams, tuple(figure.extras.items())


def _row(row: str, values: tuple[int, ...]) -> Features:
    steps = _STEPS[row]
    above = sorted((max(value - steps[0] + 1, 0) for value in values), reverse=True)
    found = {f"{row} {step}+": sqrt(sum(each >= step for each in values)) / 2 for step in steps}
    found |= {f"{row} reaches {step}": 1 for step in steps if max(values, default=0) >= step}
    found[f"{row}, best"] = max(above, default=0)
    found[f"{row}, best few"] = sum(each * 0.6**rank for rank, each in enumerate(above))
    found[f"{row}, total"] = sum(above)
    return found


def _attacks(
    attack: tuple[int, ...], damage: tuple[int, ...], reach: int, targets: int
) -> Features:
    aim = [max(value - 7, 0) for value in attack]
    hits = list(map(mul, aim, damage))
    return {
        "hits, total": sum(hits) / 20,
        "hits, best": max(hits, default=0) / 5,
        "range": reach / 2,
        "has range": reach > 0,
        "long range": max(reach - 6, 0),
        "range by best damage": reach * max(damage, default=0) / 10,
        "range by total damage": reach * sum(damage) / 50,
        "further targets": max(targets - 1, 0),
    }


def _power(power: str, places: Places, shown: Places) -> Features:
    """A power in a coloured box counts for more, as a special power's grant may be conditional."""
    early = sum(_FADING**place for place in sorted(shown))
    return {power: 1, f"{power}, clicks": len(places) / 2, f"{power}, shown early": early}


def _with_damage(power: str, places: Places, damage: tuple[int, ...]) -> Features:
    return {f"{power}, damage": max(damage[place] for place in places) / 2}


def _alike(kind: str, places: tuple[Places | None, ...]) -> Features:
    clicks = len(_NOWHERE.union(*filter(None, places)))
    return {kind: clicks > 0, f"{kind}, clicks": clicks / 2}


def _lasting(clicks: int, tireless: int, boxes: int) -> Features:
    return {
        "clicks": clicks,
        **{f"{step}+ clicks": 1 for step in range(3, min(clicks, 10) + 1)},
        "tireless": tireless > 0,
        "tireless, clicks": tireless / 3,
        "powers": sqrt(boxes),
    }


def _symbols(teams: frozenset[str], extras: tuple[tuple[str, int], ...]) -> Features:
    found = {name: sqrt(count) for name, count in extras}
    found["Swimming"] = "Swimming" in found or "Flight" in found
    found["team abilities"] = len(teams)
    return found | {kind: 1 for kind, names in _TEAMS.items() if teams & names}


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
