"""The `defaults` of a set: for each section, the values of the fields that an entry leaves out."""

from collections.abc import Mapping
from typing import Any

from cardgen.checking.normalising import expect_fields, given_fields
from cardgen.model.diagnostics import Diagnostic
from cardgen.model.sets import NoSettings, Section
from cardgen.model.written.values import Fields, Value

DEFAULTS = "defaults"
DEFAULTS_KEY = "For each section, the values of the fields that an entry leaves out."
_EXAMPLE = "{characters: {copies: 2}}"


def read_defaults(
    written: Value | None, sections: Mapping[str, Section[Any]], faults: list[Diagnostic]
) -> dict[str, Fields]:
    if written is None:
        return {}
    by_section = expect_fields(written, DEFAULTS, "the name of a section", _EXAMPLE, faults)
    defaults = {}
    for name, value in given_fields(by_section, NoSettings, faults, sections).items():
        fields = expect_fields(value, DEFAULTS, "`field: value`", _EXAMPLE, faults)
        defaults[name] = given_fields(fields, sections[name].model, faults)
    return defaults
