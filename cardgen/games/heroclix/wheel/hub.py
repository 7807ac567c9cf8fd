"""The name on a wheel's hub, by which it is matched to its cover. The cover hides it in play."""

from math import sqrt
from textwrap import wrap
from typing import NamedTuple

from cardgen.games.heroclix.wheel.geometry import HOLE, Dial

_LETTERS = 12  # to a line
_LEAST_ROOM = 4  # in em


class HubLine(NamedTuple):
    text: str
    size: float
    top: float  # down from the centre


def hub_lines(name: str, dial: Dial) -> tuple[HubLine, ...]:
    """One on each side of the hole. A long name keeps its end, which tells two versions apart."""
    size = min(max(dial.hub / 3.2, 6), 12)
    far = HOLE / 2 + dial.wheel.safe + 1.05 * size
    room = 2 * sqrt(max(dial.hub**2 - (far - 0.3 * size) ** 2, 0)) / size
    lines = wrap(name, _LETTERS, break_long_words=False) if room >= _LEAST_ROOM else []
    if len(lines) > 2:
        lines = [f"{lines[0]}…", lines[-1]]
    return tuple(
        HubLine(_shortened(line, room), size, top)
        for line, top in zip(lines, (-far, far - 1.2 * size), strict=False)
    )


def _shortened(text: str, room: float) -> str:
    while sum(map(_width, text)) > room:
        text = f"{text.removesuffix('…')[:-1].rstrip()}…"
    return text


def _width(letter: str) -> float:
    """In em, and on the wide side."""
    if letter in " fijlrtI.,'-":
        return 0.3
    if letter in "mwMW…" or not letter.isascii():
        return 0.7 if letter < "⺀" else 1.2
    return 0.5 if letter.isupper() else 0.44
