"""What can be wrong with a scenario."""

from collections.abc import Iterator

from cardgen.games.heroclix.characters.schema import clicks_with
from cardgen.games.heroclix.rules.innocents import USUAL_EVASIONS, USUAL_MOST_ON_BOARD
from cardgen.games.heroclix.rules.powers import LEADERSHIP
from cardgen.games.heroclix.scenarios.schema import Scenario
from cardgen.games.heroclix.scenarios.stats import (
    by_evasion,
    card_of,
    cast_of,
    leads,
    section_of,
    start_at,
    tokens_of,
    total_innocents,
)
from cardgen.games.shared.maps.measures import free_near_centre
from cardgen.games.shared.scenarios.checks import COMMON_CHECKS, named_figures, or_a_miniature
from cardgen.games.shared.scenarios.printing import pieces_are_printed
from cardgen.games.shared.scenarios.stats import board_for
from cardgen.model.diagnostics import Finding, error, quote, warning
from cardgen.model.fixes import NewField
from cardgen.model.hints import setting
from cardgen.model.sets import CardSet


def _known_innocents(scenario: Scenario, card_set: CardSet) -> Iterator[Finding]:
    for index, name in enumerate(scenario.innocents):
        yield from card_set.check_reference("innocents", name, "innocents", index)


def _known_characters(scenario: Scenario, card_set: CardSet) -> Iterator[Finding]:
    for name, path in named_figures(scenario):
        for finding in card_set.check_reference(section_of(name, card_set), name, *path):
            yield or_a_miniature(finding, name)


def _has_an_opponent(scenario: Scenario, card_set: CardSet) -> Iterator[Finding]:
    if len(scenario.teams) == 1:
        message = "this scenario has one team, so it has no opponent and only its Innocents count"
        hint = "add the other side to `teams`. In a spreadsheet's cell, `;` parts teams"
        yield warning("one-team", message, "teams", hint=hint)


def _points_are_on_the_card(scenario: Scenario, card_set: CardSet) -> Iterator[Finding]:
    for team_index, team in enumerate(scenario.teams):
        for index, figure in enumerate(team.figures):
            card = card_of(figure, card_set)
            if not card or not card.points or figure.points is None:
                continue
            if start_at(card, figure.points) is not None:
                continue
            path = "teams", team_index, "figures", index
            message = f"{quote(card.name)} has no starting line at {figure.points} points"
            hint = f"write the cost of one figure: {' or '.join(map(str, card.points))}"
            leading = {click in clicks_with(card, LEADERSHIP) for click in card.starts}
            if figure.leadership is not None or len(leading) < 2:
                yield warning("unknown-point-value", message, *path, "points", hint=hint)
                continue
            message += ", and only some of its lines start with Leadership"
            hint += ". To keep this cost, add `leadership: true` or `leadership: false`"
            answer = str(leads(figure, card_set)).lower()
            yield error("unknown-point-value", message, *path, hint=hint).upgraded_by(
                f"writes `leadership: {answer}`, as on the first starting line",
                NewField(("leadership",), answer),
            )


def _teams_can_capture(scenario: Scenario, card_set: CardSet) -> Iterator[Finding]:
    for index, team in enumerate(scenario.teams):
        cards = [card_of(figure, card_set) for figure in team.figures if figure.count]
        if cards and all(card and card.vehicle for card in cards):
            message = "this team has only Vehicles, which cannot capture an Innocent"
            hint = "add a figure that is no Vehicle"
            yield warning("cannot-capture", message, "teams", index, hint=hint)


def _teams_suit_the_mode(scenario: Scenario, card_set: CardSet) -> Iterator[Finding]:
    if scenario.mode != "scenario":
        return
    for index, team in enumerate(scenario.teams):
        if team.objects:
            yield warning(
                "objects-ignored",
                "`objects` adds no Innocents: in a scenario a team places one for each figure",
                *("teams", index, "objects"),
                hint=setting("remove it, or write `mode: regular`"),
            )
        elif not team.figures:
            yield warning(
                "no-figures",
                "this team has no `figures`, and in a scenario it places one Innocent for each",
                *("teams", index),
                hint="write how many it has, as in `figures: 4`, or list them",
            )


def _usual_number(scenario: Scenario, card_set: CardSet) -> Iterator[Finding]:
    total = total_innocents(scenario, card_set)
    if scenario.mode == "regular" and total > USUAL_MOST_ON_BOARD:
        yield warning(
            "many-innocents",
            f"{total} Innocents is unusual: a regular game rarely has over {USUAL_MOST_ON_BOARD}",
            "teams",
            hint=setting("give up fewer `objects`, or write `mode: scenario`"),
        )


def _enough_tokens(scenario: Scenario, card_set: CardSet) -> Iterator[Finding]:
    if not card_set.complete or not total_innocents(scenario, card_set):
        return
    tokens = tokens_of(scenario, card_set)
    if not tokens:
        yield warning(
            "too-few-tokens",
            "this set has no Innocents to place, so the card assumes "
            f"Evasion {USUAL_EVASIONS[0]} to {USUAL_EVASIONS[-1]}",
            hint="add `innocents` to the set, or `use: [cardgen:heroclix/innocents]`",
        )
        return
    shortages = []
    for evasion, needed in by_evasion(scenario, card_set).items():
        printed = tokens[evasion]
        if printed < needed:
            shortages.append(f"{needed} of Evasion {evasion} (only {printed} printed)")
    if shortages:
        yield warning(
            "too-few-tokens",
            f"this scenario places more Innocents than there are tokens: {', '.join(shortages)}",
            hint="each Evasion is placed in equal numbers: raise `copies`, or add Innocents",
        )


def _pieces_are_printed(scenario: Scenario, card_set: CardSet) -> Iterator[Finding]:
    placed = {evasion for evasion, count in by_evasion(scenario, card_set).items() if count}
    cast = {id(each) for each in cast_of(scenario, card_set) if each.evasion in placed}
    lent = () if scenario.trusts_used_sets() else card_set.used
    borrowed = [each for used in lent for each in used.records if id(each.entry) in cast]
    return pieces_are_printed(scenario, card_set, borrowed)


def _room_for_innocents(scenario: Scenario, card_set: CardSet) -> Iterator[Finding]:
    """The bands nest, so each must also hold the Innocents of every lower Evasion."""
    if not (board := board_for(scenario, card_set)):
        return
    needed = 0
    for evasion, count in sorted(by_evasion(scenario, card_set).items()):
        needed += count
        if count and needed > (free := len(free_near_centre(board, evasion))):
            which = f"Evasion {evasion}" + (" or less" if needed > count else "")
            yield warning(
                "no-room-for-innocents",
                f"{quote(board.name)} has too few free squares within {evasion} of its centre "
                f"line: the Innocents of {which} need {needed}, and there are {free}",
                "map",
                hint="clear some squares near the middle, or place fewer Innocents",
            )
            return


CHECKS = (
    _known_innocents,
    _known_characters,
    *COMMON_CHECKS,
    _has_an_opponent,
    _points_are_on_the_card,
    _teams_can_capture,
    _teams_suit_the_mode,
    _usual_number,
    _enough_tokens,
    _pieces_are_printed,
    _room_for_innocents,
)
