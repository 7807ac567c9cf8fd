"""Notices that frames are named after a column's values, as ember.png is after a faction."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from cardgen.editor.layouts.fields import Shown
from cardgen.editor.sets.controls import Json
from cardgen.editor.sets.editables import FormAddress
from cardgen.editor.sets.opened import OpenSet
from cardgen.editor.sets.thumbnails import art_in
from cardgen.model.diagnostics import Fault

_MOST_VALUES = 100
# A dropped picture is stored with hyphens for its spaces.
_SPELLINGS: dict[str, Callable[[str], str]] = {
    "": str,
    " | replace(' ', '-')": lambda value: value.replace(" ", "-"),
    " | replace(' ', '_')": lambda value: value.replace(" ", "_"),
}


def frame_for_each(opened: OpenSet, fields: Sequence[Shown], paths: Sequence[str]) -> Json | None:
    """The path with a field in it that finds the most pictures, if it finds at least two."""
    offers = (
        offer
        for field in fields
        if field.type in ("line", "choice", "number") and len(field.texts) <= _MOST_VALUES
        for offer in _offers(opened, field, paths)
    )
    best = max(offers, key=lambda each: (len(each["have"]), -len(each["missing"])), default=None)
    return best if best and len(best["have"]) > 1 else None


def _offers(opened: OpenSet, field: Shown, paths: Sequence[str]) -> Iterator[Json]:
    values = [each for each in field.texts if each]
    for filter, spelt in _SPELLINGS.items():
        around = (
            found for path in paths for each in values if (found := _around(path, spelt(each)))
        )
        for before, after in dict.fromkeys(around):
            have = [each for each in values if _is_there(opened, before + spelt(each) + after)]
            yield {
                "field": field.name,
                "label": f"A frame for each {field.label.lower()}",
                "picture": f"{before}{{{{ {field.name}{filter} }}}}{after}",
                "have": have,
                "missing": [each for each in values if each not in have],
            }


def _around(path: str, value: str) -> tuple[str, str] | None:
    """What stands before and after the value, if it is a word of the file's name."""
    word = rf"(?<![^\W_]){re.escape(value)}(?![^\W_])(?=[^/]*\.[^/]*$)"
    found = re.search(word, path, re.IGNORECASE)
    return (path[: found.start()], path[found.end() :]) if found else None


def _is_there(opened: OpenSet, path: str) -> bool:
    with suppress(Fault):
        return bool(art_in(opened, FormAddress(), path))
    return False
