"""Saves all of a form's typing that merges with the file and that the file can hold."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Protocol

from cardgen.editor.requests import SaveRequest, SetRequest
from cardgen.editor.saving.box_labels import boxes_label
from cardgen.editor.saving.edits import Edit
from cardgen.editor.saving.merging import Conflict, Merge, Sides, label_of
from cardgen.editor.saving.writer import UndoStep, Writer
from cardgen.editor.saving.yaml_changes import with_changes
from cardgen.editor.sets.contents import contents
from cardgen.editor.sets.controls import Json
from cardgen.editor.sets.editables import Editable, editable_at
from cardgen.editor.sets.form_values import Plain, Values, trimmed
from cardgen.editor.sets.identities import Identities, by_values
from cardgen.editor.sets.layout_values import BOXES
from cardgen.editor.sets.opened import OpenSet
from cardgen.editor.sets.painted import is_painted
from cardgen.editor.sets.pairing import are_clicks, name_of, paired
from cardgen.files.access import shown
from cardgen.files.writing import FileChange, Stale
from cardgen.model.diagnostics import CardgenError
from cardgen.rewriting.changes import NotInEncoding, ReadOnly

_TRIES = 5  # another program may write between our reading and our writing


class _Run(NamedTuple):
    """Typing in one form is written anew each time, into the file as it was before the first key.

    So what a value passes through on its way, such as being empty, leaves no trace.
    """

    opened: OpenSet
    editable: Editable
    written: FileChange  # the latest save
    typed: Values  # what that was given, which the file may give back in other words


class Follower(Protocol):
    """Adds to a save what must follow a new name. `changes/entry_names` has the details."""

    def can_go_on(self, start: OpenSet, typed: Path) -> bool: ...
    def follow(
        self, start: OpenSet, entry: Editable, new: Values, typed: FileChange
    ) -> tuple[list[FileChange], str]: ...


class Saves:
    def __init__(
        self,
        opened: Callable[[str], OpenSet],
        writer: Writer,
        identities: Identities,
        project: str,
        names: Follower,
    ) -> None:
        self._opened, self._writer, self._identities = opened, writer, identities
        self._project, self._names = project, names
        self._run: _Run | None = None

    def save(self, request: SaveRequest) -> Json:
        if request.project not in (None, self._project):
            raise Stale("this was typed for another folder than the one that is now being edited")
        for _ in range(_TRIES - 1):
            with suppress(Stale):
                return self._save(request)
        return self._save(request)

    def _save(self, request: SaveRequest) -> Json:
        opened = self._opened(request.set)
        if not opened.card_set:
            raise CardgenError(f"{shown(opened.source.path)} cannot be read as it stands")
        typed = with_changes(request.base, request.changed)
        editable = self._identities.found_again(opened, request.at, request.base)
        # After a restart, two tabs may send the same typing.
        if not (editable or self._identities.knows(opened, request.at, request.base)):
            here = editable_at(opened, request.at)
            editable = here if here and here.values == typed else None
        if not editable:
            nothing = dict.fromkeys(("at", "values", "base", "mine"))
            return nothing | {
                "removed": True,
                "conflicts": [],
                "refused": [],
                "outline": contents(opened),
            }
        theirs = editable.values
        if run := self._run_in(opened, editable):
            theirs = theirs | {
                key: each for key, each in run.typed.items() if request.base.get(key) == each
            }
        merge = Merge(Sides(request.base, typed, theirs))
        wanted = merge.merged.theirs
        changed = {key: wanted.get(key) for key in _differing(theirs, wanted)}
        refused, note = self._write(opened, editable, changed, request) if changed else ({}, "")
        opened, saved = self._read_back(request.set, editable, wanted)
        base, mine = (
            with_changes(saved.values, {key: side.get(key) for key in _differing(side, wanted)})
            for side in merge.merged[:2]
        )
        # Half-typed items may be read as fewer, as a text with no name joins the power above it.
        joined = (key for key in changed if _count(wanted.get(key)) > _count(saved.values.get(key)))
        mine = with_changes(mine, {key: merge.merged.mine.get(key) for key in (*refused, *joined)})
        for values in (base, saved.values):
            self._identities.shown(opened, saved.at, values)
        return {
            "at": saved.at.model_dump(),
            "values": saved.values,
            "base": base,
            "mine": mine,
            "removed": False,
            "conflicts": list(map(_conflict_json, merge.conflicts)),
            "refused": [_refusal_json(*each) for each in refused.items()],
            "note": note,
            "outline": contents(opened),
        }

    def _read_back(self, name: str, editable: Editable, wanted: Values) -> tuple[OpenSet, Editable]:
        """The form as it now is. Another program may already have moved its entry."""
        opened = self._opened(name)
        saved = editable_at(opened, editable.at)
        is_ours = saved and (saved.values == editable.values or self._run_in(opened, saved))
        if saved and editable.at.part == "entry" and not is_ours:
            named = name_of(saved.values) == name_of(trimmed(wanted))
            saved = saved if named else by_values(opened, editable.at, wanted) or saved
        if not saved:
            raise CardgenError("this was saved, and then removed elsewhere")
        return opened, saved

    def _run_in(self, opened: OpenSet, editable: Editable) -> _Run | None:
        run = self._run
        is_same = run and (run.opened.source, run.editable.at) == (opened.source, editable.at)
        return (
            run
            if run and is_same and opened.bytes.get(run.written.path) == run.written.after
            else None
        )

    def _write(
        self, opened: OpenSet, editable: Editable, changed: Values, request: SaveRequest
    ) -> tuple[dict[str, Exception], str]:
        """Writes what it can, and says why a field is refused and what kept an old name."""
        edit, to_utf8 = Edit(opened, editable.at), request.to_utf8
        if refusal := self._writer.why_read_only(edit.path) or edit.why_read_only():
            raise refusal
        is_typing = all(_is_typing(editable.values.get(key), each) for key, each in changed.items())
        # Each drag on a layout or a map is a step of its own.
        is_design = editable.at.part == "layout" or any(
            is_painted(editable.model, key) for key in changed
        )
        is_step = is_design or request.is_step
        is_typing = is_typing and not is_step
        run = self._run_in(opened, editable) if is_typing and not to_utf8 else None
        run = run if run and self._names.can_go_on(run.opened, edit.path) else None
        start = (run.opened, run.editable) if run else (opened, editable)

        def attempt(fields: Values) -> bytes:
            fields = {key: _without_gaps(each) for key, each in fields.items()}
            wanted, edit = with_changes(editable.values, fields), Edit(start[0], editable.at)
            if to_utf8:
                edit.to_utf8()
            edit.change(
                start[1], {key: wanted.get(key) for key in _differing(start[1].values, wanted)}
            )
            return edit.after()

        after, refused = _as_much_as_possible(attempt, changed)
        if after is None:
            return refused, ""
        changed = {key: each for key, each in changed.items() if key not in refused}
        files, note = self._names.follow(
            *start,
            with_changes(editable.values, changed),
            FileChange(edit.path, edit.before, after),
        )
        label = _label(editable, changed)
        shown_at = SetRequest(set=opened.source.name, at=editable.at)
        typing: object = None if is_step else (editable.at, set(changed))
        if to_utf8:
            label, typing = f"saving {edit.path.name} as UTF-8, with {label}", None
        self._writer.save(UndoStep(files, label, shown_at, shown_at, typing))
        typed = {key: each for key, each in changed.items() if each is not None}
        self._run = _Run(*start, files[0], typed) if is_typing and not to_utf8 else None
        return refused, note


def _label(editable: Editable, changed: Values) -> str:
    if editable.at.part == "layout" and list(changed) == [BOXES]:
        old, new = (each.get(BOXES) or [] for each in (editable.values, changed))
        if isinstance(old, list) and isinstance(new, list):
            return boxes_label(old, new)
    return f"the change to {', '.join(changed)} of {editable.called}"


def _as_much_as_possible(
    attempt: Callable[[Values], bytes], changed: Values
) -> tuple[bytes | None, dict[str, Exception]]:
    with suppress(ReadOnly, CardgenError):
        return attempt(changed), {}
    after: bytes | None = None
    taken: Values = {}
    refused: dict[str, Exception] = {}
    for key, value in changed.items():
        try:
            after = attempt(taken | {key: value})
            taken[key] = value
        except (ReadOnly, CardgenError) as refusal:
            refused[key] = refusal
    return after, refused


def _differing(one: Values, other: Values) -> list[str]:
    return [key for key in other | one if one.get(key) != other.get(key)]


def _without_gaps(value: Plain) -> Plain:
    """The page keeps an empty row in its list. Only a dial's would move the others by going."""
    if isinstance(value, dict):
        return {key: _without_gaps(each) for key, each in value.items()}
    if isinstance(value, list) and not are_clicks(value):
        return [_without_gaps(each) for each in value if trimmed(each)]
    return value


def _count(value: Plain) -> int:
    return len(_without_gaps(value)) if isinstance(value, list) else 0


def _is_typing(old: Plain, new: Plain) -> bool:
    """False if an item was moved or deleted, after which items could be mistaken for each other."""
    if not (isinstance(old, list) and isinstance(new, list)):
        return True
    pairs = paired(old, new)
    order = [pairs[at] for at in sorted(pairs)]
    gone = (each for at, each in enumerate(old) if at not in pairs)
    return order == sorted(order) and not any(
        isinstance(each, dict) and len(each) > 1 for each in gone
    )


def _conflict_json(conflict: Conflict) -> Json:
    sides = {side: _text(value) or None for side, value in conflict.sides._asdict().items()}
    return {"path": list(conflict.path), "label": " › ".join(conflict.words), **sides}


def _text(value: Plain) -> str:
    if isinstance(value, dict):
        return ": ".join(map(_text, value.values()))
    return ", ".join(map(_text, value)) if isinstance(value, list) else value or ""


def _refusal_json(field: str, refusal: Exception) -> Json:
    reason, way = str(refusal), ""
    if isinstance(refusal, ReadOnly):
        reason, way = refusal.reason, refusal.way_forward
    fix = "utf8" if isinstance(refusal, NotInEncoding) else None
    return {"path": [field], "label": label_of(field), "reason": reason, "way": way, "fix": fix}
