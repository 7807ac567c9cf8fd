"""Prints text and diagnostics, so that nothing in a set can send codes to the terminal."""

import errno
import json
import sys
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from rich.cells import cell_len
from rich.console import Console, RenderableType
from rich.text import Text

from cardgen.assets.program import with_typed_command
from cardgen.files.writing import writing
from cardgen.model.diagnostics import Diagnostic
from cardgen.pipeline.rendered_sets import Progress, no_progress

# Control codes, direction overrides, surrogates, and line and paragraph separators.
_UNSAFE = {"Cc", "Cf", "Cs", "Zl", "Zp"}
_JOINERS = "\u200c\u200d"  # harmless, and emoji and Persian need them
_STYLES = {"error": "bold red", "warning": "bold yellow"}
_CUT = "..."


class Terminal:
    def __init__(self, *, stderr: bool = False) -> None:
        self._stream = "to standard error" if stderr else "to standard output"
        self.console = Console(stderr=stderr, markup=False, emoji=False, highlight=False)

    def safe(self, text: str) -> str:
        """The text as it will appear: with a stand-in for what this terminal must not get."""
        if not text.isprintable():
            text = "".join(
                "\ufffd" if unicodedata.category(char) in _UNSAFE and char not in _JOINERS else char
                for char in text.replace("\t", "    ")
            )
        encoding = self.console.encoding
        return text.encode(encoding, "replace").decode(encoding)

    def text(self, *parts: str | tuple[str, str]) -> Text:
        """One line from texts, or pairs of text and style."""
        styled = ((part, "") if isinstance(part, str) else part for part in parts)
        return Text.assemble(*((self.safe(text), style) for text, style in styled))

    def say(self, *parts: str | tuple[str, str]) -> None:
        with self._printing():
            self.console.print(self.text(*parts), soft_wrap=True)

    def show(self, table: RenderableType) -> None:
        with self._printing():
            self.console.print(table)

    def verbatim(self, text: str) -> None:
        """Prints text unchanged, so the caller must have made it safe for a terminal."""
        with self._printing():
            print(text, end="", file=self.console.file, flush=True)

    @contextmanager
    def _printing(self) -> Iterator[None]:
        with writing(self._stream):
            try:
                yield
            except OSError as problem:
                if sys.platform == "win32" and problem.errno == errno.EINVAL:
                    # That is how Windows says that the reader has closed the pipe.
                    raise BrokenPipeError(errno.EPIPE, problem.strerror) from None
                raise

    def json(self, data: object) -> None:
        # The JSON is all ASCII, so it is safe to show and reads the same in any encoding.
        self.verbatim(json.dumps(data, indent=2) + "\n")


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """A bar on stderr that is gone when the work ends. A pipe or a log gets none."""
    terminal = Terminal(stderr=True)
    if not terminal.console.is_interactive:
        yield no_progress
        return
    from rich import progress as bars  # slow to import

    name_column = bars.TextColumn("{task.description}", markup=False)
    columns = name_column, bars.BarColumn(), bars.MofNCompleteColumn(), bars.TimeRemainingColumn()
    with bars.Progress(*columns, console=terminal.console, transient=True) as bar:
        task = bar.add_task("Reading", total=None)

        def advance(name: str, done: int, total: int) -> None:
            if done == 0:
                bar.reset(task, total=total, description=terminal.safe(name))
            bar.update(task, completed=done)

        yield advance


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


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
            terminal.say(("hint: ".rjust(len(gutter)), "cyan"), with_typed_command(fault.hint))
        if fault.upgrade:
            note = f"if an earlier cardgen built this, `cardgen upgrade` {fault.upgrade.summary}"
            terminal.say(("or: ".rjust(len(gutter)), "cyan"), with_typed_command(note))


def print_error(terminal: Terminal, message: str) -> None:
    first, *rest = with_typed_command(message).split("\n")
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


def print_with_tally(faults: Sequence[Diagnostic]) -> None:
    if faults:
        print_diagnostics(stderr := Terminal(stderr=True), faults)
        stderr.say(f"{tally(faults)}.")
