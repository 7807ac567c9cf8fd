"""What a scenario's card holds, and the words that its page shares."""

from collections.abc import Iterator

from cardgen.games.shared import faces
from cardgen.games.shared.blocks import Stat, paragraph, text_blocks
from cardgen.games.shared.scenarios.schema import NEEDED_SECTIONS, Scenario, Team, TeamFigure
from cardgen.games.shared.scenarios.stats import (
    fielded_as,
    known_points,
    map_of,
    points_of,
    record_in,
    record_of,
    team_points,
)
from cardgen.model.markup import literal, rich
from cardgen.model.pieces import Block, Piece
from cardgen.model.sets import CardSet, Record
from cardgen.model.words import Words

KEY = "shared.scenarios"
DEFAULT_ART = "🗺️"


def _phrase(name: str, card_set: CardSet, form: str = "") -> str:
    """A game may word a phrase in its own way."""
    own = f"{card_set.game.name}.scenarios.{name}"
    return own if own + form in card_set.words.phrases else f"{KEY}.{name}"


def team_name(name: str | None, number: int, card_set: CardSet) -> str:
    return name or card_set.words(_phrase("team", card_set), n=number)


def counted(count: int, name: str) -> str:
    return name if count == 1 else f"{count}\u00a0×\u00a0{name}"


def figure_name(figure: TeamFigure, card_set: CardSet, with_cost: bool = False) -> str:
    """`with_cost` adds the cost wherever the card alone would not tell it."""
    record = record_of(figure, card_set)
    name = figure.name or (record.name if record else None)
    if not name:
        return card_set.words.count(_phrase("figures", card_set, ".one"), figure.count)
    costs, cost = fielded_as(figure, card_set).costs, points_of(figure, card_set)
    if with_cost and any(costs) and costs != (cost,):
        name += f"\u00a0({cost})"
    return counted(figure.count, name)


def total_of(team: Team, scenario: Scenario, card_set: CardSet) -> str:
    words, points = card_set.words, team_points(team, card_set)
    if points is not None:
        return words(f"{KEY}.total", n=points)
    if scenario.points and (known := known_points(team, card_set)):
        return words(_phrase("at_least", card_set), points=words(f"{KEY}.total", n=known))
    return ""


def roster(
    scenario: Scenario, number: int, card_set: CardSet, notes: list[str], always: bool = False
) -> Iterator[Block]:
    """A team as a paragraph. Unless `always`, a mere number of figures is left out."""
    team = scenario.teams[number - 1]
    figures = [figure for figure in team.figures if figure.count]
    name = team_name(team.name, number, card_set)
    lead = ", ".join(filter(None, (name, total_of(team, scenario, card_set))))
    is_named = any(figure.name or figure.character for figure in figures)
    if figures and (always or is_named or team_points(team, card_set) is not None):
        notes = [", ".join(figure_name(each, card_set, with_cost=True) for each in figures), *notes]
    if notes or always:
        yield paragraph(literal(". ".join(notes)), lead=lead)


def subtitle(scenario: Scenario, card_set: CardSet, kind: str = "") -> str:
    words = card_set.words
    points = words(_phrase("points", card_set), n=scenario.points) if scenario.points else ""
    return " · ".join(filter(None, (kind or words(f"{KEY}.scenario"), points)))


def needs(scenario: Scenario, card_set: CardSet) -> Iterator[Block]:
    names = (
        counted(each.count, record_in(each.piece, NEEDED_SECTIONS, card_set).name)
        for each in scenario.needs
    )
    if scenario.needs:
        yield paragraph(literal(", ".join(names)), lead=card_set.words(f"{KEY}.needs") + ":")


def rules(scenario: Scenario, card_set: CardSet) -> Iterator[Block]:
    """The map, the text and how to win, as a card has them."""
    words = card_set.words
    if board := map_of(scenario, card_set):
        yield paragraph(literal(board.name), lead=words(f"{KEY}.map"))
    yield from text_blocks(scenario.text, card_set.symbols)
    if scenario.win:
        yield paragraph(rich(scenario.win, card_set.symbols), lead=words(f"{KEY}.win"))
    yield from needs(scenario, card_set)


def rounds_stat(scenario: Scenario, words: Words) -> Stat | None:
    return Stat(words(f"{KEY}.rounds"), str(scenario.rounds)) if scenario.rounds else None


def card(record: Record[Scenario], card_set: CardSet) -> Iterator[Piece]:
    scenario = record.entry
    numbers = range(1, len(scenario.teams) + 1)
    teams = (each for n in numbers for each in roster(scenario, n, card_set, [], always=True))
    yield faces.card(
        record,
        card_set,
        subtitle=subtitle(scenario, card_set),
        blocks=[*rules(scenario, card_set), *teams],
        corner=rounds_stat(scenario, card_set.words),
        default_art=DEFAULT_ART,
    )
