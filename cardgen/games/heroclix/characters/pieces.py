"""What each piece of a character holds."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from cardgen.games.heroclix.characters import by_click, dial, schema
from cardgen.games.heroclix.characters.dial import power_name
from cardgen.games.heroclix.characters.schema import TRAIT, Character, SpecialPower
from cardgen.games.heroclix.characters.stats import passenger_symbol
from cardgen.games.heroclix.characters.wheel import wheel_and_cover
from cardgen.games.heroclix.rules.carry import PASSENGER
from cardgen.games.shared import faces
from cardgen.games.shared.blocks import Stat, paragraph
from cardgen.games.shared.default_art import EMBLEM, VEHICLES
from cardgen.games.shared.miniatures import Miniature, Miniatures, Stance
from cardgen.games.shared.parts import of_card
from cardgen.model.markup import Rich, Symbols, literal, rich, symbol
from cardgen.model.pieces import Block, Piece
from cardgen.model.sets import CardSet, PartBlocks, Record
from cardgen.model.words import Words
from cardgen.model.written.values import fold, slug

_STANCES = {
    "tiny": Stance.inches(1, 0.8, 1.2),
    "standard": Stance.inches(1.4, 1.1, 1.9),
    "giant": Stance.inches(1.4, 1.3, 2.8),
    "colossal": Stance.inches(1.4, 1.4, 3.7),
}

_SAY = "heroclix.characters"
_LIST_SYMBOLS = {"improved_movement": "move", "improved_targeting": "sight"}
_SUBTITLE_LETTERS = 32  # about one line beside the art's thumbnail


def _figure(entry: Character, card_set: CardSet) -> Miniature:
    return Miniature(_STANCES[entry.size], portrait(entry), token_size=entry.token_size)


MINIATURES = Miniatures(_figure)


def card(record: Record[Character], card_set: CardSet) -> Iterator[Piece]:
    entry, words = record.entry, card_set.words
    size = words(f"heroclix.size.{entry.size}").capitalize() if entry.size != "standard" else None
    vehicle = words(f"{_SAY}.vehicle") if entry.vehicle else None
    identity = [part for part in (entry.real_name, size, vehicle) if part]
    subtitle = " · ".join(filter(None, [*identity, ", ".join(entry.keywords)]))
    has_keywords = len(subtitle) <= _SUBTITLE_LETTERS
    if not has_keywords:
        subtitle = " · ".join(identity)
    said = by_click.say(entry, record.derived, words, dial.has_room_for_rows(entry, card_set))
    piece = faces.card(
        record,
        card_set,
        subtitle=subtitle or words(f"{_SAY}.character"),
        corner=Stat(words(f"{_SAY}.points"), str(entry.points[0])),
        default_art=portrait(entry),
        blocks=[
            _symbols(entry, words),
            *dial.dial_blocks(entry, card_set, said.rows if entry.show_derived else ()),
            *dial.legend_blocks(entry, words),
            *_lists(entry, words, with_keywords=not has_keywords),
            *(_power(power, entry, card_set) for power in entry.powers),
            Block(
                "heroclix/derived.html",
                {"sentences": tuple(said.sentences)},
                at_foot=True,
                on_back=True,
            ),
        ],
    )
    context = {
        **piece.front.context,
        "point_values": tuple(map(str, entry.points)),
        "dial_label": words(f"{_SAY}.dial_side"),
    }
    yield replace(piece, front=replace(piece.front, context=context))


def _symbols(entry: Character, words: Words) -> Block:
    """The line above the dial: what a figure's base shows."""
    data = {"attack": range_and_targets(entry, words), "others": base_symbols(entry, words)}
    return Block("heroclix/facts.html", data, keep_with_next=True, on_back=True)


def base_symbols(entry: Character, words: Words) -> tuple[str, ...]:
    passenger = passenger_symbol(entry)
    shown = {
        "flight": entry.movement == "wing",
        "dolphin": entry.movement == "dolphin",
        "passenger": entry.passenger is not None,
        "indomitable": entry.indomitable,
        "sharpshooter": entry.sharpshooter,
    }
    return tuple(words(f"{_SAY}.{key}", n=passenger) for key in shown if shown[key])


def _starts(entry: Character, words: Words) -> Iterator[str]:
    """The point values that the dial has no room for, by starting click."""
    if dial.points_fit_on_dial(entry):
        return
    by_click: dict[int, list[str]] = {}
    for points, click in schema.starting_lines(entry):
        by_click.setdefault(click, []).append(str(points))
    for click, values in by_click.items():
        yield words(f"{_SAY}.start", points=words.either(values), click=click)


def _lists(entry: Character, words: Words, with_keywords: bool) -> Iterator[Block]:
    lists = {
        "starts": list(_starts(entry, words)),
        "keywords": entry.keywords if with_keywords else [],
        **ability_lists(entry, words),
    }
    text = Rich()
    for key, items in lists.items():
        if items:
            listed = ", ".join(items)
            if key in _LIST_SYMBOLS:
                text += symbol(_LIST_SYMBOLS[key]) + literal(" ")
            text += literal(words(f"{_SAY}.{key}") + ": ", bold=True)
            text += literal(listed + (" " if listed.endswith(".") else ". "))
    if text:
        yield Block("heroclix/lists.html", text=text)


def _power(power: SpecialPower, entry: Character, card_set: CardSet) -> Block:
    words, symbols = card_set.words, card_set.symbols
    lead, mark = power_lead(power, words), TRAIT
    if power.slot != TRAIT:
        mark = dial.row_symbol(entry, power.slot)
        if boxes := schema.clicks_of(entry, power):
            lead += f" ({dial.click_runs(boxes)})"
    text = power_text(power, words, symbols, said=power.printed_text())
    return paragraph(text, lead=lead, symbol=mark, symbols=symbols)


def range_and_targets(entry: Character, words: Words) -> Rich:
    reach = literal(f" {words(f'{_SAY}.range', n=entry.range)} ", bold=True)
    targets = literal(words.count(f"{_SAY}.targets", entry.targets), bold=True)
    return symbol("range") + reach + symbol("target") + targets


def ability_lists(entry: Character, words: Words) -> dict[str, list[str]]:
    """Its lists of abilities, by the key of each list's label."""

    def terrain(names: list[str]) -> list[str]:
        return [words.phrases.get(f"{_SAY}.terrain.{slug(name)}", name) for name in names]

    return {
        "team_abilities": entry.team_abilities,
        "improved_movement": terrain(entry.improved_movement),
        "improved_targeting": terrain(entry.improved_targeting),
    }


def power_lead(power: SpecialPower, words: Words) -> str:
    if power.cost is None:
        return power.name
    return words(f"{_SAY}.cost", name=power.name, n=power.cost)


def _grant_name(grant: str, words: Words) -> str:
    if grant.startswith(PASSENGER):
        return words(f"{_SAY}.passenger", n=grant.removeprefix(PASSENGER))
    return power_name(grant, words)


def power_text(power: SpecialPower, words: Words, symbols: Symbols, said: str) -> Rich:
    """A power's text is followed by the standard powers that it grants and `said` leaves out."""
    text, said = rich(power.printed_text(), symbols), fold(said)
    names = {grant: _grant_name(grant, words) for grant in power.grants}
    unsaid = [
        name for key, name in names.items() if fold(key) not in said and fold(name) not in said
    ]
    if unsaid:
        grants = words(f"{_SAY}.grants", powers=words.both(unsaid))
        text += literal(f" {grants}" if text else grants, italic=True)
    return text


def portrait(entry: Character) -> str:
    """A hero called Tiger is no tiger, so only a Vehicle goes by its name."""
    return VEHICLES.fitting(entry.name) if entry.vehicle else EMBLEM


def dial_pieces(record: Record[Character], card_set: CardSet) -> Iterator[Piece]:
    return wheel_and_cover(record, card_set, portrait(record.entry))


def _dial_part(record: Record[Character], card_set: CardSet) -> Iterator[Block]:
    """The legend stays with the dial, or only a colour would name each power."""
    yield dial.whole_dial(record.entry, card_set)
    yield from dial.legend_blocks(record.entry, card_set.words)


def _derived_part(record: Record[Any], card_set: CardSet, has_rows: bool = True) -> Iterator[Block]:
    said = by_click.say(record.entry, record.derived, card_set.words, has_rows)
    if said.rows:
        yield dial.whole_rows(record.entry, card_set, said.rows)
    if said.sentences:
        yield Block("heroclix/derived.html", {"sentences": tuple(said.sentences)})


def derived_sentences(record: Record[Any], card_set: CardSet) -> Iterator[Block]:
    return _derived_part(record, card_set, has_rows=False)


_SORTED = {
    "heroclix/facts.html": "stats",
    "heroclix/dial.html": "dial",
    "heroclix/legend.html": "dial",
    "heroclix/by_click.html": "derived",
}
PARTS: dict[str, PartBlocks] = {
    "dial": _dial_part,
    **of_card(card, "powers", "stats", also=_SORTED),
    "derived": _derived_part,
}
