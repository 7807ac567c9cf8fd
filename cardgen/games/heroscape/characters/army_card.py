"""The army card: a card's name, art and text, laid out on the game's own outline."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from cardgen.assets.folders import TEMPLATES
from cardgen.games.heroscape.common import points, stat, stature
from cardgen.games.heroscape.geometry.army_outline import ARMY_CARD
from cardgen.games.shared.blocks import Stat
from cardgen.model.pieces import Block, Piece, Silhouette
from cardgen.model.sets import Record
from cardgen.model.words import Words


def army_card(
    card: Piece,
    record: Record[Any],
    words: Words,
    *,
    left: Sequence[Stat],
    right: Sequence[Stat],
    stand_in: str,
    identity: str | None = None,
    traits: str = "",
    figures: int | None = None,
) -> Piece:
    """`left` and `right` hold one or two stats each. `stand_in` is the neutral hit zone."""
    entry = record.entry
    context = {
        **card.front.context,
        "corner": points(entry, words),
        "life": stat(words, "life", entry.life),
        "wings": (tuple(left), tuple(right)),
        "identity": identity,
        "traits": traits,
        "figures": figures,
        "size": stature(entry, words),
        "hit_zone": _hit_zone(record, stand_in),
        "hit_zone_label": words("heroscape.hit_zone"),
    }
    # What the rules derive goes to the back before any power does.
    blocks = tuple(replace(each, on_back=each.at_foot) for each in card.front.blocks)
    front = replace(
        card.front, template="heroscape/army.html", shape=ARMY_CARD, context=context, blocks=blocks
    )
    back = card.back and replace(
        card.back, template="heroscape/army_back.html", shape=ARMY_CARD.behind
    )
    return Piece("cards", front, back, part="army")


def hit_zone_part(record: Record[Any], stand_in: str) -> list[Block]:
    return [Block("shared/parts/hit_zone.html", {"silhouette": _hit_zone(record, stand_in)})]


def _hit_zone(record: Record[Any], stand_in: str) -> Silhouette:
    own = record.pictures.get("hit_zone")
    art = own or record.art  # a default picture may be an emblem, whose shape would mislead
    return Silhouette(
        (*(art.files[:1] if art else ()), TEMPLATES / "heroscape" / stand_in),
        stock=bool(art and art.stock),
        focus=record.entry.target_point,
        finished=bool(own and not own.stock),
    )
