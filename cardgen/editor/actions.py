"""The sets that are being edited. Only the rendering thread may call this, so nothing overlaps."""

import os
from collections.abc import Collection
from pathlib import Path

from cardgen.editor.requests import About, Arrange, Create, Follow, Nothing, Prove, Save, Travel
from cardgen.editor.saving.adding import (
    beginnings,
    create_set,
    examples,
    leans_on,
    new_entry,
    starter_order,
)
from cardgen.editor.saving.edits import Edit
from cardgen.editor.saving.pictures import keep_picture
from cardgen.editor.saving.writer import Step, Store
from cardgen.editor.saving.yaml_changes import with_changes
from cardgen.editor.sets.contents import field_fault, outline
from cardgen.editor.sets.controls import Json, form
from cardgen.editor.sets.drafts import prove
from cardgen.editor.sets.editables import At, Subject, found_again, subject_at
from cardgen.editor.sets.form_values import Values
from cardgen.editor.sets.opened import OpenSet
from cardgen.editor.sets.thumbnails import silhouette_png
from cardgen.files.access import shown
from cardgen.files.writing import Stale
from cardgen.model.diagnostics import CardgenError, quote
from cardgen.model.looks import Look
from cardgen.model.pieces import Silhouette
from cardgen.model.printed.drawings import digest
from cardgen.preview.images import Images
from cardgen.preview.live.sets import LiveSets
from cardgen.preview.page_json import piece_json

_MOST_OPEN = 4


class Desk:
    def __init__(self, live: LiveSets, images: Images) -> None:
        self._live, self._images = live, images
        paths = live.request.paths
        folders = [path if path.is_dir() else path.parent for path in paths]
        # A link that the user names is theirs, and so is the file behind it.
        self._roots = [each.resolve() for each in (*folders, *paths)]
        self._store = Store(self._roots)
        own = (each for each in paths if each.is_dir() and not self._store.why_read_only(each))
        self._home = next(own, None)  # where a new set goes
        self._open: dict[str, OpenSet] = {}
        self._silhouettes: dict[str, tuple[Silhouette, Look]] = {}

    def forget(self, changed: Collection[Path]) -> None:
        """A set notices a change to its own files by itself, but not one to what it names."""
        for name, opened in list(self._open.items()):
            if {path.resolve() for path in changed} - {path.resolve() for path in opened.bytes}:
                del self._open[name]

    def opened(self, name: str) -> OpenSet:
        if (known := self._open.pop(name, None)) is None or not known.is_current():
            source = next((each for each in self._live.run().sources if each.name == name), None)
            if source is None:
                raise CardgenError(f"the set {quote(name)} is no longer there")
            known = OpenSet(source, self._live.request.language)
        self._open = dict([*self._open.items(), (name, known)][-_MOST_OPEN:])
        return known

    def start(self, _: Nothing) -> Json:
        return {
            "project": digest(*map(os.fsencode, self._roots)),
            "sets": [each.name for each in self._live.run().sources],
            "home": self._home and shown(self._home),
            "history": self._history(),
        }

    def games(self, _: Nothing) -> Json:
        return {"games": beginnings()}

    def examples(self, ask: About) -> Json:
        card_set, section = (opened := self.opened(ask.set)).card_set, opened.section(ask.at.name)
        is_built_in = card_set and section and not section.kind
        found = examples(card_set.game.name, ask.at.name) if card_set and is_built_in else []
        return {"examples": found}

    def form(self, ask: Follow) -> Json:
        """The set's outline, and one of its forms. Nothing more if the page has this version."""
        opened = self.opened(ask.set)
        answer = {"outline": outline(opened), "history": self._history()}
        if ask.version == opened.version or not opened.card_set:
            return answer
        near = (
            subject_at(opened, ask.at)
            if ask.base is None
            else found_again(opened, ask.at, ask.base)
        )
        subject = near or subject_at(opened, ask.at) or subject_at(opened, At())
        assert subject
        edit = Edit(opened, subject.at)
        refusal = self._store.why_read_only(edit.path) or edit.why_read_only(subject)
        section = subject.at.name if subject.at.part in ("entry", "defaults") else ""
        fields = form(subject.model, opened.card_set, section)
        if found := opened.section(section):
            order = starter_order(opened.card_set.game.name, found)
            fields.sort(key=lambda field: order(field["name"]))
        return answer | {
            "at": subject.at.model_dump(),
            "fields": fields,
            "values": subject.values,
            "place": f"{shown(edit.path)}:{subject.written.position.line}",
            "read_only": refusal and {"reason": refusal.reason, "way": refusal.way_forward},
        }

    def proof(self, ask: Prove) -> Json:
        """For a form that is no entry's, of an entry that shows what it does."""
        opened, at = self.opened(ask.set), ask.at
        if not (card_set := opened.card_set):
            return {"faults": [], "pieces": [], "given": {}}
        values: Values = {name: each for name, each in ask.values.items() if each is not None}
        if at.part != "entry":
            filled = (name for name in opened.listed if opened.items(name))
            at = At(part="entry", name=at.name or next(filled, card_set.game.sections[0].name))
            first = subject_at(opened, at)
            values = first.values if first else self._new_entry(opened, at.name)
        proof = prove(opened, at, values)
        self._images.offer_drafts(proof.pieces)
        readings = card_set.game.readings.get(at.name, {})
        is_own = at is ask.at
        silhouette = digest(ascii(proof.silhouette).encode()) if proof.silhouette else ""
        if proof.silhouette:
            self._silhouettes[silhouette] = proof.silhouette
        return {
            "faults": [field_fault(*each) for each in proof.faults if is_own],
            "pieces": [piece_json(each, readings) for each in proof.pieces],
            "given": proof.given if is_own else {},
            "silhouette": silhouette,
        }

    def silhouette(self, id: str) -> bytes:
        if id not in self._silhouettes:
            raise CardgenError("no proof has shown that silhouette")
        return silhouette_png(*self._silhouettes[id])

    def save(self, ask: Save) -> Json:
        opened = self.opened(ask.set)
        if not opened.card_set:
            raise CardgenError(f"{shown(opened.source.path)} cannot be read as it stands")
        # After a restart, two tabs may send the same typing.
        subject, wanted = subject_at(opened, ask.at), with_changes(ask.base, ask.changed)
        if not (subject and subject.values == wanted):
            subject = found_again(opened, ask.at, ask.base)
        if subject and subject.values != wanted:
            if subject.values != ask.base:
                return {"conflict": {"at": subject.at.model_dump(), "values": subject.values}}
            edit = Edit(opened, subject.at)
            edit.change(subject, ask.changed)
            label = f"the change to {', '.join(ask.changed)} of {_called(subject)}"
            self._write(edit, label, subject.at, (subject.at, set(ask.changed)))
            subject = subject_at(opened := self.opened(ask.set), subject.at)
        if not subject:
            return {"conflict": {"at": None, "values": None}}
        saved = {"at": subject.at.model_dump(), "values": subject.values}
        return saved | {"outline": outline(opened), "history": self._history()}

    def arrange(self, ask: Arrange) -> Json:
        opened = self.opened(ask.set)
        subject, edit = subject_at(opened, ask.at), Edit(opened, ask.at)
        if opened.version != ask.version or not opened.card_set:
            raise Stale("the set was changed elsewhere just now; look at it, and try again")
        if ask.action == "declare":
            at, label = edit.declare(ask.shape), f"declaring {ask.at.name}"
        elif ask.action == "add":
            at = edit.add(ask.values or self._new_entry(opened, ask.at.name))
            edit.use(leans_on(ask.example_set, ask.values or {}))
            label = f"adding to {ask.at.name}"
        elif not subject or ask.at.part not in ("entry", "kind" * (ask.action == "delete")):
            raise CardgenError(f"there is nothing there to {ask.action}")
        elif ask.action == "copy":
            at, label = edit.copy(subject), f"copying {_called(subject)}"
        elif ask.action == "move":
            at, label = edit.move(ask.to), f"moving {_called(subject)}"
        else:
            at, label = edit.delete(subject), f"deleting {_called(subject)}"
        self._write(edit, label, at)
        return {"set": ask.set, "at": at.model_dump()}

    def travel(self, ask: Travel) -> Json:
        step = self._store.undo() if ask.way == "undo" else self._store.redo()
        where = step.shown_before if ask.way == "undo" else step.shown_after
        assert isinstance(where, About)
        return where.model_dump() | {"label": step.label}

    def create(self, ask: Create) -> Json:
        if not self._home:
            raise CardgenError("a new set needs a folder; run `cardgen edit` in one of your own")
        path = create_set(self._store, self._home, ask.title, ask.game, ask.copy_of)
        return {"set": path.stem}

    def keep_picture(self, ask: About, name: str, data: bytes) -> Json:
        opened = self.opened(ask.set)
        edit = Edit(opened, ask.at)
        if refusal := self._store.why_read_only(edit.path) or edit.why_read_only():
            raise refusal
        return {"path": keep_picture(self._store, data, name, opened.source.path, edit.path)}

    def _new_entry(self, opened: OpenSet, name: str) -> Values:
        if not (opened.card_set and (section := opened.section(name))):
            return {}
        taken = [str(each.name) for each in opened.card_set.records]
        return new_entry(opened.card_set.game.name, section, taken)

    def _write(self, edit: Edit, label: str, then: At, typing: object = None) -> None:
        if refusal := self._store.why_read_only(edit.path) or edit.why_read_only():
            raise refusal
        name = edit.opened.source.name
        shown_at = About(set=name, at=edit.at), About(set=name, at=then)
        self._store.save(Step(edit.path, edit.before, edit.after(), label, *shown_at, typing))

    def _history(self) -> Json:
        ways = {"undo": self._store.done, "redo": self._store.undone}
        return {way: steps[-1].label if steps else None for way, steps in ways.items()}


def _called(subject: Subject) -> str:
    name = subject.values.get("name") if subject.at.part == "entry" else None
    return name if isinstance(name, str) else subject.at.name or "the set"
