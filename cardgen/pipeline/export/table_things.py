"""Gathers what a virtual table needs beyond the printed faces: figures, boards and words."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from cardgen.formats.tts.descriptions import described, face_lines
from cardgen.formats.tts.things import DrawnPose, StandingFigure, Things
from cardgen.model.markup import literal, rich
from cardgen.model.pieces import Piece
from cardgen.model.printed.drawings import Printable
from cardgen.model.sets import CardSet, Record
from cardgen.pipeline.export.set_export import Export
from cardgen.pipeline.map_printouts import maps_of
from cardgen.pipeline.selection import distinct

_STAND_INS = ("tokens", "standees", "dials")  # what does a figure's work on paper


def table_things(export: Export) -> Things:
    card_set = export.rendered.card_set
    printed: dict[Record[Any], list[Printable]] = {}
    for printable, record in zip(export.rendered.printables, export.rendered.records, strict=True):
        printed.setdefault(record, []).append(printable)
    descriptions, cards = {}, {}
    for record, printables in printed.items():
        # These are the game's own pieces, which have words even where a picture covers them.
        pieces = list(record.pieces(card_set))
        for printable in printables:
            if piece := _piece_of(printable, record, pieces):
                descriptions[printable.id] = _description(piece, record, card_set)
        if record.section.figurines:
            card = next(iter(record.section.pieces(record, card_set)))
            cards[record] = _description(card, record, card_set)
    replaced = (each.id for record in cards for each in printed[record] if each.kind in _STAND_INS)
    figures = list(_figures(export, cards, printed))
    boards = {piece.id: board for board, piece, _ in maps_of(export.rendered)}
    return Things(figures, descriptions, boards, frozenset(replaced))


def _piece_of(printable: Printable, record: Record[Any], pieces: Sequence[Piece]) -> Piece | None:
    ending = printable.id.removeprefix(record.id)
    alike = [each for each in pieces if each.kind == printable.kind]
    named = (each for each in alike if not each.part or ending.startswith(f"-{each.part}"))
    return max(named, key=lambda each: len(each.part), default=None)


def _description(piece: Piece, record: Record[Any], card_set: CardSet) -> str:
    """The glossary's powers are explained even where the piece has no room for them."""
    faces = (piece.front, piece.back) if piece.back and piece.overflow else (piece.front,)
    unprinted = (term for term in record.terms if term not in record.explained)
    powers = (literal(f"{term.name}: ") + rich(term.text, card_set.symbols) for term in unprinted)
    return described([*(line for face in faces for line in face_lines(face)), *powers])


def _figures(
    export: Export, cards: dict[Record[Any], str], printed: dict[Record[Any], list[Printable]]
) -> Iterator[StandingFigure]:
    card_set = export.rendered.card_set
    wanted = [(record, each) for record in cards for each in record.figurines(card_set)]
    ids = distinct([record.id + each.part for record, each in wanted])
    rendered = export.render([pose.face for _, each in wanted for pose in each.poses])
    for id, (record, figurine) in zip(ids, wanted, strict=True):
        sides = list(islice(rendered, len(figurine.poses)))
        if failed := next((side for side in sides if not side.drawings), None):
            export.faults += map(record.place, failed.findings)
            continue
        poses = [
            DrawnPose(pose.name, described(pose.lines) or cards[record], side.drawings[0])
            for pose, side in zip(figurine.poses, sides, strict=True)
        ]
        counts = (each.copies for each in printed[record] if each.kind in _STAND_INS)
        yield StandingFigure(
            id,
            max(counts, default=record.entry.copies or 1),
            figurine.width,
            figurine.height,
            figurine.poses[0].face.shape,
            poses,
            figurine.start,
            any(side.stock_art for side in sides),
        )
