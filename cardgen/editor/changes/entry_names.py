"""Keeps references on an entry while its name or its id is typed."""

from copy import deepcopy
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
from cardgen.editor.saving.yaml_changes import with_changes
from cardgen.editor.sets.editables import Editable
from cardgen.editor.sets.form_values import Plain, Values
from cardgen.editor.sets.opened import OpenSet
from cardgen.model.entries import Entry
from cardgen.model.fields import ValueType
from cardgen.model.structure import slots
from cardgen.rewriting.changes import ReadOnly

_MOST_REMEMBERED = 200


class EntryNames:
    """On its way, a name may be empty or another entry's. References then wait at the last one."""

    def __init__(self) -> None:
        # By file, section, field and the key that is passed through: the key that references hold.
        self._waiting: dict[tuple[Path, str, str, str], str] = {}

    def follow(self, plan: Plan, around: Neighbours, entry: Editable, changed: Values) -> None:
        new = with_changes(entry.values, changed)
        fields = [name for name in ("id", "name") if new.get(name) != entry.values.get(name)]
        if entry.at.part != "entry" or not fields:
            return
        users, broken = around.users()
        sets = [around.home, *users]
        moves = [move for field in fields for move in self._moves(sets, entry, new, field, plan)]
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
