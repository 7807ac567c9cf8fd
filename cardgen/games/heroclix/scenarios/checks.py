"""What can be wrong with a scenario."""

from collections.abc import Iterator

from cardgen.games.heroclix.rules.innocents import USUAL_EVASIONS, USUAL_MOST_ON_BOARD
from cardgen.games.heroclix.scenarios.counts import by_evasion, tokens_of, total_innocents
from cardgen.games.heroclix.scenarios.schema import Scenario
from cardgen.model.diagnostics import Finding, error, warning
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
            for finding in card_set.check_reference("characters", figure.character, *path):
                hint = finding.hint
                if finding.code == "unknown-reference":
                    hint = f"{(hint or '').rstrip('.')} (for a miniature that you own, write "
                    hint += f"`- name: {figure.character}`)"
                yield error(finding.code, finding.message, *path, hint=hint)


def _has_teams(scenario: Scenario, card_set: CardSet) -> Iterator[Finding]:
    if not scenario.teams:
        hint = "the teams decide how many Innocents are placed: add one with its `figures`"
        yield error("missing-field", "this scenario has no teams", "teams", hint=hint)


def _teams_suit_the_mode(scenario: Scenario, card_set: CardSet) -> Iterator[Finding]:
    if scenario.mode != "scenario":
        return
    for index, team in enumerate(scenario.teams):
        if team.objects:
            yield warning(
                "objects-ignored",
                "`objects` is not counted: in a scenario a team places one Innocent per figure",
                *("teams", index, "objects"),
                hint="remove it, or write `mode: regular`",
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
            hint="give up fewer `objects`, or write `mode: scenario`",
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


CHECKS = (
    _known_innocents,
    _known_characters,
    _has_teams,
    _teams_suit_the_mode,
    _usual_number,
    _enough_tokens,
)
