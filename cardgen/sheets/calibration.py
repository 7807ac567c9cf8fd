"""The two-sided page from which a user reads a printer's offset.

The front has two lines. Behind each, the back has a stair of dashes, each displaced by its own
number, so the dash that meets the line names the move that puts a back behind its front.
"""

from dataclasses import replace
from typing import NamedTuple

from cardgen.model.diagnostics import UsageError
from cardgen.model.lengths import MM
from cardgen.model.looks import INK, Look, palette
from cardgen.model.pieces import FULL_PAGE, Face
from cardgen.model.printed.drawings import Drawing, Printable
from cardgen.model.printed.sheets import Placement, Sheet
from cardgen.model.words import Words
from cardgen.sheets.impose import impose
from cardgen.sheets.options import SheetOptions
from cardgen.sheets.papers import PIECE

_STEP = 0.25  # mm
_STEPS_EACH_WAY = 16


class Dash(NamedTuple):
    label: str  # as it is typed after --offset, in any language
    shift: float
    whole: bool


def calibration_faces(options: SheetOptions, words: Words, look: Look) -> tuple[Face, Face]:
    def say(key: str, **values: object) -> object:
        return words.rich(f"sheet.calibration.{key}", **values)

    moved = ",".join(f"{round(part / MM, 2):zg}" for part in options.offset)
    numbers = (step * _STEP for step in range(-_STEPS_EACH_WAY, _STEPS_EACH_WAY + 1))
    dashes = tuple(Dash(f"{mm:g}", round(mm * MM, 3), mm.is_integer()) for mm in numbers)
    both = {
        "title": say("title"),
        "steps": (say(f"print_{options.duplex}"), say("hold"), say("read")),
        "use": say("add", offset=moved) if any(options.offset) else say("use"),
        "flip": options.duplex,
        "units": say("units"),
    }
    front, back = (
        Face("shared/calibration.html", FULL_PAGE, palette(INK), look, both | own)
        for own in ({"side": say("front"), "dashes": ()}, {"side": say("back"), "dashes": dashes})
    )
    return front, back


def calibration_sheets(front: Drawing, back: Drawing, options: SheetOptions) -> list[Sheet]:
    page = Printable("calibration", "", "tables", FULL_PAGE, 1, (front,), back)
    too_small = UsageError("the calibration page needs --paper of at least 7.5x10in")
    if options.paper == PIECE:
        raise too_small
    try:
        first, second = impose([page], replace(options, crop_marks=False))
    except UsageError:
        raise too_small from None
    # An offset is a move on the back page, so the scales stand as that page does, however it flips.
    scales = Placement(back, second.backs[0].spot._replace(turns=0), FULL_PAGE)
    return [replace(first, guides=False), replace(second, backs=(scales,))]
