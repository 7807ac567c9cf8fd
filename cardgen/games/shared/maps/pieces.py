"""What a map prints."""

from collections.abc import Iterator

from cardgen.model.maps import Board
from cardgen.model.pieces import Piece
from cardgen.model.sets import CardSet


def map_pieces(board: Board, card_set: CardSet) -> Iterator[Piece]:
    return iter(())
