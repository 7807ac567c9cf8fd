"""What a user chooses about sheets."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from cardgen.model.diagnostics import UsageError
from cardgen.model.lengths import INCH, MM
from cardgen.model.pieces import BLEED, KINDS, PieceKind
from cardgen.model.printed.sheets import Paper
from cardgen.sheets.labels import LabelStock
from cardgen.sheets.papers import PIECE

Flip = Literal["long", "short"]  # the edge about which a printer turns the paper over
FLIPS: tuple[Flip, ...] = ("long", "short")
_LARGEST_OFFSET = 10 * MM


class Offset(NamedTuple):
    """How far a page of backs is moved, to the right and up."""

    x: float = 0.0
    y: float = 0.0


_NO_OFFSET = Offset()


@dataclass(frozen=True)
class SheetOptions:
    paper: Paper
    bleed: float = 0.0
    duplex: Flip | None = None
    fold: bool = False
    offset: Offset = _NO_OFFSET
    labels: LabelStock | None = None
    crop_marks: bool | None = None  # None: only where every printer prints
    cut_lines: bool = True  # False: none where crop marks can show the cut
    kinds: tuple[PieceKind, ...] = KINDS  # the others are not imposed

    @property
    def two_sided(self) -> bool:
        return self.fold or self.duplex is not None

    def __post_init__(self) -> None:
        if not 0 <= round(self.bleed, 6) <= BLEED:  # rounded, as 3.175mm is not exactly 0.125in
            raise UsageError(
                f"--bleed must be from 0 to {BLEED / INCH:g}in ({BLEED / MM:g}mm), "
                f"not {self.bleed / MM:g}mm"
            )
        if self.duplex and self.fold:
            raise UsageError("--duplex and --fold are two ways to print backs; choose one")
        if self.labels and self.two_sided:
            other = "--fold" if self.fold else "--duplex"
            raise UsageError(f"--labels cannot go with {other}: a label has only one side")
        if self.paper == PIECE and self.fold:
            raise UsageError("--paper piece has one face a page, so for --fold use --duplex long")
        if self.paper == PIECE and any(self.offset):
            raise UsageError("--paper piece leaves lining up to the print shop: drop --offset")
        if any(self.offset) and not self.duplex:
            raise UsageError("--offset moves the backs of two-sided sheets, so it needs --duplex")
        if round(max(map(abs, self.offset)) - _LARGEST_OFFSET, 6) > 0:
            raise UsageError(f"--offset can be at most {_LARGEST_OFFSET / MM:g}mm each way")
