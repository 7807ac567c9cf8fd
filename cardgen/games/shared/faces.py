"""Cards and tokens with the anatomy that all games share."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from cardgen.games.shared.blocks import Stat, above_foot, flavor, paragraph, typed_lines
from cardgen.games.shared.default_art import stand_in
from cardgen.model.looks import Colors, Palette
from cardgen.model.markup import rich
from cardgen.model.pieces import FULL_PAGE, TOKEN, Art, Block, Face, Piece, Shape
from cardgen.model.sets import CardSet, Record


def card(
    record: Record[Any],
    card_set: CardSet,
    *,
    subtitle: str,
    blocks: Iterable[Block],
    corner: Stat | None = None,
    symbol: str | None = None,
    default_art: str | None = None,
    palette: Palette | None = None,
    keep_color: bool = False,  # the set chose this palette, so `look` does not recolour it
    full_page: bool = False,
) -> Piece:
    """The title band ends in `corner`, else in `symbol`. The entry's flavor is added here."""
    # The panel of a set's own kind holds written fields, so `show_derived` does not hide it.
    keeps_panel = record.entry.show_derived or record.section.kind
    body = [block for block in blocks if keeps_panel or not block.at_foot]
    for term in record.explained:
        text = rich(term.text, card_set.symbols)
        body = above_foot(body, [paragraph(text, lead=term.name, symbols=card_set.symbols)])
    if record.entry.flavor:
        body = above_foot(body, [flavor(rich(record.entry.flavor, card_set.symbols))])
    context = {
        "name": record.printed_name,
        "subtitle": subtitle,
        "corner": corner,
        "symbol": symbol,
        "set_title": card_set.title,
        "game_title": card_set.game.title,
        "continued_label": card_set.words("shared.continued"),
        "continues_label": card_set.words("shared.continues"),
        "ornament": card_set.game.ornament,
        "backdrop": card_set.game.backdrop,
    }
    front = Face(
        "shared/page.html" if full_page else "shared/card.html",
        FULL_PAGE if full_page else card_set.card_shape,
        inked(palette, card_set, keep_color),
        card_set.look,
        context,
        tuple(line for block in body for line in typed_lines(block)),
        _art(record, default_art, card_set),
    )
    if full_page:
        return Piece("tables", front)
    return Piece("cards", front, back(card_set, front.shape))


def token(
    record: Record[Any],
    card_set: CardSet,
    *,
    value: Stat | None,
    default_art: str,
    palette: Palette | None = None,
) -> Piece:
    """The name curves over the art, and `value` stands below it, with a label of a word or two."""
    # A name that curves over the art is one line, so it takes no line breaks.
    name = record.printed_name if record.no_art else record.name
    context = {"name": name, "value": value, "backdrop": card_set.game.backdrop}
    art = _art(record, default_art, card_set)
    front = Face(
        "shared/token.html", TOKEN, inked(palette, card_set), card_set.look, context, art=art
    )
    return Piece("tokens", front, back(card_set, front.shape))


def back(card_set: CardSet, shape: Shape) -> Face:
    """Backs are alike unless an entry has its own `back`, so a shuffled deck gives nothing away."""
    game, art, title = card_set.game, card_set.back_art, card_set.title
    context = {
        "set_title": title,
        "game_title": game.title,
        "emblem": game.emblem,
        "pattern": game.pattern,
        "art_fills": art is not None and not art.stock,
    }
    template = "shared/token_back.html" if shape.is_token else "shared/card_back.html"
    shared = _inked(None, replace(card_set.colors, of_entry=None), card_set)
    return Face(template, shape, shared, card_set.look, context, art=art)


def _art(record: Record[Any], default: str | None, card_set: CardSet) -> Art | None:
    if record.art or record.no_art or not default:
        return record.art
    return stand_in(default, record.name, card_set.look.capitals)


def inked(palette: Palette | None, card_set: CardSet, keep_color: bool = False) -> Palette:
    """The palette as it prints: under the colours that the set chose, and in low ink if asked."""
    colors = replace(card_set.colors, color=None) if keep_color else card_set.colors
    return _inked(palette, colors, card_set)


def _inked(palette: Palette | None, colors: Colors, card_set: CardSet) -> Palette:
    palette = colors.over(palette or card_set.palette)
    return palette.low_ink() if card_set.look.low_ink else palette
