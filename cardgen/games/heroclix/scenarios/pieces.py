"""What each piece of a scenario holds."""

from collections.abc import Iterator

from cardgen.games.heroclix.innocents.pieces import ring_color
from cardgen.games.heroclix.scenarios.schema import Scenario, Team
from cardgen.games.heroclix.scenarios.stats import cast_of
from cardgen.games.shared import faces
from cardgen.games.shared.blocks import Stat, panel, paragraph
from cardgen.games.shared.caveats import caveat, topic
from cardgen.games.shared.maps.measures import near_centre
from cardgen.games.shared.scenarios import page as shared_page
from cardgen.games.shared.scenarios import pieces as shared
from cardgen.games.shared.scenarios.stats import board_for
from cardgen.model.maps import Board, Mark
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


def _notes(team: Team, mode: str, words: Words) -> list[str]:
    notes = [words(f"{_KEY}.heroic")] if team.heroic else []
    if team.objects and mode == "scenario":  # else they are why it places Innocents
        objects = words.count(f"{_KEY}.objects", team.objects)
        notes.insert(0, words(f"{_KEY}.gives_up", objects=objects))
    return notes


def _cast(scenario: Scenario, card_set: CardSet) -> Iterator[Block]:
    if scenario.innocents:
        names = ", ".join(each.name for each in cast_of(scenario, card_set))
        yield paragraph(literal(names), lead=card_set.words(f"{_KEY}.innocents"))


def _rosters(scenario: Scenario, card_set: CardSet) -> Iterator[Block]:
    for number, team in enumerate(scenario.teams, 1):
        notes = _notes(team, scenario.mode, card_set.words)
        yield from shared.roster(scenario, number, card_set, notes)
    yield from _cast(scenario, card_set)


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


def _reasons(team: Derived, mode: str, words: Words) -> str:
    """Why a team places as many as it does."""
    basis = "objects" if mode == "regular" else "figures"
    reasons = words.count(f"{_KEY}.{basis}", team[basis])
    if team["leaders"]:
        reasons += " + " + words(f"{_KEY}.leaders", n=team["leaders"])
    return reasons


def _who_places(mode: str, derived: Derived, card_set: CardSet) -> Block:
    words, rows = card_set.words, []
    for number, team in enumerate(derived["by_team"], 1):
        name = literal(shared.team_name(team["name"], number, card_set), bold=True)
        rows.append((name + literal(f" · {_reasons(team, mode, words)}"), str(team["innocents"])))
    return panel(words(f"{_KEY}.who"), rows)


def card(record: Record[Scenario], card_set: CardSet) -> Iterator[Piece]:
    scenario, derived, words = record.entry, record.derived, card_set.words
    subtitle = shared.subtitle(scenario, card_set, words(f"{_KEY}.mode.{scenario.mode}"))
    if scenario.rounds:
        subtitle += " · " + words.count(f"{shared.KEY}.length", scenario.rounds)
    yield faces.card(
        record,
        card_set,
        subtitle=subtitle,
        blocks=[
            *_placement(derived, words),
            *shared.rules(scenario, card_set),
            *_rosters(scenario, card_set),
            *caveat(_TOPICS, [scenario.text or ""], words),
            _who_places(scenario.mode, derived, card_set),
        ],
        corner=Stat(words(f"{_KEY}.innocents"), str(derived["innocents"])),
        default_art=shared.DEFAULT_ART,
    )


def _bands(board: Board, derived: Derived, words: Words) -> Iterator[shared_page.KeyLine]:
    counts = {int(evasion): n for evasion, n in derived["by_evasion"].items() if n}
    for evasion, count in sorted(counts.items()):
        if not (places := tuple(near_centre(board, evasion))):
            continue
        rows = [row + 1 for _, row in places]
        yield shared_page.KeyLine(
            Mark("band", words("heroclix.evasion")[:1] + str(evasion), places, ring_color(evasion)),
            f"{count}\u00a0×\u00a0{words('heroclix.evasion')}\u00a0{evasion}",
            words(f"{_KEY}.rows", first=min(rows), last=max(rows)),
        )


def page(record: Record[Scenario], card_set: CardSet) -> Iterator[Piece]:
    scenario, derived, words = record.entry, record.derived, card_set.words
    board = board_for(scenario, card_set)
    notes = {}
    for number, (team, share) in enumerate(zip(scenario.teams, derived["by_team"], strict=True), 1):
        why = _reasons(share, scenario.mode, words)
        places = [words.count(f"{_KEY}.places", share["innocents"], why=why)]
        said = [*(places if share["innocents"] else ()), *_notes(team, scenario.mode, words)]
        notes[number] = " ".join(f"{each.rstrip('.')}." for each in said)
    more = shared_page.Additions(
        kind=words(f"{_KEY}.mode.{scenario.mode}"),
        corner=Stat(words(f"{_KEY}.innocents"), str(derived["innocents"])),
        key_title=words(f"{_KEY}.bands"),
        key=tuple(_bands(board, derived, words)) if board else (),
        notes=notes,
        set_up=(
            *(() if board else _placement(derived, words)),
            *_cast(scenario, card_set),
            *caveat(_TOPICS, [scenario.text or ""], words),
        ),
    )
    return shared_page.page(record, card_set, more)
