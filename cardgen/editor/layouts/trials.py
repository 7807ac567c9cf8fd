"""Places and draws a layout as it is being designed, for one entry at a time."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from cardgen.checking.layouts.applying import lay_out
from cardgen.checking.layouts.reading import with_layout
from cardgen.checking.own_rules.running import run_own_rules
from cardgen.editor.sets.editables import FormAddress, editable_at
from cardgen.editor.sets.form_values import Draft, Values
from cardgen.editor.sets.layout_values import BOXES
from cardgen.editor.sets.opened import OpenSet
from cardgen.games.shared.layout_faces import laid_out
from cardgen.model.box_faults import BoxFaults
from cardgen.model.diagnostics import Diagnostic, FieldPath, has_errors
from cardgen.model.laid_pieces import SIDES, chosen_layouts
from cardgen.model.layouts import PlacedBox
from cardgen.model.pieces import Face, Piece
from cardgen.model.positions import Position
from cardgen.model.printed.drawings import Drawing, Printable
from cardgen.model.sets import Record
from cardgen.model.written.values import fold
from cardgen.preview.live.one_set import LivePiece
from cardgen.rendering import batch
from cardgen.rendering.file_hashes import look_again


class Laid(NamedTuple):
    record: Record[Any]
    piece: Piece
    face: Face

    @property
    def boxes(self) -> Sequence[PlacedBox]:
        return boxes_of(self.face)


def boxes_of(face: Face) -> Sequence[PlacedBox]:
    boxes = face.context.get(BOXES)
    return boxes if isinstance(boxes, tuple) else ()


class Trial:
    """`side` is the field that names the layout. The saved set is left as it is."""

    def __init__(self, opened: OpenSet, side: str, name: str, values: Values) -> None:
        assert opened.card_set
        self._opened, self._side, self._name, self._values = opened, side, name, values
        self._draft = Draft(values, opened.card_set.position.file)
        self._faults: list[Diagnostic] = []
        self._set = with_layout(opened.card_set, name, self._draft.fields, self._faults)
        self.layout = self._set.layouts[fold(name)]

    @property
    def faults(self) -> list[tuple[Diagnostic, FieldPath]]:
        paths = self._draft.paths
        return [
            (each, paths.get(Position(each.file, each.line, each.column), ()))
            for each in dict.fromkeys(self._faults)
        ]

    def written_index(self, index: int) -> int | None:
        """Where a box stands in the draft. One that `from` brings stands nowhere."""
        path = self._draft.paths.get(self.layout.boxes[index].position, ())
        return int(path[1]) if len(path) > 1 else None

    def is_used_by(self, record: Record[Any]) -> bool:
        named = chosen_layouts(getattr(record.entry, self._side, None)).values()
        return fold(self._name) in map(fold, named)

    def lay(self, records: Sequence[Record[Any]]) -> list[Laid]:
        """An entry that cannot be drawn is left out."""
        try:
            copies = list(map(self._ready, records))
            lay_out(self._set, copies)
            return [laid for each in copies if (laid := self._laid(each))]
        except Exception:
            # The rules expect a sound set, and these entries may be or depend on a faulty one.
            if not has_errors(self._opened.faults):
                raise
            return []

    def placed(
        self, records: Sequence[Record[Any]]
    ) -> list[tuple[Record[Any], Sequence[PlacedBox]]]:
        """Each entry with its boxes. Opening the set has placed those of a layout that is saved."""
        saved, key = (
            editable_at(self._opened, FormAddress(part="layout", name=self._name)),
            fold(self._name),
        )
        if saved and saved.values == self._values and all(key in each.placed for each in records):
            return [(each, each.placed[key]) for each in records]
        by_entry = {id(each.written): each for each in records}
        return [(by_entry[id(each.record.written)], each.boxes) for each in self.lay(records)]

    def _ready(self, saved: Record[Any]) -> Record[Any]:
        record = replace(saved)
        if not self.is_used_by(saved):
            record.entry = saved.entry.model_copy(update={self._side: self._name})
        if not record.derived:  # an error anywhere in the set has kept it from being derived
            record.derived = record.section.derive(record.entry, self._set)
            if record.section.additions:
                run_own_rules(replace(self._set, records=[record], diagnostics=[]), has_stats=True)
        return record

    def _laid(self, record: Record[Any]) -> Laid | None:
        side = SIDES.index(self._side)
        for piece in laid_out(record, self._set):
            if piece.layouts[side] == fold(self._name) and (
                face := (piece.front, piece.back)[side]
            ):
                return Laid(record, piece, face)
        return None

    def draw(self, laid: Laid) -> LivePiece:
        """A box that has an error is left out, so that the rest can still be seen."""
        record, piece, _ = laid
        drawn = self._drawings(laid)[:1]
        back = next(iter(drawn), None) if self._side == SIDES[1] else None
        printable = Printable("0", record.name, piece.kind, piece.front.shape, 1, drawn, back)
        position = record.written.position
        return LivePiece(printable, record.section.name, position, record.derived, record, ())

    def _drawings(self, laid: Laid) -> tuple[Drawing, ...]:
        look_again()
        face, in_boxes = laid.face, BoxFaults()
        while True:
            rendered = batch.load().render(face, {})
            others = in_boxes.take(rendered.findings, self.layout, laid.record)
            self._faults += map(laid.record.place, others)
            faulty = {each.field[:2] for each in rendered.findings if each.severity == "error"}
            sound = tuple(box for box in boxes_of(face) if (BOXES, box.index) not in faulty)
            if rendered.drawings or len(sound) == len(boxes_of(face)):
                self._faults += in_boxes.diagnostics()
                return rendered.drawings
            face = replace(face, context={**face.context, BOXES: sound})
