"""What can be wrong with a scenario."""

from collections import Counter
from collections.abc import Iterator

from cardgen.games.heroclix.bystanders.schema import Bystander
from cardgen.games.heroclix.characters.schema import clicks_with
from cardgen.games.heroclix.rules.innocents import USUAL_EVASIONS, USUAL_MOST_ON_BOARD
from cardgen.games.heroclix.rules.powers import LEADERSHIP
from cardgen.games.heroclix.scenarios.schema import Scenario
from cardgen.games.heroclix.scenarios.stats import (
    by_evasion,
    card_of,
    known_points,
    leads,
    section_of,
    start_at,
    team_points,
    tokens_of,
    total_innocents,
)
from cardgen.model.diagnostics import Finding, error, quote, warning
from cardgen.model.fixes import NewField
from cardgen.model.hints import setting
from cardgen.model.sets import CardSet


def _known_innocents(scenario: Scenario, card_set: CardSet) -> Iterator[Finding]:
    for index, name in enumerate(scenario.innocents):
        yield from card_set.check_reference("innocents", name, "innocents", index)


def _known_characters(scenario: Scenario, card_set: CardSet) -> Iterator[Finding]:
    for team_index, team in enumerate(scenario.teams):
        for index, figure in enumerate(team.figures):
            if figure.character is None:
                continue
            path = "teams", team_index, "figures", index, "character"
            section = section_of(figure.character, card_set)
            for finding in card_set.check_reference(section, figure.character, *path):
                hint = finding.hint
                if finding.code == "unknown-reference":
                    hint = f"{(hint or '').rstrip('.')} (for a miniature that you own, write "
                    hint += f"`- name: {figure.character}`)"
                yield error(finding.code, finding.message, *path, hint=hint)


def _has_teams(scenario: Scenario, card_set: CardSet) -> Iterator[Finding]:
    if not scenario.teams:
        hint = "the teams decide how many Innocents are placed: add one with its `figures`"
        yield error("missing-field", "this scenario has no teams", "teams", hint=hint)
    elif len(scenario.teams) == 1:
        message = "this scenario has one team, so it has no opponent and only its Innocents count"
        hint = "add the other side to `teams`. In a spreadsheet's cell, `;` parts teams"
        yield warning("one-team", message, "teams", hint=hint)


def _teams_differ(scenario: Scenario, card_set: CardSet) -> Iterator[Finding]:
    names = [(team.name or "").casefold() for team in scenario.teams]
    for index, name in enumerate(names):
        if name and name in names[:index]:
            shown = quote(scenario.teams[index].name or name)
            message = f"two teams are called {shown}, so the card cannot tell them apart"
            hint = "rename one, or list all the figures under one team"
            yield warning("duplicate-team", message, "teams", index, "name", hint=hint)
            return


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


def _teams_are_within_points(scenario: Scenario, card_set: CardSet) -> Iterator[Finding]:
    if scenario.points is None:
        return
    over = {}
    for index, team in enumerate(scenario.teams):
        if (known := known_points(team, card_set)) > scenario.points:
            name = quote(team.name) if team.name else f"team {index + 1}"
            least = "at least " if team_points(team, card_set) is None else ""
            over[index] = f"{name} costs {least}{known}"
    if over:
        yield warning(
            "team-over-points",
            f"each team may field {scenario.points} points, but {' and '.join(over.values())}",
            *("teams", min(over)),
            hint="drop a figure, or raise the scenario's `points`. A character with several point "
            "values counts its first, unless you give that figure `points`",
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


def _enough_figures(scenario: Scenario, card_set: CardSet) -> Iterator[Finding]:
    """A character with no token or standee is a miniature, which its owner counts."""
    needed: Counter[int] = Counter()
    cards = {}
    for figure in (figure for team in scenario.teams for figure in team.figures):
        if card := card_of(figure, card_set):
            cards[id(card)] = card
            needed[id(card)] += figure.count
    shortages = []
    for key, card in cards.items():
        asked = card.asked_for()
        usual = ("",) if isinstance(card, Bystander) else ()
        each = sum(asked.get(name, 0) for name in (*usual, "token", "standee", "paper-mini"))
        if each and (printed := each * card.copies) < needed[key]:
            shortages.append(f"{needed[key]} of {quote(card.name)} (only {printed} printed)")
    if shortages:
        yield warning(
            "too-few-tokens",
            f"this scenario fields more figures than there are tokens: {', '.join(shortages)}",
            "teams",
            hint="raise that entry's `copies`, or count its pieces: `pieces: {card: 1, token: 3}`",
        )


CHECKS = (
    _known_innocents,
    _known_characters,
    _has_teams,
    _teams_differ,
    _points_are_on_the_card,
    _teams_are_within_points,
    _teams_can_capture,
    _teams_suit_the_mode,
    _usual_number,
    _enough_tokens,
    _enough_figures,
)
