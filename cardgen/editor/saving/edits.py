"""Each thing that the page can do to a set, as changes to one of its files."""

from dataclasses import dataclass
from pathlib import Path

from cardgen.checking.header import reserved_keys
from cardgen.checking.kinds.names import section_name
from cardgen.editor.saving.csv_changes import SectionTable
from cardgen.editor.saving.layout_changes import layout_changes
from cardgen.editor.saving.yaml_changes import with_changes, yaml_changes
from cardgen.editor.saving.yaml_values import as_written
from cardgen.editor.sets.editables import Editable, FormAddress, kinds, spelled
from cardgen.editor.sets.form_values import Values
from cardgen.editor.sets.opened import OpenSet
from cardgen.files.writing import FileChange
from cardgen.model.diagnostics import CardgenError, quote
from cardgen.model.kinds import CUSTOM
from cardgen.model.written.values import Items
from cardgen.rewriting.changes import Change, Copy, Insert, Move, Place, Put, ReadOnly, Remove
from cardgen.rewriting.documents import IsHeading, as_utf8, rewrite, why_read_only
from cardgen.rewriting.headers import is_any_heading


@dataclass
class Edit:
    """Gathers changes to the file that holds one section, or to the set's own."""

    opened: OpenSet
    at: FormAddress

    def __post_init__(self) -> None:
        self.table = self.opened.table(self.at.name) if self.at.part == "entry" else None
        self.path: Path = self.table.path if self.table else self.opened.source.path
        self.before = self.opened.bytes[self.path] or b""
        self._code_page = (
            self.table.encoding if self.table else None
        ) or self.opened.source.encoding
        self._changes: list[Change] = []
        self._to_utf8 = self._keeps_comments = False
        self._section_table: SectionTable | None = None

    def why_read_only(self, editable: Editable | None = None) -> ReadOnly | None:
        if not self.table and self.opened.source.as_section:
            reason = "this set is a table that was named with --as, so it has no settings"
            return ReadOnly(reason, "name the table in a set's YAML file, and edit that")
        place = editable.place if editable and not self.table else ()
        return why_read_only(self.before, self.path.suffix, place, code_page=self._code_page)

    def after(self) -> bytes:
        is_heading: IsHeading = (
            self._section_table.finder.is_heading if self._section_table else is_any_heading
        )
        suffix, code_page = self.path.suffix, self._code_page
        data = as_utf8(self.before, suffix, code_page) if self._to_utf8 else self.before
        return rewrite(data, suffix, self._changes, is_heading, code_page, self._keeps_comments)

    def to_utf8(self) -> None:
        self._to_utf8 = True

    def file_change(self) -> FileChange:
        return FileChange(self.path, self.before, self.after())

    def change(self, editable: Editable, changed: Values, keeps_keys: bool = True) -> None:
        if editable.at.part == "layout":
            self._changes += layout_changes(editable, with_changes(editable.values, changed))
            return
        if not self.table:
            self._keeps_comments = keeps_keys
            self._changes += yaml_changes(editable, changed, keeps_keys)
            return
        cells = self.section_table.changed_cells(editable, changed)
        place = self._place(editable.at.index)
        puts = sorted(cells.items(), key=lambda pair: not pair[1])  # fill before emptying
        self._changes += (Put((*place, heading), text) for heading, text in puts)

    def add(self, values: Values) -> FormAddress:
        section, count = self.opened.section(self.at.name), len(self.opened.items(self.at.name))
        listed = self.opened.listed.get(self.at.name)
        if section is None or (listed and listed.items is None):
            raise CardgenError(f"{quote(self.at.name)} cannot be read, so nothing is added to it")
        if self.table:
            index = int(self._place(count - 1)[0]) + 1 if count else 0
            self._changes.append(Insert((index,), dict(self.section_table.cells(values))))
        else:
            self._changes.append(Insert(self._place(count), as_written(values, section.model)))
        return self.at.model_copy(update={"index": count})

    def use(self, names: list[str]) -> None:
        place, written = spelled(self.opened.top, "use")
        used = [*written] if isinstance(written, Items) else [written] if written else []
        new = [] if self.table else [name for name in names if name not in used]
        if isinstance(written, Items):
            self._changes += (Insert((*place, n), name) for n, name in enumerate(new, len(used)))
        elif new:
            self._changes.append(Put(place, [*map(str, used), *new]))

    def copy(self, editable: Editable) -> FormAddress:
        renamed: Values = {"id": None}
        if name := editable.values.get("name"):
            renamed["name"] = f"{name} copy"
        self._changes.append(Copy(self._place(self.at.index)))
        start = len(self._changes)
        self.change(editable, renamed, keeps_keys=False)
        # These changes were worked out for the original, so move them to the copy below it.
        depth = len(place := self._place(self.at.index))
        below = (*place[:-1], int(place[-1]) + 1)
        for number, each in enumerate(self._changes[start:], start):
            moved = (*below, *each.place[depth:])
            self._changes[number] = (
                Put(moved, each.value) if isinstance(each, Put) else Remove(moved)
            )
        return self.at.model_copy(update={"index": self.at.index + 1})

    def move(self, to: int) -> FormAddress:
        to = min(to, len(self.opened.items(self.at.name)) - 1)
        self._changes.append(Move(self._place(self.at.index), int(self._place(to)[-1])))
        return self.at.model_copy(update={"index": to})

    def delete(self) -> FormAddress:
        self._changes.append(Remove(self._place(self.at.index)))
        if not (left := len(self.opened.items(self.at.name)) - 1):
            return FormAddress()
        return self.at.model_copy(update={"index": min(self.at.index, left - 1)})

    def declare(self, shape: str) -> FormAddress:
        assert self.opened.card_set
        game = self.opened.card_set.game
        taken = (*reserved_keys(game), *kinds(self.opened), *(each.name for each in game.sections))
        name = section_name(self.at.name, taken)
        fields: Values = {"text": "text"} if shape == "card" else {"worth": "whole number"}
        place = spelled(self.opened.top, CUSTOM, name)[0]
        self._changes.append(Put(place, {"shape": shape, "fields": fields}))
        return FormAddress(part="kind", name=name)

    @property
    def section_table(self) -> SectionTable:
        if refusal := self.why_read_only():
            raise refusal
        self._section_table = self._section_table or SectionTable(self.opened, self.at.name)
        return self._section_table

    def _place(self, index: int) -> Place:
        if self.table:
            return (
                self.section_table.index_of(self.opened.items(self.at.name)[index].position.line),
            )
        return (*spelled(self.opened.top, self.at.name)[0], index)
