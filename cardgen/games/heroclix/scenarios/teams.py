"""What a team's figures are, and what they cost."""

from cardgen.games.heroclix.characters.schema import Character, clicks_with, starting_lines
from cardgen.games.heroclix.rules.powers import LEADERSHIP
from cardgen.games.heroclix.scenarios.schema import Figure, Team
from cardgen.model.sets import CardSet


def section_of(reference: str, card_set: CardSet) -> str:
    """A character hides a bystander of its name. A set's own kind may be called `bystanders`."""
    if card_set.matches("characters", reference):
        return "characters"
    found = card_set.matches("bystanders", reference)
    is_bystander = found and all(isinstance(each.entry, Character) for each in found)
    return "bystanders" if is_bystander else "characters"


def card_of(figure: Figure, card_set: CardSet) -> Character | None:
    if figure.character is None:
        return None
    return card_set.get(section_of(figure.character, card_set), figure.character, Character)


def start_at(card: Character, points: int) -> int | None:
    """The click that so many points buy, perhaps with optional traits. None if no line fits."""
    traits = sum(power.cost or 0 for power in card.powers)
    lines = sorted(starting_lines(card), reverse=True)
    return next((click for cost, click in lines if cost <= points <= cost + traits), None)


def leads(figure: Figure, card_set: CardSet) -> bool:
    if figure.leadership is not None or not (card := card_of(figure, card_set)):
        return bool(figure.leadership)
    chosen = None if figure.points is None else start_at(card, figure.points)
    return (chosen or (card.starts or [1])[0]) in clicks_with(card, LEADERSHIP)


def points_of(figure: Figure, card_set: CardSet) -> int | None:
    if figure.points is not None:
        return figure.points
    if card := card_of(figure, card_set):
        return card.points[0] if card.points else 0  # a bystander with no points is free
    return None


def known_points(team: Team, card_set: CardSet) -> int:
    return sum(figure.count * (points_of(figure, card_set) or 0) for figure in team.figures)


def team_points(team: Team, card_set: CardSet) -> int | None:
    """None if it lists no figures, or one whose cost is unknown."""
    costs = [points_of(figure, card_set) for figure in team.figures if figure.count]
    return known_points(team, card_set) if costs and None not in costs else None
