"""One set that is read again whenever it is saved, and keeps its last good pictures."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from cardgen.files.access import shown
from cardgen.model.diagnostics import Diagnostic, has_errors
from cardgen.model.pieces import Face
from cardgen.model.positions import Position
from cardgen.model.prices import Price
from cardgen.model.printed.drawings import Printable, Rendered, digest
from cardgen.model.sets import CardSet, Derived, Record
from cardgen.model.written.sources import Source
from cardgen.pipeline.balance import prices_of
from cardgen.pipeline.rendered_sets import Progress, Render, RenderedSet, render_set
from cardgen.pipeline.run import Run
from cardgen.pipeline.trusted import read_scale
from cardgen.preview.live.entry_lines import EntryLines, lines_of


@dataclass(frozen=True)
class LivePiece:
    printable: Printable
    section: str
    position: Position
    derived: Derived
    record: Record[Any]
    prices: Sequence[Price]


def live_pieces(rendered: RenderedSet) -> list[LivePiece]:
    prices = {record: prices_of(record, rendered.card_set) for record in set(rendered.records)}
    return [
        LivePiece(
            printable,
            record.section.name,
            record.written.position,
            record.derived,
            record,
            prices[record],
        )
        for printable, record in zip(rendered.printables, rendered.records, strict=True)
    ]


class LiveSet:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.card_set: CardSet | None = None  # as it last could be read
        self.pieces: list[LivePiece] = []
        self.unprinted: list[tuple[Record[Any], list[Price]]] = []  # figures that give no piece
        self.faults: list[tuple[Diagnostic, str | None]] = []  # each with the id of its piece
        self.is_outdated = False  # whether its pieces are from before the last save
        self.mentions = str(source.path)  # text that holds the name of each file that it reads
        self._entry_lines = EntryLines(shown(source.path), [], {}, {})
        self._starts: dict[str, list[Position]] = {}  # of each section's written entries
        self._rendered: dict[str, Rendered] = {}  # by the digest of the face's repr

    @property
    def broken(self) -> bool:
        return has_errors(fault for fault, _ in self.faults)

    def index_of(self, record: Record[Any]) -> int | None:
        """Where the entry stands in its section. One that cardgen adds stands nowhere."""
        starts, position = self._starts.get(record.section.name, []), record.written.position
        index = bisect_right(starts, position) - 1
        return index if index >= 0 and starts[index].file == position.file else None

    def reads(self, file: Path) -> bool:
        """Whether this YAML file is the set or one that it uses. A broken set may wait for any."""
        # `against` may name a folder, in which any new file counts.
        if self.card_set is None or self.broken or self.card_set.against:
            return True
        sets = self.card_set, *self.card_set.used
        return any(each.source.path.resolve() == file.resolve() for each in sets)

    def forget_faces(self) -> None:
        """Call this after art, a font or a template changes, since a face only names those."""
        self._rendered = {}

    def reload(self, run: Run, render: Render, progress: Progress) -> None:
        faults: list[Diagnostic] = []
        lines = lines_of(self.source)
        self.is_outdated = True
        card_set, lists = run.open_with_lists(self.source, faults)
        if card_set:
            of_scale: list[Diagnostic] = []
            read_scale(run, card_set, of_scale)
            remembering = self.remembering(render, only_these=True)
            rendered = render_set(card_set, faults, progress, backs=True, render=remembering)
            # Prices are only advice, so the set still prints.
            faults += (replace(each, severity="warning") for each in of_scale)
            pieces = live_pieces(rendered)
            self.card_set, self.pieces = card_set, self._with_last_good(pieces)
            printed = set(rendered.records)
            self.unprinted = [
                (record, prices)
                for record in card_set.records
                if record not in printed and (prices := prices_of(record, card_set))
            ]
            self._starts = {
                name: [item.position for item in listed.items or ()]
                for name, listed in lists.items()
            }
            starts = {piece.printable.id: piece.position for piece in pieces}
            names = {
                printable.id: record.written.get("name")
                for printable, record in zip(rendered.printables, rendered.records, strict=True)
            }
            self._entry_lines = EntryLines(shown(self.source.path), lines, starts, names)
            self.is_outdated = False
        self.faults = [
            (each, self._entry_lines.owner(each, lines, self.is_outdated))
            for each in run.report(faults)
        ]
        said = (f"{each.file} {each.message}" for each, _ in self.faults)
        self.mentions = "\n".join((str(self.source.path), *lines, *said, *self._files()))

    def _files(self) -> set[str]:
        """The pictures and used sets, which a spreadsheet or another set may have named."""
        if self.card_set is None:
            return set()
        records = self.card_set.records
        arts = (art for each in records for art in (each.art, *each.pictures.values()) if art)
        return {
            *(str(file) for art in arts if not art.stock for file in art.files),
            *(str(each.source.path) for each in self.card_set.used),
            *(self.card_set.scale.files if self.card_set.scale else ()),
        }

    def remembering(self, render: Render, only_these: bool = False) -> Render:
        """Renders only the faces that the set did not have before."""
        before = self._rendered
        if only_these:
            self._rendered = {}

        def render_new(faces: Sequence[Face]) -> Iterator[Rendered]:
            names = [digest(repr(face).encode()) for face in faces]
            known = {name: before[name] for name in names if name in before}
            self._rendered.update(known)
            new = {name: face for name, face in zip(names, faces, strict=True) if name not in known}
            fresh = render(list(new.values()))
            for name in names:
                if name not in known:
                    known[name] = next(fresh)
                    if not has_errors(known[name].findings):
                        self._rendered[name] = known[name]
                yield known[name]

        return render_new

    def _with_last_good(self, pieces: list[LivePiece]) -> list[LivePiece]:
        by_id = {each.printable.id: each.printable for each in self.pieces}
        by_place = {each.position: each.printable for each in self.pieces}  # for a renamed piece
        ids = {each.printable.id for each in pieces}

        def filled(piece: LivePiece) -> LivePiece:
            now, there = piece.printable, by_place.get(piece.position)
            before = by_id.get(now.id) or (there if there and there.id not in ids else None)
            if now.faces or before is None:
                return piece
            kept = replace(now, shape=before.shape, faces=before.faces, back=before.back)
            return replace(piece, printable=kept)

        return list(map(filled, pieces))
