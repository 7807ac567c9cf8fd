"""Finds text that the built-in templates would print, but that a set's own leave out."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from cardgen.model.diagnostics import Diagnostic, FieldPath, quote, warning
from cardgen.model.kinds import LINE, TEXT
from cardgen.model.markup import Rich, rich
from cardgen.model.pieces import Face
from cardgen.model.printed.drawings import Rendered
from cardgen.model.sets import Record
from cardgen.model.structure import value_type_at
from cardgen.model.written.values import texts_in
from cardgen.rendering.templates.usage import TemplateUsage, UsageFinder

Sides = Sequence[tuple[Face, Rendered | None]]  # none for a back that this run does not print

_SYMBOL = re.compile(r"\{[^{}]{1,40}\}")
_WORD = re.compile(r"[^\W_]+")
_PHRASE = 3  # words


def dropped_text(
    entries: Mapping[Record[Any], Sides],
    usages: UsageFinder,
    draw: Callable[[Sequence[Face]], Iterable[Rendered]],
) -> Iterator[Diagnostic]:
    """One warning for each field of a section, at the first entry that loses it."""
    suspects = {}
    for record, sides in entries.items():
        own = [usage for face, _ in sides if (usage := usages.of(face)).own]
        if own and all(drawn.drawings for _, drawn in sides if drawn):
            printed = (drawn.text for _, drawn in sides if drawn)
            if lost := _missing(_handed_over(record, sides, own), printed):
                backs = [face for face, drawn in sides if not drawn and usages.of(face).own]
                suspects[record] = lost, backs
    drawn_backs = iter(draw([face for _, backs in suspects.values() for face in backs]))
    found: dict[tuple[str, object], dict[Record[Any], tuple[FieldPath, str]]] = {}
    for record, (lost, backs) in suspects.items():
        for path, text in _missing(lost, [next(drawn_backs).text for _ in backs]):
            found.setdefault((record.section.name, path[0]), {}).setdefault(record, (path, text))
    for (_, field), losers in found.items():
        record, (path, text) = next(iter(losers.items()))
        message = f"the template prints {quote(text)} nowhere"
        if others := len(losers) - 1:
            message += f", nor `{field}` of {others:,} more {'entries' if others > 1 else 'entry'}"
        hint = f"print `blocks` or `entry.{field}` in it"
        if record.section.kind and field != "flavor":
            hint += ", or give the field `show: false`"
        yield record.place(warning("not-printed", message, *path, hint=hint))


def _handed_over(
    record: Record[Any], sides: Sides, own: Sequence[TemplateUsage]
) -> Iterator[tuple[FieldPath, str]]:
    kind = record.section.kind
    declared = {field.name: field for field in kind.fields} if kind else {}
    offered = _letters(str(text) for face, _ in sides for text in _rich_texts(face))
    for path, text in texts_in(record.written):
        if field := declared.get(str(path[0])):
            # A line that the template reads may choose a picture or a colour.
            is_read = any(e.keys(field.name) or {field.name, "*"} & e.keys("entry") for e in own)
            if field.shown and (field.type == TEXT or (field.type == LINE and not is_read)):
                yield path, text
            continue
        reads = value_type_at(record.section.model, path)
        if reads and reads.is_prose and _holds(offered, text):
            yield path, text


def _rich_texts(face: Face) -> Iterator[Rich]:
    yield from (block.text for block in face.blocks)
    for value in face.context.values():
        items = value if isinstance(value, tuple) else (value,)
        yield from (each for each in items if isinstance(each, Rich))


def _missing(
    texts: Iterable[tuple[FieldPath, str]], printed: Iterable[str]
) -> list[tuple[FieldPath, str]]:
    letters = _letters(printed)
    return [(path, text) for path, text in texts if not _holds(letters, text)]


def _holds(letters: str, text: str) -> bool:
    """Whether half of its phrases are there, as a text may be parted between faces."""
    phrases = [
        "".join(words[start : start + _PHRASE])
        for words in map(_words, _SYMBOL.split(str(rich(text))))
        for start in range(0, len(words), _PHRASE)
    ]
    return 2 * sum(each in letters for each in phrases) >= len(phrases)


def _letters(texts: Iterable[str]) -> str:
    return "".join(word for text in texts for word in _words(text))


def _words(text: str) -> list[str]:
    """A style may change the case, drop accents and break words."""
    parts = unicodedata.normalize("NFKD", text).casefold()
    return _WORD.findall("".join(each for each in parts if not unicodedata.combining(each)))
