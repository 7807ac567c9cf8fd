"""Entries of a declared kind that have no name."""

from collections.abc import Iterator
from textwrap import shorten
from typing import Any

from cardgen.model.diagnostics import Diagnostic, warning
from cardgen.model.entries import Entry
from cardgen.model.kinds import FLAG, PICTURE, CustomKind
from cardgen.model.sets import CardSet, Section

_MOST_FIELDS, _LONGEST = 3, 40


def name_from_fields(kind: CustomKind, entry: Entry) -> str:
    """For its id and for messages. Unlike a row's number, it stays when a row is added."""
    fields = (each for each in kind.fields if each.type not in (FLAG, PICTURE) and not each.many)
    values = [getattr(entry, each.attribute, None) for each in fields]
    words = [str(each).removesuffix(".0") for each in values if each is not None]
    return shorten(" ".join(words[:_MOST_FIELDS]), _LONGEST, placeholder="") or kind.label


def forgotten_names(section: Section[Any], card_set: CardSet) -> Iterator[Diagnostic]:
    records = [each for each in card_set.records if each.section is section]
    nameless = [each for each in records if "name" not in each.written]
    if 0 < len(nameless) < len(records):
        which = "this entry has" if len(nameless) == 1 else f"{len(nameless):,} entries have"
        message = f"{which} no `name`, though others in `{section.name}` have one"
        yield nameless[0].place(warning("no-name", message, hint="add `name` if it was forgotten"))
