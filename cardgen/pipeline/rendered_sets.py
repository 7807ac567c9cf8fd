"""From a checked set to its rendered pieces."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import TYPE_CHECKING, Any

from cardgen.formats.piece_list import ListedPiece
from cardgen.games.shared.maps.pieces import key_text
from cardgen.model.box_faults import BoxFaults
from cardgen.model.diagnostics import Diagnostic, Finding, quote, warning
from cardgen.model.pieces import Face, Piece, PieceKind
from cardgen.model.positions import Position
from cardgen.model.printed.drawings import Printable, Rendered
from cardgen.model.sets import CardSet, Record
from cardgen.pipeline.printed_values import printed_values
from cardgen.pipeline.selection import Chosen, choose, distinct
from cardgen.rendering.fitting.measures import NO_ROOM_CODES

if TYPE_CHECKING:
    from cardgen.pipeline.own_templates.variables import EntryVariables

Progress = Callable[[str, int, int], None]  # the set's name, faces done, faces in all
Render = Callable[[Sequence[Face]], Iterator[Rendered]]


def no_progress(name: str, done: int, total: int) -> None:
    pass


@dataclass(frozen=True)
class RenderedSet:
    card_set: CardSet
    printables: list[Printable]
    records: list[Record[Any]]  # the entry of each printable
    # If the printables are only the changes: all that lies on the table once they are printed.
    on_table: dict[PieceKind, list[ListedPiece]] = field(default_factory=dict)

    @property
    def credited(self) -> set[PieceKind]:
        """The kinds that show stock art."""
        return {each.kind for each in self.printables if each.stock_art}

    def position_of(self, piece: Printable) -> Position:
        return self.records[self.printables.index(piece)].written.position


def render(faces: Sequence[Face]) -> Iterator[Rendered]:
    # Imported late, so that commands with no layout to do start sooner.
    from cardgen.rendering.batch import render_faces

    return render_faces(faces)


def render_set(
    card_set: CardSet,
    faults: list[Diagnostic],
    progress: Progress,
    *,
    backs: bool = False,
    only: Sequence[str] = (),
    render: Render = render,
    chosen: Sequence[Chosen] = (),
) -> RenderedSet:
    """`chosen` are the pieces to draw, where the caller has them already."""
    wanted = chosen or choose(card_set, only)
    result = RenderedSet(card_set, [], [])
    progress(card_set.source.name, 0, len(wanted))
    own = _own_templates(card_set, wanted)
    drawn = []
    for done, each in enumerate(_drawn(wanted, backs, render, own), 1):
        drawn.append(each)
        progress(card_set.source.name, done, len(wanted))
    found: list[tuple[Finding, Diagnostic]] = []
    if too_long := [each for each, sides in drawn if _overflows(each, sides)]:
        ids = [each.id for each in wanted]
        others = [other for each in too_long for other in _with_overflow_card(each, ids)]
        # They are merged by id, so that each piece keeps its place and the new cards follow.
        by_id = {each[0].id: each for each in (*drawn, *_drawn(others, backs, render, own))}
        drawn = list(by_id.values())
        for _, record, piece, _ in too_long:
            if warning := piece.overflow and piece.overflow.warning:
                found.append((warning, record.place(warning)))
    in_boxes = BoxFaults()
    for (id, record, piece, copies), both in drawn:
        front, *behind = (
            replace(side, findings=in_boxes.take(side.findings, card_set.layouts[key], record))
            if key and side.findings
            else side
            for side, key in zip(both, piece.layouts, strict=False)
        )
        found += ((finding, record.place(finding)) for finding in front.findings)
        for finding in (finding for side in behind for finding in side.findings):
            # A back that the whole set shares has one fault, not one for each entry.
            shared = bool(piece.back and piece.back.art and piece.back.art is card_set.back_art)
            placed = finding.at(card_set.position) if shared else record.place(finding)
            found.append((finding, placed))
        back = next((drawing for side in behind for drawing in side.drawings), None)
        faces = front.drawings
        if back and not backs:
            faces, back = (*faces, back), None
        shape, has_rules = piece.front.shape, bool(piece.overflow)
        section, stock_art = record.section.name, any(side.stock_art for side in both)
        usage = own.usages.of(piece.front) if own else None
        result.printables.append(
            Printable(
                id,
                record.name,
                piece.kind,
                shape,
                copies,
                faces,
                back,
                has_rules,
                section,
                stock_art,
                printed_values(record, piece, card_set, usage, front.text),
                key_text(record, shape),
            )
        )
        result.records.append(record)
    faults += _reported(_at_frame(card_set, *each) for each in found)
    faults += in_boxes.diagnostics()
    if own:
        faults += own.dropped_text(drawn, render)
    return result


def _own_templates(card_set: CardSet, wanted: Sequence[Chosen]) -> "EntryVariables | None":
    if not any(each.piece.front.look.template_folders for each in wanted):
        return None
    from cardgen.pipeline.own_templates.variables import EntryVariables  # which loads Jinja

    return EntryVariables(card_set)


def _drawn(
    wanted: Sequence[Chosen], backs: bool, render: Render, own: "EntryVariables | None"
) -> Iterator[tuple[Chosen, list[Rendered]]]:
    sides = [_sides(own.piece(each) if own else each.piece, backs) for each in wanted]
    rendered = render([face for faces in sides for face in faces])
    for chosen, faces in zip(wanted, sides, strict=True):
        yield chosen, list(islice(rendered, len(faces)))


def _at_frame(
    card_set: CardSet, finding: Finding, placed: Diagnostic
) -> tuple[Finding, Diagnostic]:
    if finding.code != "frame-hides-text" or not card_set.frame_position:
        return finding, placed
    return replace(finding, about=finding.code), finding.at(card_set.frame_position)


def _reported(found: Iterable[tuple[Finding, Diagnostic]]) -> Iterator[Diagnostic]:
    worst: dict[object, tuple[Finding, Diagnostic]] = {}
    for number, (finding, placed) in enumerate(found):
        key = finding.about or number
        if key not in worst or finding.degree > worst[key][0].degree:
            worst[key] = finding, placed
    return (placed for _, placed in worst.values())


def _sides(piece: Piece, backs: bool) -> tuple[Face, ...]:
    return (piece.front, piece.back) if (backs or piece.overflow) and piece.back else (piece.front,)


def _overflows(chosen: Chosen, sides: Sequence[Rendered]) -> bool:
    if not chosen.piece.overflow:
        return False
    back = sides[1]
    return len(back.drawings) > 1 or any(each.code in NO_ROOM_CODES for each in back.findings)


def _with_overflow_card(chosen: Chosen, ids: Sequence[str]) -> Iterator[Chosen]:
    """The piece with a back that points to the card, and one card for all its copies."""
    overflow = chosen.piece.overflow
    assert overflow
    yield chosen._replace(piece=replace(chosen.piece, back=overflow.back))
    if overflow.card:
        id = distinct([*ids, f"{chosen.id}-{overflow.card.part}"])[-1]
        yield Chosen(id, chosen.record, overflow.card, 1)


def marked_backs(rendered: RenderedSet) -> Iterator[Diagnostic]:
    """Warns of each card whose back would give it away among the cards that it is shuffled with."""
    cards = [
        (piece, record, (record.section.name, piece.back.id))
        for piece, record in zip(rendered.printables, rendered.records, strict=True)
        if record.section.shuffled and piece.kind == "cards" and piece.back
    ]
    sizes = Counter(deck for _, _, deck in cards)
    for piece, record, deck in cards:
        if len(piece.faces) > 1 and sizes[deck] > 1:
            hint = "shorten the text, choose larger cards, or use sleeves that hide the back"
            if record.section.kind:
                hint += f"; if nobody shuffles {quote(deck[0])}, declare it with `shuffled: false`"
            message = (
                f"the text of {quote(piece.name)} continues on its back, "
                "which marks the card in a shuffled deck"
            )
            yield record.place(warning("marked-back", message, hint=hint))
