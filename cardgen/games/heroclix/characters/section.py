"""The `characters` section: a card with the dial, its powers, and what the rules derive."""

from collections.abc import Iterator

from cardgen.games.heroclix.characters import by_click, dial, schema, wording
from cardgen.games.heroclix.characters.checks import CHECKS
from cardgen.games.heroclix.characters.miniatures import MINIATURES, portrait
from cardgen.games.heroclix.characters.pricing.prices import prices
from cardgen.games.heroclix.characters.schema import TRAIT, Character, SpecialPower
from cardgen.games.heroclix.characters.stats import derive, passenger_symbol
from cardgen.games.heroclix.characters.wheel_pieces import dial_pieces
from cardgen.games.heroclix.characters.wheel_sizing import wheel_holds_dial
from cardgen.games.heroclix.rules.powers import SPECIAL
from cardgen.games.shared import faces
from cardgen.games.shared.blocks import Stat, paragraph
from cardgen.model.markup import Rich, literal
from cardgen.model.pieces import Block, Piece
from cardgen.model.sets import CardSet, Record, Section
from cardgen.model.words import Words

_SAY = "heroclix.characters"
_SUBTITLE_LETTERS = 32  # about one line beside the art's thumbnail


def _pieces(record: Record[Character], card_set: CardSet) -> Iterator[Piece]:
    entry, words = record.entry, card_set.words
    size = words(f"heroclix.size.{entry.size}").capitalize() if entry.size != "standard" else None
    vehicle = words(f"{_SAY}.vehicle") if entry.vehicle else None
    identity = [part for part in (entry.real_name, size, vehicle) if part]
    subtitle = " · ".join(filter(None, [*identity, ", ".join(entry.keywords)]))
    has_keywords = len(subtitle) <= _SUBTITLE_LETTERS
    if not has_keywords:
        subtitle = " · ".join(identity)
    said = by_click.say(entry, record.derived, words, dial.has_room_for_rows(entry, card_set))
    yield faces.card(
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


def _symbols(entry: Character, words: Words) -> Block:
    """The line above the dial: what a figure's base shows."""
    passenger = passenger_symbol(entry)
    shown = {
        "flight": entry.movement == "wing",
        "dolphin": entry.movement == "dolphin",
        "passenger": entry.passenger is not None,
        "indomitable": entry.indomitable,
        "sharpshooter": entry.sharpshooter,
    }
    others = tuple(words(f"{_SAY}.{key}", n=passenger) for key in shown if shown[key])
    data = {"attack": wording.range_and_targets(entry, words), "others": others}
    return Block("heroclix/facts.html", data, keep_with_next=True, on_back=True)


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
        **wording.ability_lists(entry, words),
    }
    text = Rich()
    for key, items in lists.items():
        if items:
            listed = ", ".join(items)
            text += literal(words(f"{_SAY}.{key}") + ": ", bold=True)
            text += literal(listed + (" " if listed.endswith(".") else ". "))
    if text:
        yield Block("heroclix/lists.html", text=text)


def _power(power: SpecialPower, entry: Character, card_set: CardSet) -> Block:
    words, symbols = card_set.words, card_set.symbols
    lead, mark = wording.power_lead(power, words), TRAIT
    if power.slot != TRAIT:
        mark = dial.row_symbol(entry, power.slot)
        row = enumerate(schema.cells(entry, power.slot), 1)
        if boxes := [click for click, cell in row if cell.power == SPECIAL]:
            lead += f" ({dial.click_runs(boxes)})"
    text = wording.power_text(power, words, symbols, said=power.text or "")
    return paragraph(text, lead=lead, symbol=mark, symbols=symbols)


CHARACTERS = Section(
    "characters",
    "Figures with a combat dial, as cards.",
    Character,
    _pieces,
    derive,
    (*CHECKS, wheel_holds_dial),
    more_pieces={"token": MINIATURES.tokens, "standee": MINIATURES.standees, "dial": dial_pieces},
    prices=prices,
)
