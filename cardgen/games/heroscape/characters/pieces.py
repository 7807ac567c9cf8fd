"""What each piece of a character holds."""

from collections.abc import Iterable, Iterator

from cardgen.games.heroscape.characters.army_card import army_card, hit_zone_part
from cardgen.games.heroscape.characters.schema import Character
from cardgen.games.heroscape.common import (
    dotted,
    points,
    stance,
    stat,
    stature,
    true_height,
    version_name,
)
from cardgen.games.heroscape.settings import Settings, band_color, hex_size, version_of
from cardgen.games.shared import faces
from cardgen.games.shared.blocks import panel, stats
from cardgen.games.shared.caveats import caveat, texts_of, topic
from cardgen.games.shared.default_art import CREATURES, EMBLEM, DefaultArt
from cardgen.games.shared.fields import SMALLEST
from cardgen.games.shared.miniatures import Miniature, Miniatures
from cardgen.games.shared.powers import power_blocks
from cardgen.model.looks import Palette, palette
from cardgen.model.pieces import TOKEN, Block, Piece
from cardgen.model.sets import CardSet, Record
from cardgen.model.words import Words
from cardgen.model.written.values import fold, slug

_HUMAN = ("", "human", "humans", "humano", "humana", "humanos")
_BOWS = DefaultArt({"🏹": "archer | arquero arquera"})

_THROWING = topic(r"throw|hurl|lift|pick\w* up", r"lanz[^.]{0,30}objeto|arroj|lanzamiento|levant")
_STRONG = topic(rf"{_THROWING.pattern}|super\W?str", r"s[uú]per\W?fuer")


def portrait(entry: Character) -> str:
    """A class's picture shows a human, so it would misdraw an orc wizard."""
    human = slug(entry.species or "") in _HUMAN
    picture = CREATURES.fitting(entry.class_ if human else entry.species)
    return _BOWS.fitting(entry.class_) if picture == EMBLEM else picture


def _kind(entry: Character, words: Words) -> str:
    """The kind of unit, such as `Unique hero` or `Common squad of 3`."""
    rarity = entry.rarity or "any"
    if not entry.is_squad():
        return words(f"heroscape.hero.{rarity}")
    squad = words(f"heroscape.squad.{rarity}")
    return words("heroscape.squad.of", squad=squad, n=entry.figures) if entry.figures else squad


def _throws(record: Record[Character], card_set: CardSet) -> Iterator[Block]:
    derived, words, version = record.derived, card_set.words, version_of(card_set)
    ranges, dice = derived["throw_ranges"], derived["throw_dice"]
    if ranges:
        powers = record.entry.powers
        strength = [] if derived["super_strength"] else [power.name for power in powers]
        topics = {"heroscape.throws.its_throw": _THROWING if derived["super_strength"] else _STRONG}
        yield from caveat(topics, texts_of(powers, *strength), words)
    if derived["super_strength"]:
        data = {
            "title": dotted(words("heroscape.throws.strong"), version_name(version, words)),
            "sizes": tuple(words(f"heroscape.size.{size}") for size in ranges),
            "range_label": words("heroscape.stat.range"),
            "ranges": tuple(ranges.values()),
            "dice_label": words("heroscape.throws.dice"),
            "dice": tuple(dice.values()) if dice else (),
            "dice_note": words("heroscape.throws.life_left"),
        }
        yield Block("heroscape/throws.html", data, at_foot=True)
    elif ranges:
        rows = [
            (
                words("heroscape.throws.anyone", size=words(f"heroscape.size.{size}").lower()),
                words("heroscape.throws.range", n=reach),
            )
            for size, reach in ranges.items()
        ]
        yield panel("", rows)


def _traits(entry: Character) -> str:
    return dotted(entry.species, entry.class_, entry.personality)


def _blocks(record: Record[Character], card_set: CardSet) -> Iterator[Block]:
    entry, words = record.entry, card_set.words
    traits, size = _traits(entry), stature(entry, words)
    if traits or size:
        yield Block("heroscape/traits.html", {"traits": traits, "size": size})
    names = ("life", "move", "range", "attack", "defense")
    yield stats(*(stat(words, name, getattr(entry, name)) for name in names))
    yield from power_blocks(entry.powers, card_set.symbols)
    yield from _throws(record, card_set)


def _palette(entry: Character, card_set: CardSet) -> Palette | None:
    if entry.general is None:
        return None
    return palette(band_color(entry.general, card_set.settings_as(Settings).generals))


def _has_own_color(entry: Character, card_set: CardSet) -> bool:
    generals = card_set.settings_as(Settings).generals
    return fold(entry.general or "") in (fold(each.name) for each in generals)


def _figure(entry: Character, card_set: CardSet) -> Miniature:
    colors = _palette(entry, card_set), _has_own_color(entry, card_set)
    return Miniature(
        stance(entry, card_set),
        portrait(entry),
        *colors,
        entry.figures or 1,
        entry.token_size or max(min(TOKEN.width, hex_size(card_set)), SMALLEST),
        true_height(entry, card_set),
    )


def _card(
    record: Record[Character], card_set: CardSet, subtitle: str, blocks: Iterable[Block]
) -> Piece:
    entry = record.entry
    return faces.card(
        record,
        card_set,
        subtitle=subtitle,
        blocks=blocks,
        corner=points(entry, card_set.words),
        default_art=portrait(entry),
        palette=_palette(entry, card_set),
        keep_color=_has_own_color(entry, card_set),
    )


def card_pieces(record: Record[Character], card_set: CardSet) -> Iterator[Piece]:
    entry = record.entry
    subtitle = dotted(entry.identity, entry.general, _kind(entry, card_set.words))
    yield _card(record, card_set, subtitle, _blocks(record, card_set))


def army_card_pieces(record: Record[Character], card_set: CardSet) -> Iterator[Piece]:
    entry, words = record.entry, card_set.words
    blocks = [*power_blocks(entry.powers, card_set.symbols), *_throws(record, card_set)]
    yield army_card(
        _card(record, card_set, dotted(entry.general, _kind(entry, words)), blocks),
        record,
        words,
        left=[stat(words, "move", entry.move), stat(words, "range", entry.range)],
        right=[stat(words, "attack", entry.attack), stat(words, "defense", entry.defense)],
        stand_in="figure.svg",
        identity=entry.identity,
        traits=_traits(entry),
        figures=entry.figures if entry.is_squad() else None,
    )


def hit_zone(record: Record[Character], card_set: CardSet) -> list[Block]:
    return hit_zone_part(record, "figure.svg")


MINIATURES = Miniatures(_figure)
