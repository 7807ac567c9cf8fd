"""Counts pieces as a player does: a dial's two discs are one, as are a tall standee's halves."""

import re
from collections.abc import Iterable

from cardgen.model.printed.drawings import Printable

# The number follows where two entries have the same id.
_SECOND_PARTS = {
    "dials": re.compile(r"-wheel(-\d+)?$"),
    "standees": re.compile(r"-back(-\d+)?$"),
    "maps": re.compile(r".-levels-\d+(-\d+)?$"),
}


def is_second_part(piece: Printable) -> bool:
    return piece.kind in _SECOND_PARTS and bool(_SECOND_PARTS[piece.kind].search(piece.id))


def whole_pieces(pieces: Iterable[Printable], kind: str) -> int:
    return sum(each.copies for each in pieces if each.kind == kind and not is_second_part(each))
