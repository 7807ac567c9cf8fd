"""What a character's card, token and standee hold."""

from collections.abc import Iterator
from typing import NamedTuple

from cardgen.games.havokk.characters.schema import Character
from cardgen.games.havokk.characters.stats import burden, held, total_burden
from cardgen.games.havokk.common import LOAD_TOPICS, table_note
from cardgen.games.havokk.encumbrance import loads
from cardgen.games.havokk.encumbrance.loads import Tile
from cardgen.games.havokk.rules import movement
from cardgen.games.shared import faces
from cardgen.games.shared.blocks import Stat, paragraph, text_blocks
from cardgen.games.shared.caveats import caveat, texts_of, topic
from cardgen.games.shared.default_art import CREATURES
from cardgen.games.shared.miniatures import Miniature, Miniatures, Stance
from cardgen.games.shared.powers import power_blocks
from cardgen.model.markup import literal
from cardgen.model.pieces import Block, Piece
from cardgen.model.sets import CardSet, Record

_TOPICS = {
    **LOAD_TOPICS,
    "havokk.topics.swim": topic(r"sw[iau]m|water|sinks?\b", r"nad(?:ar|ador|ando|o\b)|agua|hunde"),
    "havokk.topics.reach": topic(r"reach\b", "alcance"),
    "havokk.topics.fall": topic(r"fall", r"caída|cae[rn]?\b|caiga"),
}

# The rules give a unit no length, so these measures are ours.
_STANCES = {
    "tiny": Stance.inches(0.85, 0.7, 1),
    "small": Stance.inches(1, 0.8, 1.35),
    "medium": Stance.inches(1.4, 1.1, 1.9),
    "large": Stance.inches(2, 1.4, 2.7),
    "colossal": Stance.inches(2.8, 1.6, 3.6),
}


class Ladder(NamedTuple):
    """One look-up on a character's card: each step is a tile's label and its value."""

    title: str
    steps: tuple[Tile, ...]
    note: str = ""


def _holdings(entry: Character, card_set: CardSet) -> Iterator[Block]:
    words, table = card_set.words, entry.load_table(card_set)
    lists: dict[str, list[str]] = {}
    for thing in held(entry, card_set):
        span, liftable = burden(thing, entry, card_set)
        text = thing.name if thing.number == 1 else f"{thing.name}\u00a0×{thing.number}"
        if not liftable:
            text += f" ({words('havokk.unliftable')})"
        elif span.high:
            text += f"\u00a0({loads.load_range(span, table, words)})"
        lists.setdefault(thing.field, []).append(text)
    for field, texts in lists.items():
        yield paragraph(literal(", ".join(texts) + "."), lead=words(f"havokk.character.{field}"))
    total = total_burden(entry, card_set).span
    if total.low != total.high:
        shown, point = loads.load_range(total, table, words), loads.counted_point(table, words)
        yield paragraph(words.rich("havokk.character.range", range=shown, point=point))


def _panel(record: Record[Character], card_set: CardSet) -> Block:
    words, derived = card_set.words, record.derived
    moves = tuple(
        Tile(str(band["move"]), "≤" + loads.percent(band["up_to"], words))
        for band in derived["move_by_load"]
    )
    falls = tuple(
        Tile(str(damage), heights.replace("-", "–"), words("havokk.hp"))
        for heights, damage in derived["fall_damage"].items()
    )
    deadly = Tile("", f"{movement.DEADLY_FALL}+", symbol="skull")
    suggested = record.entry.load_table(card_set).has_suggested_bands
    note = words("havokk.character.suggested") if suggested else ""
    rows = (
        Ladder(words("havokk.character.move_by_load"), moves, note),
        Ladder(words("havokk.character.fall"), (*falls, deadly), words("havokk.character.units")),
    )
    return Block("havokk/ladders.html", {"rows": rows}, at_foot=True, on_back=True)


def card(record: Record[Character], card_set: CardSet) -> Iterator[Piece]:
    entry, derived, words = record.entry, record.derived, card_set.words
    table = entry.load_table(card_set)
    load = table.counted(total_burden(entry, card_set).span)
    checks = {"havokk.vigor": entry.vigor, "havokk.spirit": entry.spirit}
    numbers = (
        *(Tile(str(n), words(key), burden=1) for key, n in checks.items() if n is not None),
        Tile(str(derived["move"]), words("havokk.move"), burden=1),
        Tile(str(derived["swim"]), words("havokk.swim"), burden=1),
        Tile(str(derived["reach"]), words("havokk.reach"), burden=1),
        Tile(words.percent(float(load), loads.load_digits(load, table)), words("havokk.load")),
    )
    about = (
        words(f"havokk.size.{derived['size']}").capitalize(),
        entry.role,
        loads.with_unit(entry.weight, words) if entry.weight else None,
    )
    traits = {"flies": entry.flies, "free_swimmer": entry.free_swimmer}
    yield faces.card(
        record,
        card_set,
        subtitle=" · ".join(filter(None, about)),
        blocks=[
            Block("havokk/banners.html", {"tiles": numbers}),
            *text_blocks(entry.text, card_set.symbols),
            *power_blocks(entry.powers, card_set.symbols),
            *(paragraph(words.rich(f"havokk.character.{key}")) for key in traits if traits[key]),
            *_holdings(entry, card_set),
            *table_note(entry, card_set),
            *caveat(_TOPICS, texts_of(entry.powers, entry.text), words),
            _panel(record, card_set),
        ],
        corner=Stat(words("havokk.hp"), str(entry.hp)),
        default_art=_miniature(entry, card_set).default_art,
    )


def _miniature(entry: Character, card_set: CardSet) -> Miniature:
    stance = _STANCES[entry.known_size() or "medium"]
    return Miniature(
        stance, CREATURES.fitting(entry.role or entry.name), token_size=entry.token_size
    )


MINIATURES = Miniatures(_miniature)
