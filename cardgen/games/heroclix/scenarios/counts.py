"""How many Innocents a scenario places: by team, and by Evasion."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from cardgen.games.heroclix.innocents import Innocent
from cardgen.games.heroclix.rules.innocents import USUAL_EVASIONS, evasion_counts
from cardgen.games.heroclix.scenarios.schema import Scenario, Team
from cardgen.games.heroclix.scenarios.teams import leads, team_points
from cardgen.model.sets import CardSet, Derived


def cast_of(scenario: Scenario, card_set: CardSet) -> list[Innocent]:
    """Those that it lists; else the set's own; else those of the sets that it uses."""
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
