"""Where in its line a fault shows."""

import re
from dataclasses import replace

from cardgen.model.diagnostics import Diagnostic

_ABOUT_A_PART = re.compile(r"`[^`]+`: `([^`]+)`")


def at_its_words(fault: Diagnostic) -> Diagnostic:
    """A list written as one text has one position, so find the item that the message quotes."""
    quoted = _ABOUT_A_PART.match(fault.message)
    if not (quoted and fault.source):
        return fault
    rest, words = fault.source[fault.caret :], re.escape(quoted[1])
    whole_item = rf"""(?:^["']?|[,;|]\s*)({words})(?=["']?\s*(?:[,;|}}#]|$))"""
    found = re.search(whole_item, rest, re.I) or re.search(rf"(?<!\w)({words})(?!\w)", rest, re.I)
    if not (found and rest[: found.start(1)].strip("\"'")):
        return fault
    return replace(fault, caret=fault.caret + found.start(1))
