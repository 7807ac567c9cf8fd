"""Paper sizes, and which one a user is likely to have."""

from cardgen.model.diagnostics import Fault, quote
from cardgen.model.lengths import INCH, MM, parse_size
from cardgen.model.printed.sheets import Paper
from cardgen.sheets.locales import user_region

__all__ = ["A4", "LETTER", "PAPERS", "PIECE", "Paper", "default_paper", "is_piece", "parse_paper"]

LETTER = Paper("letter", 8.5 * INCH, 11 * INCH)
A4 = Paper("a4", 210 * MM, 297 * MM)
_OTHERS = (
    Paper("legal", 8.5 * INCH, 14 * INCH),
    Paper("tabloid", 11 * INCH, 17 * INCH),
    Paper("a3", 297 * MM, 420 * MM),
    Paper("a5", 148 * MM, 210 * MM),
    Paper("a6", 105 * MM, 148 * MM),
)
PAPERS = {paper.name: paper for paper in (LETTER, A4, *_OTHERS)}
PIECE = Paper("piece", 0, 0)  # each page is as large as the one face on it
_SHORTEST_SIDE, _LONGEST_SIDE = 50, 1200  # mm

_LETTER_REGIONS = {
    "BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE",
}  # fmt: skip


def is_piece(text: str) -> bool:
    return text.strip().lower() == PIECE.name


def parse_paper(text: str) -> Paper:
    """A name, or a size such as `200x280mm`."""
    name = "".join(text.lower().split())
    if paper := PAPERS.get(name):
        return paper
    if is_piece(text):
        return PIECE
    try:
        size = parse_size(text)
    except Fault:
        hint = f"choose from: {', '.join(PAPERS)}, {PIECE.name}, or give a size such as 200x280mm"
        raise Fault("bad-value", f"{quote(text)} is not a paper size", hint) from None
    if not all(_SHORTEST_SIDE <= round(side / MM, 6) <= _LONGEST_SIDE for side in size):
        raise Fault(
            "out-of-range",
            f"each side of the paper must be from {_SHORTEST_SIDE} to {_LONGEST_SIDE}mm, "
            f"and {quote(text)} is {size[0] / MM:g} by {size[1] / MM:g}mm",
        )
    return Paper(name, *size)


def default_paper() -> Paper:
    """The usual paper of the user's region, and Letter if the locale names none."""
    region = user_region()
    return LETTER if region is None or region in _LETTER_REGIONS else A4
