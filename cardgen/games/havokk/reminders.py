"""The generated reminder cards. The language holds their sentences, the rules their numbers."""

from collections.abc import Iterator

from cardgen.games.havokk.encumbrance import loads
from cardgen.games.havokk.encumbrance.loads import Tile
from cardgen.games.havokk.encumbrance.pieces import ART, card_blocks, page_blocks
from cardgen.games.havokk.encumbrance.schema import homebrew_table, table_in_force
from cardgen.games.havokk.geometry import diagrams
from cardgen.games.havokk.rules import movement, sizes
from cardgen.games.shared.blocks import point, table
from cardgen.games.shared.diagrams import overleaf
from cardgen.games.shared.reminders import Generated, reminders
from cardgen.model.pieces import Block
from cardgen.model.sets import CardSet

_MOVEMENT = "havokk.reminders.movement"
_FALLING = "havokk.reminders.falling"
_SIZE = "havokk.reminders.size"
_SIGHT = "havokk.reminders.sight"
_BLOCKERS = {"small": 0, "medium": 0.4, "large": 1}  # by size, the shade of its tile


def _movement(card_set: CardSet) -> Iterator[Block]:
    words, say = card_set.words, card_set.words.rich
    yield point("move", say(f"{_MOVEMENT}.move", units=movement.USUAL_MOVE))
    yield diagrams.moving(words)
    yield point("passenger", say(f"{_MOVEMENT}.passing"))
    yield diagrams.closed_diagonal(words)
    yield overleaf(point("climb", say(f"{_MOVEMENT}.height", cost=movement.MOVE_PER_HEIGHT)))
    yield diagrams.elevation(words)
    yield point("wing", say(f"{_MOVEMENT}.flying"))
    half, laden = map(loads.fraction, (movement.SWIM, movement.SWIM_AT_FULL_LOAD))
    yield point("swim", say(f"{_MOVEMENT}.swimming", half=half, laden=laden))
    yield point("no", say(f"{_MOVEMENT}.no_attacks"))


def _falling(card_set: CardSet) -> Iterator[Block]:
    words = card_set.words
    yield point("climb", words.rich(f"{_FALLING}.climb", units=movement.CLIMB_CHECK_FROM))
    yield point("fall", words.rich(f"{_FALLING}.fail", by=movement.FALLS_IF_FAILED_BY))
    yield point("dice", words.rich(f"{_FALLING}.hanging"))
    harmful = (
        Tile(
            str(fall.share),
            f"{fall.least}–{fall.most}",
            words(f"{_FALLING}.of_hp"),
            float(fall.share),
        )
        for fall in movement.FALLS
    )
    safe = Tile("0", f"0–{movement.SAFE_FALL}", words(f"{_FALLING}.unhurt"))
    deadly = Tile("", f"{movement.DEADLY_FALL}+", words(f"{_FALLING}.defeated"), 1, "skull")
    yield loads.tiles(words(f"{_FALLING}.damage"), (safe, *harmful, deadly), at_foot=True)


def _size(card_set: CardSet) -> Iterator[Block]:
    words = card_set.words
    sides = {size: words(f"{_SIZE}.up_to", n=most) for size, most in sizes.LONGEST_SIDE.items()}
    sides["large"] = words(f"{_SIZE}.under", n=sizes.COLOSSAL_FROM)
    sides["colossal"] = words(f"{_SIZE}.from", n=sizes.COLOSSAL_FROM)
    yield diagrams.reach(words)
    yield point("height", words.rich(f"{_SIZE}.measure"))
    yield point("move", words.rich(f"{_SIZE}.treading"))
    yield table(
        [words(f"{_SIZE}.size"), words(f"{_SIZE}.side"), words("havokk.reach")],
        [
            [words(f"havokk.size.{size}").capitalize(), sides[size], str(reach)]
            for size, reach in sizes.REACH.items()
        ],
        first_column=28,
    )


def _sight(card_set: CardSet) -> Iterator[Block]:
    words = card_set.words
    yield diagrams.sight("medium", _BLOCKERS, words)
    yield point("sight", words.rich(f"{_SIGHT}.line"))
    yield point("height", words.rich(f"{_SIGHT}.compare"))
    yield point("no", words.rich(f"{_SIGHT}.spirit", penalty=words.number(-sizes.SPIRIT_PENALTY)))
    yield point("dice", words.rich(f"{_SIGHT}.fate"))
    outcomes = {sizes.sight("medium", size, "medium"): shade for size, shade in _BLOCKERS.items()}
    tiles = (
        Tile(words(f"{_SIGHT}.{outcome}"), words(f"{_SIGHT}.when_{outcome}"), burden=shade)
        for outcome, shade in outcomes.items()
    )
    title = words("havokk.suggested", title=words(f"{_SIGHT}.blocker"))
    yield loads.tiles(title, tiles, at_foot=True)


def _table_name(card_set: CardSet) -> str | None:
    homebrew = homebrew_table(card_set)
    return homebrew.name if homebrew else None


REMINDERS = reminders(
    Generated("movement", _MOVEMENT, _movement, "move", "👣"),
    Generated("falling", _FALLING, _falling, "climb", "🧗🏽"),
    Generated("size", _SIZE, _size, "height", "🦣"),
    Generated("line-of-sight", _SIGHT, _sight, "sight", "🔭"),
    Generated(
        "encumbrance",
        "havokk.reminders.encumbrance",
        lambda card_set: card_blocks(table_in_force(card_set), card_set.words),
        "load",
        ART,
        page_blocks=lambda card_set: page_blocks(table_in_force(card_set), card_set.words),
        subtitle=_table_name,
    ),
)
