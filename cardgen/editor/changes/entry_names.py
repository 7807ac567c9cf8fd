"""Keeps references on an entry while its name or its id is typed."""

from collections.abc import Callable, Collection
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from cardgen.editor.changes.neighbours import Neighbours, form_name
from cardgen.editor.changes.plan import Plan
from cardgen.editor.changes.references import (
    Reference,
    holders,
    key_of,
    references,
    references_to,
)
from cardgen.editor.saving.writer import Writer
from cardgen.editor.sets.editables import Editable
from cardgen.editor.sets.form_values import Plain, Values
from cardgen.editor.sets.opened import OpenSet
from cardgen.files.writing import FileChange, holds
from cardgen.model.entries import Entry
from cardgen.model.fields import ValueType
from cardgen.model.structure import slots
from cardgen.rewriting.changes import ReadOnly

_MOST_REMEMBERED = 200


@dataclass
class _Run:
    """The sets as they were when typing began, and the other files as it last wrote them."""

    around: Neighbours
    users: tuple[list[OpenSet], list[str]] | None = None
    written: dict[Path, FileChange] = field(default_factory=dict)

    def read(self) -> dict[Path, bytes | None]:
        sets = [self.around.home, *(self.users[0] if self.users else ())]
        return {path.resolve(): data for each in sets for path, data in each.bytes.items()}


class EntryNames:
    """Like the form's own save, this starts anew each time from before the first key.

    On its way, a name may be empty or another entry's. References then stay as they were.
    """

    def __init__(
        self,
        writer: Writer,
        around: Callable[[OpenSet], Neighbours],
        forget: Callable[[Collection[Path]], None],
    ) -> None:
        self._writer, self._around, self._forget = writer, around, forget
        self._run: _Run | None = None
        # By file, section, field and the key that is passed through: the key that references hold.
        self._waiting: dict[tuple[Path, str, str, str], str] = {}

    def can_go_on(self, start: OpenSet, typed: Path) -> bool:
        """False if one of the other files has changed since, so that `start` is out of date."""
        if not (run := self._run) or run.around.home is not start:
            return True
        expected = run.read() | {path: each.after for path, each in run.written.items()}
        others = (pair for pair in expected.items() if pair[0] != typed.resolve())
        return all(data is None or (path.is_file() and holds(path, data)) for path, data in others)

    def follow(
        self, start: OpenSet, entry: Editable, new: Values, typed: FileChange
    ) -> tuple[list[FileChange], str]:
        """The files to write, with `typed` first, and a note on what could not follow."""
        if not (run := self._run) or run.around.home is not start:
            run = self._run = _Run(self._around(start))
        plan = Plan(self._writer, [typed])
        fields = [name for name in ("id", "name") if new.get(name) != entry.values.get(name)]
        if entry.at.part == "entry" and fields:
            run.users = run.users or run.around.users()
            self._plan(plan, run, entry, new, fields)
        first, *others = plan.files
        wanted = {path: each._replace(after=each.before) for path, each in run.written.items()}
        wanted |= {each.path.resolve(): each for each in others}
        files = [
            each._replace(before=run.written[path].after) if path in run.written else each
            for path, each in wanted.items()
        ]
        run.written = wanted
        if run.users:
            self._forget([typed.path])  # the sets that use this one remember its old names
        return [first, *files], " ".join(plan.left)

    def _plan(self, plan: Plan, run: _Run, entry: Editable, new: Values, fields: list[str]) -> None:
        assert run.users
        around, sets, broken = run.around, [run.around.home, *run.users[0]], run.users[1]
        moves = [move for name in fields for move in self._moves(sets, entry, new, name, plan)]
        moves.sort(key=lambda move: (sets.index(move[0].opened), str(move[0].editable.at)))
        for _, group in groupby(moves, lambda move: (move[0].opened, move[0].editable.at)):
            _rewrite(plan, around, list(group))
        for file in broken:
            plan.leave(file, "it cannot be read, so any use of the old name stays")

    def _moves(
        self, sets: list[OpenSet], entry: Editable, new: Values, field: str, plan: Plan
    ) -> list[tuple[Reference, str]]:
        spot, old = (sets[0].source.path, entry.at.name, field), key_of(entry.values, field)
        waiting = self._waiting.get((*spot, old))
        if waiting is not None and _is_usable(sets, entry, entry.values.get(field)):
            waiting = None
        held = old if waiting is None else waiting
        # With no id, an entry goes by its name.
        text = new.get(field) or (new.get("name") if field == "id" else None)
        is_kept = held in (key_of(new, "id"), key_of(new, "name"))
        found = references_to(sets, entry, held, held != old) if held and not is_kept else []
        if _is_usable(sets, entry, text):
            if found or not (is_kept and field == "name" and held == old == key_of(new, "name")):
                return [(each, " ".join(str(text).split())) for each in found]
            # Only its capitals or spaces changed, and those that spell it alike follow.
            alike = references_to(sets, entry, held)
            spelt = " ".join(str(entry.values["name"]).split())
            return [(e, " ".join(str(text).split())) for e in alike if _text(e) == spelt]
        self._waiting.pop((*spot, key_of(new, field)), None)
        self._waiting[(*spot, key_of(new, field))] = held
        self._waiting = dict(list(self._waiting.items())[-_MOST_REMEMBERED:])
        if found and text:
            names = ", ".join(dict.fromkeys(form_name(each.editable) for each in found))
            plan.leave(names, f"the old {field} stays until this has one that no other entry has")
        return []


def _is_usable(sets: list[OpenSet], entry: Editable, text: Plain) -> bool:
    """Whether references to this text could mean nothing but this entry."""
    line, section = slots(Entry)["name"].holds, entry.at.name
    assert isinstance(line, ValueType)
    if not (line.or_none(text) and (key := key_of({"name": text}, "name"))):
        return False
    if any(each.at != entry.at for each in holders(sets[0], section, key)):
        return False
    others = [each for opened in sets if opened.card_set for each in opened.card_set.used]
    others += [each.card_set for each in sets[1:] if each.card_set]
    own = sets[0].source.path.resolve()
    is_elsewhere = any(
        record.section.name == section and key in (record.id, key_of({"n": record.name}, "n"))
        for each in others
        if each.source.path.resolve() != own
        for record in each.records
    )
    # It may hide an entry of another set, if nothing means that one.
    return not (is_elsewhere and any(references(sets, section, key)))


def _text(reference: Reference) -> Plain:
    value: Plain = reference.editable.values
    for step in reference.path:
        value = value[step]
    return value


def _rewrite(plan: Plan, around: Neighbours, moves: list[tuple[Reference, str]]) -> None:
    opened, editable = moves[0][0].opened, moves[0][0].editable
    changed: Values = {}
    for reference, text in moves:
        field = str(reference.path[0])
        changed.setdefault(field, deepcopy(editable.values[field]))
        holder: Plain = changed
        for step in reference.path[:-1]:
            holder = holder[step]
        holder[reference.path[-1]] = text
    try:
        plan.fill(opened, editable, changed)
    except ReadOnly as refusal:
        what = around.called(opened, form_name(editable))
        plan.leave(what, f"the old name stays, because {refusal.reason}")
