"""What the designer can ask the editor. Only the rendering thread may call these."""

from bisect import bisect_right
from collections.abc import Callable
from typing import Any

from cardgen.assets.fonts import FAMILIES
from cardgen.checking.starts import Start
from cardgen.editor.changes.plan import Plan
from cardgen.editor.layouts.beginning import (
    begin,
    copies_own,
    designable,
    layout_name,
    record_of,
    use,
)
from cardgen.editor.layouts.copying import written_out
from cardgen.editor.layouts.fields import records_of, shown_fields
from cardgen.editor.layouts.frames import frame_for_each
from cardgen.editor.layouts.requests import (
    KEY_OF_SIDE,
    BeginRequest,
    FramesRequest,
    LayoutRequest,
    SideRequest,
    UseRequest,
)
from cardgen.editor.layouts.starts import start_values, starts_of
from cardgen.editor.layouts.tightest import tightest
from cardgen.editor.layouts.trials import Laid, Trial
from cardgen.editor.requests import SetRequest
from cardgen.editor.saving.writer import UndoStep, Writer
from cardgen.editor.sets.contents import field_fault
from cardgen.editor.sets.controls import Json
from cardgen.editor.sets.editables import FormAddress, editable_at, spelled
from cardgen.editor.sets.form_values import Values
from cardgen.editor.sets.layout_values import BOXES
from cardgen.editor.sets.opened import OpenSet
from cardgen.files.writing import Stale
from cardgen.model.diagnostics import CardgenError, has_errors, quote
from cardgen.model.sets import Section
from cardgen.model.written.values import Text
from cardgen.preview.images import Images
from cardgen.preview.page_json import piece_json

_MOST_TOLD = 5


class Designer:
    def __init__(self, writer: Writer, opened: Callable[[str], OpenSet], images: Images) -> None:
        self._writer, self._opened, self._images = writer, opened, images

    def design(self, request: SideRequest) -> Json:
        opened, section = self._section(request)
        sides = (request.model_copy(update={"side": side}) for side in KEY_OF_SIDE)
        return {
            "fields": [each.as_json() for each in shown_fields(opened, section)],
            "parts": list(section.parts),
            "fonts": ["text", "display", *FAMILIES],
            "layouts": designable(opened),
            **{each.side: layout_name(opened, section, each) for each in sides},
        }

    def design_draft(self, request: LayoutRequest) -> Json:
        trial = self._trial(request)
        drawn = self._drawn(trial, laid := self._laid(trial, request))
        indexes = ((trial.written_index(box.index), box) for box in (laid.boxes if laid else ()))
        made_for, shape = trial.layout.size, laid and laid.face.shape
        if made_for and shape:
            drawn["scale"] = [shape.width / made_for.width, shape.height / made_for.height]
        # If the entry cannot be drawn, the cause is one of the set's errors.
        errors = (
            [] if laid else [e for e in self._opened(request.set).faults if e.severity == "error"]
        )
        faults = trial.faults or [(each, ()) for each in errors[:_MOST_TOLD]]
        return drawn | {
            "unit": trial.layout.unit,
            "boxes": [
                {"index": index, "at": [box.x, box.y, box.width, box.height], "rotate": box.rotate}
                for index, box in indexes
                if index is not None
            ],
            "faults": [field_fault(*each) for each in faults],
        }

    def design_starts(self, request: SideRequest) -> Json:
        opened, starts = self._opened(request.set), []
        for start in self._starts(request):
            trial = Trial(opened, KEY_OF_SIDE[request.side], start.name, start_values(start))
            about = {"name": start.name, "title": start.title, "about": start.about}
            starts.append(about | self._drawn(trial, self._laid(trial, request)))
        return {"starts": starts}

    def design_begin(self, request: BeginRequest) -> Json:
        opened, section = self._unchanged(request)
        plan = Plan(self._writer)
        name = begin(plan, opened, section, request, self._start(opened, section, request))
        entry = FormAddress(part="entry", name=section.name, index=request.index)
        before = SetRequest(set=request.set, at=entry)
        after = SetRequest(set=request.set, at=FormAddress(part="layout", name=name))
        self._writer.save(UndoStep(plan.files, f"making the layout {name}", before, after))
        return after.model_dump()

    def design_use(self, request: UseRequest) -> Json:
        opened, section = self._unchanged(request)
        use(plan := Plan(self._writer), opened, section, request)
        entry = FormAddress(part="entry", name=section.name, index=request.index)
        shown = SetRequest(set=request.set, at=entry)
        label = f"the layout {request.name}" if request.name else "cardgen’s own design"
        self._writer.save(UndoStep(plan.files, f"going back to {label}", shown, shown))
        return shown.model_dump()

    def design_tightest(self, request: LayoutRequest) -> Json:
        opened, trial = self._opened(request.set), self._trial(request)
        records = records_of(opened, request.section)
        found = tightest(trial, list(filter(trial.is_used_by, records)) or records, request.box)
        if not found:
            return {"index": None, "size": None}
        starts = [each.position for each in opened.items(request.section)]
        index = bisect_right(starts, found.record.written.position) - 1
        return {"index": index, "size": found.size, "box": trial.written_index(found.box)}

    def design_frames(self, request: FramesRequest) -> Json:
        opened, section = self._section(request)
        return {"offer": frame_for_each(opened, shown_fields(opened, section), request.paths)}

    def _start(self, opened: OpenSet, section: Section[Any], request: BeginRequest) -> Values:
        if not request.start:
            set_frame = spelled(opened.top, "look", "frame")[1] if request.side == "front" else None
            frame = request.frame or (str(set_frame) if isinstance(set_frame, Text) else "")
            return {BOXES: [{"picture": frame}] if frame else []}
        if copies_own(opened, section, request):
            return written_out(opened, section, request.start)
        for start in self._starts(request):
            if start.name == request.start:
                return start_values(start)
        if editable_at(opened, FormAddress(part="layout", name=request.start)):
            return written_out(opened, section, request.start)
        raise CardgenError(f"there is no layout {quote(request.start)}")

    def _starts(self, request: SideRequest) -> list[Start]:
        opened, section = self._section(request)
        blank = Trial(opened, KEY_OF_SIDE[request.side], section.name, {})
        laid = self._laid(blank, request)
        assert opened.card_set
        shape = laid.face.shape if laid else opened.card_set.card_shape

        def fits(start: Start) -> bool:
            trial = Trial(opened, KEY_OF_SIDE[request.side], start.name, start_values(start))
            if laid := self._laid(trial, request):
                trial.draw(laid)
            return not has_errors(fault for fault, _ in trial.faults)

        return starts_of(opened, section, shape, request.side == "back", fits)

    def _trial(self, request: LayoutRequest) -> Trial:
        opened, _ = self._section(request)
        if (values := request.values) is None:
            if not (saved := editable_at(opened, FormAddress(part="layout", name=request.name))):
                raise CardgenError(f"there is no layout {quote(request.name)}")
            values = saved.values
        given = {key: each for key, each in values.items() if each is not None}
        return Trial(opened, KEY_OF_SIDE[request.side], request.name, given)

    def _laid(self, trial: Trial, request: SideRequest) -> Laid | None:
        record = record_of(self._opened(request.set), request)
        return next(iter(trial.lay([record] if record else [])), None)

    def _drawn(self, trial: Trial, laid: Laid | None) -> Json:
        if not laid:
            return {"piece": None, "face": None}
        self._images.offer_drafts([piece := trial.draw(laid)])
        face = next((each.id for each in piece.printable.faces), None)
        return {"piece": piece_json(piece, {}), "face": face}

    def _unchanged(self, request: BeginRequest | UseRequest) -> tuple[OpenSet, Section[Any]]:
        opened, section = self._section(request)
        if opened.version != request.version:
            raise Stale("the set was changed elsewhere just now; look at it, and try again")
        return opened, section

    def _section(self, request: SideRequest) -> tuple[OpenSet, Section[Any]]:
        opened = self._opened(request.set)
        if not (section := opened.section(request.section)):
            raise CardgenError(f"the section {quote(request.section)} cannot be read as it stands")
        return opened, section
