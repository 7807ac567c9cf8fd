"""Refusing a piece that is too large, with a paper that would do."""

from collections.abc import Callable

from cardgen.model.diagnostics import UsageError, error, quote
from cardgen.model.lengths import MM
from cardgen.model.printed.drawings import Printable
from cardgen.model.printed.sheets import Paper
from cardgen.sheets.papers import PAPERS

_SQUARES = [Paper(f"{side}x{side}mm", side * MM, side * MM) for side in range(400, 1201, 100)]


class PieceTooLarge(UsageError):
    def __init__(
        self, piece: Printable, where: str, fits: Callable[[Paper], bool], more: str = ""
    ) -> None:
        size = f"{piece.shape.width / MM:.0f} × {piece.shape.height / MM:.0f} mm"
        super().__init__(f"{quote(piece.name)} at {size} does not fit {where}")
        self.piece = piece
        by_area = sorted(PAPERS.values(), key=lambda paper: paper.width * paper.height)
        papers = list(filter(fits, by_area))[:2] or list(filter(fits, _SQUARES))[:1]
        choices = " or ".join(f"`--paper {paper.name}`" for paper in papers)
        hint = f"it fits with {choices}" if papers else "no paper is large enough"
        self.finding = error("piece-too-large", str(self), hint=f"{hint}; {more}" if more else hint)
