"""The parts of a typed line, and the edits that mend one so that reading can go on."""

import re
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from cardgen.model.diagnostics import Fault, Position

Mend = dict[int, str]  # the new text of some lines, by index

_HEAD = re.compile(r"( *)((?:- +)*)(?:([^\s\"'“‘*{\[&!@`%|>#,:-][^:#]{0,59}):(?: +|$))?")


class Slip(Fault):
    """A syntax slip, with its possible mends. After one that is not `sure`, meaning is a guess."""

    def __init__(
        self,
        message: str,
        hint: str,
        position: Position,
        *mends: Mend,
        sure: bool = True,
        habit: object = None,
    ) -> None:
        super().__init__("yaml-syntax", message, hint, position)
        self.mends = mends
        self.sure = sure
        self.habit = habit  # slips that share one are told once


class Parts(NamedTuple):
    indent: int
    key_start: int
    key: str
    value_start: int
    value: str

    @property
    def dashed(self) -> bool:
        return self.key_start > self.indent

    @property
    def opens_block(self) -> bool:
        return bool(re.fullmatch(r"([|>][-+]?|&\S+)? *(#.*)?", self.value))


def parts(line: str) -> Parts:
    head = _HEAD.match(line)
    assert head
    return Parts(head.end(1), head.end(2), head[3] or "", head.end(), line[head.end() :].rstrip())


def filled(lines: list[str], indexes: range) -> list[int]:
    """Those of the lines that are neither empty nor comments."""
    return [index for index in indexes if lines[index].lstrip()[:1] not in ("", "#")]


def above(lines: list[str], index: int) -> list[int]:
    """Nearest first."""
    return filled(lines, range(index - 1, max(index - 200, -1), -1))


def below(lines: list[str], index: int, indent: int) -> list[int]:
    """The lines that follow, for as long as they are indented at least so far."""
    run = []
    for each in filled(lines, range(index + 1, min(index + 200, len(lines)))):
        if parts(lines[each]).indent < indent:
            break
        run.append(each)
    return run


def shifted(lines: list[str], indexes: list[int], by: int) -> Mend:
    return {i: " " * (parts(lines[i]).indent + by) + lines[i].lstrip(" ") for i in indexes}


def with_head(lines: list[str], index: int, start: int, head: str) -> Mend:
    """Put `head` for all before `start`. Fields that were lined up with `start` move along."""
    run = below(lines, index, start)
    if run and parts(lines[run[0]]).indent != start and not parts(lines[index]).opens_block:
        run = []
    return shifted(lines, run, len(head) - start) | {index: head + lines[index][start:]}


def in_quotes(lines: list[str], index: int) -> Mend:
    """Quote a line's value, with the lines that it runs on to."""
    line = parts(lines[index])
    run = below(lines, index, line.key_start + 1 if line.key else line.indent + 1)
    value = re.sub(r"\s+# .*", "", line.value)
    mend = {each: lines[each].replace("'", "''") for each in run}
    mend[index] = lines[index][: line.value_start] + "'" + value.replace("'", "''")
    mend[max(mend)] += "'"
    return mend


def usual_column(lines: list[str], index: int) -> int | None:
    """Where the lines nearby start the same field."""
    key = parts(lines[index]).key
    near = range(max(index - 200, 0), min(index + 200, len(lines)))
    others = (parts(lines[each]) for each in near if each != index)
    columns = Counter(each.key_start for each in others if key and each.key == key)
    return next(iter(columns)) if len(columns) == 1 else None


def original_column(typed: str, mended: str, column: int) -> int:
    """Where a column of a mended line was before the mend."""
    same, same_end = _shared_ends(typed, mended)
    if column <= same:
        return column
    moved = column + len(typed) - len(mended)
    return moved if moved > same and column > len(mended) - same_end else same + 1


@lru_cache(maxsize=1)
def _shared_ends(one: str, other: str) -> tuple[int, int]:
    return _shared_start(one, other), _shared_start(one[::-1], other[::-1])


def _shared_start(one: str, other: str) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(one), len(other)))
