"""The values of an entry that its piece shows, for the PDF's record.

People share their PDFs, so a value is left out wherever it is in doubt.
"""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from cardgen.formats.piece_list import storable
from cardgen.loading.languages import words_for
from cardgen.model.entries import Entry
from cardgen.model.glossary import Unprinted
from cardgen.model.kinds import DECIMALS, PICTURE
from cardgen.model.laid_pieces import offered_pieces
from cardgen.model.markup import rich
from cardgen.model.pieces import Block, Face, Finished, Piece
from cardgen.model.printed.drawings import PrintedValues
from cardgen.model.sets import CardSet, Record
from cardgen.model.structure import is_declared, slots
from cardgen.model.written.values import fold

if TYPE_CHECKING:
    from cardgen.rendering.templates.usage import TemplateUsage

_WORD = re.compile(r"\w+")
# This finds `{{ cost }}`, `{{ entry.cost | upper }}` and `{{ [type, faction] | join }}`.
_PLAINLY_PRINTED = re.compile(r"\{\{-?\s*([\w.]+|\[[\w., ]+\])\s*(?:\||-?\}\})")
_IN_PARTS = {
    "dial": ("speed", "attack", "defense", "damage"),
    "stats": ("life", "move", "range", "attack", "defense"),
    "powers": ("powers", "text"),
}

# Given a field's name, the words that may be printed of it. None stands for all of them.
Shows = Callable[[str], Collection[str] | None]


def printed_values(
    record: Record[Any], piece: Piece, card_set: CardSet, usage: "TemplateUsage | None", text: str
) -> PrintedValues:
    """`usage` and `text` say what a set's own templates read and printed on the front."""
    if piece.kind not in ("cards", "tokens") or isinstance(piece.front.art, Finished):
        return {}
    if piece.layouts[0]:
        shows = _by_layout(record, piece.layouts[0], card_set)
    elif usage and usage.changed:
        shows = _by_template(usage, text)
    else:
        shows = _by_design(record, piece, card_set)
    found: dict[str, str | list[str]] = {}
    for name, label, value in _values(record, with_hidden=bool(piece.layouts[0])):
        words = shows(name)
        texts = [_text(each, card_set) for each in (value if isinstance(value, list) else [value])]
        said = label if value is True else " ".join(texts)
        if words is None or ((own := _words(said)) and own.issubset(words)):
            found[storable(label)] = texts if isinstance(value, list) else texts[0]
    return found


def _by_layout(record: Record[Any], key: str, card_set: CardSet) -> Shows:
    boxes, words = card_set.layouts[key].boxes, dict[str, set[str]]()
    for box in record.placed[key]:
        if box.part and box.opacity and box.part in record.section.parts:
            held = _words(_in_blocks(record.part(box.part, card_set)))
            for name in _in_part(record, box.part):
                words.setdefault(fold(name), set()).update(held)
        if box.text and box.opacity and (source := boxes[box.index].settings.get("text")):
            # Under a condition, a hidden field's words may be on the card only by chance.
            doubted = _hidden(record) if "{%" in str(source.value) else ()
            for name in _named_in(str(source.value)):
                if name not in doubted:
                    words.setdefault(name, set()).update(_words(str(box.text)))
    return lambda name: words.get(fold(name), ())


def _hidden(record: Record[Any]) -> set[str]:
    added = (value for each in record.section.additions for value in each.values)
    fields = {fold(each.name) for each in _declared(record) if not each.shown}
    return fields | {fold(each.name) for each in added if not each.shown}


def _declared(record: Record[Any]) -> list[Any]:
    kind, additions = record.section.kind, record.section.additions
    return [*(kind.fields if kind else ()), *(field for each in additions for field in each.fields)]


def _in_part(record: Record[Any], part: str) -> Collection[str]:
    """The fields that a part is known to print."""
    if kind := record.section.kind:
        numbers = [each.name for each in kind.fields if each.shown and each.is_number]
        return numbers if part == "stats" else ()
    own = {each.name for each in slots(type(record.entry)).values() if not is_declared(each)}
    in_dial = part == "stats" and "dial" in record.section.parts
    return own.intersection(("range", "targets") if in_dial else _IN_PARTS.get(part, ()))


def _in_blocks(blocks: Collection[Block]) -> str:
    return _spaced(repr([(block.data, str(block.text)) for block in blocks]))


def _spaced(held: str) -> str:
    return held.replace("\\n", " ").replace("\\xa0", " ")


@lru_cache(maxsize=1024)
def _named_in(source: str) -> tuple[str, ...]:
    names = (name for each in _PLAINLY_PRINTED.findall(source) for name in each.split(","))
    return tuple(fold(name.rpartition(".")[2].strip("[] ")) for name in names)


def _by_template(usage: "TemplateUsage", text: str) -> Shows:
    read = {name for name, _ in usage.paths} | usage.keys("entry") | usage.keys("derived")
    words = _words(text)
    return lambda name: words if name in read else ()


def _by_design(record: Record[Any], piece: Piece, card_set: CardSet) -> Shows:
    kind, is_card = record.section.kind, piece.kind == "cards"
    if kind and piece.front.template == kind.template:  # it may be one of ours, made for others
        return lambda name: ()
    if kind and is_card:
        return lambda name: None
    if kind:
        placed = card_set.on_tokens.get(kind.name) or kind.with_room(kind.fields)
        names = {"name", *(each.name for each in placed)}
        return lambda name: None if name in names else ()
    if not is_card and offered_pieces(record.section)[0] != "token":
        return lambda name: ()
    # What a set adds to a game's section prints only on a card.
    additions = record.section.additions
    added = {each.name for addition in additions for each in addition.fields}
    added |= {each.name for addition in additions for each in addition.values}
    faces = [piece.front, piece.back] if piece.overflow and piece.back else [piece.front]
    if card_set.words.language != "en":
        faces += _in_english(record, piece, card_set)
    words = _words(" ".join(_held(face, added) for face in faces))
    return lambda name: words if is_card or name not in added else ()


def _in_english(record: Record[Any], piece: Piece, card_set: CardSet) -> list[Face]:
    """An entry holds its choices in English, whatever the language that prints them."""
    pieces = record.pieces(replace(card_set, words=words_for("en", card_set.game.name)))
    return [each.front for each in pieces if (each.kind, each.part) == (piece.kind, piece.part)][:1]


def _held(face: Face, added: Collection[str]) -> str:
    context = [value for name, value in face.context.items() if name not in added]
    return f"{_spaced(repr(context))} {_in_blocks(face.blocks)}"


def _words(text: str) -> set[str]:
    return set(_WORD.findall(text.casefold()))


def _values(record: Record[Any], *, with_hidden: bool) -> Iterator[tuple[str, str, Any]]:
    """Gives the name, the label and the value of all that is filled in."""
    entry, section = record.entry, record.section
    found = [("name", "name", entry.name)]
    if not section.kind:
        left_out = {*Entry.model_fields, *entry.picture_fields(), *entry.unprinted_fields}
        own = [each for each in slots(type(entry)).values() if not is_declared(each)]
        dumped = entry.model_dump(
            mode="json", by_alias=True, include={each.attribute for each in own} - left_out
        )
        for slot in own:
            name, value = slot.name, dumped.get(slot.name)
            if value == 0 == type(entry).model_fields[slot.attribute].default:
                continue  # it means that there is none, and any other 0 would pass for it
            if isinstance(value, list) and value and isinstance(value[0], dict):
                found += _named_texts(name, getattr(entry, slot.attribute))
            elif not isinstance(value, dict):
                found.append((name, name.replace("_", " "), value))
    found += (
        (each.name, each.label.lower(), getattr(entry, each.attribute))
        for each in _declared(record)
        if (each.shown or with_hidden) and each.type != PICTURE
    )
    found += (
        (each.name, each.label.lower(), _rounded(record.derived[each.name]))
        for addition in section.additions
        for each in addition.values
        if with_hidden or (each.shown and entry.show_derived)
    )
    found.append(("flavor", "flavor", entry.flavor))
    return (each for each in found if each[2] is not False and each[2] not in (None, "", []))


def _named_texts(field: str, items: list[Any]) -> Iterator[tuple[str, str, Any]]:
    """A power's text goes by the power's name."""
    names = [getattr(each, "name", None) or getattr(each, "item", None) for each in items]
    yield field, field.replace("_", " "), list(filter(None, names))
    for name, item in zip(names, items, strict=True):
        if name and not isinstance(text := getattr(item, "text", None), Unprinted):
            yield field, name, text


def _rounded(value: object) -> object:
    if isinstance(value, list):
        return list(map(_rounded, value))
    return round(value, DECIMALS) if isinstance(value, float) else value


def _text(value: object, card_set: CardSet) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return f"{value:.15g}" if isinstance(value, float) else str(value)
    if value is None:
        return "–"
    return storable(" ".join(str(rich(str(value), card_set.symbols)).split()))
