"""Renames, deletes and moves a field or a derived value that a set declares."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from cardgen.checking.kinds.names import variable_name
from cardgen.checking.spreadsheets.columns import ColumnFinder, heading_key
from cardgen.editor.changes.jinja_names import Unclear, Variable
from cardgen.editor.changes.kinds import section_called, sharing
from cardgen.editor.changes.layout_readers import Reader, boxes_reading
from cardgen.editor.changes.neighbours import Neighbours, form_name, is_same, title
from cardgen.editor.changes.plan import Described, Plan
from cardgen.editor.changes.readers import declarations, formulas, names_in, templates, value_names
from cardgen.editor.changes.table_settings import (
    IGNORE,
    as_heading,
    columns_for,
    mapped,
    settings_put,
    with_columns,
)
from cardgen.editor.sets.editables import Editable, FormAddress, editable_at, entries, spelled
from cardgen.editor.sets.opened import OpenSet
from cardgen.model.diagnostics import CardgenError, Fault, quote
from cardgen.model.entries import Model
from cardgen.model.kinds import DERIVED
from cardgen.model.structure import is_about_looks, is_declared, slots
from cardgen.model.written.values import Fields, fold
from cardgen.rewriting.changes import Change, Move, Place, Put, ReadOnly, Remove, Rename
from cardgen.rewriting.documents import rewrite
from cardgen.rewriting.headers import columns_of

_UNCLEAR = "it is not clear what the name means there"


class DeclaredField:
    def __init__(self, around: Neighbours, at: FormAddress, group: str, name: str) -> None:
        self.around, self.is_derived = around, group == DERIVED
        home = around.home
        form = editable_at(home, at) if at.part in ("kind", "extend") else None
        place, siblings = spelled(form.written, group) if form else ((), None)
        if not (form and isinstance(siblings, Fields) and name in siblings):
            raise CardgenError(f"{quote(name)} is no longer there")
        self.key, self.place, self.count = name, (*form.place, *place, name), len(siblings)
        self.section = section_called(home, at.name)
        self.sets, self.broken = sharing(around, self.section)
        section = home.section(self.section)
        known = names_in(section) if section else []
        self.name = next((each for each in known if fold(each) == fold(name)), name)
        # A faulty declaration may repeat another field's name. The values are then not its own.
        is_repeat = next(key for key in siblings if fold(key) == fold(name)) != name
        model: type[Model] = section.model if section else Model
        slot = None if self.is_derived else slots(model).get(self.name)
        self._followers = [] if is_repeat or (slot and not is_declared(slot)) else self.sets
        # A derived value hides a field of its name, which `entry.` still reaches.
        is_bare = self.is_derived or not (section and self.name in value_names(section))
        holder = DERIVED if self.is_derived else "entry"
        self._in_formulas = Variable(self._is_it, lambda word: fold(word) == holder, is_bare)
        self._in_templates = Variable(self.name.__eq__, holder.__eq__, is_bare)

    def move(self, plan: Plan, to: int) -> None:
        plan.must(self.around.home, [Move(self.place, min(to, self.count - 1))])

    def givers(self) -> list[str]:
        """The entries and defaults whose value goes when the field does, and the boxes that go."""
        called, sets = self.around.called, self._followers
        values = [called(s, form_name(e)) for s in sets for e in self._giving(s)]
        return values + [called(s, box.called) for s in sets for box in self._idle_boxes(s)]

    def readers(self) -> list[str]:
        called, found = self.around.called, list[str]()
        for opened in self._followers:
            found += (
                called(opened, each.called)
                for each in formulas(opened, self.section)
                if self._in_formulas.is_in(each.text, each.is_expression)
            )
            idle = self._idle_boxes(opened)
            found += (called(opened, box.called) for box in self._boxes(opened) if box not in idle)
        read = templates(self.around, self._followers, self.section, self._in_templates)
        return [*dict.fromkeys(found), *(f"The template {each.path.name}" for each in read)]

    def delete(self, plan: Plan) -> None:
        """Its values go with it. A spreadsheet keeps its column, which is then passed over."""
        plan.must(self.around.home, [Remove(self.place if self.count > 1 else self.place[:-1])])
        for opened in self._followers:
            plan.may(opened, list(self._keys(opened, Remove)))
            idle = reversed(self._idle_boxes(opened))
            plan.may(opened, [(box.called, Remove(box.place)) for box in idle])
            if not self.is_derived and opened.table(self.section):
                headings = (heading for heading, _ in columns_for(opened, self.section, self.name))
                self._map(plan, opened, dict.fromkeys(headings, IGNORE))

    def rename(self, plan: Plan, to: str) -> None:
        variable = self._checked(to)
        for opened in self._followers:
            changes = self._keys(
                opened, lambda at: Rename(at, self._like(str(at[-1]), to, variable))
            )
            plan.may(opened, [*changes, *self._formulas(plan, opened, variable)])
            if not self.is_derived and opened.table(self.section):
                self._rename_columns(plan, opened, to)
        plan.must(self.around.home, [Rename(self.place, to)])
        if variable != self.name:
            self._rename_in_templates(plan, variable)
        if not self.around.home.section(self.section):
            plan.leave(
                f"The entries of {self.section}", "their kind has a fault, so they are unread"
            )
        for file in self.broken:
            plan.leave(file, "it cannot be read, so any use of the old name stays")

    def _is_it(self, word: str) -> bool:
        return fold(word) == fold(self.key)

    def _checked(self, to: str) -> str:
        """The new name as formulas and templates spell it."""
        section = self.around.home.section(self.section)
        try:
            variable = variable_name(to, bool(section and section.kind and section.kind.is_token))
        except Fault as fault:
            if fault.finding.code == "name-taken":
                raise CardgenError(
                    f"cardgen uses {quote(to)} itself; choose another name"
                ) from None
            raise CardgenError("a name is a letter, and then letters, digits and spaces") from None
        for opened in () if self._is_it(to) else self.sets:
            if fold(to) in map(fold, self._taken(opened)):
                where = self.around.called(opened, f"{self.section} have {quote(to)} already")
                raise CardgenError(f"{where}; choose another name")
        return variable

    def _taken(self, opened: OpenSet) -> Iterator[str]:
        for form in declarations(opened, self.section):
            for group in "fields", DERIVED:
                siblings = spelled(form.written, group)[1]
                yield from siblings if isinstance(siblings, Fields) else ()
        if not (opened.card_set and (section := opened.section(self.section))):
            return
        model: type[Model] = section.model
        known = slots(model)
        yield from (n for n, slot in known.items() if is_declared(slot) or not is_about_looks(slot))
        yield from value_names(section)
        yield from (n for r in opened.card_set.records if r.section is section for n in r.derived)
        for each in self._forms(opened):
            others = (pair for pair in each.shape[1].items() if pair[0] != self.name)
            yield from (word for pair in others if pair[0] in known for word in pair)
        for columns in opened.listed[self.section].columns if opened.table(self.section) else ():
            own = {at for at, each in columns.meanings.items() if each.field == self.name}
            yield from (cell.text for at, cell in columns.header.cells.items() if at not in own)

    def _forms(self, opened: OpenSet) -> list[Editable]:
        defaults = editable_at(opened, FormAddress(part="defaults", name=self.section))
        return [*filter(None, [defaults]), *entries(opened, self.section)]

    def _giving(self, opened: OpenSet) -> list[Editable]:
        return (
            [] if self.is_derived else [e for e in self._forms(opened) if self.name in e.shape[1]]
        )

    def _keys(self, opened: OpenSet, change: Callable[[Place], Change]) -> Iterator[Described]:
        for each in self._giving(opened):
            if each.at.part == "defaults" or not opened.table(self.section):
                what = self.around.called(opened, form_name(each))
                yield what, change((*each.place, each.shape[1][self.name]))

    def _like(self, old: str, to: str, variable: str) -> str:
        """An entry that spells the old name otherwise than its kind spells the new one so too."""
        if old == self.key:
            return to
        return variable if "_" in old else to.lower() if old.islower() else to

    def _boxes(self, opened: OpenSet) -> list[Reader]:
        return list(boxes_reading(opened, self.section, self._in_formulas))

    def _idle_boxes(self, opened: OpenSet) -> list[Reader]:
        return [box for box in self._boxes(opened) if box.reads_only_it and not box.doubt]

    def _formulas(self, plan: Plan, opened: OpenSet, variable: str) -> Iterator[Described]:
        found = list(formulas(opened, self.section))
        for box in self._boxes(opened) if variable != self.name else ():
            if box.doubt:
                plan.leave(self.around.called(opened, box.called), box.doubt)
            else:
                found += box.formulas
        for each in found:
            what = self.around.called(opened, each.called)
            try:
                text = self._in_formulas.renamed(each.text, variable, each.is_expression)
            except Unclear:
                plan.leave(what, _UNCLEAR)
            else:
                yield from [(what, Put(each.place, text))] * (text != each.text)

    def _rename_in_templates(self, plan: Plan, variable: str) -> None:
        rival = Variable(variable.__eq__, lambda _: False)
        for each in templates(self.around, self._followers, self.section, self._in_templates):
            what = f"The template {each.path.name}"
            try:
                if each.doubt or rival.is_in(each.text):
                    plan.leave(what, each.doubt or _UNCLEAR)
                    continue
                text = self._in_templates.renamed(each.text, variable)
                plan.put(each.path, each.data, text.encode(errors="surrogateescape"))
            except Unclear:
                plan.leave(what, _UNCLEAR)
            except ReadOnly as refusal:
                plan.leave(what, refusal.reason)

    def _rename_columns(self, plan: Plan, opened: OpenSet, to: str) -> None:
        """A CSV gets new headings. Any other table, or one that is shared, gets `columns`."""
        if opened.listed[self.section].items is None:
            what = self.around.called(opened, f"The spreadsheet of {self.section}")
            plan.leave(what, "it cannot be read, so its headings stay")
            return
        found = columns_for(opened, self.section, self.name)
        new = {heading: as_heading(meaning._replace(field=to)) for heading, meaning in found}
        known = set(map(heading_key, mapped(opened, self.section)))
        free = {heading: each for heading, each in new.items() if heading_key(heading) not in known}
        with suppress(ReadOnly):
            if free and not self._is_shared(opened):
                self._rename_headings(plan, opened, free)
                new = {heading: each for heading, each in new.items() if heading not in free}
        self._map(plan, opened, new)

    def _is_shared(self, opened: OpenSet) -> bool:
        path = opened.file_of(self.section)
        others = (each for each in self.around.mentioning(path) if each.source != opened.source)
        readers = [
            name
            for each in dict.fromkeys((opened, self.around.home, *others))
            for name in each.listed
            if is_same(each.file_of(name), path)
        ]
        return len(readers) > 1

    def _rename_headings(self, plan: Plan, opened: OpenSet, new: dict[str, str]) -> None:
        table, section = opened.table(self.section), opened.section(self.section)
        assert table and section
        header, read = opened.listed[self.section].columns[0].header, opened.bytes[table.path]
        keys = reversed(columns_of(header).items())
        texts = ((key, header.cells[at + 1].text) for key, at in keys)
        changes = [Rename((key,), new[text]) for key, text in texts if text in new]
        finder = ColumnFinder(section, table.columns)

        def is_heading(text: str) -> bool:
            return text in new.values() or finder.is_heading(text)

        data, code_page = plan.latest(table.path, read), table.encoding or opened.source.encoding
        plan.put(table.path, read, rewrite(data, table.path.suffix, changes, is_heading, code_page))

    def _map(self, plan: Plan, opened: OpenSet, changed: dict[str, str]) -> None:
        if changed:
            columns = with_columns(mapped(opened, self.section), changed)
            put = settings_put(opened, self.section, {"columns": columns})
            plan.may(opened, [(f"The columns of {self.section}, in {title(opened)}", put)])
