"""What can be wrong with a scenario of any game."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from cardgen.games.shared.maps.measures import open_places
from cardgen.games.shared.scenarios.printing import pieces_are_printed
from cardgen.games.shared.scenarios.schema import NEEDED_SECTIONS, Scenario, TeamFigure
from cardgen.games.shared.scenarios.stats import (
    areas_for,
    board_for,
    figures_in,
    known_points,
    section_of,
    spaces_for,
    starts_of,
    team_points,
)
from cardgen.model.diagnostics import Finding, error, quote, suggest, warning
from cardgen.model.references import sections_among
from cardgen.model.sets import CardSet


def team_called(scenario: Scenario, index: int) -> str:
    name = scenario.teams[index].name
    return quote(name) if name else f"team {index + 1}"


def _check_name(
    name: str, sections: Iterable[str], card_set: CardSet, *path: str | int
) -> Iterator[Finding]:
    """Checks a name that may be in any of several sections."""
    sections = sections_among(sections, card_set.game)
    if home := section_of(name, sections, card_set):
        if len(card_set.matches(home, name)) > 1:
            yield from card_set.check_reference(home, name, *path)
    elif card_set.complete:
        records = (record for each in (card_set, *card_set.used) for record in each.records)
        known = [record.name for record in records if record.section.name in sections]
        hint = suggest(name, known[:500], most=8) or "add it, or `use` a set that has it"
        where = f"in `{sections[0]}`" if len(sections) == 1 else "that a scenario can take"
        yield error(
            "unknown-reference", f"nothing {where} is called {quote(name)}", *path, hint=hint
        )


def or_a_miniature(finding: Finding, name: str) -> Finding:
    if finding.code != "unknown-reference":
        return finding
    hint = f"{(finding.hint or '').rstrip('.')} (for a miniature that you own, write "
    return replace(finding, hint=f"{hint}`- name: {name}`)")


def named_figures(scenario: Scenario) -> Iterator[tuple[str, tuple[str | int, ...]]]:
    for team_index, team in enumerate(scenario.teams):
        for index, figure in enumerate(team.figures):
            if figure.character is not None:
                yield figure.character, ("teams", team_index, "figures", index, "character")


def _known_figures(scenario: Scenario, card_set: CardSet) -> Iterator[Finding]:
    for name, path in named_figures(scenario):
        for finding in _check_name(name, TeamFigure.sections, card_set, *path):
            yield or_a_miniature(finding, name)


def _known_map(scenario: Scenario, card_set: CardSet) -> Iterator[Finding]:
    if scenario.map:
        yield from card_set.check_reference("maps", scenario.map, "map")


def _known_needs(scenario: Scenario, card_set: CardSet) -> Iterator[Finding]:
    for index, need in enumerate(scenario.needs):
        yield from _check_name(need.piece, NEEDED_SECTIONS, card_set, "needs", index, "piece")


def _has_teams(scenario: Scenario, card_set: CardSet) -> Iterator[Finding]:
    if not scenario.teams:
        hint = "add one to `teams`, with its `figures`"
        yield error("missing-field", "this scenario has no teams", "teams", hint=hint)


def _teams_differ(scenario: Scenario, card_set: CardSet) -> Iterator[Finding]:
    names = [(team.name or "").casefold() for team in scenario.teams]
    for index, name in enumerate(names):
        if name and name in names[:index]:
            shown = team_called(scenario, index)
            message = f"two teams are called {shown}, so the card cannot tell them apart"
            hint = "rename one, or list all the figures under one team"
            yield warning("duplicate-team", message, "teams", index, "name", hint=hint)
            return


def _teams_are_within_points(scenario: Scenario, card_set: CardSet) -> Iterator[Finding]:
    if scenario.points is None:
        return
    over = {}
    for index, team in enumerate(scenario.teams):
        if (known := known_points(team, card_set)) > scenario.points:
            least = "at least " if team_points(team, card_set) is None else ""
            over[index] = f"{team_called(scenario, index)} costs {least}{known}"
    if over:
        yield warning(
            "team-over-points",
            f"each team may field {scenario.points} points, but {' and '.join(over.values())}",
            *("teams", min(over)),
            hint="drop a figure, or raise the scenario's `points`. A character with several point "
            "values counts its first, unless you give that figure `points`",
        )


def _teams_have_starts(scenario: Scenario, card_set: CardSet) -> Iterator[Finding]:
    if not (board := board_for(scenario, card_set)):
        return
    count = len(areas_for(board, len(scenario.teams)))
    has = f"{quote(board.name)} has {count or 'no'} starting area{'' if count == 1 else 's'}"
    starts = starts_of(scenario, count)
    for index, start in enumerate(starts):
        if start and start > count:
            message = f"{team_called(scenario, index)} starts in area {start}, but {has}"
            hint = "areas are numbered from the map's top left: choose one, or add it to the map"
            yield warning("no-starting-area", message, "teams", index, "start", hint=hint)
    if homeless := [index for index, start in enumerate(starts) if not start]:
        names = " or ".join(team_called(scenario, index) for index in homeless[:4])
        hint = "mark an area with `S` in the map's plan, or give two teams the same `start`"
        message = f"there is nowhere for {names} to start: {has}"
        yield warning("no-starting-area", message, "map", hint=hint)


def _teams_fit_their_starts(scenario: Scenario, card_set: CardSet) -> Iterator[Finding]:
    if not (board := board_for(scenario, card_set)):
        return
    areas = areas_for(board, len(scenario.teams))
    starts = starts_of(scenario, len(areas))
    ground = set(open_places(board))
    for number in dict.fromkeys(start for start in starts if start and start <= len(areas)):
        sharing = [index for index, start in enumerate(starts) if start == number]
        teams = [scenario.teams[index] for index in sharing]
        needed = sum(spaces_for(team, card_set) for team in teams)
        room = len(ground.intersection(areas[number - 1]))
        if needed > room:
            names = " and ".join(team_called(scenario, index) for index in sharing[:4])
            figures = sum(figures_in(team, card_set) for team in teams)
            yield warning(
                "start-too-small",
                f"starting area {number} of {quote(board.name)} is too small for {names}: "
                f"it takes {needed} {board.grid} for {figures} "
                f"figure{'' if figures == 1 else 's'}, and has {room}",
                *("teams", sharing[0]),
                hint="enlarge the area, or field fewer. A figure's `spaces` says how many "
                f"{board.grid} its base covers",
            )


COMMON_CHECKS = (
    _known_map,
    _known_needs,
    _has_teams,
    _teams_differ,
    _teams_are_within_points,
    _teams_have_starts,
    _teams_fit_their_starts,
)
CHECKS = (_known_figures, *COMMON_CHECKS, pieces_are_printed)
