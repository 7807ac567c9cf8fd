"""Changes a part of a text that holds several values, such as `Small 3`, `6/2` or a dial's row.

Nothing here knows how such a text is read. Small changes are tried until one reads back right.
"""

import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import TypeVar

from cardgen.editor.sets.form_values import Plain, trimmed

Key = TypeVar("Key")

_MOST_TRIED = 300
_GAPS = tuple(
    re.compile(f"({each})", re.IGNORECASE)
    for each in (r"\s*\n\s*", r"\s*[;|]\s*", r"\s*,\s*", r"\s*/\s*", r"\s+(?=\d|ko\b)", r"\s+")
)
_WORD = re.compile(r"\s+|\S+")
_TALLY = re.compile(r"([^\w\s.,:;/()]\ufe0f?)\1*$")  # the bolts of `6⚡⚡`


def respelled(
    texts: dict[Key, str], old: Plain, new: Plain, read: Callable[[dict[Key, str]], Plain]
) -> dict[Key, str] | None:
    """The texts, which give `old`, changed as little as will give `new`. None if nothing does."""
    for was, now, wanted in _steps(trimmed(old), trimmed(new)):
        tries = (
            texts | {key: changed}
            for way in (_within, _by_item)
            for key, text in texts.items()
            for changed in way(text, was, now)
        )
        right = (each for each in islice(tries, _MOST_TRIED) if trimmed(read(each)) == wanted)
        if (found := next(right, None)) is None:
            return None
        texts = found
    return texts


def _steps(old: Plain, new: Plain) -> Iterator[tuple[Plain, Plain, Plain]]:
    """Each part that differs, before and after, with the whole once it has changed."""
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            for was, now, inner in _steps(old.get(key), new.get(key)):
                old = trimmed(old | {key: inner}) or {}
                yield was, now, old
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, item in enumerate(new):
            for was, now, inner in _steps(old[index], item):
                old = [*old[:index], inner, *old[index + 1 :]]
                yield was, now, old
    else:
        yield old, new, new


def _within(text: str, was: Plain, now: Plain) -> Iterator[str]:
    if not (isinstance(was, str) and isinstance(now := now or "", str)):
        return
    have, want = _WORD.findall(was), _WORD.findall(now)
    for end in (0, -1):
        while len(have) > 1 and want and have[end] == want[end]:
            del have[end], want[end]
    for part, other in dict.fromkeys([("".join(have), "".join(want)), (was, now)]):
        for found in re.finditer(rf"(?<!\d){re.escape(part)}(?!\d)", text, re.IGNORECASE):
            changed = text[: found.start()] + other + text[found.end() :]
            yield changed if other else changed.replace("()", "").strip(" ,/:")
    if re.fullmatch(r"\d", now) and (tally := _TALLY.search(text)):
        yield text[: tally.start()] + tally[1] * int(now)


def _by_item(text: str, was: Plain, now: Plain) -> Iterator[str]:
    body = text.rstrip("\n")
    for gap in _GAPS:
        parts = gap.split(body)
        if isinstance(was, str) and isinstance(now, str):
            for at in range(0, len(parts), 2):
                yield "".join([*parts[:at], now, *parts[at + 1 :]]) + text[len(body) :]
        elif isinstance(was, list) and isinstance(now, list) and len(was) == len(parts[::2]):
            items = (parts[2 * was.index(each)] if each in was else _item(each) for each in now)
            yield (parts[1] if len(parts) > 1 else ", ").join(items) + text[len(body) :]


def _item(item: Plain) -> str:
    return ": ".join(map(str, item.values())) if isinstance(item, dict) else str(item)
