"""What each piece of a scenario holds."""

from collections.abc import Iterator

from cardgen.games.heroclix.innocents.pieces import ring_color
from cardgen.games.heroclix.scenarios.schema import Scenario, TeamFigure
from cardgen.games.heroclix.scenarios.stats import (
    card_of,
    cast_of,
    known_points,
    points_of,
    team_points,
)
from cardgen.games.shared import faces
from cardgen.games.shared.blocks import Stat, panel, paragraph, text_blocks
from cardgen.games.shared.caveats import caveat, topic
from cardgen.model.markup import literal
from cardgen.model.pieces import Block, Piece
from cardgen.model.sets import CardSet, Derived, Record
from cardgen.model.words import Words

_KEY = "heroclix.scenarios"
_PLACEMENT = "heroclix/placement.html"
_TOPICS = {
    f"{_KEY}.placing": topic(
        r"(?:plac(?:e|ing)|start|begin|set up|extra|more|fewer|add|use)[^.]{0,60}\binnocent"
        r"|innocent[^.]{0,60}\b(?:placed|start|begin)",
        r"(?:coloc|emp[ie]+z|añad|pon\b|más|menos)[^.]{0,60}\binocente"
        r"|inocente[^.]{0,60}\b(?:coloc|emp[ie]+z)",
    ),
}


def _team_name(name: str | None, number: int, words: Words) -> str:
    return name or words(f"{_KEY}.team", n=number)


def _figure_name(figure: TeamFigure, card_set: CardSet) -> str:
    card = card_of(figure, card_set)
    name = figure.name or (card.name if card else None)
    if not name:
        return card_set.words.count(f"{_KEY}.figures", figure.count)
    if card and card.points and card.points != [points_of(figure, card_set)]:
        name += f"\u00a0({points_of(figure, card_set)})"
    return name if figure.count == 1 else f"{figure.count}\u00a0×\u00a0{name}"


def _rosters(scenario: Scenario, card_set: CardSet) -> Iterator[Block]:
    words = card_set.words
    for number, team in enumerate(scenario.teams, 1):
        figures = [figure for figure in team.figures if figure.count]
        lead, points = _team_name(team.name, number, words), team_points(team, card_set)
        if points is not None:
            lead += f", {words('heroclix.points', n=points)}"
        elif scenario.points and (known := known_points(team, card_set)):
            lead += f", {words(f'{_KEY}.at_least', points=words('heroclix.points', n=known))}"
        sentences = [words(f"{_KEY}.heroic")] if team.heroic else []
        if team.objects and scenario.mode == "scenario":  # else the panel has them
            objects = words.count(f"{_KEY}.objects", team.objects)
            sentences.insert(0, words(f"{_KEY}.gives_up", objects=objects))
        if points is not None or any(figure.name or figure.character for figure in figures):
            sentences.insert(0, ", ".join(_figure_name(figure, card_set) for figure in figures))
        if sentences:
            yield paragraph(literal(". ".join(sentences)), lead=lead)
    if scenario.innocents:
        names = ", ".join(each.name for each in cast_of(scenario, card_set))
        yield paragraph(literal(names), lead=card_set.words(f"{_KEY}.innocents"))


def _placement(derived: Derived, words: Words) -> Iterator[Block]:
    """Each Evasion is a block, so that a long diagram can go on to another face."""
    counts = {int(evasion): n for evasion, n in derived["by_evasion"].items() if n}
    if not counts:
        yield paragraph(words.rich(f"{_KEY}.nobody"))
    for evasion, count in counts.items():
        first, last = evasion == min(counts), evasion == max(counts)
        row = {
            "heading": (words(f"{_KEY}.place"), words(f"{_KEY}.reach")) if first else None,
            "count": count,
            "label": words("heroclix.evasion"),
            "evasion": evasion,
            "widest": max(counts),
            "color": ring_color(evasion),
            "last": last,
        }
        yield Block(_PLACEMENT, row, keep_with_next=not last and len(counts) <= 4)


def _who_places(mode: str, derived: Derived, words: Words) -> Block:
    basis = "objects" if mode == "regular" else "figures"
    rows = []
    for number, team in enumerate(derived["by_team"], 1):
        reasons = words.count(f"{_KEY}.{basis}", team[basis])
        if team["leaders"]:
            reasons += " + " + words(f"{_KEY}.leaders", n=team["leaders"])
        name = literal(_team_name(team["name"], number, words), bold=True)
        rows.append((name + literal(f" · {reasons}"), str(team["innocents"])))
    return panel(words(f"{_KEY}.who"), rows)


def card(record: Record[Scenario], card_set: CardSet) -> Iterator[Piece]:
    scenario, derived, words = record.entry, record.derived, card_set.words
    subtitle = words(f"{_KEY}.mode.{scenario.mode}")
    if scenario.points:
        subtitle += " · " + words(f"{_KEY}.points", n=scenario.points)
    yield faces.card(
        record,
        card_set,
        subtitle=subtitle,
        blocks=[
            *_placement(derived, words),
            *text_blocks(scenario.text, card_set.symbols),
            *_rosters(scenario, card_set),
            *caveat(_TOPICS, [scenario.text or ""], words),
            _who_places(scenario.mode, derived, words),
        ],
        corner=Stat(words(f"{_KEY}.innocents"), str(derived["innocents"])),
        default_art="🗺️",
    )
