"""The requests for changes that reach beyond one form. Each is one step for Undo."""

from collections.abc import Callable, Collection, Iterable
from pathlib import Path

from cardgen.editor.changes.entry_names import EntryNames
from cardgen.editor.changes.fields import DeclaredField
from cardgen.editor.changes.kinds import DeclaredKind
from cardgen.editor.changes.neighbours import Neighbours, form_name, title
from cardgen.editor.changes.plan import Plan
from cardgen.editor.changes.references import key_of, references_to
from cardgen.editor.changes.requests import PartRequest, RenameRequest, ReorderRequest, TableRequest
from cardgen.editor.changes.spreadsheets import TableForm
from cardgen.editor.requests import SetRequest
from cardgen.editor.saving.writer import UndoStep, Writer
from cardgen.editor.sets.controls import Json
from cardgen.editor.sets.editables import FormAddress, editable_at
from cardgen.editor.sets.opened import OpenSet
from cardgen.files.writing import Stale
from cardgen.model.diagnostics import CardgenError
from cardgen.model.written.sources import Source
from cardgen.rewriting.changes import ReadOnly


class Changes:
    def __init__(
        self,
        writer: Writer,
        sources: Callable[[], Iterable[Source]],
        opened: Callable[[str], OpenSet],
        forget: Callable[[Collection[Path]], None],
    ) -> None:
        self._writer, self._sources, self._opened, self._forget = writer, sources, opened, forget
        self.entry_names = EntryNames(writer, self._around, forget)

    def rename(self, request: RenameRequest) -> Json:
        """Changes nothing, and answers with `left`, until the user has agreed to all of that."""
        around, plan = self._around(self._opened(request.set)), Plan(self._writer)
        to, then = " ".join(request.to.split()), request.at
        if request.group:
            DeclaredField(around, request.at, request.group, request.name).rename(plan, to)
        else:
            DeclaredKind(around, request.name).rename(plan, to)
            then = FormAddress(part="kind", name=to)
        left = list(dict.fromkeys(plan.left))
        if request.check or not set(left) <= set(request.left):
            return {"left": left}
        place = self._save(plan, f"renaming {request.name} to {to}", request, then)
        # A field is renamed as its box is left, perhaps for another form, which then stays open.
        return {"renamed": True} | ({} if request.group else place)

    def reorder(self, request: ReorderRequest) -> Json:
        around, plan = self._around(self._opened(request.set)), Plan(self._writer)
        DeclaredField(around, request.at, request.group, request.name).move(plan, request.to)
        return self._save(plan, f"moving {request.name}", request, request.at)

    def users(self, request: PartRequest) -> Json:
        """Names what uses a thing, for the question before it is deleted."""
        around, at = self._around(self._opened(request.set)), request.at
        if request.group:
            plan, field = Plan(self._writer), DeclaredField(around, at, request.group, request.name)
            field.delete(plan)
            return {"lose": field.givers(), "users": [*field.readers(), *plan.left]}
        if at.part == "kind":
            kind = DeclaredKind(around, at.name)
            return {"lose": kind.entries(), "users": kind.users()}
        users = around.users()[0]
        if at.part == "set":
            return {"lose": [], "users": [f"The set {title(each)}" for each in users]}
        if not (entry := editable_at(around.home, at)):
            raise CardgenError("that entry is no longer there")
        keys = filter(None, (key_of(entry.values, each) for each in ("id", "name")))
        found = (each for key in keys for each in references_to([around.home, *users], entry, key))
        names = (around.called(each.opened, form_name(each.editable)) for each in found)
        return {"lose": [], "users": list(dict.fromkeys(names))}

    def remove(self, request: PartRequest) -> Json:
        """Deletes a field, a kind or a set. `arrange` deletes an entry."""
        opened, plan, at = self._opened(request.set), Plan(self._writer), request.at
        if opened.version != request.version:
            raise Stale("the set was changed elsewhere just now; look at it, and try again")
        if request.group:
            DeclaredField(self._around(opened), at, request.group, request.name).delete(plan)
            return self._save(plan, f"deleting {request.name}", request, at)
        if at.part == "kind":
            DeclaredKind(self._around(opened), at.name).delete(plan)
            return self._save(plan, f"deleting {at.name}", request, FormAddress())
        if at.part != "set":
            raise CardgenError("there is nothing there to delete")
        if opened.source.as_section:
            raise ReadOnly("this set is a spreadsheet", "delete it in your file manager")
        plan.put(opened.source.path, opened.bytes[opened.source.path], None)
        other = next((each.name for each in self._sources() if each.name != request.set), "")
        return self._save(plan, f"deleting {title(opened)}", request, FormAddress(), other)

    def table(self, request: TableRequest) -> Json:
        return TableForm(self._opened(request.set), request).described()

    def attach(self, request: TableRequest) -> Json:
        form, plan = TableForm(self._opened(request.set), request), Plan(self._writer)
        then = FormAddress(part="entry", name=form.attach(plan))
        label = "adding" if request.file else "matching the columns of"
        return self._save(plan, f"{label} {form.path.name}", request, then)

    def _around(self, opened: OpenSet) -> Neighbours:
        return Neighbours(opened, self._sources, self._opened)

    def _save(
        self, plan: Plan, label: str, asked: SetRequest, then: FormAddress, set: str | None = None
    ) -> Json:
        before = SetRequest(set=asked.set, at=asked.at)
        after = SetRequest(set=asked.set if set is None else set, at=then)
        self._writer.save(UndoStep(plan.files, label, before, after))
        self._forget([each.path for each in plan.files])
        return after.model_dump()
