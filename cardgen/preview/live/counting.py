"""Counts pieces as a player does, for whom a dial's cover and wheel are one dial."""

import re

from cardgen.model.printed.drawings import Printable

_WHEEL = re.compile(r"-wheel(-\d+)?$")


def is_second_part(piece: Printable) -> bool:
    return piece.kind == "dials" and bool(_WHEEL.search(piece.id))


def whole_pieces(kind: str, parts: int) -> int:
    return parts // 2 if kind == "dials" else parts
