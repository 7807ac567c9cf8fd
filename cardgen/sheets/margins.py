"""The two strips that explain a sheet. They are faces, since their words may be in any script."""

from typing import NamedTuple

from cardgen.model.lengths import INCH, MM
from cardgen.model.looks import INK, Look, palette
from cardgen.model.pieces import Face
from cardgen.model.printed.sheets import RULER_STRIP, TITLE_STRIP
from cardgen.model.words import Words
from cardgen.sheets.options import SheetOptions

_LONGEST_TITLE = 200  # more than the strip can show, which ends it with an ellipsis
_ADVICE_AND_INCHES = 3.75 * INCH  # the width that they share


class Tick(NamedTuple):
    offset: float
    rank: str  # whole, half or part
    label: str


class Scale(NamedTuple):
    length: float
    ticks: tuple[Tick, ...]


def margin_faces(
    title: str, credit: str, words: Words, look: Look, options: SheetOptions | None = None
) -> tuple[Face, Face]:
    """The strip with the title and the art's credit, and the one with the advice and rulers."""
    advice, inches = "print_at", 2
    if options and options.two_sided:  # the longer advice takes an inch from a ruler
        advice, inches = "fold" if options.fold else f"flip_{options.duplex}", 1
    if options and options.labels:
        title = f"{options.labels.name} · {title}"
    heading = {"title": " ".join(title.split())[:_LONGEST_TITLE], "credit": credit}
    rulers = {
        "advice": words.rich(f"sheet.{advice}"),
        "advice_width": _ADVICE_AND_INCHES - inches * INCH,
        "scales": (_scale("in", INCH, inches, parts=8), _scale("cm", 10 * MM, count=3, parts=10)),
    }
    return (
        Face("shared/margin_title.html", TITLE_STRIP, palette(INK), look, heading),
        Face("shared/margin_ruler.html", RULER_STRIP, palette(INK), look, rulers),
    )


def _scale(name: str, unit: float, count: int, parts: int) -> Scale:
    ticks = []
    for step in range(count * parts + 1):
        whole, part = divmod(step, parts)
        rank = "whole" if not part else "half" if 2 * part == parts else "part"
        label = "" if part else f"{whole} {name}" if whole == count else str(whole)
        ticks.append(Tick(round(step * unit / parts, 3), rank, label))
    return Scale(round(count * unit, 3), tuple(ticks))
