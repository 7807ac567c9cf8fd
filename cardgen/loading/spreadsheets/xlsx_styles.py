"""The number formats and fonts of an XLSX workbook."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from openpyxl.styles.numbers import BUILTIN_FORMATS

from cardgen.loading.spreadsheets.archive import Archive
from cardgen.loading.spreadsheets.displays import STRUCK
from cardgen.model.written.tables import BOLD, ITALIC

_LITERAL = re.compile(r'"[^"]*"|\\.|\[(?![hms]+\])[^\]]*\]|[_*].')
_LONGEST_FORMAT = 255
# The built-in dates of East Asian and Thai editions, which openpyxl does not list.
_LOCAL_DATES = dict.fromkeys((*range(27, 37), *range(50, 59), *range(71, 82)), "yyyy-mm-dd")
# openpyxl's copy of this one lacks the semicolons between its sections.
_ACCOUNTING = {44: r'_("$"* #,##0.00_);_("$"* \(#,##0.00\);_("$"* "-"??_);_(@_)'}
_MARKS = {"b": BOLD, "i": ITALIC, "strike": STRUCK}


class Style(NamedTuple):
    code: str = ""  # the number format, unless it is General
    bare: str = ""  # its section for positive numbers, without literal text
    font: int = 0


def read_styles(archive: Archive, part: str) -> Iterator[Style]:
    if part.lower() not in archive.parts:
        return
    built_in = BUILTIN_FORMATS | _LOCAL_DATES | _ACCOUNTING
    formats = {str(number): _format(code) for number, code in built_in.items()}
    fonts: dict[str, int] = {}
    group = ""
    for element in archive.elements(part, "font"):
        if element.tag in ("numFmts", "fonts", "cellXfs", "cellStyleXfs", "dxfs"):
            group = element.tag
        elif (group, element.tag) == ("numFmts", "numFmt"):
            formats[element.attrib["numFmtId"]] = _format(element.get("formatCode", ""))
        elif (group, element.tag) == ("fonts", "font"):
            fonts[str(len(fonts))] = font_style(element)
        elif (group, element.tag) == ("cellXfs", "xf"):
            code, bare = formats.get(element.get("numFmtId", ""), ("", ""))
            yield Style(code, bare, fonts.get(element.get("fontId", ""), 0))


def _format(code: str) -> tuple[str, str]:
    code = "" if code.lower() == "general" else code[:_LONGEST_FORMAT]
    bare = code.replace('"%"', "％").replace("\\%", "％")  # a sign that does not scale
    return code, _LITERAL.sub("", bare).split(";")[0]


def font_style(font: Element) -> int:
    tags = {each.tag for each in font if each.get("val") not in ("0", "false")}
    return sum(mark for tag, mark in _MARKS.items() if tag in tags)
