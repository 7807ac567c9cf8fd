"""What the page needs to work on a drawing: its parts, its art's crops and its target points."""

from collections.abc import Mapping
from typing import Any

from cardgen.editor.sets.box_parts import is_within
from cardgen.editor.sets.form_values import Values
from cardgen.editor.sets.parts import Part, Tracer
from cardgen.model.fields import ValueType
from cardgen.model.pieces import Art, Finished, Picture
from cardgen.model.sets import CardSet, Record
from cardgen.model.structure import slots
from cardgen.rendering.survey import Framed, Marked, Survey, outline

Json = dict[str, Any]


def face_maps(
    surveys: dict[str, Survey],
    record: Record[Any],
    card_set: CardSet,
    given: Values,
    boxes: Mapping[str, list[Part]],
) -> dict[str, Json]:
    """Gives a map for each drawing's id. `boxes` has those of each that a layout drew."""
    tracer = Tracer(record, card_set, given)
    return {
        id: _face_map(each, record, card_set, tracer, boxes.get(id, []))
        for id, each in surveys.items()
    }


def _face_map(
    survey: Survey, record: Record[Any], card_set: CardSet, tracer: Tracer, boxes: list[Part]
) -> Json:
    parts, crops, targets = [], [], []
    for note, matrix in survey.notes:
        if not isinstance(note, Framed | Marked):
            continue
        shown = note._asdict() | {"matrix": matrix}
        del shown["art"]
        if isinstance(note, Marked):
            targets += [shown | {"field": name} for name in _point_fields(record)[:1]]
        elif note.art == record.art:
            crops.append(shown | {"zoom": note.art.zoom})
        elif name := _field_of(note.art, record, card_set):
            parts.append(Part((name,), outline(note.box, matrix)))
    traced = [each for each in tracer.parts(survey) if not any(is_within(each, b) for b in boxes)]
    placed = [
        {"path": path, "outline": [(round(x, 1), round(y, 1)) for x, y in points]}
        for path, points in parts + boxes + traced
    ]
    return {"parts": placed, "crops": crops, "targets": targets}


def _field_of(art: Art, record: Record[Any], card_set: CardSet) -> str | None:
    """An emblem or stock art that the entry did not ask for stands in for its `art`."""
    known = slots(record.section.model)
    for name, own in record.pictures.items():
        if own.files == art.files:
            return next((each.name for each in known.values() if each.attribute == name), name)
    stands_in = (art.stock or not art.files) and not isinstance(art, Picture | Finished)
    return "art" if stands_in and art != card_set.back_art else None


def _point_fields(record: Record[Any]) -> list[str]:
    return [
        name
        for name, slot in slots(record.section.model).items()
        if name != "focus" and isinstance(slot.holds, ValueType) and slot.holds.expects == "a point"
    ]
