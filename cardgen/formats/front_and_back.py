"""Pieces as the two-sided cards and tokens that a player holds."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.formats.file_names import file_stems, numbered
from cardgen.model.printed.drawings import Drawing, Printable


class FrontAndBack(NamedTuple):
    piece: Printable
    number: int  # from 1; a long text takes more than one
    stem: str
    front: Drawing
    back: Drawing | None

    @property
    def name(self) -> str:
        return self.piece.name if self.number == 1 else f"{self.piece.name} ({self.number})"

    @property
    def back_id(self) -> str | None:
        return self.back.id if self.back else None


def pairs_of(printables: Sequence[Printable]) -> list[FrontAndBack]:
    stems = file_stems([each.id for each in printables])
    return [
        FrontAndBack(piece, number, numbered(stem, number), front, back)
        for piece, stem in zip(printables, stems, strict=True)
        for number, (front, back) in enumerate(piece.pairs(two_sided=True), 1)
    ]
