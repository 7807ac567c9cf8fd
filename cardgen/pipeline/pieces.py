"""From a checked set to its rendered pieces."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from cardgen.model.diagnostics import Diagnostic
from cardgen.model.drawings import Printable, Rendered
from cardgen.model.pieces import Face, Kind
from cardgen.model.sets import CardSet

Progress = Callable[[str, int, int], None]  # the set's name, faces done, faces in all


def no_progress(name: str, done: int, total: int) -> None:
    pass


@dataclass(frozen=True)
class RenderedSet:
    card_set: CardSet
    printables: list[Printable]
    credited: set[Kind]  # the kinds that show stock art


def render(faces: Sequence[Face]) -> Iterator[Rendered]:
    # Imported late, so that commands with no layout to do start sooner.
    from cardgen.rendering.batch import render_faces

    return render_faces(faces)


def render_set(card_set: CardSet, faults: list[Diagnostic], progress: Progress) -> RenderedSet:
    pieces = [
        (record, piece)
        for record in card_set.records
        for piece in record.section.pieces(record, card_set)
    ]
    # Skipped entries are numbered too, so that `copies: 0` renames no other piece.
    ids = distinct([record.id for record, _ in pieces])
    wanted = [
        (id, record, piece)
        for id, (record, piece) in zip(ids, pieces, strict=True)
        if record.entry.copies
    ]
    result = RenderedSet(card_set, [], set())
    progress(card_set.source.name, 0, len(wanted))
    fronts = render([piece.front for _, _, piece in wanted])
    for done, ((id, record, piece), front) in enumerate(zip(wanted, fronts, strict=True), 1):
        faults += map(record.place, front.findings)
        shape, copies = piece.front.shape, record.entry.copies
        result.printables.append(
            Printable(id, record.name, piece.kind, shape, copies, front.drawings)
        )
        if front.stock_art:
            result.credited.add(piece.kind)
        progress(card_set.source.name, done, len(wanted))
    return result


def distinct(ids: Sequence[str]) -> list[str]:
    """Number each repeat, `-2` onwards, passing over ids that other entries have."""
    taken = {id.casefold() for id in ids}
    numbers: Counter[str] = Counter()
    result = []
    for id in ids:
        key = id.casefold()
        numbers[key] += 1
        if numbers[key] == 1:
            result.append(id)
            continue
        while f"{key}-{numbers[key]}" in taken:
            numbers[key] += 1
        result.append(f"{id}-{numbers[key]}")
    return result
