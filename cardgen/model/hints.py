"""Hints that know the edits which follow them, so that the page can show a button."""

import re
from typing import Self

from cardgen.model.fixes import EntryField, Fix, Respelling, TableOption

FIELD_AND_VALUE = re.compile(r"`([a-z_]+): ([^`]+)`")
_OPTION = re.compile(r"To (\w+)([^.,]+), write `(\w+): (\w+)` beside the table's `file`$")
_RANGE = re.compile(r"(-?[\d.]+) is outside the range (-?[\d.]+) to (-?[\d.]+)$")


class Hint(str):
    """It is the hint's text, so its fixes go wherever the text is handed on unchanged."""

    fixes: tuple[Fix, ...] = ()

    def fixed_by(self, *fixes: Fix) -> Self:
        hint = type(self)(self)
        hint.fixes = (*self.fixes, *fixes)
        return hint


def did_you_mean(word: str, meant: str, more: str = "") -> Hint:
    return Hint(f"did you mean `{meant}`? {more}".strip()).fixed_by(respelt(word, meant))


def setting(hint: str) -> Hint:
    """For a hint in which each `field: value` is a way to mend the entry."""
    return Hint(hint).fixed_by(
        *(
            Fix(f"sets `{name}: {value}`", (EntryField((name,), value),))
            for name, value in FIELD_AND_VALUE.findall(hint)
        )
    )


def into_range(message: str) -> tuple[Fix, ...]:
    """A number out of range takes the nearer bound."""
    if not (found := _RANGE.search(message)):
        return ()
    value, least, most = found.groups()
    return (respelt(value, least if float(value) < float(least) else most),)


def table_option(hint: str) -> tuple[Fix, ...]:
    """For a hint that ends by saying what an option of the table would do."""
    if not (found := _OPTION.search(hint)):
        return ()
    verb, rest, name, value = found.groups()
    return (Fix(f"{verb}s{rest}", (TableOption((name,), value),)),)


def respelt(word: str, meant: str) -> Fix:
    return Fix(f"changes it to `{meant}`", (Respelling(str(word), str(meant)),))
