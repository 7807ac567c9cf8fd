"""Sheets of round, ready-cut labels."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import Field

from cardgen.model.diagnostics import Diagnostic, Fault, Finding, UsageError, error, quote
from cardgen.model.entries import Model
from cardgen.model.fields import ValueType, whole
from cardgen.model.lengths import MM, parse_length
from cardgen.model.pieces import BLEED, Shape
from cardgen.model.printed.sheets import Paper, Spot
from cardgen.sheets.papers import parse_paper

_SLACK = 0.1 * MM  # makers round their figures


def _read_length(text: str) -> float:
    length = parse_length(text)
    if length < 0:
        raise Fault("out-of-range", f"{quote(text)} is less than 0")
    return length


Length = Annotated[float, ValueType(_read_length, "a length, such as 40mm or 1.5in")]
Count = Annotated[int, whole(1, 50)]


class LabelFigures(Model):
    paper: Annotated[Paper, ValueType(parse_paper, "a paper size")] = Field(
        description="The sheet."
    )
    diameter: Length = Field(description="The width of one label.")
    columns: Count = Field(description="Labels across the sheet.")
    rows: Count = Field(description="Labels down the sheet.")
    left: Length = Field(description="From the sheet's left edge to that of the first label.")
    top: Length = Field(description="From the sheet's top edge to that of the first label.")
    pitch: Length = Field(description="From the centre of one label to that of the next.")
    row_pitch: Length | None = Field(None, description="The pitch downwards, if it differs.")

    @property
    def pitch_down(self) -> float:
        return self.pitch if self.row_pitch is None else self.row_pitch

    def faults(self) -> Iterator[Finding]:
        for name, pitch in (("pitch", self.pitch), ("row_pitch", self.row_pitch)):
            if pitch is not None and pitch < self.diameter - _SLACK:
                message = f"`{name}` is less than `diameter`, so the labels would overlap"
                hint = "measure from centre to centre, not the gap between labels"
                yield error("out-of-range", message, name, hint=hint)
        for name, count, start, pitch, side in (
            ("columns", self.columns, self.left, self.pitch, self.paper.width),
            ("rows", self.rows, self.top, self.pitch_down, self.paper.height),
        ):
            beyond = start + (count - 1) * pitch + self.diameter - side
            if beyond > _SLACK:
                message = f"with {count} `{name}`, the labels run {beyond / MM:.1f}mm off the paper"
                hint = "`left` and `top` end at the edge of the first label, not at its centre"
                yield error("out-of-range", message, name, hint=hint)


@dataclass(frozen=True)
class LabelStock:
    file: Path
    figures: LabelFigures
    warnings: tuple[Diagnostic, ...] = ()  # about its file

    @property
    def name(self) -> str:
        return self.file.stem

    @property
    def spots(self) -> tuple[Spot, ...]:
        """The centre of each label, in reading order."""
        sheet = self.figures
        x, y = sheet.left + sheet.diameter / 2, sheet.paper.height - sheet.top - sheet.diameter / 2
        return tuple(
            Spot(x + column * sheet.pitch, y - row * sheet.pitch_down)
            for row in range(sheet.rows)
            for column in range(sheet.columns)
        )

    def bleed_for(self, shape: Shape, wanted: float) -> float:
        """What fills the label, and as much of `wanted` beyond it as stays off the next one."""
        sheet = self.figures
        spare = sheet.diameter - shape.width
        if spare < -shape.safe:  # a label may trim a token's rim, but stays well off its text
            raise UsageError(
                f"a token of {shape.width / MM:.1f} mm does not fit on "
                f"the {sheet.diameter / MM:.1f} mm labels of {quote(self.name)}"
            )
        gap = min(sheet.pitch, sheet.pitch_down) - sheet.diameter
        return min(spare / 2 + min(wanted, gap / 2), BLEED)
