"""Checks and draws a draft, which is one entry as it is typed, without the rest of its set."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice, repeat
from typing import Any

from cardgen.checking.defaults import DEFAULTS, read_defaults
from cardgen.checking.foreign_markup import foreign_markup, markup_slips
from cardgen.checking.layouts.applying import lay_out
from cardgen.checking.looks.finished import misfits
from cardgen.checking.own_rules.running import run_own_rules
from cardgen.checking.records import SectionReader
from cardgen.checking.spreadsheets.entries import look_in
from cardgen.editor.sets.box_parts import box_parts
from cardgen.editor.sets.editables import FormAddress, editable_at, spelled
from cardgen.editor.sets.face_maps import Json, face_maps
from cardgen.editor.sets.form_values import Draft, Values, form_values
from cardgen.editor.sets.opened import OpenSet
from cardgen.games.shared.own_pictures import pieces_of
from cardgen.model.diagnostics import Diagnostic, FieldPath, has_errors
from cardgen.model.entries import Unread
from cardgen.model.fields import ValueType
from cardgen.model.pieces import Face
from cardgen.model.positions import Position
from cardgen.model.printed.drawings import Rendered
from cardgen.model.sets import CardSet, Record
from cardgen.model.structure import slots
from cardgen.model.written.values import Fields, Items
from cardgen.pipeline.rendered_sets import no_progress, render_set
from cardgen.pipeline.selection import Chosen
from cardgen.pipeline.trusted import place_of
from cardgen.preview.live.one_set import LivePiece, live_pieces
from cardgen.rendering import batch
from cardgen.rendering.file_hashes import look_again
from cardgen.rendering.survey import Survey

# A draft's lines are made up, from `PAST_THE_END` on, so a message must not give them.
_MADE_UP_LINE = re.compile(r" \((?:line |[^()]*:)1\d{8}\)")


@dataclass
class DrawnDraft:
    faults: list[tuple[Diagnostic, FieldPath]] = field(default_factory=list)
    pieces: list[LivePiece] = field(default_factory=list)
    given: Values = field(default_factory=dict)  # with what `from` and the defaults add
    maps: dict[str, Json] = field(default_factory=dict)  # by the id of a drawing
    offers: Sequence[str] = ()  # what `pieces` may hold, the usual one first
    options: list[str] = field(default_factory=list)  # the offer that gave each piece
    prints_nothing: bool = False  # whether it is sound, and asks for no piece


def draw_draft(opened: OpenSet, at: FormAddress, values: Values) -> DrawnDraft:
    saved, section, editable = opened.card_set, opened.section(at.name), editable_at(opened, at)
    if not (saved and section):
        return DrawnDraft()
    start = editable.written.position if editable else Position(saved.position.file, 0)
    draft = Draft(values, start.file)
    items = Items([draft.fields], start)
    if (table := opened.table(at.name)) and table.art_folder:
        look_in(table.art_folder, items, ("art", *section.model.picture_fields()))
    faults: list[Diagnostic] = []
    others = [each for each in saved.records if each.written.position != start]
    card_set = _holding(saved, others, faults)
    card_set.scale = saved.scale and saved.scale.without(place_of(start))
    written_defaults = None if opened.section(DEFAULTS) else spelled(opened.top, DEFAULTS)[1]
    defaults = read_defaults(
        written_defaults, {each.name: each for each in saved.game.sections}, []
    )
    SectionReader(card_set, section, defaults.get(at.name, {})).read(items)
    offered = slots(section.model).get("pieces")
    holds = offered and offered.holds
    drawn = DrawnDraft(offers=holds.choices if isinstance(holds, ValueType) else ())
    if len(card_set.records) > len(others):
        record = card_set.records[-1]
        in_place = [record if each.written.position == start else each for each in saved.records]
        card_set = replace(card_set, records=list(dict.fromkeys((*in_place, record))))
        drawn.given = form_values(record.written, section.model)
        faults += *foreign_markup([record]), *markup_slips([record], card_set)
        for check in section.checks:
            with suppress(Unread):
                faults += map(record.place, check(record.entry, card_set))
        if not has_errors(faults):
            try:
                _draw(record, card_set, opened.top, faults, drawn)
            except Exception:
                # The rules expect a sound set, and this entry may depend on a faulty one.
                if not has_errors(opened.faults):
                    raise
    drawn.faults = [
        (
            replace(each, message=_MADE_UP_LINE.sub("", each.message)),
            draft.paths.get(Position(each.file, each.line, each.column), ()),
        )
        for each in dict.fromkeys(faults)
    ]
    return drawn


def _holding(saved: CardSet, records: Iterable[Record[Any]], faults: list[Diagnostic]) -> CardSet:
    card_set = replace(saved, records=[], diagnostics=faults, _by_id={}, _by_name={})
    for record in records:
        card_set.add(record)
    return card_set


def _draw(
    record: Record[Any], card_set: CardSet, top: Fields, faults: list[Diagnostic], drawn: DrawnDraft
) -> None:
    """Derives, checks and renders one entry, as a build does for a whole set."""
    record.derived = record.section.derive(record.entry, card_set)
    if record.section.additions:
        run_own_rules(replace(card_set, records=[record]), has_stats=True)
    if not has_errors(faults):
        faults += misfits(replace(card_set, records=[record], frame=None), top)
        lay_out(card_set, [record])
    if has_errors(faults):
        return
    pieces = enumerate(pieces_of(record, card_set))
    wanted = [
        Chosen(str(number), record, piece, record.entry.copies * piece.copies)
        for number, piece in pieces
    ]
    if not wanted:
        drawn.prints_nothing = True
        return
    surveys: dict[str, Survey] = {}
    done: dict[str, Rendered] = {}

    def render(faces: Sequence[Face]) -> Iterator[Rendered]:
        look_again()
        for face in faces:
            if (name := repr(face)) not in done:
                done[name] = batch.load().render(face, {}, surveys)
            yield done[name]

    rendered = render_set(card_set, faults, no_progress, backs=True, chosen=wanted, render=render)
    drawn.pieces = live_pieces(rendered)
    boxes = {
        drawing.id: list(box_parts(face, card_set.layouts[key], record))
        for piece in (each.piece for each in wanted)
        for face, key in zip((piece.front, piece.back), piece.layouts, strict=True)
        if key and face and repr(face) in done
        for drawing in done[repr(face)].drawings
    }
    drawn.maps = face_maps(surveys, record, card_set, drawn.given, boxes)
    options = list(islice(_options(record, card_set, drawn.offers), len(wanted)))
    # A card that takes a piece's overflow has that piece's number before a dash.
    drawn.options = [options[int(each.id.partition("-")[0])] for each in rendered.printables]


def _options(record: Record[Any], card_set: CardSet, offers: Sequence[str]) -> Iterator[str]:
    """Names the item of `pieces` behind each piece. One item may give several, as a dial does."""
    *others, last = record.entry.asked_for()
    for name in others:
        alone = replace(record, entry=record.entry.model_copy(update={"pieces": [name]}))
        yield from (name for _ in alone.pieces(card_set))
    yield from repeat(last or next(iter(offers), ""))
