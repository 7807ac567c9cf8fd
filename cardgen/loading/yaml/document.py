"""The text of a YAML file to values. The first error stops the reading."""

import re

import yaml

from cardgen.loading.yaml.syntax_errors import explain
from cardgen.loading.yaml.values import LINE_BREAK, Builder
from cardgen.model.diagnostics import Diagnostic
from cardgen.model.written.values import Value

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_ODD_BREAK = re.compile("[\x85\u2028\u2029]")
_LAYOUT = re.compile(r"^[ \u00a0-]*(?:\w+[ \u00a0]*:[ \u00a0]+)?([{[].*)?", re.MULTILINE)


def parse_yaml(text: str, file: str, faults: list[Diagnostic]) -> Value | None:
    """Gives None for an empty file. Faults that do not stop the reading are added to `faults`."""
    text = plain_layout(text)
    lines = text.split("\n")
    builder = Builder(lines, file)
    try:
        value = builder.read(LOADER(text).get_event)
    except yaml.YAMLError as problem:
        raise explain(problem, lines, file, builder.last_text) from None
    faults += builder.slips
    faults += builder.unused_anchors()
    return value


def plain_layout(text: str) -> str:
    """Text pasted from a web page is indented with non-breaking spaces, which look the same."""
    if "\u00a0" in text:
        text = _LAYOUT.sub(_plain_spaces, text)
    return text if text.isascii() else _ODD_BREAK.sub(LINE_BREAK, text)


def _plain_spaces(line: re.Match[str]) -> str:
    inline = line[1] or ""
    head = line[0].removesuffix(inline)
    return head.replace("\u00a0", " ") + inline.replace(":\u00a0", ": ")
