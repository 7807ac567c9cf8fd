"""Which pieces need printing, given those that lie on the table already."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from cardgen.formats.piece_list import Printed


class Difference(NamedTuple):
    needed: list[int]  # the copies to print of each piece
    reasons: list[str]  # why, where there are any
    spare: list[int]  # the copies of each earlier piece that nothing stands in for


def compare(earlier: Sequence[Printed], now: Sequence[Printed], backs: bool) -> Difference:
    """A copy serves for any piece that looks the same, whatever its id or its place."""

    def look(piece: Printed) -> Hashable:
        return piece.faces, piece.back if backs else ""

    def pair(key: Callable[[Printed], Hashable]) -> None:
        waiting: dict[Hashable, deque[int]] = defaultdict(deque)
        for old, piece in enumerate(earlier):
            if spare[old]:
                waiting[key(piece)].append(old)
        for new, piece in enumerate(now):
            queue = waiting[key(piece)]
            while unpaired[new] and queue:
                count = min(unpaired[new], spare[queue[0]])
                unpaired[new] -= count
                spare[queue[0]] -= count
                if not spare[queue[0]]:
                    queue.popleft()

    spare, unpaired = [each.copies for each in earlier], [each.copies for each in now]
    pair(lambda piece: (look(piece), piece.id))
    pair(look)
    needed = list(unpaired)
    # The rest only chooses the words: an old copy that is replaced does not count as removed.
    pair(lambda piece: (piece.name, piece.id))
    pair(lambda piece: piece.name)
    pair(lambda piece: piece.id)
    looks = set(map(look, earlier))
    reasons = [
        "changed" if left < count else "more" if look(piece) in looks else "new"
        for piece, count, left in zip(now, needed, unpaired, strict=True)
    ]
    return Difference(needed, reasons, spare)
