"""The bundled layouts that suit a section, with its own fields in their places."""

from typing import Any

from cardgen.checking.layouts.starts import Column, Start, starts_for
from cardgen.editor.layouts.fields import shown_fields
from cardgen.editor.sets.form_values import Values
from cardgen.editor.sets.opened import OpenSet
from cardgen.model.pieces import Shape
from cardgen.model.sets import Section
from cardgen.rewriting.steps import as_read

_KINDS = {"text": "long", "yes or no": "flag"} | {n: n for n in ("number", "picture", "list")}


def starts_of(opened: OpenSet, section: Section[Any], shape: Shape, back: bool) -> list[Start]:
    """A built-in section has many fields, so only those that its entries give are placed."""
    columns = (
        Column(each.name, each.label, _KINDS.get(each.type, "text"), each.in_footer, each.texts)
        for each in shown_fields(opened, section)
        if each.is_printed and (section.kind or each.is_given or each.name in ("art", "flavor"))
    )
    return starts_for(columns, shape, back)


def start_values(start: Start) -> Values:
    values = as_read(start.written)
    assert isinstance(values, dict)
    return values
