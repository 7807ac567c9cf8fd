"""What each piece of an object holds."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import ceil

from cardgen.games.heroscape.characters.army_card import army_card, hit_zone_part
from cardgen.games.heroscape.common import (
    dotted,
    points,
    stance,
    stat,
    stature,
    true_height,
    version_name,
)
from cardgen.games.heroscape.geometry.footprints import laid_out, page_parts
from cardgen.games.heroscape.objects.schema import Object
from cardgen.games.heroscape.objects.stats import lives
from cardgen.games.heroscape.settings import hex_size, version_of
from cardgen.games.shared import faces
from cardgen.games.shared.blocks import Stat, panel, stats
from cardgen.games.shared.caveats import caveat, texts_of, topic
from cardgen.games.shared.default_art import SCENERY
from cardgen.games.shared.miniatures import Miniature, Miniatures
from cardgen.games.shared.powers import power_blocks
from cardgen.model.markup import Rich
from cardgen.model.pieces import Block, Piece
from cardgen.model.sets import CardSet, Derived, Record
from cardgen.model.words import Words

_TOPICS = {
    "heroscape.object.its_throw": topic(
        r"thr[oe]w|hurl|lift|pick\w* (?:it )?up|land(?:s|ing)\b|super\W?strength",
        r"lanz[aá]|arroj|levant|aterri|s[uú]per\W?fuerza",
    ),
}
_MOST_BOXES_IN_A_ROW = 10
_MOST_BOXES_WITH_DICE = 8
_FEWEST_COLUMNS = 5  # so that a short track does not become one wide bar


def object_picture(entry: Object) -> str:
    return SCENERY.fitting(entry.name)


def _figure(entry: Object, card_set: CardSet) -> Miniature:
    standing = stance(entry, card_set, min(entry.hexes, 2))
    return Miniature(standing, object_picture(entry), remark=true_height(entry, card_set))


MINIATURES = Miniatures(_figure)


def _numbers(entry: Object, derived: Derived, words: Words) -> Iterator[Stat]:
    yield stat(words, "defense", entry.defense, "shield")
    if derived["throw_range"]:
        yield stat(words, "range", derived["throw_range"], "throw", "throw_range")
        yield stat(words, "attack", derived["throw_dice"], "skull", "throw_dice")


def _track(entry: Object, derived: Derived, card_set: CardSet) -> Block:
    """The wound track has a box for each life. It shows the dice too, if they fall with life."""
    dice = None if version_of(card_set).dice_by_size else derived["dice_by_life"]
    rows = ceil(entry.life / (_MOST_BOXES_WITH_DICE if dice else _MOST_BOXES_IN_A_ROW))
    data = {
        "title": card_set.words("heroscape.track.with_dice" if dice else "heroscape.track.plain"),
        "boxes": tuple((life, dice[str(life)] if dice else None) for life in lives(entry)),
        "columns": max(_FEWEST_COLUMNS, ceil(entry.life / rows)),
    }
    return Block("heroscape/track.html", data)


def _throw(entry: Object, derived: Derived, card_set: CardSet, *, tracked: bool = True) -> Block:
    words, version = card_set.words, version_of(card_set)

    def row(key: str, value: str, **numbers: object) -> tuple[str, Rich]:
        return words(f"heroscape.object.{key}"), words.rich(f"heroscape.{value}", **numbers)

    rules = version_name(version, words)
    if not derived["throw_range"]:
        why = row("fixed", "object.too_big" if entry.size else "object.no_size")
        return panel(dotted(words("heroscape.object.throwing"), rules), [why])
    rows = [row("hits", f"{version.name}.hits")]
    if version.dice_by_size:
        rows.append(row("suffers", "object.wounded", mean=words.number(derived["mean_skulls"])))
    else:
        rows.append(row("suffers", "object.defends"))
    if not (tracked or version.dice_by_size):
        rows.insert(0, (words("heroscape.throws.dice"), words.rich("heroscape.throws.life_left")))
    if reach := derived["throw_range_anyone"]:
        rows.append(row("anyone", "throws.range", n=reach))
    if entry.hexes > 1:
        ground = "even_ground" if version.needs_even_ground else "one_level"
        rows.append(row("lands", f"object.{ground}", n=entry.hexes))
    return panel(dotted(words("heroscape.throws.strong"), rules), rows)


def _card(
    record: Record[Object], card_set: CardSet, subtitle: str, blocks: Iterable[Block]
) -> Piece:
    entry, words = record.entry, card_set.words
    return faces.card(
        record,
        card_set,
        subtitle=subtitle,
        blocks=blocks,
        corner=Stat(words("heroscape.stat.life"), str(entry.life)),
        default_art=object_picture(entry),
    )


def card_pieces(record: Record[Object], card_set: CardSet) -> Iterator[Piece]:
    entry, words = record.entry, card_set.words
    hexes = words.count("heroscape.hexes", entry.hexes)
    subtitle = dotted(words("heroscape.object.kind"), stature(entry, words), hexes)
    numbers = filter(None, (*_numbers(entry, record.derived, words), points(entry, words)))
    blocks = [
        stats(*numbers),
        _track(entry, record.derived, card_set),
        *power_blocks(entry.powers, card_set.symbols),
        *caveat(_TOPICS, texts_of(entry.powers), words),
        _throw(entry, record.derived, card_set),
    ]
    yield _card(record, card_set, subtitle, blocks)


def army_card_pieces(record: Record[Object], card_set: CardSet) -> Iterator[Piece]:
    entry, words = record.entry, card_set.words
    # Wound markers lie on an army card, so it has no track.
    blocks = [
        *power_blocks(entry.powers, card_set.symbols),
        *caveat(_TOPICS, texts_of(entry.powers), words),
        _throw(entry, record.derived, card_set, tracked=False),
    ]
    card = _card(record, card_set, words("heroscape.object.kind"), blocks)
    defense, *throw = _numbers(entry, record.derived, words)
    hexes = Stat(words("heroscape.stat.hexes"), str(entry.hexes))
    left, right = (throw, [hexes, defense]) if throw else ([hexes], [defense])
    yield army_card(card, record, words, left=left, right=right, stand_in="block.svg")


def hit_zone(record: Record[Object], card_set: CardSet) -> list[Block]:
    return hit_zone_part(record, "block.svg")


def footprints(record: Record[Object], card_set: CardSet) -> Iterator[Piece]:
    """A footprint takes the name, art and colours of the object's card."""
    entry, card = record.entry, _card(record, card_set, "", []).front
    size, words = hex_size(card_set), card_set.words
    parts = page_parts(entry.hexes, size)
    for number, part in enumerate(parts, 1):
        shape, layout = laid_out(part, parts, size)
        label = words("heroscape.part", n=number, total=len(parts)) if parts[1:] else ""
        context = {
            "name": entry.name,
            "stats": (
                stat(words, "life", entry.life, "life"),
                stat(words, "defense", entry.defense, "shield"),
            ),
            "part": label,
            **layout,
        }
        face = replace(
            card, template="heroscape/footprint.html", shape=shape, context=context, blocks=()
        )
        yield Piece("footprints", face, part=f"footprint-{number}" if label else "footprint")
