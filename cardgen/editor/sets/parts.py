"""Tells which field each printed word came from, by comparing the two.

It reads only what was painted, so it serves any game and any template. Words that it cannot
trace, such as those that the rules derive, lead nowhere.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from math import hypot
from typing import Any, NamedTuple

from cardgen.editor.sets.form_values import Values
from cardgen.model.diagnostics import FieldPath
from cardgen.model.laid_pieces import SIDES
from cardgen.model.outlines import Point
from cardgen.model.sets import CardSet, Record
from cardgen.model.structure import field_names
from cardgen.model.written.values import fold
from cardgen.rendering.survey import Labelled, Lettered, Matrix, Survey, outline

_NEVER_PRINTED = {"id", "from", "copies", "pieces", "focus", "zoom", "fit", "color", "show_derived"}
_NEVER_PRINTED |= set(SIDES)
_NAME = ("name",)
_WORD = re.compile(r"\{[^{}]*\}|\$\w+|(\d+|[^\W\d_]+)")  # A symbol or a blank prints as no word.
_PHRASE = re.compile(r"[^·,;]+")
_NEAR = 12  # points between a number and its label
_LARGE = 10  # points: the height of a number that may stand without a label
_LABELLED = 3  # numbers
_SAME_TEXT = 0.6  # of the pairs of words in the shorter of a value and a paragraph
_MOSTLY = 0.3  # of a phrase's words

Words = tuple[str, ...]


class Part(NamedTuple):
    path: FieldPath
    outline: list[Point]


class _Value(NamedTuple):
    path: FieldPath
    words: Words
    pairs: set[tuple[str, str]]


@dataclass
class _Phrase:
    words: Words
    outline: list[Point]
    path: FieldPath = ()


class Tracer:
    """Knows one entry's values, and what its set's language calls each field."""

    def __init__(self, record: Record[Any], card_set: CardSet, given: Values) -> None:
        hidden = {*_NEVER_PRINTED, "art", *record.section.model.picture_fields()}
        self._given = {name: each for name, each in given.items() if name not in hidden}
        self._labels = _labels(record, card_set)
        self._texts: list[_Value] = []
        self._numbers: dict[str, list[FieldPath]] = defaultdict(list)
        for path, text in _leaves(self._given, ()):
            words = _words(text)
            if words and words[0].isdigit():
                self._numbers[words[0]].append(path)
                self._add_text(path, words[1:])  # a click's power
            self._add_text(path, words)

    def _add_text(self, path: FieldPath, words: Words) -> None:
        if not all(map(str.isdigit, words)):
            self._texts.append(_Value(path, words, set(pairwise(words))))

    def parts(self, survey: Survey) -> list[Part]:
        paragraphs: dict[int, list[_Phrase]] = defaultdict(list)
        parts: list[Part] = []
        for number, (note, matrix) in enumerate(survey.notes):
            if isinstance(note, Lettered):
                paragraphs[note.paragraph or -number] += _phrases(note, matrix)
            elif isinstance(note, Labelled):
                parts += self._in_row(note, matrix)
        traced: list[FieldPath] = [()]
        for paragraph in paragraphs.values():
            self._trace_text(paragraph, traced)
        phrases = [each for paragraph in paragraphs.values() for each in paragraph]
        self._trace_labelled([each for each in phrases if not each.path])
        numbered = {path for paths in self._numbers.values() for path in paths}
        # Where the stats have labels, a number without one is derived.
        found = {each.path for each in parts} | {each.path for each in phrases}
        if len(numbered & found) < _LABELLED:
            self._trace_bare(phrases)
        return parts + [Part(each.path, each.outline) for each in phrases if each.path]

    def _field_called(self, words: Words) -> str | None:
        return self._labels.get(fold("".join(word for word in words if not word.isdigit())))

    def _in_row(self, row: Labelled, matrix: Matrix) -> Iterator[Part]:
        if not (name := self._field_called(_words(row.label))):
            return
        yield Part((name,), outline(row.box, matrix))
        given = self._given.get(name)
        items = [_words(str(each))[:1] for each in given] if isinstance(given, list) else []
        cells = [
            (words, box) for text, box in row.cells if "".join(words := _words(text)).isdigit()
        ]
        printed = [words for words, _ in cells]
        # A long dial is printed in strips, so this row may start at a later click.
        starts = [at for at in range(len(items)) if items[at : at + len(cells)] == printed]
        for index, (_, box) in enumerate(cells, starts[0]) if len(starts) == 1 else ():
            yield Part((name, index), outline(box, matrix))

    def _trace_text(self, paragraph: list[_Phrase], traced: list[FieldPath]) -> None:
        """Of equal values, the one in the same item as the last that was traced is taken."""
        words = tuple(word for each in paragraph for word in each.words)
        pairs = set(pairwise(words))
        # A single word that comes again, as `Medium` does in a table, is seldom the field's.
        fresh = (at for at in self._texts if at.pairs or at.path not in traced or at.path == _NAME)
        present = [each for each in fresh if _is_in(each, words, pairs)]
        for phrase in paragraph:
            is_number, last = "".join(phrase.words).isdigit(), traced[-1]
            ranks = {
                each.path: (share, each.words == phrase.words, each.path[:2] == last[:2], length)
                for each in present
                if not is_number or len(each.pairs & pairs) > 1
                if (share := _share(phrase.words, each.words)) >= _MOSTLY
                for length in [len(each.pairs & pairs)]
            }
            if ranks:
                phrase.path = max(ranks, key=ranks.__getitem__)
                traced.append(phrase.path)

    def _trace_labelled(self, phrases: list[_Phrase]) -> None:
        """A label counts only beside its field's number, since a derived table may use it too."""
        for label in phrases:
            if not (name := self._field_called(label.words)):
                continue
            beside = [
                (_gap(label.outline, each.outline), place, path)
                for place, each in enumerate(phrases)
                if each is label or (not each.path and each.words[0].isdigit())
                for word in each.words
                for path in self._numbers.get(word, ())
                if path[0] == name
            ]
            if beside and (nearest := min(beside, key=lambda each: each[0]))[0] < _NEAR:
                label.path = phrases[nearest[1]].path = nearest[2]

    def _trace_bare(self, phrases: list[_Phrase]) -> None:
        """A large number with no label goes to the next field that has that value."""
        taken = {each.path for each in phrases}
        for phrase in phrases:
            is_large = hypot(*_between(phrase.outline[0], phrase.outline[-1])) >= _LARGE
            if not phrase.path and is_large and len(phrase.words) == 1:
                free = (at for at in self._numbers.get(phrase.words[0], ()) if at not in taken)
                phrase.path = next(free, ())
                taken.add(phrase.path)


def _labels(record: Record[Any], card_set: CardSet) -> Mapping[str, str]:
    names = field_names(record.section.model)
    found = {}
    for key, phrase in card_set.words.phrases.items():
        last = key.removesuffix(".one").removesuffix(".other").rpartition(".")[2]
        if name := names.get(fold(last)):
            found[fold("".join(_words(phrase)))] = name
    for declared in filter(None, (record.section.kind, *record.section.additions)):
        for field in declared.fields:
            if name := names.get(fold(field.name)):
                found[fold("".join(_words(field.label)))] = name
    return {label: name for label, name in (dict(names) | found).items() if label}


def _leaves(value: object, path: FieldPath) -> Iterator[tuple[FieldPath, str]]:
    if isinstance(value, dict | list):
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _leaves(inner, (*path, step))
    else:
        yield path, str(value)


def _words(text: str) -> Words:
    return tuple(filter(None, _WORD.findall(text.casefold())))


def _phrases(note: Lettered, matrix: Matrix) -> Iterator[_Phrase]:
    """A line such as `Harbour Watch, Spy` holds several values, placed here by their lengths."""
    left, top, width, height = note.box
    for match in _PHRASE.finditer(note.text):
        if words := _words(match[0]):
            start, end = match.start() / len(note.text), min((match.end() + 1) / len(note.text), 1)
            box = left + start * width, top, (end - start) * width, height
            yield _Phrase(words, outline(box, matrix, note.centre))


def _is_in(value: _Value, words: Words, pairs: set[tuple[str, str]]) -> bool:
    """Whether a paragraph holds the value, or is one of the paragraphs of a long value."""
    if not value.pairs:
        return value.words[0] in words
    shared = len(value.pairs & pairs)
    is_part = len(pairs) > 1 and shared >= _SAME_TEXT * len(pairs)
    return is_part or shared >= _SAME_TEXT * len(value.pairs)


def _share(words: Words, among: Words) -> float:
    return sum(word in among for word in words) / len(words)


def _between(one: Point, other: Point) -> Point:
    return other[0] - one[0], other[1] - one[1]


def _gap(one: list[Point], other: list[Point]) -> float:
    axes = zip(zip(*one, strict=True), zip(*other, strict=True), strict=True)
    return hypot(*(max(min(a) - max(b), min(b) - max(a), 0) for a, b in axes))
