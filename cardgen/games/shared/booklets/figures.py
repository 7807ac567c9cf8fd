"""What the address of a picture in Markdown means: a file, or one of the set's own pieces."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from cardgen.files.access import confine_written
from cardgen.files.pictures import inspect_picture
from cardgen.games.shared.maps.boards import board_of
from cardgen.games.shared.maps.keys import map_key
from cardgen.games.shared.own_pictures import pieces_of
from cardgen.model.booklets import Node, PieceFigure
from cardgen.model.diagnostics import Fault, closest, quote, suggest
from cardgen.model.entries import Unread
from cardgen.model.maps import MapView
from cardgen.model.markup import literal
from cardgen.model.pieces import Face
from cardgen.model.sets import CardSet, Record
from cardgen.model.written.values import fold

_BACK = "back"


def picture_or_piece(figure: Node, folder: Path, card_set: CardSet) -> Node:
    """A picture gets its file's URL, and a piece keeps its address. Raises a `Fault`."""
    address = figure.value
    if address.startswith("data:"):
        return figure
    if not address.strip():
        raise Fault("missing-file", "this picture has no address", "write its path in the brackets")
    sections = {fold(each.name): each.name for each in card_set.game.sections}
    first, _, rest = address.partition("/")
    if fold(unquote(first)) in sections and _named(address, card_set):
        return figure._replace(kind="piece")
    try:
        path = _file(address, folder, card_set)
    except Fault as fault:
        if fault.finding.code != "missing-file" or not rest or Path(rest).suffix[1:].isalnum():
            raise
        if section := sections.get(fold(first)):
            raise _unknown(section, unquote(rest).partition("#")[0], card_set) from None
        if near := closest(first, sections.values()):
            message = f"this set has no section {quote(first)}"
            raise Fault("unknown-reference", message, f"write {quote(f'{near}/{rest}')}") from None
        raise
    inspect_picture(path)
    return figure._replace(value=path.as_uri())


def _file(address: str, folder: Path, card_set: CardSet) -> Path:
    roots = card_set.source.roots
    with suppress(Fault):  # a file may have a `%` or a `#` in its name
        return confine_written(address, folder, roots)
    return confine_written(unquote(address.partition("#")[0].partition("?")[0]), folder, roots)


def _unknown(section: str, name: str, card_set: CardSet) -> Exception:
    if len(card_set.matches(section, name)) == 1:
        return Fault("unknown-reference", "a booklet cannot be a figure", "show a card or a map")
    for finding in card_set.check_reference(section, name):
        return Fault(finding.code, finding.message, finding.hint and str(finding.hint))
    return Unread(name)


def _named(address: str, card_set: CardSet) -> tuple[Record[Any], str] | None:
    """The entry at `section/name#side`, and the side. A name may hold a `#` itself."""
    first, rest = map(unquote, address.partition("/")[::2])
    section = next(each for each in card_set.game.sections if fold(each.name) == fold(first))
    if section.name == "booklets" and not section.kind:
        return None
    for name, side in (rest, ""), rest.rpartition("#")[::2]:
        if len(matches := card_set.matches(section.name, name)) == 1:
            return matches[0], side
    return None


def shown_piece(figure: Node, card_set: CardSet) -> Node:
    """Gives the figure with what it shows. It needs a set with no errors."""
    named = _named(figure.value, card_set)
    assert named
    record, side = named
    caption = figure.children or (Node("text", figure.line, text=literal(record.name)),)
    figure = figure._replace(kind="figure", children=caption, value="")
    if record.section.name == "maps" and not record.section.kind and (board := board_of(record)):
        view = MapView(board, figure=True)
        samples = (
            Node("figure", figure.line, text=literal(each.name), shows=each.view)
            for each in map_key(view, card_set.words)
        )
        key = Node("key", figure.line, tuple(samples))
        return figure._replace(shows=view, children=(*caption, key))
    sets = card_set, *card_set.used
    owner = next(each for each in sets if record in each.records)
    sides = dict(reversed(list(_sides(record, owner))))
    if not (face := sides.get(fold(side))):
        names = [re.sub(r"(?<=.)back$", "-back", each) for each in reversed(sides) if each]
        hint = suggest(side, names) or "add it to the entry's `pieces`"
        message = f"{quote(record.name)} prints no {quote(side or 'piece')}"
        return figure._replace(kind="fault", value=f"{message}\n{hint}")
    return figure._replace(shows=PieceFigure(sets.index(owner), owner.records.index(record), face))


def _sides(record: Record[Any], card_set: CardSet) -> Iterator[tuple[str, Face]]:
    for piece in pieces_of(record, card_set):
        for name in "", piece.kind.removesuffix("s"), piece.part:
            yield fold(name), piece.front
            if piece.back:
                yield fold(name + _BACK), piece.back
