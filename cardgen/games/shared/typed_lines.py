"""The lines that were typed in a text, as a block each, so that they show and bullets hang."""

import re
from collections.abc import Iterator
from dataclasses import replace

from cardgen.model.markup import Rich
from cardgen.model.pieces import Block

_PARAGRAPH, _FLAVOR, _ITEM = (f"shared/blocks/{n}.html" for n in ("paragraph", "flavor", "item"))
_BULLET = re.compile(r"([-–•·*]|\d{1,2}[.)]) +")


def typed_lines(block: Block) -> Iterator[Block]:
    if block.template not in (_PARAGRAPH, _FLAVOR) or not block.text:
        yield block
        return
    lines = block.text.lines()
    for index, (line, following) in enumerate(zip(lines, [*lines[1:], Rich()], strict=True)):
        if not line:
            continue
        data = {**block.data, "symbol": None} if index else block.data
        part = replace(
            block,
            text=line,
            data={**data, "tight": True} if following else data,
            keep_with_next=str(line).endswith(":") if following else block.keep_with_next,
            opens_face=block.opens_face and not index,
        )
        if block.template == _PARAGRAPH and not data["symbol"] and (bullet := _bullet(line)):
            data = {"bullet": bullet[1], "tight": bool(following)}
            part = replace(part, template=_ITEM, data=data, text=_after(line, bullet.end()))
        yield part


def opens_list(text: Rich) -> bool:
    return len([line for line in text.lines()[:2] if _bullet(line)]) == 2


def _bullet(line: Rich) -> re.Match[str] | None:
    return _BULLET.match(line.runs[0].text) if line and not line.runs[0].symbol else None


def _after(line: Rich, offset: int) -> Rich:
    first, *rest = line.runs
    return Rich(tuple(run for run in (first._replace(text=first.text[offset:]), *rest) if run.text))
