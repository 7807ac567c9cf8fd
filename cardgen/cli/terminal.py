"""All that commands print goes through here, so that a set's text is only ever text."""

import json
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console, RenderableType
from rich.text import Text

from cardgen.files.writing import writing
from cardgen.pipeline.rendered_sets import Progress, no_progress

# Control codes, direction overrides, surrogates, and line and paragraph separators.
_UNSAFE = {"Cc", "Cf", "Cs", "Zl", "Zp"}
_JOINERS = "\u200c\u200d"  # harmless, and emoji and Persian need them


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
        with writing(self._stream):
            self.console.print(self.text(*parts), soft_wrap=True)

    def show(self, table: RenderableType) -> None:
        with writing(self._stream):
            self.console.print(table)

    def verbatim(self, text: str) -> None:
        """For programs to read. It must hold nothing unsafe."""
        with writing(self._stream):
            print(text, end="", file=self.console.file, flush=True)

    def json(self, data: object) -> None:
        # All ASCII, so it is safe to show and reads the same in any encoding.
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
