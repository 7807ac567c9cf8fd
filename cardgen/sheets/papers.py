"""Paper sizes, and which one a user is likely to have."""

import os
import plistlib
import re
import sys
from pathlib import Path

from cardgen.model.diagnostics import Fault, quote
from cardgen.model.lengths import INCH, MM, parse_size
from cardgen.model.printed.sheets import Paper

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
# As in en_GB.UTF-8, zh-Hans-CN, and en_US@rg=gbzzzz, where macOS overrides the region.
_REGION = re.compile(r"[a-z]{2,3}(?:[-_][a-z]{4})?[-_]([a-z]{2})\b", re.IGNORECASE)
_OVERRIDE = re.compile(r"[@;]rg=([a-z]{2})")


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


def user_region() -> str | None:
    """The region, such as `GB`. The `locale` module would know only installed locales."""
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_PAPER", "LANG"))
    return _region(next(filter(None, settings), "")) or _region(_system_locale())


def _region(locale: str) -> str | None:
    match = _OVERRIDE.search(locale) or _REGION.match(locale)
    return match[1].upper() if match else None


def _system_locale() -> str:
    locale: object = ""
    try:
        if sys.platform == "darwin":
            preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            locale = plistlib.loads(preferences.read_bytes())["AppleLocale"]
        elif sys.platform == "win32":
            import winreg

            with winreg.OpenKey(winreg.HKEY_CURRENT_USER, r"Control Panel\International") as key:
                locale = winreg.QueryValueEx(key, "LocaleName")[0]
    except (OSError, KeyError, ValueError):
        return ""
    return str(locale)
