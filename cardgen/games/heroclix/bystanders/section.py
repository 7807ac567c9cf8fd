"""The `bystanders` section: a token with the values on its front and the powers on its back."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from cardgen.games.heroclix.bystanders import wording
from cardgen.games.heroclix.bystanders.schema import CHECKS, Bystander
from cardgen.games.heroclix.characters.dial import INKS, row_symbol
from cardgen.games.heroclix.characters.schema import TRAIT, cells
from cardgen.games.heroclix.characters.stats import derive
from cardgen.games.heroclix.characters.wording import range_and_targets
from cardgen.games.heroclix.rules.powers import COLOR_OF, ROWS, SPECIAL
from cardgen.games.heroclix.text_backs import with_text
from cardgen.games.shared import faces
from cardgen.games.shared.blocks import Stat, paragraph, stats
from cardgen.games.shared.default_art import DefaultArt
from cardgen.model.markup import rich
from cardgen.model.pieces import Piece
from cardgen.model.sets import CardSet, Record, Section

_NEUTRAL_ART = "👤"
_ART = DefaultArt({
    "🤖": "robot bot android droid", "🐕": "dog hound perro", "🐈": "cat gato", "🐺": "wolf lobo",
    "🦁": "lion león", "🐅": "tiger tigre", "🐀": "rat rata", "🐍": "snake serpent serpiente",
    "🐜": "ant hormiga", "🐝": "bee abeja", "🐦": "bird pájaro", "🦈": "shark tiburón",
    "🐉": "dragon", "👻": "ghost fantasma", "🧟": "zombie zombi", "💀": "skeleton esqueleto",
    "🥷": "ninja", "👮": "police cop policía", "👽": "alien", "🦅": "eagle águila",
    "🕷️": "spider araña", "🐇": "rabbit conejo", "🐎": "horse caballo", "🐻": "bear oso",
})  # fmt: skip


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


def _token(record: Record[Bystander], card_set: CardSet) -> Iterator[Piece]:
    entry, words = record.entry, card_set.words
    kind = words("heroclix.bystanders.bystander")
    points = [words("heroclix.points", n=each) for each in entry.points]
    context = {
        "name": record.name,
        "label": " · ".join([*points, *wording.nature(entry, words)]) or kind,
        "range": entry.range,
        "targets": entry.targets,
        "rows": tuple(_rows(entry)),
        "has_trait": any(power.slot == TRAIT for power in entry.powers),
    }
    token = faces.token(record, card_set, value=None, default_art=_default_art(entry))
    front = replace(token.front, template="heroclix/bystander.html", context=context)
    text = wording.paragraphs(entry, words, card_set.symbols)
    if entry.flavor:
        text.append(rich(entry.flavor, card_set.symbols))
    (card,) = _card(record, card_set)
    yield with_text(replace(token, front=front), text, card, record, card_set, "powers")


def _card(record: Record[Bystander], card_set: CardSet) -> Iterator[Piece]:
    entry, words = record.entry, card_set.words
    values = (
        Stat(words(f"heroclix.bystanders.{name}"), row.value, row.symbol, row.color or "#e4e6ea")
        for name, row in zip(ROWS, _rows(entry), strict=True)
    )
    points = [Stat(words("heroclix.characters.points"), str(each)) for each in entry.points]
    card = faces.card(
        record,
        card_set,
        subtitle=" · ".join(
            [words("heroclix.bystanders.bystander"), *wording.nature(entry, words)]
        ),
        corner=points[0] if points else None,
        default_art=_default_art(entry),
        blocks=[
            stats(*values),
            paragraph(range_and_targets(entry, words)),
            *map(paragraph, wording.paragraphs(entry, words, card_set.symbols)),
        ],
    )
    yield replace(card, part="card")


BYSTANDERS = Section(
    "bystanders",
    "Figures of one click, as 1.5-inch tokens with their powers on the back.",
    Bystander,
    _token,
    derive,
    CHECKS,
    more_pieces={"card": _card},
)
