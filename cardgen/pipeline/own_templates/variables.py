"""Gives a face `entry`, `derived`, `number` and `total`, but only what its templates read.

A face is cached on all that it holds, so one that reads no `total` outlasts a new entry.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import Any

from cardgen.model import booklets
from cardgen.model.booklets import Node, PieceFigure, changed
from cardgen.model.diagnostics import Diagnostic
from cardgen.model.kinds import is_signed, unsigned
from cardgen.model.pieces import Face, Piece
from cardgen.model.printed.drawings import Rendered
from cardgen.model.sets import CardSet, Record
from cardgen.pipeline.own_templates.dropped_text import dropped_text
from cardgen.pipeline.own_templates.formulas import formula_for
from cardgen.pipeline.selection import Chosen
from cardgen.rendering.templates.loader import ENTRY_VARIABLES, ReadMarkup
from cardgen.rendering.templates.usage import TemplateUsage, UsageFinder
from cardgen.sandbox import Values


class EntryVariables:
    def __init__(self, card_set: CardSet) -> None:
        self._card_set = card_set
        self.usages = UsageFinder()
        self._markup = ReadMarkup(dict(card_set.symbols))
        self._totals: Counter[str] = Counter()
        self._numbers: dict[Record[Any], int] = {}
        for record in card_set.records:
            self._totals[record.section.name] += 1
            self._numbers[record] = self._totals[record.section.name]
        kinds = (section.kind for section in card_set.game.sections if section.kind)
        self._declared = {field.name for kind in kinds for field in kind.fields}

    def piece(self, chosen: Chosen) -> Piece:
        _, record, piece, _ = chosen
        back = piece.back and self._given_to(piece.back, record)
        return replace(piece, front=self._given_to(piece.front, record), back=back)

    def dropped_text(
        self,
        drawn: Iterable[tuple[Chosen, list[Rendered]]],
        draw: Callable[[Sequence[Face]], Iterable[Rendered]],
    ) -> Iterator[Diagnostic]:
        entries: dict[Record[Any], list[tuple[Face, Rendered | None]]] = {}
        for chosen, sides in drawn:
            piece = self.piece(chosen)
            faces = [piece.front, piece.back] if piece.back else [piece.front]
            entries.setdefault(chosen.record, []).extend(zip_longest(faces, sides))
        return dropped_text(entries, self.usages, draw)

    def _given_to(self, face: Face, record: Record[Any]) -> Face:
        if booklets.is_booklet(face):
            face = self._with_figures(face)
        usage = self.usages.of(face)
        if not usage.own:
            return face
        # A template that several kinds share may ask whether this one has such a field.
        kept_back = {*face.context, *(usage.tested & self._declared)}
        context = {
            name: self._value(name, record, usage, face)
            for name in ENTRY_VARIABLES
            if name not in kept_back and usage.keys(name)
        }
        for name, value in face.context.items():
            context[name] = unsigned(value) if usage.writes_plus else value
        return replace(face, context=context)

    def _with_figures(self, booklet: Face) -> Face:
        """A piece in a booklet gets the variables that it has when it prints."""

        def give(node: Node) -> Iterator[Node]:
            if isinstance(shown := node.shows, PieceFigure):
                owner = (self._card_set, *self._card_set.used)[shown.owner]
                record = owner.records[shown.place]
                given = self if owner is self._card_set else EntryVariables(owner)
                node = node._replace(shows=shown._replace(face=given._given_to(shown.face, record)))
            yield node

        nodes: Any = booklet.context["nodes"]
        return replace(booklet, context={**booklet.context, "nodes": changed(nodes, give)})

    def _value(self, name: str, record: Record[Any], usage: TemplateUsage, face: Face) -> object:
        if name == "formula":
            return formula_for(record, self._card_set, face.palette)
        if name == "entry":
            return _only(usage.keys(name), _fields(record, signs=not usage.writes_plus))
        if name == "derived":
            return _only(usage.keys(name), record.derived)
        if name == "parts":
            known = record.section.parts
            read = _only(usage.keys(name), known)
            return Values({key: record.part(key, self._card_set) for key in read})
        if name == "markup":
            return self._markup
        return self._numbers[record] if name == "number" else self._totals[record.section.name]


def _fields(record: Record[Any], signs: bool) -> dict[str, Any]:
    fields: dict[str, Any] = record.entry.model_dump(mode="json", by_alias=True)
    for field in kind.fields if signs and (kind := record.section.kind) else ():
        value = getattr(record.entry, field.attribute)
        if any(map(is_signed, value if field.many else [value])):
            fields[field.name] = value
    return fields


def _only(keys: set[str], values: Mapping[str, Any]) -> Values:
    """Keeps the values that are read. If a key is unknown it keeps all, for the hint to list."""
    return Values({key: values[key] for key in sorted(keys)} if keys <= values.keys() else values)
