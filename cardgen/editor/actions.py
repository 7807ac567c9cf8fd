"""What the page can ask the editor to do. routes.py gives each action its address.

Only the rendering thread may call these, so no two of them overlap.
"""

import os
from collections.abc import Callable, Collection
from pathlib import Path

from cardgen.assets.folders import BUNDLED
from cardgen.editor.changes.actions import Changes
from cardgen.editor.layouts.actions import Designer
from cardgen.editor.maps.actions import Painter
from cardgen.editor.requests import (
    ArrangeRequest,
    CreateRequest,
    DraftRequest,
    EmptyRequest,
    FormRequest,
    HistoryRequest,
    SaveRequest,
    SetRequest,
)
from cardgen.editor.saving.adding import (
    create_set,
    examples,
    games_and_sets,
    new_entry,
    sets_needed_by,
    sets_needed_to_start,
    starter_order,
)
from cardgen.editor.saving.edits import Edit
from cardgen.editor.saving.fixing import Fixer
from cardgen.editor.saving.game_night import useful_start
from cardgen.editor.saving.pictures import FOLDER, as_written, keep_picture
from cardgen.editor.saving.samples import Samples
from cardgen.editor.saving.saves import Saves
from cardgen.editor.saving.writer import UndoStep, Writer
from cardgen.editor.sets.contents import contents, field_fault
from cardgen.editor.sets.controls import Json, form
from cardgen.editor.sets.drafts import draw_draft
from cardgen.editor.sets.editables import FormAddress, editable_at
from cardgen.editor.sets.form_values import Values
from cardgen.editor.sets.identities import Identities
from cardgen.editor.sets.opened import OpenSet
from cardgen.files.access import shown
from cardgen.files.writing import Stale
from cardgen.games import GAMES
from cardgen.model.diagnostics import CardgenError, quote
from cardgen.model.printed.drawings import digest
from cardgen.pipeline.trusted import read_scale
from cardgen.preview.images import Images
from cardgen.preview.live.sets import LiveSets
from cardgen.preview.page_json import piece_json

_MOST_OPEN = 4


class Actions:
    def __init__(self, live: LiveSets, images: Images) -> None:
        self._live, self._images = live, images
        paths = live.request.paths
        folders = [path if path.is_dir() else path.parent for path in paths]
        # If the user names a symbolic link, the file behind it may be written too.
        self._roots = [each.resolve() for each in (*folders, *paths)]
        self._writer = Writer(self._roots)
        own = (each for each in paths if each.is_dir() and not self._writer.why_read_only(each))
        self._home = next(own, None)  # where a new set goes
        self._open: dict[str, OpenSet] = {}
        self._project = digest(*map(os.fsencode, self._roots))
        self.identities = Identities()
        self.changes = Changes(self._writer, lambda: live.run().sources, self.opened, self.forget)
        self.designer = Designer(self._writer, self.opened, images)
        self.painter = Painter(self._writer, self.opened)
        self._samples = Samples()
        self.fix = Fixer(self._writer, lambda: live.run().sources, self.opened).fix
        self._saves = Saves(
            self.opened, self._writer, self.identities, self._project, self.changes.entry_names
        )

    def forget(self, changed: Collection[Path]) -> None:
        """A set notices a change to its own files by itself, but not one to what it names."""
        for name, opened in list(self._open.items()):
            if {path.resolve() for path in changed} - {path.resolve() for path in opened.bytes}:
                del self._open[name]

    def opened(self, name: str) -> OpenSet:
        if (known := self._open.pop(name, None)) is None or not known.is_current():
            run = self._live.run()
            source = next((each for each in run.sources if each.name == name), None)
            if source is None:
                raise CardgenError(f"the set {quote(name)} is no longer there")
            known = OpenSet(source, self._live.request.language)
            if known.card_set:
                read_scale(run, known.card_set, [])  # the preview reports its faults
        self._open = dict([*self._open.items(), (name, known)][-_MOST_OPEN:])
        return known

    def start(self, _: EmptyRequest) -> Json:
        return {
            "project": self._project,
            "sets": [each.name for each in self._live.run().sources],
            "home": self._home and shown(self._home),
            "history": self._undo_labels(),
        }

    def games(self, _: EmptyRequest) -> Json:
        return {"games": games_and_sets()}

    def examples(self, request: SetRequest) -> Json:
        card_set, section = (
            (opened := self.opened(request.set)).card_set,
            opened.section(request.at.name),
        )
        is_built_in = card_set and section and not section.kind
        found = examples(card_set.game.name, request.at.name) if card_set and is_built_in else []
        return {"examples": found}

    def form(self, request: FormRequest) -> Json:
        """The set's contents and one form. The form is left out if the page has this version."""
        opened = self.opened(request.set)
        answer = {"outline": contents(opened), "history": self._undo_labels()}
        if request.version == opened.version or not opened.card_set:
            return answer
        near = (
            editable_at(opened, request.at)
            if request.base is None
            else self.identities.found_again(opened, request.at, request.base)
        )
        editable = near or editable_at(opened, request.at) or editable_at(opened, FormAddress())
        assert editable
        self.identities.shown(opened, editable.at, editable.values)
        edit = Edit(opened, editable.at)
        refusal = self._writer.why_read_only(edit.path) or edit.why_read_only(editable)
        section = editable.at.name if editable.at.part in ("entry", "defaults") else ""
        is_designed = editable.at.part == "layout"  # the designer has its own controls
        fields = [] if is_designed else form(editable.model, opened.card_set, editable.at.name)
        if found := opened.section(section):
            order = starter_order(opened.card_set.game.name, found)
            fields.sort(key=lambda field: order(field["name"]))
        return answer | {
            "at": editable.at.model_dump(),
            "fields": fields,
            "values": editable.values,
            "place": f"{shown(edit.path)}:{editable.written.position.line}",
            "read_only": refusal and {"reason": refusal.reason, "way": refusal.way_forward},
        }

    def draft(self, request: DraftRequest) -> Json:
        """Draws what is typed. A form of settings is shown on an entry that they affect."""
        opened, at = self.opened(request.set), request.at
        if not (card_set := opened.card_set):
            return {"faults": [], "pieces": [], "given": {}}
        values: Values = {name: each for name, each in request.values.items() if each is not None}
        if at.part != "entry":
            filled = (name for name in opened.listed if opened.items(name))
            # A game of one's own has only the sections of every game until a kind is declared.
            common = {each.name for each in GAMES["custom"].sections}
            usual = (e.name for e in card_set.game.sections if e.kind or e.name not in common)
            if not (name := at.name or next(filled, "") or next(usual, "")):
                return {"faults": [], "pieces": [], "given": {}}
            at = FormAddress(part="entry", name=name)
            first = editable_at(opened, at)
            values = first.values if first else self._new_entry(opened, at.name)
        draft = draw_draft(opened, at, values)
        self._images.offer_drafts(draft.pieces)
        readings = card_set.game.displays.get(at.name, {})
        is_own = at is request.at
        pieces = zip(draft.pieces, draft.options, strict=True)
        return {
            "faults": [field_fault(*each) for each in draft.faults if is_own],
            "pieces": [piece_json(each, readings) | {"option": name} for each, name in pieces],
            "given": draft.given if is_own else {},
            "maps": draft.maps if is_own else {},
            "offers": draft.offers if is_own else (),
            "prints_nothing": draft.prints_nothing,
        }

    def save(self, request: SaveRequest) -> Json:
        request = self._samples.giving_way(request, self.opened(request.set))
        return self._saves.save(request) | {"history": self._undo_labels()}

    def arrange(self, request: ArrangeRequest) -> Json:
        opened = self.opened(request.set)
        editable, edit = editable_at(opened, request.at), Edit(opened, request.at)
        if opened.version != request.version or not opened.card_set:
            raise Stale("the set was changed elsewhere just now; look at it, and try again")
        if request.action == "declare":
            at, label = edit.declare(request.shape), f"declaring {request.at.name}"
        elif request.action == "add":
            at = edit.add(request.values or self._new_entry(opened, request.at.name))
            needed = sets_needed_by(request.example_set, request.values or {})
            edit.use(needed if request.values else sets_needed_to_start(opened, at.name))
            label = f"adding to {request.at.name}"
        elif request.action == "use":
            edit, at, label = Edit(opened, FormAddress()), request.at, "using a bundled set"
            edit.use([BUNDLED + request.example_set])
        elif not editable or request.at.part != "entry":
            raise CardgenError(f"there is nothing there to {request.action}")
        elif request.action == "copy":
            at, label = edit.copy(editable), f"copying {editable.called}"
        elif request.action == "move":
            at, label = edit.move(request.to), f"moving {editable.called}"
        else:
            at, label = edit.delete(), f"deleting {editable.called}"
        self._write(edit, label, at)
        if request.action == "add" and not request.values:
            self._samples.added(request.set, at, self._new_entry(opened, at.name))
        elif request.action != "use":
            self._samples.forget(request.set)
        return {"set": request.set, "at": at.model_dump()}

    def history(self, request: HistoryRequest) -> Json:
        step = self._writer.undo() if request.way == "undo" else self._writer.redo()
        where = step.shown_before if request.way == "undo" else step.shown_after
        assert isinstance(where, SetRequest)
        return where.model_dump() | {"label": step.label}

    def create(self, request: CreateRequest) -> Json:
        if not self._home:
            raise CardgenError("a new set needs a folder; run `cardgen edit` in one of your own")
        path = create_set(self._writer, self._home, request.title, request.game, request.copy_of)
        return {"set": path.stem}

    def keep_picture(self, request: SetRequest, name: str, data: bytes) -> Json:
        opened = self.opened(request.set)
        edit = Edit(opened, request.at)
        self._check_writable(edit)
        return {"path": keep_picture(self._writer, data, name, opened.source.path, edit.path)}

    def place_beside(self, request: SetRequest, picture: Path) -> Callable[[str, bytes], str]:
        """Gives what stores a picture made from this one, and tells the path for the form."""
        opened = self.opened(request.set)
        edit = Edit(opened, request.at)
        self._check_writable(edit)
        is_foreign = self._writer.why_read_only(picture.parent)
        folder = opened.source.path.parent / FOLDER if is_foreign else picture.parent
        return lambda name, data: as_written(self._writer.add(folder / name, data), edit.path)

    def _new_entry(self, opened: OpenSet, name: str) -> Values:
        if not (opened.card_set and (section := opened.section(name))):
            return {}
        taken = [str(each.name) for each in opened.card_set.records]
        defaults = editable_at(opened, FormAddress(part="defaults", name=name))
        given = defaults.values if defaults else ()
        more = useful_start(section.model, opened.card_set)
        values = new_entry(opened.card_set.game.name, section, taken, given)
        return values | {key: each for key, each in more.items() if key not in given}

    def _write(self, edit: Edit, label: str, then: FormAddress) -> None:
        self._check_writable(edit)
        name = edit.opened.source.name
        shown_at = SetRequest(set=name, at=edit.at), SetRequest(set=name, at=then)
        self._writer.save(UndoStep([edit.file_change()], label, *shown_at))

    def _check_writable(self, edit: Edit) -> None:
        if refusal := self._writer.why_read_only(edit.path) or edit.why_read_only():
            raise refusal

    def _undo_labels(self) -> Json:
        ways = {"undo": self._writer.done, "redo": self._writer.undone}
        return {way: steps[-1].label if steps else None for way, steps in ways.items()}
