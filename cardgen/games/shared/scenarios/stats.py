"""What a scenario's teams cost, and where they start."""

from collections.abc import Iterable
from typing import Any

from cardgen.games.shared.maps.boards import board_of
from cardgen.games.shared.maps.measures import regions
from cardgen.games.shared.scenarios.fielding import Fielded, fielded
from cardgen.games.shared.scenarios.schema import Scenario, Team, TeamFigure
from cardgen.model.entries import Unread
from cardgen.model.maps import Board, Place
from cardgen.model.references import sections_among
from cardgen.model.sets import CardSet, Derived, Record

Area = tuple[Place, ...]


def section_of(reference: str, sections: Iterable[str], card_set: CardSet) -> str | None:
    """The first of the sections that has it."""
    names = sections_among(sections, card_set.game)
    return next((name for name in names if card_set.matches(name, reference)), None)


def record_in(reference: str, sections: Iterable[str], card_set: CardSet) -> Record[Any]:
    """In a check, a bad reference skips the rest of the check."""
    section = section_of(reference, sections, card_set)
    found = card_set.matches(section, reference) if section else []
    if len(found) != 1:
        raise Unread(reference)
    return found[0]


def record_of(figure: TeamFigure, card_set: CardSet) -> Record[Any] | None:
    if figure.character is None:
        return None
    return record_in(figure.character, figure.sections, card_set)


def fielded_as(figure: TeamFigure, card_set: CardSet) -> Fielded:
    record = record_of(figure, card_set)
    return fielded(record) if record else Fielded()


def points_of(figure: TeamFigure, card_set: CardSet) -> int | None:
    if figure.points is not None:
        return figure.points
    return next(iter(fielded_as(figure, card_set).costs), None)


def known_points(team: Team, card_set: CardSet) -> int:
    return sum(figure.count * (points_of(figure, card_set) or 0) for figure in team.figures)


def team_points(team: Team, card_set: CardSet) -> int | None:
    """A team has no total if it lists no figures, or one whose cost is unknown."""
    costs = [points_of(figure, card_set) for figure in team.figures if figure.count]
    return known_points(team, card_set) if costs and None not in costs else None


def figures_in(team: Team, card_set: CardSet) -> int:
    return sum(each.count * fielded_as(each, card_set).figures for each in team.figures)


def spaces_for(team: Team, card_set: CardSet) -> int:
    total = 0
    for figure in team.figures:
        card = fielded_as(figure, card_set)
        each = card.spaces if figure.spaces is None else figure.spaces
        total += figure.count * card.figures * each
    return total


def map_of(scenario: Scenario, card_set: CardSet) -> Record[Any] | None:
    return record_in(scenario.map, ["maps"], card_set) if scenario.map else None


def board_for(scenario: Scenario, card_set: CardSet) -> Board | None:
    record = map_of(scenario, card_set)
    return board_of(record) if record and not record.section.kind else None


def areas_for(board: Board, teams: int) -> list[Area]:
    """The map's starting areas, or those for four players if it has more of these and needs to."""
    usual = list(board.starting_areas().values())
    for_four = (place for place, cell in board.places() if cell.four_player_start)
    corners = list(map(tuple, regions(board, for_four))) if teams > len(usual) else []
    return corners if len(corners) > len(usual) else usual


def starts_of(scenario: Scenario, areas: int) -> list[int | None]:
    """Each team's area, from 1. Two teams take the first and the last, which lie furthest apart."""
    chosen = [team.start for team in scenario.teams]
    free = [number for number in range(1, areas + 1) if number not in chosen]
    if chosen == [None, None]:
        del free[1:-1]
    waiting = iter(free)
    return [start or next(waiting, None) for start in chosen]


def derive(scenario: Scenario, card_set: CardSet) -> Derived:
    return {
        "by_team": [
            {
                "name": team.name,
                "figures": figures_in(team, card_set),
                "points": team_points(team, card_set),
            }
            for team in scenario.teams
        ]
    }
