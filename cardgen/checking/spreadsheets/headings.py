"""Which field a column's heading stands for."""

import re
from functools import lru_cache
from typing import NamedTuple

from cardgen.checking.variants import later_words, variant_of, without_owner
from cardgen.model import limits
from cardgen.model.entries import Model
from cardgen.model.fields import Reads
from cardgen.model.structure import field_names, slots
from cardgen.model.written.values import fold

FROM = "from"
_ASIDE = re.compile(r"\s*[(\[]([^()\[\]]*)[)\]]\W*$")
_NUMBERED = re.compile(r"(\D*?)(?:click)?(\d{1,3})(\D*)", re.ASCII)
_UNITS = ("%", "kg", "lb", "lbs", "m", "cm", "ft", "in")
_FIRST_CLICK_PARTS = {"value": "", "power": "power", "ability": "power"}
CLICK_PARTS = _FIRST_CLICK_PARTS | {"color": "power"}


class Meaning(NamedTuple):
    field: str
    number: int | None = None  # `Power 2`
    part: str = ""  # `Power 2 Text`
    unit: str = ""  # `Weight (kg)`


@lru_cache(maxsize=4096)
def _meaning(heading: str, model: type[Model], later: bool) -> Meaning | None:
    word = fold(heading)
    if word == FROM:
        return Meaning(FROM)
    if found := _named(word, None, model, later):
        if later and found.field == "name" and "#" in heading:  # `Card #`
            return None
        return found._replace(unit="%" if heading.endswith("%") else "")
    if (aside := _ASIDE.search(heading)) and aside[1].strip().lower() in _UNITS:
        found = _meaning(heading[: aside.start()], model, later)
        return found and found._replace(unit=aside[1].strip().lower())
    if numbered := _NUMBERED.fullmatch(word):
        found = _named(numbered[1] + numbered[3], int(numbered[2]), model, later)
        slot = slots(model)[found.field] if found else None
        return found if slot and (slot.many or (later and slot.one_or_many)) else None
    return None


def meaning_of(heading: str, model: type[Model]) -> Meaning | None:
    if len(heading) > limits.NAME_LENGTH:
        return None
    return _meaning(heading.strip(), model, False) or _meaning(heading.strip(), model, True)


def is_later(heading: str, model: type[Model]) -> bool:
    """Whether the first release left a column with this heading unused."""
    return _meaning(heading.strip(), model, False) is None


def _named(word: str, number: int | None, model: type[Model], later: bool) -> Meaning | None:
    names = _names(model, later)
    if word in names:
        return Meaning(names[word], number)
    for start, field in names.items():
        if word.startswith(start):
            holds = slots(model)[field].holds
            if isinstance(holds, Reads):
                of_click = CLICK_PARTS if later else _FIRST_CLICK_PARTS
                parts = of_click if number is not None and not holds.is_text else {}
            else:
                parts = dict(later_words(holds) if later else field_names(holds, later=False))
            if (part := parts.get(word[len(start) :])) is not None:
                return Meaning(field, number, part)
    return _by_rule(word, number, model) if later else None


def _by_rule(word: str, number: int | None, model: type[Model]) -> Meaning | None:
    if field := variant_of(word, model):
        return Meaning(field, number)
    bare = without_owner(word)
    return _named(bare, number, model, True) if number is not None and bare != word else None


@lru_cache(maxsize=512)
def _names(model: type[Model], later: bool) -> dict[str, str]:
    """A field's names, and for a list their singulars too."""
    names = later_words(model) if later else field_names(model, later=False)
    lists = {word: name for word, name in names.items() if slots(model)[name].many}
    return {re.sub("ies$", "y", w).removesuffix("s"): name for w, name in lists.items()} | {**names}
