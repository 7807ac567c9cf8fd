"""The chance that a charge wounds, as it is printed."""

from collections.abc import Sequence

from cardgen.games.dnd.odds import OddsRow
from cardgen.games.dnd.rules.charge import ARMOUR_CLASSES, DISTANCES
from cardgen.games.shared.blocks import hundredths
from cardgen.model.pieces import Block
from cardgen.model.sets import Derived
from cardgen.model.words import Words


def best_wounds(table: Sequence[Derived], words: Words) -> Block:
    """For each Armour Class, the best chance and the nearest distance that gives it."""
    chances, distances = [], []
    for armour in ARMOUR_CLASSES:
        by_distance = [row["wound_chance"][armour] for row in table]
        best = max(by_distance)
        chances.append(words("shared.percent", n=hundredths(best)))
        distances.append(str(DISTANCES[by_distance.index(best)]) if best else "–")
    data = {
        "labels": tuple(words(f"dnd.wounds.{key}") for key in ("armour", "best", "distance")),
        "armour_classes": tuple(ARMOUR_CLASSES),
        "chances": tuple(chances),
        "distances": tuple(distances),
    }
    return Block("dnd/best_wounds.html", data, at_foot=True)


def odds_grid(table: Sequence[Derived], rows: Sequence[OddsRow], words: Words) -> Block:
    """The distances side by side: some `rows`, and then the wounds for each Armour Class."""
    by_armour = zip(*(row["wound_chance"] for row in table), strict=True)
    wounds = (
        OddsRow("shield", tuple(map(hundredths, chances)), tuple(round(n, 1) for n in chances))
        for chances in by_armour
    )
    data = {
        "distance": words("dnd.odds.columns.distance"),
        "distances": tuple(DISTANCES),
        "rows": tuple(rows),
        "title": words("dnd.wounds.title"),
        "wounds": tuple(wounds),
    }
    return Block("dnd/odds_grid.html", data)
