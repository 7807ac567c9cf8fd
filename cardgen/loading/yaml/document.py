"""YAML to values. After a syntax slip it mends a copy and reads on, to find the other faults."""

import re
from collections import Counter

import yaml

from cardgen.loading.yaml.lines import Mend, Slip
from cardgen.loading.yaml.syntax_errors import explain
from cardgen.loading.yaml.values import LINE_BREAK, Builder
from cardgen.model.diagnostics import Diagnostic, Fault
from cardgen.model.fault_list import TooManyFaults
from cardgen.model.values import Value

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_MOST_SLIPS = 100
_MOST_EDITS = 3  # of one line; more means that the mends are going round in circles
_MOST_REREAD = 1_000_000  # characters, over all the readings of one file
_ODD_BREAK = re.compile("[\x85\u2028\u2029]")
_LAYOUT = re.compile(r"^[ \u00a0-]*(?:\w+[ \u00a0]*:[ \u00a0]+)?([{[].*)?", re.MULTILINE)


def parse_yaml(text: str, file: str, faults: list[Diagnostic]) -> Value | None:
    """The file's value; None if it is empty. Faults that do not stop the reading are collected."""
    typed = _plain_layout(text).split("\n")
    lines = typed
    slips: list[Fault] = []
    habits = set()
    edits: Counter[int] = Counter()
    sure = True
    for more in reversed(range(max(min(_MOST_SLIPS, _MOST_REREAD // (len(text) + 1)), 1))):
        builder = Builder(lines, typed, file)
        try:
            slip = _read(builder)
        except TooManyFaults:
            faults += builder.faults
            raise
        if slip is None:
            break
        assert slip.position
        mended = _best_mend(slip, lines, edits) if isinstance(slip, Slip) and more else None
        habit = slip.habit if isinstance(slip, Slip) else None
        # A second slip on one line is more likely the first one's mend than the writer's.
        is_new = all(each.position and each.position.line != slip.position.line for each in slips)
        if is_new and habit not in habits:
            slips.append(slip)
        habits |= {habit} - {None}
        sure = sure and mended is not None and isinstance(slip, Slip) and slip.sure
        if mended is None:
            break
        lines = mended
    last = None if sure else slips.pop()
    faults += (each.at(builder.place(1, 1)) for each in slips)
    faults += builder.faults
    if last:
        raise last
    return builder.root


def _plain_layout(text: str) -> str:
    """Text pasted from a web page is indented with non-breaking spaces, which look the same."""
    if "\u00a0" in text:
        text = _LAYOUT.sub(_plain_spaces, text)
    return text if text.isascii() else _ODD_BREAK.sub(LINE_BREAK, text)


def _plain_spaces(line: re.Match[str]) -> str:
    inline = line[1] or ""
    head = line[0].removesuffix(inline)
    return head.replace("\u00a0", " ") + inline.replace(":\u00a0", ": ")


def _read(builder: Builder) -> Fault | None:
    try:
        parser = _LOADER("\n".join(builder.lines))
        while event := parser.get_event():
            builder.take(event)
    except yaml.YAMLError as problem:
        slip = explain(problem, builder.lines, builder.file, builder.long_quote)
        assert slip.position
        slip.position = builder.place(*slip.position[1:])
        return slip
    except Fault as fault:
        return fault
    return None


def _best_mend(slip: Slip, lines: list[str], edits: Counter[int]) -> list[str] | None:
    """The lines after whichever mend lets the reading get furthest."""
    touched = {index for mend in slip.mends for index in mend}
    edits.update(touched)
    if any(edits[index] > _MOST_EDITS for index in touched):
        return None
    tries = [mended for mend in slip.mends if (mended := _apply(mend, lines)) != lines]
    return max(tries, key=_reach) if len(tries) > 1 else next(iter(tries), None)


def _apply(mend: Mend, lines: list[str]) -> list[str]:
    return [mend.get(index, line) for index, line in enumerate(lines)]


def _reach(lines: list[str]) -> int:
    builder = Builder(lines, lines, "")
    fault = _read(builder)
    return fault.position.line if fault and fault.position else len(lines) + 1
