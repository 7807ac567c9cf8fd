"""What each piece of a bystander holds."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from cardgen.assets.vocabulary import word_lists
from cardgen.games.heroclix.bystanders.schema import Bystander
from cardgen.games.heroclix.characters.dial import power_name, row_symbol
from cardgen.games.heroclix.characters.pieces import (
    ability_lists,
    power_lead,
    power_text,
    range_and_targets,
)
from cardgen.games.heroclix.characters.schema import TRAIT, SpecialPower, cells
from cardgen.games.heroclix.common import with_text
from cardgen.games.heroclix.rules.powers import COLOR_OF, ROWS, SPECIAL
from cardgen.games.shared import faces
from cardgen.games.shared.blocks import Stat, paragraph, stats
from cardgen.games.shared.default_art import DefaultArt
from cardgen.model.dial_grid import INKS
from cardgen.model.markup import Rich, Symbols, literal, rich, symbol
from cardgen.model.pieces import Piece
from cardgen.model.sets import CardSet, Record
from cardgen.model.words import Words

_NEUTRAL_ART = "👤"
_ART = DefaultArt(word_lists("heroclix", "bystander_art"))

_SAY = "heroclix.characters"


class _Row(NamedTuple):
    symbol: str
    value: str
    color: str | None  # of its standard power
    special: bool


def _rows(entry: Bystander) -> Iterator[_Row]:
    for row in ROWS:
        value, power = cells(entry, row)[0]
        color = INKS[COLOR_OF[power]] if power in COLOR_OF else None
        shown = "–" if value is None else str(value)
        yield _Row(row_symbol(entry, row), shown, color, power == SPECIAL)


def _default_art(entry: Bystander) -> str:
    return _ART.fitting(entry.name) or _NEUTRAL_ART


def token(record: Record[Bystander], card_set: CardSet) -> Iterator[Piece]:
    entry, words = record.entry, card_set.words
    kind = words("heroclix.bystanders.bystander")
    points = [words("heroclix.points", n=each) for each in entry.points]
    context = {
        "name": record.name,
        "label": " · ".join([*points, *nature(entry, words)]) or kind,
        "range": entry.range,
        "targets": entry.targets,
        "rows": tuple(_rows(entry)),
        "has_trait": any(power.slot == TRAIT for power in entry.powers),
    }
    plain = faces.token(record, card_set, value=None, default_art=_default_art(entry))
    front = replace(plain.front, template="heroclix/bystander.html", context=context)
    text = paragraphs(entry, words, card_set.symbols)
    if entry.flavor:
        text.append(rich(entry.flavor, card_set.symbols))
    (spare,) = card(record, card_set)
    yield with_text(replace(plain, front=front), text, spare, record, card_set, "powers")


def card(record: Record[Bystander], card_set: CardSet) -> Iterator[Piece]:
    entry, words = record.entry, card_set.words
    values = (
        Stat(words(f"heroclix.bystanders.{name}"), row.value, row.symbol, row.color or "#e4e6ea")
        for name, row in zip(ROWS, _rows(entry), strict=True)
    )
    points = [Stat(words("heroclix.characters.points"), str(each)) for each in entry.points]
    piece = faces.card(
        record,
        card_set,
        subtitle=" · ".join([words("heroclix.bystanders.bystander"), *nature(entry, words)]),
        corner=points[0] if points else None,
        default_art=_default_art(entry),
        blocks=[
            stats(*values),
            paragraph(range_and_targets(entry, words)),
            *map(paragraph, paragraphs(entry, words, card_set.symbols)),
        ],
    )
    yield replace(piece, part="card")


def nature(entry: Bystander, words: Words) -> Iterator[str]:
    """Gives the few words that stand on the token's front."""
    if entry.autonomous:
        yield words("heroclix.bystanders.autonomous")
    if entry.size != "standard":
        yield words(f"heroclix.size.{entry.size}").capitalize()


def paragraphs(entry: Bystander, words: Words, symbols: Symbols) -> list[Rich]:
    """The back lists standard powers, special powers, and all else that the front leaves out."""
    special = (_special_power(power, entry, words, symbols) for power in entry.powers)
    return list(filter(None, (_standard_powers(entry, words), *special, _facts(entry, words))))


def _standard_powers(entry: Bystander, words: Words) -> Rich:
    text = Rich()
    for row in ROWS:
        if (power := cells(entry, row)[0].power) in COLOR_OF:
            # A line may break between powers, but not within a name.
            name = power_name(power, words).replace(" ", "\u00a0").replace("/", "/\u2060")
            text += literal(" " if text else "") + symbol(row_symbol(entry, row))
            text += literal(f"\u00a0{name}", bold=True)
    return text


def _special_power(power: SpecialPower, entry: Bystander, words: Words, symbols: Symbols) -> Rich:
    lead = power_lead(power, words)
    text = power_text(power, words, symbols, said=f"{power.name} {power.printed_text()}")
    mark = TRAIT if power.slot == TRAIT else row_symbol(entry, power.slot)
    return symbol(mark) + literal("\u00a0") + paragraph(text, lead=lead, symbols=symbols).text


def _facts(entry: Bystander, words: Words) -> Rich:
    flags = {
        "vehicle": entry.vehicle,
        "passenger": entry.passenger is not None,
        "indomitable": entry.indomitable,
        "sharpshooter": entry.sharpshooter,
    }
    lists = {"keywords": entry.keywords, **ability_lists(entry, words)}
    facts = [entry.real_name] if entry.real_name else []
    facts += (words(f"{_SAY}.{key}", n=entry.passenger) for key in flags if flags[key])
    facts += (f"{words(f'{_SAY}.{key}')}: {', '.join(lists[key])}" for key in lists if lists[key])
    return literal("\u00a0· ".join(facts)) if facts else Rich()
