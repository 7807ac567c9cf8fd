"""The lines that were typed in a text, as a block each, so that they show and bullets hang."""

from collections.abc import Iterator
from dataclasses import replace

from cardgen.model.markup import Rich
from cardgen.model.pieces import Block
from cardgen.model.typed_lines import TypedLine, hang, read_lines

_PARAGRAPH, _FLAVOR, _ITEM, _ROW = (
    f"shared/blocks/{name}.html" for name in ("paragraph", "flavor", "item", "row")
)
_BLANK = TypedLine(Rich())


def typed_lines(block: Block) -> Iterator[Block]:
    if block.template not in (_PARAGRAPH, _FLAVOR) or not block.text:
        yield block
        return
    lines = list(read_lines(block.text))
    for index, (line, following) in enumerate(zip(lines, [*lines[1:], _BLANK], strict=True)):
        if line == _BLANK:
            continue
        tight = following != _BLANK
        data = {**block.data, "symbol": None} if index else block.data
        leads_on = str(line.text).endswith(":") or len(following.within) > len(line.within)
        part = replace(
            block,
            text=line.text,
            data={**data, "tight": True} if tight else data,
            keep_with_next=leads_on if tight else block.keep_with_next,
            opens_face=block.opens_face and not index,
        )
        shared = {"flavor": block.template == _FLAVOR}
        if line.row:
            is_last = following.head is not line.head
            data = {**shared, "row": line.row, "head": line.head, "last": is_last}
            stays = line.row is line.head and not is_last
            part = replace(part, template=_ROW, data=data, keep_with_next=stays)
        elif line.within or (line.bullet and not data.get("symbol")):
            data = {**shared, "bullet": line.bullet, "tight": tight, "indent": hang(*line.within)}
            part = replace(part, template=_ITEM, data=data)
        elif line.bullet:  # a power's symbol stands where the bullet would hang
            part = replace(part, text=block.text.lines()[0])
        yield part


def is_flavor(block: Block) -> bool:
    return block.template == _FLAVOR or bool(block.data.get("flavor"))


def opens_list(text: Rich) -> bool:
    """Whether it starts with a list or a table, and so needs a line of its own."""
    first, second, *_ = *read_lines(text), _BLANK
    return bool(first.row or (first.bullet and (second.bullet or second.within)))
