"""Which way a text reads."""

import re
from unicodedata import bidirectional

RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc]")
_CLASSES = {"L": "L", "R": "R", "AL": "R", "EN": "N", "AN": "N", "NSM": "N", "B": "\n"}


def directions(text: str) -> str:
    """For each character `L`, `R`, a line break, `N` if it follows the last letter, or a space."""
    # A symbol is in the Private Use Area, which Unicode counts as left to right.
    return "".join(
        " " if char >= "\U000f0000" else _CLASSES.get(bidirectional(char), " ") for char in text
    )


def reads_from_right(text: str) -> bool:
    """By its first letter."""
    return bool(RIGHT_TO_LEFT.search(text)) and directions(text).lstrip(" N\n").startswith("R")
