"""What a user chooses about sheets."""

from dataclasses import dataclass

from cardgen.model.diagnostics import UsageError
from cardgen.model.lengths import INCH, MM
from cardgen.model.pieces import BLEED
from cardgen.model.sheets import Paper


@dataclass(frozen=True)
class SheetOptions:
    paper: Paper
    bleed: float = 0.0

    def __post_init__(self) -> None:
        if not 0 <= round(self.bleed, 6) <= BLEED:  # rounded, as 3.175mm is not exactly 0.125in
            raise UsageError(
                f"the bleed must be from 0 to {BLEED / INCH:g}in ({BLEED / MM:g}mm), "
                f"not {self.bleed / MM:g}mm"
            )
