"""Diagnostics as a compiler prints them: place, cause, source line, caret and hint."""

from collections.abc import Iterable, Sequence

from rich.cells import cell_len

from cardgen.cli.terminal import Terminal, counted
from cardgen.model.diagnostics import Diagnostic

_STYLES = {"error": "bold red", "warning": "bold yellow"}
_CUT = "..."


def print_diagnostics(terminal: Terminal, faults: Iterable[Diagnostic]) -> None:
    for fault in faults:
        style = _STYLES[fault.severity]
        place = f"{fault.file}:{fault.line}:{fault.column}: "
        terminal.say((place, "bold"), (f"{fault.severity}: ", style), fault.message)
        gutter = f"{fault.line:>5} | "
        if fault.source and fault.source.strip():
            room = max(terminal.console.width - len(gutter), 40)
            before, after = _excerpt(terminal, fault.source.rstrip(), fault.caret, room)
            terminal.say((gutter, "dim"), before + after)
            terminal.say(("| ".rjust(len(gutter)), "dim"), " " * cell_len(before), ("^", style))
        if fault.hint:
            terminal.say(("hint: ".rjust(len(gutter)), "cyan"), fault.hint)
        if fault.upgrade:
            note = f"if an earlier cardgen built this, `cardgen upgrade` {fault.upgrade.summary}"
            terminal.say(("or: ".rjust(len(gutter)), "cyan"), note)


def print_error(terminal: Terminal, message: str) -> None:
    first, *rest = message.split("\n")
    terminal.say(("error: ", _STYLES["error"]), first)
    for line in rest:
        terminal.say("  " + line)


def tally(faults: Sequence[Diagnostic]) -> str:
    errors = sum(fault.severity == "error" for fault in faults)
    return f"{counted(errors, 'error')}, {counted(len(faults) - errors, 'warning')}"


def _excerpt(terminal: Terminal, line: str, caret: int, room: int) -> tuple[str, str]:
    """The line before the caret and from it on, cut down to `room` cells in all."""
    start = max(caret - room, 0)
    before, after = terminal.safe(line[start:caret]), terminal.safe(line[caret : caret + room])
    room_before = max(room // 2, room - cell_len(after))
    if start or cell_len(before) > room_before:
        while cell_len(_CUT + before) > room_before:
            before = before[1:]
        before = _CUT + before
    if len(line) > caret + room or cell_len(before + after) > room:
        while cell_len(before + after + _CUT) > room:
            after = after[:-1]
        after += _CUT
    return before, after
