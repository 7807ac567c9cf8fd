"""The generated reminder cards. The language holds their sentences, the rules their numbers."""

from collections.abc import Iterator, Mapping

from cardgen.games.heroscape.common import version_name
from cardgen.games.heroscape.geometry import diagrams
from cardgen.games.heroscape.rules import DIE_FACES, SIZES, Version
from cardgen.games.heroscape.settings import version_of
from cardgen.games.shared.blocks import heading, panel, point, step, table
from cardgen.games.shared.diagrams import overleaf
from cardgen.games.shared.reminders import Generated, reminders
from cardgen.model.pieces import Block
from cardgen.model.sets import CardSet
from cardgen.model.words import Words

_THROWING = "heroscape.reminders.throwing"
_OBJECTS = "heroscape.reminders.objects"


def _by_size(version: Version, words: Words) -> Block:
    def row(label: str, values: Mapping[str, int]) -> list[str]:
        return [words(f"heroscape.{label}"), *(str(values.get(size, "–")) for size in SIZES)]

    rows = [row("stat.range", version.strong_ranges)]
    if version.anyones_ranges:
        rows.append(row("reminders.throwing.anyone", version.anyones_ranges))
    if version.dice_by_size:
        rows.append(row("throws.dice", version.dice_by_size))
    sizes = (words(f"heroscape.size.{size}") for size in SIZES)
    return table(["", *sizes], rows, first_column=22)


def _throwing(card_set: CardSet) -> Iterator[Block]:
    words, version = card_set.words, version_of(card_set)
    yield heading(version_name(version, words))
    yield _by_size(version, words)
    who, lands, attack, after = (
        step(number, words.rich(f"heroscape.{version.name}.steps.{key}"))
        for number, key in enumerate(("who", "lands", "attack", "after"), start=1)
    )
    yield from (who, lands, diagrams.flight(version, words))
    yield from (overleaf(attack), after, diagrams.landing(version, words))
    landing = "even_ground" if version.needs_even_ground else "several_hexes"
    yield point("hex", words.rich(f"{_THROWING}.{landing}"))


def _objects(card_set: CardSet) -> Iterator[Block]:
    words = card_set.words
    for symbol in ("swords", "shield", "life", "no", "throw"):
        yield point(symbol, words.rich(f"{_OBJECTS}.points.{symbol}"))
    sides = sum(DIE_FACES.values())
    rows = [
        (words.rich(f"{_OBJECTS}.faces.{face}"), words(f"{_OBJECTS}.share", n=count, sides=sides))
        for face, count in DIE_FACES.items()
    ]
    yield panel(words(f"{_OBJECTS}.die"), rows)


REMINDERS = reminders(
    Generated("throwing", _THROWING, _throwing, "throw", "🏋🏽"),
    Generated("destructible-objects", _OBJECTS, _objects, "hex", "🏚️"),
)
