"""The `defaults` of a set: for each section, the values of the fields that an entry leaves out."""

from collections.abc import Mapping
from typing import Any

from cardgen.checking.normalising import Normaliser, without_blanks
from cardgen.model.diagnostics import Diagnostic, error
from cardgen.model.sets import NoSettings, Section
from cardgen.model.written.values import Fields, Value

DEFAULTS = "defaults"
DEFAULTS_KEY = "For each section, the values of the fields that an entry leaves out."


def read_defaults(
    written: Value | None, sections: Mapping[str, Section[Any]], faults: list[Diagnostic]
) -> dict[str, Fields]:
    if written is None:
        return {}
    normaliser = Normaliser(faults)
    by_section = _mapping(written, "the name of a section", faults)
    defaults = {}
    for name, value in without_blanks(normaliser.fields(by_section, NoSettings, sections)).items():
        fields = _mapping(value, "`field: value`", faults)
        defaults[name] = without_blanks(normaliser.fields(fields, sections[name].model))
    return defaults


def _mapping(value: Value, expected: str, faults: list[Diagnostic]) -> Fields:
    if isinstance(value, Fields):
        return value
    message = f"under `{DEFAULTS}`, {expected} belongs here, with no dash"
    hint = "write it as in `defaults: {characters: {copies: 2}}`"
    faults.append(error("wrong-shape", message, hint=hint).at(value.position))
    return Fields((), value.position)
