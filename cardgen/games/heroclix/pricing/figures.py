"""A character as its price sees it: from one starting click, with no name and no points."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from cardgen.games.heroclix.characters import schema
from cardgen.games.heroclix.characters.dial_cells import DialCell
from cardgen.games.heroclix.characters.grants import named
from cardgen.games.heroclix.characters.schema import TRAIT, Character
from cardgen.games.heroclix.rules.carry import passengers_given
from cardgen.games.heroclix.rules.powers import ROWS, SPECIAL
from cardgen.games.shared.likeness import Outline
from cardgen.model.written.values import fold

Places = frozenset[int]  # positions in a row, from 0 at the starting click


class Text(NamedTuple):
    """How much special text there is."""

    traits: int = 0
    powers: int = 0  # traits included
    letters: int = 0
    boxes: tuple[int, ...] = (0, 0, 0, 0)  # the special ones in each row


class PricedFigure(NamedTuple):
    rows: Mapping[str, tuple[int, ...]]
    powers: Mapping[str, Places]  # where each can be used
    shown: Mapping[str, Places]  # where it has a box of its own colour
    range: int
    targets: int
    extras: Mapping[str, int]  # how many of each, by a player's word for it
    teams: frozenset[str]  # its team abilities, as folded names
    text: Text

    def stats(self) -> dict[str, int]:
        best = {row: max(values, default=0) for row, values in self.rows.items()}
        clicks = len(self.rows["speed"])
        return best | {"clicks": clicks, "range": self.range, "targets": max(self.targets, 1)}

    def outline(self) -> Outline:
        best = self.stats()
        attack, defense, damage = (
            sum(self.rows[row]) / max(best["clicks"], 1) for row in ("attack", "defense", "damage")
        )
        averages = {"average attack": attack, "average defense": defense, "average damage": damage}
        return Outline(
            shape={"click count": best["clicks"], "range": self.range}
            | {f"best {row}": best[row] for row in ROWS}
            | averages,
            strengths=averages | {"average attack plus defense": attack + defense},
        )


def clicks_from(entry: Character, start: int) -> list[int]:
    """A starting line just past a KO begins another dial, which this start does not buy."""
    live = [click for click in schema.live_clicks(entry) if click >= start]
    others = (click for click in entry.starts if click > start and click - 1 not in live)
    end = min(others, default=schema.MOST_CLICKS + 1)
    return [click for click in live if click < end]


def figure_of(entry: Character, start: int = 1) -> PricedFigure:
    clicks = clicks_from(entry, start)
    dial = {row: _cells(schema.cells(entry, row), clicks) for row in ROWS}
    places: dict[str, set[int]] = defaultdict(set)
    special = {}
    for row, cells in dial.items():
        special[row] = [place for place, cell in enumerate(cells) if cell.power == SPECIAL]
        for place, cell in enumerate(cells):
            if cell.power and cell.power != SPECIAL:
                places[cell.power].add(place)
    shown = {power: frozenset(each) for power, each in places.items()}
    usable = special | {TRAIT: list(range(len(clicks)))}
    # An optional trait is paid for apart, and a starting line may lie past a special power.
    held = [power for power in entry.powers if not power.cost and usable[power.slot]]
    for power in held:
        for granted in (*power.grants, *named(power.name)):
            if passengers_given(granted) is None:  # the prices were not fitted to these
                places[granted].update(usable[power.slot])
    return PricedFigure(
        rows={row: tuple(cell.value or 0 for cell in cells) for row, cells in dial.items()},
        powers={power: frozenset(each) for power, each in places.items()},
        shown=shown,
        range=entry.range,
        targets=entry.targets,
        extras=_extras(entry),
        teams=frozenset(map(fold, entry.team_abilities)),
        text=Text(
            traits=sum(power.slot == TRAIT for power in held),
            powers=len(held),
            letters=sum(len(power.text or "") for power in held),
            boxes=tuple(map(len, special.values())),
        ),
    )


def _cells(row: list[DialCell], clicks: list[int]) -> list[DialCell]:
    return [row[click - 1] if click <= len(row) else DialCell() for click in clicks]


def _extras(entry: Character) -> dict[str, int]:
    counts = {
        "Flight": entry.movement == "wing",
        "Swimming": entry.movement == "dolphin",
        "Great size": entry.size in ("giant", "colossal"),
        "Indomitable": entry.indomitable,
        "Sharpshooter": entry.sharpshooter,
        "Improved Movement": len(entry.improved_movement),
        "Improved Targeting": len(entry.improved_targeting),
        "Having keywords": len(entry.keywords),
    }
    return {name: int(count) for name, count in counts.items() if count}
