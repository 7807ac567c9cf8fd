"""Makes the fix behind a fault's button, as one step that can be undone."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from pydantic import BaseModel

from cardgen.editor.requests import SetRequest
from cardgen.editor.saving.edits import Edit
from cardgen.editor.saving.writer import UndoStep, Writer
from cardgen.editor.sets.contents import entry_at
from cardgen.editor.sets.controls import Json
from cardgen.editor.sets.editables import FormAddress, editable_at, spelled
from cardgen.editor.sets.form_values import PAST_THE_END, Plain
from cardgen.editor.sets.opened import OpenSet
from cardgen.files.access import shown
from cardgen.files.text import own_encoding
from cardgen.files.writing import FileChange, Stale
from cardgen.model.diagnostics import CardgenError, Diagnostic, FieldPath
from cardgen.model.fixes import EntryField, Fix, Respelling, TableOption
from cardgen.model.written.sources import Source
from cardgen.preview.page_words import buttons
from cardgen.rewriting.changes import ReadOnly
from cardgen.upgrading.edits import PlacedEdit, edited

_CHANGED = "the file has changed since this was found; look at it, and try again"


class ShownFault(BaseModel):
    code: str
    file: str
    line: int
    column: int
    path: FieldPath = ()


class FixRequest(SetRequest):
    version: str = ""
    fault: ShownFault
    label: str


class Fixer:
    def __init__(
        self,
        writer: Writer,
        sources: Callable[[], Sequence[Source]],
        opened: Callable[[str], OpenSet],
    ) -> None:
        self._writer, self._sources, self._opened = writer, sources, opened

    def fix(self, request: FixRequest) -> Json:
        """The fault is found again in the files as they are, so the page sends no edit."""
        opened, fault = self._found(request)
        if opened.source.name == request.set and opened.version != request.version:
            raise Stale(_CHANGED)
        change = _change(opened, fault, buttons(fault)[request.label])
        if change.before == change.after:
            raise CardgenError("that is in the file already; follow the hint")
        at = request.at if opened.source.name == request.set else FormAddress()
        where = SetRequest(set=opened.source.name, at=at)
        self._writer.save(UndoStep([change], f"the fix “{request.label}”", where, where))
        return {"fixed": opened.source.name}

    def _found(self, request: FixRequest) -> tuple[OpenSet, Diagnostic]:
        """The views show the faults of every set, so it may be in another than the open one."""
        sources = sorted(
            self._sources(),
            key=lambda each: (each.name != request.set, shown(each.path) != request.fault.file),
        )
        for source in sources:
            opened = self._opened(source.name)
            if fault := next(_alike(opened, request), None):
                return opened, fault
        raise Stale(_CHANGED)


def _alike(opened: OpenSet, request: FixRequest) -> Iterator[Diagnostic]:
    seen = request.fault
    alike = [
        each for each in opened.faults if each.code == seen.code and request.label in buttons(each)
    ]
    yield from (each for each in alike if each.position == (seen.file, seen.line, seen.column))
    # A draft's fault has no line in the file, so it is known by its entry and its field.
    if opened.source.name == request.set and seen.line >= PAST_THE_END:
        owners = [(each, entry_at(opened, each.position)) for each in alike]
        own = [(each, owner[1]) for each, owner in owners if owner and owner[0] == request.at]
        for length in (None, 1):
            yield from (each for each, path in own if path[:length] == seen.path[:length])
        if len(own) == 1:
            yield own[0][0]


def _change(opened: OpenSet, fault: Diagnostic, fix: Fix) -> FileChange:
    first, own_file = fix.edits[0], opened.source.path
    is_cell = isinstance(first, Respelling) and _sections_in(opened, fault.file)
    if isinstance(first, EntryField) or is_cell:
        assert isinstance(first, EntryField | Respelling)
        return _through_its_form(opened, fault, first)
    edits: list[PlacedEdit] = []
    for edit in fix.edits:
        if isinstance(edit, TableOption) and not edit.at:
            if not (sections := _sections_in(opened, fault.file)) or opened.source.as_section:
                raise ReadOnly("no set names this table", "add it to a set as a spreadsheet")
            naming = spelled(opened.top, sections[0])[1]
            assert naming is not None
            edits.append((naming.position, edit))
        else:
            edits.append((edit.at or fault.position, edit))
    file = str(edits[0][0].file)
    path = own_file if file == shown(own_file) else Path(file)
    before = opened.files.bytes_of(path) or b""
    code_page = own_encoding(before) or opened.source.encoding
    return FileChange(path, before, edited(before, path.suffix, edits, code_page))


def _sections_in(opened: OpenSet, file: str) -> list[str]:
    """The sections that read this table. Those with entries in its worksheet come first."""

    def is_elsewhere(name: str) -> bool:
        sheets = (getattr(each.position.file, "sheet", None) for each in opened.items(name))
        return getattr(file, "sheet", None) not in sheets

    names = (name for name in opened.listed if opened.table(name))
    return sorted((each for each in names if shown(opened.file_of(each)) == file), key=is_elsewhere)


def _through_its_form(
    opened: OpenSet, fault: Diagnostic, edit: EntryField | Respelling
) -> FileChange:
    """A form knows which key or column holds a field, and adds one that is missing."""
    owner = entry_at(opened, fault.position)
    if not (owner and (editable := editable_at(opened, owner[0]))):
        raise ReadOnly("this is not in one of the set's entries", "follow the hint")
    at, path = owner
    if isinstance(edit, EntryField) and edit.path[1:] and edit.path[0] not in editable.values:
        raise ReadOnly("this comes from another entry, or from the defaults", "change it there")
    if isinstance(edit, EntryField):
        changed = {str(edit.path[0]): _with(editable.values, edit.path, edit.value)[edit.path[0]]}
    else:
        names = [name for name in editable.values if not path or name == path[0]]
        both = ((name, _respelled(editable.values[name], edit)) for name in names)
        changed = dict([pair for pair in both if pair[1] != editable.values[pair[0]]][:1])
    change = Edit(opened, at)
    change.change(editable, changed)
    return change.file_change()


def _with(holder: Plain, path: FieldPath, value: str) -> Plain:
    step, *rest = path
    changed = holder.copy()
    changed[step] = _with(holder[step], tuple(rest), value) if rest else value
    return changed


def _respelled(value: Plain, edit: Respelling) -> Plain:
    if isinstance(value, dict):
        return {key: _respelled(each, edit) for key, each in value.items()}
    if isinstance(value, list):
        return [_respelled(each, edit) for each in value]
    return edit.made_in(value) if isinstance(value, str) else value
