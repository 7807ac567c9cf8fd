"""The stats that the rules derive for a scenario."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from cardgen.games.heroclix.characters.schema import Character, clicks_with, starting_lines
from cardgen.games.heroclix.innocents.schema import Innocent
from cardgen.games.heroclix.rules.innocents import USUAL_EVASIONS, evasion_counts
from cardgen.games.heroclix.rules.powers import LEADERSHIP
from cardgen.games.heroclix.scenarios.schema import Scenario, Team, TeamFigure
from cardgen.games.shared.scenarios.stats import team_points
from cardgen.model.sets import CardSet, Derived, StatDisplay

DISPLAYS = {"by_evasion": StatDisplay("Innocents", across="evasion")}


def cast_of(scenario: Scenario, card_set: CardSet) -> list[Innocent]:
    """The Innocents that it lists; else those of its set; else those of the sets in `use`."""
    if scenario.innocents:
        listed = (card_set.get("innocents", name, Innocent) for name in scenario.innocents)
        return list({id(each): each for each in listed}.values())
    return _innocents_in(card_set)


def tokens_of(scenario: Scenario, card_set: CardSet) -> Counter[int]:
    """The copies of its cast, by Evasion."""
    return _by_evasion(cast_of(scenario, card_set)) if scenario.innocents else _tokens_in(card_set)


def _innocents_in(card_set: CardSet) -> list[Innocent]:
    borrowed = (each for used in card_set.used for each in used.entries(Innocent))
    return card_set.entries(Innocent) or list(borrowed)


@lru_cache(maxsize=1)  # every scenario of a set asks
def _tokens_in(card_set: CardSet) -> Counter[int]:
    return _by_evasion(_innocents_in(card_set))


def _by_evasion(cast: Iterable[Innocent]) -> Counter[int]:
    tokens: Counter[int] = Counter()
    for each in cast:
        tokens[each.evasion] += each.piece_count()
    return tokens


def total_innocents(scenario: Scenario, card_set: CardSet) -> int:
    return sum(_share(team, scenario.mode, card_set)["innocents"] for team in scenario.teams)


def by_evasion(scenario: Scenario, card_set: CardSet) -> dict[int, int]:
    evasions = list(tokens_of(scenario, card_set))
    return evasion_counts(total_innocents(scenario, card_set), evasions or USUAL_EVASIONS)


def derive(scenario: Scenario, card_set: CardSet) -> Derived:
    return {
        "innocents": total_innocents(scenario, card_set),
        "by_evasion": {str(value): n for value, n in by_evasion(scenario, card_set).items()},
        "by_team": [
            {
                "name": team.name,
                **_share(team, scenario.mode, card_set),
                "points": team_points(team, card_set),
            }
            for team in scenario.teams
        ],
    }


def _share(team: Team, mode: str, card_set: CardSet) -> dict[str, int]:
    figures = sum(figure.count for figure in team.figures)
    leaders = sum(figure.count for figure in team.figures if leads(figure, card_set))
    objects = team.objects if mode == "regular" else 0
    innocents = (objects if mode == "regular" else figures) + leaders
    return {"figures": figures, "objects": objects, "leaders": leaders, "innocents": innocents}


def section_of(reference: str, card_set: CardSet) -> str:
    """A character hides a bystander of its name. A set's own kind may be called `bystanders`."""
    if card_set.matches("characters", reference):
        return "characters"
    found = card_set.matches("bystanders", reference)
    is_bystander = found and all(isinstance(each.entry, Character) for each in found)
    return "bystanders" if is_bystander else "characters"


def card_of(figure: TeamFigure, card_set: CardSet) -> Character | None:
    if figure.character is None:
        return None
    return card_set.get(section_of(figure.character, card_set), figure.character, Character)


def start_at(card: Character, points: int) -> int | None:
    """The click that so many points buy, perhaps with optional traits. None if no line fits."""
    traits = sum(power.cost or 0 for power in card.powers)
    lines = sorted(starting_lines(card), reverse=True)
    return next((click for cost, click in lines if cost <= points <= cost + traits), None)


def leads(figure: TeamFigure, card_set: CardSet) -> bool:
    if figure.leadership is not None or not (card := card_of(figure, card_set)):
        return bool(figure.leadership)
    chosen = None if figure.points is None else start_at(card, figure.points)
    return (chosen or (card.starts or [1])[0]) in clicks_with(card, LEADERSHIP)
