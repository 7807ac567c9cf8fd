"""Which field a column's heading stands for."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from cardgen.checking.heading_words import column_words, heading_table, variant_of, without_owner
from cardgen.model import limits
from cardgen.model.entries import Model
from cardgen.model.fields import ValueType
from cardgen.model.structure import field_names, slots
from cardgen.model.written.values import fold

FROM = "from"
_ASIDE = re.compile(r"\s*[(\[]([^()\[\]]*)[)\]]\W*$")
_NUMBERED = re.compile(r"(\D*?)(?:click)?(\d{1,3})(\D*)", re.ASCII)
_UNITS = ("%", "kg", "lb", "lbs", "m", "cm", "ft", "in")
CLICK_PARTS = {"value": "", "power": "power", "ability": "power", "color": "power"}


class Meaning(NamedTuple):
    field: str
    number: int | None = None  # `Power 2`
    part: str = ""  # `Power 2 Text`
    unit: str = ""  # `Weight (kg)`


class Match(NamedTuple):
    meaning: Meaning
    is_loose: bool  # an everyday word or a variant, which gives way to a name of the field

    def with_unit(self, unit: str) -> "Match":
        return self._replace(meaning=self.meaning._replace(unit=unit))


def meaning_of(heading: str, model: type[Model]) -> Meaning | None:
    found = match(heading, model)
    return found.meaning if found else None


def match(heading: str, model: type[Model]) -> Match | None:
    return _match(heading.strip(), model) if len(heading) <= limits.NAME_LENGTH else None


@lru_cache(maxsize=4096)
def _match(heading: str, model: type[Model]) -> Match | None:
    word = fold(heading)
    if word == FROM:
        return Match(Meaning(FROM), False)
    if found := _named(word, None, model):
        if found.is_loose and found.meaning.field == "name" and "#" in heading:  # `Card #`
            return None
        return found.with_unit("%" if heading.endswith("%") else "")
    if (aside := _ASIDE.search(heading)) and aside[1].strip().lower() in _UNITS:
        found = _match(heading[: aside.start()], model)
        return found and found.with_unit(aside[1].strip().lower())
    numbered = _NUMBERED.fullmatch(word)
    if numbered and (found := _named(numbered[1] + numbered[3], int(numbered[2]), model)):
        slot = slots(model)[found.meaning.field]
        if slot.many or slot.one_or_many:
            return Match(found.meaning, found.is_loose or not slot.many)
    return None


def _named(word: str, number: int | None, model: type[Model]) -> Match | None:
    table = column_words(model)
    if word in table:
        return Match(Meaning(table[word][0], number), table[word][1])
    if found := min(_with_part(word, number, model), key=lambda each: each.is_loose, default=None):
        return found
    if variant := variant_of(word, model):
        return Match(Meaning(variant, number), True)
    bare = without_owner(word)
    found = _named(bare, number, model) if number is not None and bare != word else None
    return found and Match(found.meaning, True)


def _with_part(word: str, number: int | None, model: type[Model]) -> Iterator[Match]:
    for start, (field, is_loose) in column_words(model).items():
        if word.startswith(start):
            holds, rest = slots(model)[field].holds, word[len(start) :]
            if not isinstance(holds, ValueType):
                if part := heading_table(holds).get(rest):
                    is_plain = rest in field_names(holds)
                    yield Match(Meaning(field, number, part), is_loose or not is_plain)
            elif number is not None and not holds.is_text and rest in CLICK_PARTS:
                yield Match(Meaning(field, number, CLICK_PARTS[rest]), is_loose or rest == "color")
