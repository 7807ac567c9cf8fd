"""Which of a piece's values differ from an earlier PDF's, and the words that say so."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any

from cardgen.model.entries import Several
from cardgen.model.printed.drawings import PrintedValues
from cardgen.model.sets import Record
from cardgen.pipeline.results import ValueChange

_SHORT = 40  # letters; a longer text is told by its changed words
_LONGEST_QUOTED = 80
_MOST_MATCHED = 300  # words; matching more could take long
_MOST_PASSAGES = 4
_NOTHING = "(none)"


def value_changes(
    before: PrintedValues, after: PrintedValues, record: Record[Any]
) -> tuple[ValueChange, ...]:
    """A side with no values at all cannot tell, which is not the same as having none."""
    return tuple(_changes(before, after, record)) if before and after else ()


def _changes(
    before: PrintedValues, after: PrintedValues, record: Record[Any]
) -> Iterator[ValueChange]:
    for field in {**after, **before}:
        old, new = before.get(field), after.get(field)
        if old == new:
            continue
        if isinstance(old, list) and isinstance(new, list) and (old[1:] or new[1:]):
            run = record.entry.in_expressions().get(field.replace(" ", "_"))
            if isinstance(run, Several) and run.by in ("click", "level"):
                for at, (one, other) in enumerate(zip_longest(old[: len(new) + 99], new), 1):
                    if one != other:
                        yield ValueChange(f"{field}, {run.by} {at}", one, other)
                continue
        old, new = (", ".join(each) if isinstance(each, list) else each for each in (old, new))
        if old != new:
            yield ValueChange(field, old, new)


def in_words(change: ValueChange) -> str:
    """Gives `cost 3 → 2`, or for a long text the words that differ."""
    old, new = change.before or "", change.after or ""
    field = _clipped(change.field)
    field += ":" * field[-1:].isdigit()
    if max(len(old), len(new)) <= _SHORT or not (old and new):
        return f"{field} {_clipped(old) or _NOTHING} → {_clipped(new) or _NOTHING}"
    passages = list(_passages(old.split(), new.split()))
    more = [f"and {len(passages) - _MOST_PASSAGES} more"] if passages[_MOST_PASSAGES:] else []
    return f"{field} {'; '.join(passages[:_MOST_PASSAGES] + more)}"


def _passages(old: Sequence[str], new: Sequence[str]) -> Iterator[str]:
    """Each comes with a word on either side, by which to find it."""
    pairs = enumerate(zip(old, new, strict=False))
    same = next((at for at, (one, other) in pairs if one != other), min(len(old), len(new)))
    start = max(same - 1, 0)
    old, new = old[start : start + _MOST_MATCHED], new[start : start + _MOST_MATCHED]
    for group in SequenceMatcher(None, old, new, autojunk=False).get_grouped_opcodes(1):
        (_, old_start, _, new_start, _), (_, _, old_end, _, new_end) = group[0], group[-1]
        sides = old[old_start:old_end], new[new_start:new_end]
        yield " → ".join(f'"{_clipped(" ".join(each))}"' for each in sides)


def _clipped(text: str) -> str:
    half = _LONGEST_QUOTED // 2
    return text if len(text) <= _LONGEST_QUOTED else f"{text[:half]} … {text[-half:]}"
