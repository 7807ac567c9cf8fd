"""Where the blocks of a card are parted when they overflow a face."""

from collections.abc import Sequence
from dataclasses import replace

from cardgen.assets.emoji import EMOJI, stock_picture
from cardgen.assets.symbols import SYMBOLS
from cardgen.model.markup import Badge, Rich, TextRun
from cardgen.model.pieces import Block
from cardgen.rendering.fitting.measures import TOLERANCE, BlockMeasure, Measures

Blocks = tuple[Block, ...]

_LEAST_LINES = 2  # of a parted block, on either face
_LONG_BLOCK = 0.5  # of a face; moving a longer one whole would leave a hole


def sections(blocks: Sequence[Block]) -> list[Blocks]:
    """The runs of blocks that each start on a face of their own."""
    starts = [0, *(index for index, block in enumerate(blocks) if index and block.opens_face)]
    return [tuple(blocks[a:b]) for a, b in zip(starts, [*starts[1:], None], strict=True)]


def sides(blocks: Blocks) -> tuple[Blocks, Blocks]:
    """The blocks for the front, and those for the back."""
    front = tuple(block for block in blocks if not block.on_back)
    return front, tuple(block for block in blocks if block.on_back)


def split(blocks: Blocks, measures: Measures, keep_whole: bool) -> tuple[Blocks, Blocks]:
    """What stays on an overfull face, and what moves on. The foot stays if anything else can.

    With `keep_whole`, a block is parted only if it has the face to itself, or is very long.
    """
    flow = [index for index, block in enumerate(blocks) if not block.at_foot]
    foot = tuple(block for block in blocks if block.at_foot)
    if not flow or not measures.blocks.keys() >= set(flow):
        return blocks[:-1], blocks[-1:]
    limit = measures.blocks[flow[-1]].bottom + measures.room + TOLERANCE
    whole = sum(measures.blocks[index].bottom <= limit for index in flow[:-1])
    stay, move = [blocks[i] for i in flow[:whole]], [blocks[i] for i in flow[whole:]]
    crossing = measures.blocks[flow[whole]]
    moves_whole = (
        keep_whole
        and any(not block.keep_with_next for block in stay)
        and crossing.bottom - crossing.top < measures.height * _LONG_BLOCK
    )
    if not moves_whole and (parts := _part(move[0], crossing, limit, alone=not stay)):
        stay.append(parts[0])
        move[0] = parts[1]
    is_stuck = not (keep_whole or foot) and all(block.keep_with_next for block in stay)
    while stay and stay[-1].keep_with_next and not is_stuck:
        move.insert(0, stay.pop())
    if not stay and foot:
        return tuple(move), foot
    return (*stay, *foot), tuple(move)


def _part(
    block: Block, measure: BlockMeasure, limit: float, alone: bool
) -> tuple[Block, Block] | None:
    lines = measure.lines
    if not block.text or not lines:
        return None
    below = measure.bottom - lines[-1].bottom
    kept = min(sum(line.bottom + below <= limit for line in lines), len(lines) - _LEAST_LINES)
    if kept < (1 if alone else _LEAST_LINES):
        return None
    # Letters are counted from the end, as a template may put a number or a symbol before the text.
    head, tail = _cut_last(block.text, sum(line.letters for line in lines[kept:]))
    if not head or not tail:
        return None
    return replace(block, text=head), replace(block, text=tail, continued=True)


def _cut_last(text: Rich, letters: int) -> tuple[Rich, Rich]:
    for index in reversed(range(len(text.runs))):
        run = text.runs[index]
        starts = [0] * _symbol_letters(run) if run.symbol else _letter_starts(run.text)
        if 0 < letters <= len(starts):
            return text.cut(index, starts[-letters])
        letters -= len(starts)
    return text, Rich()


def _symbol_letters(run: TextRun) -> int:
    return (
        len(run.badge.label)
        if isinstance(run.badge, Badge) and run.badge.label not in SYMBOLS
        else 1
    )


def _letter_starts(text: str) -> list[int]:
    pictures = (match for match in EMOJI.finditer(text) if stock_picture(match[0]))
    inside = {index for match in pictures for index in range(match.start() + 1, match.end())}
    return [index for index, char in enumerate(text) if not char.isspace() and index not in inside]
