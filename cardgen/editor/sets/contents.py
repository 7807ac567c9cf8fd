"""A set's table of contents: its sections, its entries, and the form that each fault is in."""

from bisect import bisect_right
from collections.abc import Iterator

from cardgen.assets.symbols import SYMBOLS
from cardgen.checking.section_lists import SectionList
from cardgen.editor.sets.controls import Json
from cardgen.editor.sets.editables import Editable, FormAddress, editable_at, kinds
from cardgen.editor.sets.form_models import KEY, Kind
from cardgen.editor.sets.form_values import places
from cardgen.editor.sets.layout_values import own_layouts
from cardgen.editor.sets.opened import OpenSet
from cardgen.files.access import shown
from cardgen.model.diagnostics import Diagnostic, FieldPath
from cardgen.model.markup import OwnSymbol
from cardgen.model.positions import Position
from cardgen.model.structure import slots
from cardgen.model.written.values import Fields, Text, Value, fold
from cardgen.preview.page_json import fault_json


def contents(opened: OpenSet) -> Json:
    card_set = opened.card_set
    head = {"name": opened.source.name, "file": shown(opened.source.path)}
    head["version"] = opened.version
    if card_set is None:
        return head | {"faults": list(map(fault_json, opened.faults)), "sections": None}
    names = {_start(each.written): str(each.name) for each in card_set.records}
    declared = {fold(name): name for name in kinds(opened)}
    own_symbols = {
        each.label if isinstance(each, OwnSymbol) else name: ""
        for name, each in card_set.symbols.items()
    }
    sections = [
        {
            "name": section.name,
            "kind": declared.get(fold(section.name)) if section.kind else None,
            "is_declared": bool(section.kind),
            "about": section.description,
            "file": table.path.name if (table := opened.table(section.name)) else None,
            "unread": opened.listed.get(section.name, SectionList()).items is None
            and section.name in opened.listed,
            "entries": [_name(item, names) for item in opened.items(section.name)],
        }
        for section in card_set.game.sections
    ]
    return head | {
        "title": card_set.title,
        "game": card_set.game.name,
        "game_title": card_set.game.title,
        "sections": sections,
        "kinds": kinds(opened),
        "shapes": getattr(slots(Kind)["shape"].holds, "choices", ()),
        # The set's own symbols come first, and hide a common symbol of the same name.
        "symbols": own_symbols | SYMBOLS | own_symbols,
        "faults": list(_faults(opened)),
    }


def _start(item: Value) -> object:
    """Two worksheets of one workbook have the same positions."""
    return item.position, getattr(item.position.file, "sheet", None)


def _name(item: Value, names: dict[object, str]) -> str:
    if names.get(_start(item), "?") != "?":
        return names[_start(item)]
    written = item.get("name") if isinstance(item, Fields) else item
    return written[:80] if isinstance(written, Text) else ""


def _faults(opened: OpenSet) -> Iterator[Json]:
    forms = [FormAddress(part="kind", name=name) for name in kinds(opened)]
    forms += (FormAddress(part="layout", name=name) for name in own_layouts(opened))
    for section in opened.card_set.game.sections if opened.card_set else ():
        forms += (
            FormAddress(part="defaults", name=section.name),
            FormAddress(part="extend", name=section.name),
        )
    settings = [editable_at(opened, at) for at in (*forms, FormAddress())] if opened.faults else []
    owners = {
        position: (editable.at, path)
        for editable in filter(None, settings)
        for position, path in _paths(editable).items()
    }
    starts = {name: [each.position for each in opened.items(name)] for name in opened.listed}
    for fault in opened.faults:
        position = Position(fault.file, fault.line, fault.column)
        owner = _entry_with(opened, starts, position) or owners.get(position) or (FormAddress(), ())
        yield field_fault(fault, owner[1]) | {"at": owner[0].model_dump()}


def entry_at(opened: OpenSet, position: Position) -> tuple[FormAddress, FieldPath] | None:
    """The entry that holds a place, and the field."""
    starts = {name: [each.position for each in opened.items(name)] for name in opened.listed}
    return _entry_with(opened, starts, position)


def _entry_with(
    opened: OpenSet, starts: dict[str, list[Position]], position: Position
) -> tuple[FormAddress, FieldPath] | None:
    for name, positions in starts.items():
        last = position._replace(column=2**31) if opened.table(name) else position
        if index := bisect_right(positions, last):
            editable = editable_at(opened, FormAddress(part="entry", name=name, index=index - 1))
            assert editable
            paths = _paths(editable)
            if position in paths or position[:2] in (each[:2] for each in paths):
                return editable.at, paths.get(position, ())
            # A fault in a block of text, such as a map's plan, has a line of its own.
            for key, value in editable.shape[0].items():
                lines = value.source.count("\n") if isinstance(value, Text) else 0
                below = position.line - value.position.line
                if value.position.file == position.file and 0 < below <= lines:
                    return editable.at, (str(key),)
    return None


def _paths(editable: Editable) -> dict[Position, FieldPath]:
    return dict(places(editable.shape[0]))


def field_fault(fault: Diagnostic, path: FieldPath) -> Json:
    """A missing field has no position, so its name is taken from the fault's message."""
    if fault.code == "missing-field" and fault.message.endswith("`"):
        holder = path[:-1] if len(path) > 2 and path[-1] == KEY else path
        path = (*holder, fault.message.split("`")[-2])
    return fault_json(fault) | {"path": path}
