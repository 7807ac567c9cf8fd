"""A scenario's page: its map, rosters, rules, and a track for rounds and score."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import ceil
from typing import Any, NamedTuple, TypeVar

from cardgen.games.shared import faces
from cardgen.games.shared.blocks import Stat, heading, paragraph, text_blocks
from cardgen.games.shared.maps.keys import map_key
from cardgen.games.shared.scenarios import pieces
from cardgen.games.shared.scenarios.pieces import KEY
from cardgen.games.shared.scenarios.schema import Scenario
from cardgen.games.shared.scenarios.stats import (
    areas_for,
    board_for,
    fielded_as,
    points_of,
    starts_of,
)
from cardgen.model.maps import Board, MapView, Mark
from cardgen.model.markup import literal
from cardgen.model.pieces import Block, Piece
from cardgen.model.sets import CardSet, Record

T = TypeVar("T")

_TEAM_COLORS = ("#8a2b62", "#0f5f6b", "#8a4b0a", "#3b3f9a", "#4a5d16", "#4b525c")
_USUAL_ROUNDS = 10
_ROUNDS_IN_A_ROW, _TEAMS_IN_A_TRACK = 15, 8
_ROWS_IN_A_ROSTER = 10
_LINES_BESIDE_MAP, _LETTERS_IN_A_LINE = 27, 38
_WIDE = 1.35  # a map that is wider for its height has the page's whole width
# These are in ems of the largest type. If a guess is too generous, the fitter shrinks the page.
_BODY_HEIGHT, _LINE_HEIGHT = 43, 1.35
_LETTERS_ACROSS = 85


class KeyLine(NamedTuple):
    """Explains one band on the map."""

    mark: Mark
    title: str
    detail: str


class Roster(NamedTuple):
    label: str  # its mark on the map
    color: str
    name: str
    total: str
    rows: tuple[tuple[str, str], ...]  # each figure and its cost
    note: str


@dataclass(frozen=True)
class Additions:
    """What one game puts on the page besides."""

    kind: str = ""  # opens the subtitle
    corner: Stat | None = None
    key_title: str = ""
    key: Sequence[KeyLine] = ()
    notes: Mapping[int, str] = field(default_factory=dict)  # by the team's number
    set_up: Sequence[Block] = ()


def page(record: Record[Any], card_set: CardSet, more: Additions | None = None) -> Iterator[Piece]:
    scenario, words, more = record.entry, card_set.words, more or Additions()
    board = board_for(scenario, card_set)
    rosters = [_roster(scenario, n, card_set, more) for n in range(1, len(scenario.teams) + 1)]
    blocks: list[Block] = []
    set_up = [
        *text_blocks(scenario.text, card_set.symbols),
        *more.set_up,
        *pieces.needs(scenario, card_set),
    ]
    if board and board.rules:
        set_up.append(paragraph(literal(board.rules), lead=board.name))
    for title, body in ("set_up", set_up), ("win", text_blocks(scenario.win, card_set.symbols)):
        blocks += [heading(words(f"{KEY}.{title}")), *body] if body else []
    tracks = list(_tracks(scenario, rosters, card_set))
    opening = list(_side_by_side(rosters))
    if board:
        texts = (scenario.text, scenario.win, board.rules)
        typed = (line for text in texts for line in (text or "").splitlines())
        lines = len(blocks) + len(scenario.needs) / 3
        lines += sum(len(line) // _LETTERS_ACROSS for line in typed)
        lines += len(tracks) * (2 + 1.3 * min(len(rosters), _TEAMS_IN_A_TRACK))
        room = _BODY_HEIGHT - lines * _LINE_HEIGHT
        overview = _overview(scenario, board, rosters, card_set, more, room)
        opening = [overview] if overview.data["rosters"] else [overview, *opening]
    rounds = words.count(f"{KEY}.length", scenario.rounds) if scenario.rounds else ""
    subtitle = pieces.subtitle(scenario, card_set, more.kind)
    front = faces.card(
        record,
        card_set,
        subtitle=f"{subtitle} · {rounds}" if rounds and more.corner else subtitle,
        blocks=[*opening, *blocks],
        corner=more.corner or pieces.rounds_stat(scenario, words),
        full_page=True,
    ).front
    front = replace(
        front,
        template="shared/scenario.html",
        context={**front.context, "has_map": board is not None},
        blocks=(*front.blocks, *tracks),
        art=None if board else front.art,
    )
    yield Piece("scenarios", front, part="page")


def _roster(scenario: Scenario, number: int, card_set: CardSet, more: Additions) -> Roster:
    team, words = scenario.teams[number - 1], card_set.words
    rows = []
    for figure in (each for each in team.figures if each.count):
        name, cost = pieces.figure_name(figure, card_set), points_of(figure, card_set)
        if (squad := fielded_as(figure, card_set).figures) > 1:
            name += f" ({words.count(f'{KEY}.figures', squad * figure.count)})"
        rows.append((name, "" if cost is None else str(cost * figure.count)))
    return Roster(
        str(number),
        _TEAM_COLORS[(number - 1) % len(_TEAM_COLORS)],
        pieces.team_name(team.name, number, card_set),
        pieces.total_of(team, scenario, card_set),
        tuple(rows),
        more.notes.get(number, ""),
    )


def _team_marks(scenario: Scenario, board: Board, rosters: list[Roster]) -> Iterator[Mark]:
    areas = areas_for(board, len(rosters))
    starts = starts_of(scenario, len(areas))
    for number, area in enumerate(areas, 1):
        if here := [each for each, start in zip(rosters, starts, strict=True) if start == number]:
            yield Mark("team", "+".join(each.label for each in here), area, here[0].color)


def _overview(
    scenario: Scenario,
    board: Board,
    rosters: list[Roster],
    card_set: CardSet,
    more: Additions,
    room: float,
) -> Block:
    """The map and its key, with the rosters beside it if they are short enough."""
    words = card_set.words
    marks = (*(each.mark for each in more.key), *_team_marks(scenario, board, rosters))
    view = MapView(board, marks=marks, figure=True)
    legend = map_key(view, words)
    proportion = (board.width + board.size) / (board.height + board.size)
    lines = len(more.key) + len(legend) / 2 + sum(map(_lines, rosters))
    below = sum(max(map(_lines, rosters[at : at + 2])) + 1 for at in range(0, len(rosters), 2))
    room_beside = room - below * _LINE_HEIGHT if lines > _LINES_BESIDE_MAP else room
    room_above = room - (below + len(more.key) + 3 + len(legend) / 5) * _LINE_HEIGHT
    beside = min(max(room_beside * proportion, min(22.5, 30 * proportion)), 25)
    above = min(max(room_above, 19) * proportion, 38)
    is_wide = board.width > _WIDE * board.height or above > beside
    width = max(above if is_wide else beside, 5)
    size = words(f"{KEY}.{board.grid}", columns=board.columns, rows=board.rows)
    data = {
        "view": view,
        "width": width,
        "height": max(min(width / proportion, max(room, 30)), 4),
        "is_wide": is_wide,
        "name": board.name,
        "size": size,
        "starts": words(f"{KEY}.starts") if any(each.kind == "team" for each in marks) else "",
        "legend": legend,
        "key_title": more.key_title,
        "key": tuple((e.mark.label, e.mark.color, e.title, e.detail) for e in more.key),
        "rosters": () if is_wide or lines > _LINES_BESIDE_MAP else tuple(rosters),
    }
    return Block("shared/scenarios/overview.html", data)


def _lines(roster: Roster) -> int:
    texts = (roster.name, roster.note, *(name for name, _ in roster.rows))
    return 1 + sum(ceil(len(text) / _LETTERS_IN_A_LINE) for text in texts)


def _runs(items: Sequence[T], most: int) -> list[Sequence[T]]:
    """Parts the items into as few runs as will do, of nearly equal length."""
    length = ceil(len(items) / ceil(len(items) / most)) if items else 1
    return [items[at : at + length] for at in range(0, len(items), length)]


def _side_by_side(rosters: list[Roster]) -> Iterator[Block]:
    """Two teams a row. Long ones come in several blocks, so that they may run on."""
    for at in range(0, len(rosters), 2):
        pair = rosters[at : at + 2]
        longest = max(len(each.rows) for each in pair)
        for first in range(0, longest or 1, _ROWS_IN_A_ROSTER):
            last = first + _ROWS_IN_A_ROSTER
            parts = tuple(
                each._replace(
                    rows=each.rows[first:last],
                    note=each.note if first < (len(each.rows) or 1) <= last else "",
                )
                for each in pair
            )
            data = {"rosters": parts, "opens": not first, "closes": last >= longest}
            yield Block("shared/scenarios/rosters.html", data)


def _tracks(scenario: Scenario, rosters: list[Roster], card_set: CardSet) -> Iterator[Block]:
    runs = _runs(range(1, (scenario.rounds or _USUAL_ROUNDS) + 1), _ROUNDS_IN_A_ROW)
    groups = _runs(rosters, _TEAMS_IN_A_TRACK)
    for teams in groups:
        for rounds in runs:
            data = {
                "round": card_set.words(f"{KEY}.round"),
                "total": card_set.words(f"{KEY}.score"),
                "rounds": tuple(rounds),
                "teams": tuple((each.label, each.color, each.name) for each in teams),
            }
            yield Block("shared/scenarios/track.html", data, at_foot=len(runs) == len(groups) == 1)
