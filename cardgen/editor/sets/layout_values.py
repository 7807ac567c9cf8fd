"""A layout as the designer holds it. Nothing is judged here, so a broken one can be mended."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from cardgen.assets.folders import TEMPLATES
from cardgen.editor.sets.form_values import Plain, Values
from cardgen.editor.sets.opened import OpenSet
from cardgen.loading.reader import FileReader
from cardgen.model.diagnostics import Fault
from cardgen.model.entries import Model
from cardgen.model.layouts import LAYOUTS, Box, Layout
from cardgen.model.structure import field_names
from cardgen.model.written.values import Fields, Items, Text, Value, fold, is_blank
from cardgen.rewriting.steps import plain

BOXES = "boxes"
_BETWEEN_PLACES = re.compile(r"[,;](?![^{}]*\}\})")


def spelling_of(written: Value | None, model: type[Model]) -> dict[str, str]:
    """The key that spells each field. A stray or repeated key stands for itself."""
    found: dict[str, str] = {}
    for key in written if isinstance(written, Fields) else ():
        name = field_names(model).get(fold(key), key)
        found[str(key if name in found else name)] = str(key)
    return found


def _named(written: Fields, model: type[Model]) -> Fields:
    keys = spelling_of(written, model).items()
    return written.holding(
        (Text(name, written.position_of(key)), written[key]) for name, key in keys
    )


def named_layout(written: Fields) -> Fields:
    """Each value under its own name, with `boxes` and `at` as lists."""
    layout = _named(written, Layout)
    if (boxes := layout.get(BOXES)) is not None and not is_blank(boxes):
        listed = boxes if isinstance(boxes, Items) else [boxes]
        layout[BOXES] = Items(map(_named_box, listed), boxes.position)
    return layout


def _named_box(written: Value) -> Fields:
    if not isinstance(written, Fields):
        return Fields([("text", written)], written.position)
    box = _named(written, Box)
    if isinstance(at := box.get("at"), Text) and not is_blank(at):
        parts = (at.part(each.strip()) for each in _BETWEEN_PLACES.split(at))
        box["at"] = Items(parts, at.position)
    return box


def layout_values(named: Fields) -> Values:
    values = _given(named)
    if isinstance(boxes := named.get(BOXES), Items):
        values[BOXES] = [_given(box) for box in boxes if isinstance(box, Fields)]
    return values


def _given(fields: Fields) -> Values:
    return {str(key): plain(each) for key, each in fields.items() if not is_blank(each)}


def held_by(document: Value | None) -> Fields | None:
    """A set's `layouts`."""
    pairs = document.items() if isinstance(document, Fields) else ()
    found = next((value for key, value in pairs if fold(key) == LAYOUTS), None)
    return found if isinstance(found, Fields) else None


def own_layouts(opened: OpenSet) -> list[str]:
    """The names of the layouts in the set's own file, including faulty ones."""
    return [] if opened.section(LAYOUTS) else list(map(str, held_by(opened.document) or ()))


@cache
def bundled_layouts() -> dict[str, Fields]:
    paths = sorted((TEMPLATES / LAYOUTS).glob("*.yaml"))
    read = {path.stem: FileReader(None).document(path, []) for path in paths}
    return {name: each for name, each in read.items() if isinstance(each, Fields)}


def foreign_layouts(opened: OpenSet) -> Iterator[tuple[str, Fields]]:
    """Those of the sets that it uses, nearest first, and then the bundled ones."""
    for used in opened.card_set.used if opened.card_set else ():
        with suppress(Fault):  # opening the set reports it
            held: Values = held_by(opened.files.document(used.source.path, [])) or {}
            yield from ((str(key), each) for key, each in held.items() if isinstance(each, Fields))
    yield from bundled_layouts().items()


def foreign_layout(opened: OpenSet, name: str) -> Fields | None:
    """As the set would write it itself, with each path starting from the set's own folder."""
    found = next((each for key, each in foreign_layouts(opened) if fold(key) == fold(name)), None)
    if found is None:
        return None
    layout = named_layout(found)
    way = os.path.relpath(Path(found.position.file).parent, opened.source.path.parent)
    boxes: Plain = layout.get(BOXES) if way != "." else None
    for box in boxes or ():
        for key in ("picture", "font"):
            if isinstance(path := box.get(key), Text) and _is_relative_path(path):
                box[key] = path.part(f"{Path(way).as_posix()}/{path}")
    return layout


def _is_relative_path(text: str) -> bool:
    """`{{ art }}` is none: an entry's own picture is found from the entry's file."""
    return "." in re.sub(r"\{\{.*?\}\}", "", text) and not Path(text).is_absolute()
