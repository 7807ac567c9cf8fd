"""Paper sizes, and which one a user is likely to have."""

from cardgen.model.diagnostics import UsageError, quote
from cardgen.model.lengths import INCH, MM
from cardgen.model.sheets import Paper
from cardgen.sheets.locales import user_region

__all__ = ["A4", "LETTER", "PAPERS", "Paper", "default_paper", "parse_paper"]

LETTER = Paper("letter", 8.5 * INCH, 11 * INCH)
A4 = Paper("a4", 210 * MM, 297 * MM)
PAPERS = {paper.name: paper for paper in (LETTER, A4)}

_LETTER_REGIONS = {
    "BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE",
}  # fmt: skip


def parse_paper(text: str) -> Paper:
    if paper := PAPERS.get(text.strip().lower()):
        return paper
    raise UsageError(f"{quote(text)} is not a paper size; choose from: {', '.join(PAPERS)}")


def default_paper() -> Paper:
    """The usual paper of the user's region, and Letter if the locale names none."""
    region = user_region()
    return LETTER if region is None or region in _LETTER_REGIONS else A4
