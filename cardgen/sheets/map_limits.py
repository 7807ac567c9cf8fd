"""Refuses maps that the paper cannot take, or that take too much of it."""

from collections.abc import Iterator, Sequence

from cardgen.model import limits
from cardgen.model.diagnostics import Finding, error, quote
from cardgen.model.lengths import MM
from cardgen.model.maps import Board
from cardgen.model.printed.sheets import Paper
from cardgen.sheets.map_tiles import tile
from cardgen.sheets.papers import PIECE

_LEAST_PAPER = 100 * MM  # that holds a key sheet


def unprintable(maps: Sequence[tuple[Board, int]], paper: Paper) -> Iterator[tuple[int, Finding]]:
    """Takes each board with its copies, and gives each fault with the index of its map."""
    if paper == PIECE:
        return
    total = 0
    for index, (board, copies) in enumerate(maps):
        name, sheets = quote(board.name), copies
        if min(paper.width, paper.height) < _LEAST_PAPER - 1e-6:
            message = f"the key sheet of {name} does not fit on {paper.name} paper"
            hint = f"choose paper of at least {_LEAST_PAPER / MM:g} mm each way"
            yield index, error("piece-too-large", message, hint=hint)
        elif tiling := tile(board, paper):
            sheets *= len(tiling.tiles)
        else:
            cell = "hex" if board.is_hex else "square"
            message = f"one {cell} of {name} does not fit on {paper.name} paper"
            hint = "choose larger paper, or a smaller `square_size`"
            yield index, error("piece-too-large", message, hint=hint)
        total += sheets
        if total > limits.MAP_SHEETS:
            message = (
                f"with {name} the maps take {total:,} sheets of {paper.name} paper, "
                f"and the limit is {limits.MAP_SHEETS:,}"
            )
            hint = "choose larger paper or fewer copies, or build one map at a time with `--only`"
            yield index, error("too-many-pieces", message, hint=hint)
            return
