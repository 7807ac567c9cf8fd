"""The kinds of value that a field can take, each read from text as people write it."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from textwrap import dedent
from typing import Annotated, Any

from pydantic_core import core_schema

from cardgen.model import limits
from cardgen.model.diagnostics import Fault, quote, suggest
from cardgen.model.markup import LIST_MARK, with_characters
from cardgen.model.written.values import fold


@dataclass(frozen=True)
class ValueType:
    """Annotates a field with the function that reads it. The function raises `Fault`."""

    read: Callable[[str], object]
    expects: str  # for messages and the field reference: "a whole number"
    json_schema: Mapping[str, object] = field(default_factory=dict, hash=False)
    write: Callable[[Any], object] | None = None  # for `stats --json`, if it is not plain
    is_text: bool = False
    is_prose: bool = False
    is_markdown: bool = False  # prose that its own reader checks
    choices: tuple[str, ...] = ()  # if it is a choice
    or_list: bool = False  # it reads a list too, which numbered columns may give
    several: Callable[[str], list[str]] | None = None  # the items that one stands for in a list
    refers_to: tuple[str, ...] = ()  # the sections whose entry it names; the first hides the rest

    def __call__(self, value: object) -> object:
        if not isinstance(value, str):
            raise _not_a_scalar(value, self)
        if getattr(value, "spoilt", False):  # left unread, so that no rule is held against it
            raise Fault("bad-value", "this value is cut short, or joined to another")
        text = value.strip()
        if self.is_text:
            return self.read(dedent(value).strip() if self.is_prose else text)
        if getattr(value, "is_decimal", False):
            text = re.sub(r"\.\d{3}\b", r"\g<0>0", text)
        if len(text) > limits.NAME_LENGTH:
            raise Fault("bad-value", f"{quote(text)} is not {self.expects}")
        try:
            return self.read(_plain_signs(text))
        except Fault:
            _check_stray_text(text)
            raise

    def or_none(self, value: object) -> object:
        """Reads a value, but gives None where it does not suit this type."""
        try:
            return self(value)
        except Fault:
            return None

    def __get_pydantic_core_schema__(self, source: object, handler: object) -> object:
        serializer = core_schema.plain_serializer_function_ser_schema(self.write or _same)
        return core_schema.no_info_plain_validator_function(self, serialization=serializer)

    def __get_pydantic_json_schema__(self, schema: object, handler: object) -> dict[str, object]:
        return dict(self.json_schema or {"type": ["string", "number"]})


def _same(value: object) -> object:
    return value


def _not_a_scalar(value: object, value_type: ValueType) -> Fault:
    found = "a list" if isinstance(value, list) else "`field: value` pairs"
    hint = None
    if value_type.is_text:
        hint = "put the text in quotes, or under `|`: [, {, `- ` and `: ` mean something to YAML"
    return Fault("wrong-shape", f"{value_type.expects} belongs here, not {found}", hint)


_DASHES = dict.fromkeys(map(ord, "‐‑‒–—−"), "-")


_CURLY_QUOTED = re.compile("[“”„‘’«](.+)[“”‘’»]")
_MONTH = (
    "(?:jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec|ene|abr|ago|dic)"
    "(?:r?uary|ch|il|e|y|ust|ember|ober)?[.]?"
)
_DATE = re.compile(
    rf"(\d{{4}}([-/.])\d\d?\2\d\d?|\d\d?([-/.])\d\d?\3(\d\d){{1,2}})([ T][\d:]+)?"
    rf"|\d\d?[-/. ]+{_MONTH}([-/ ]\d+)?|{_MONTH}[-/ ]\d+",
    re.IGNORECASE,
)


def _plain_signs(text: str) -> str:
    if text.isascii():
        return text
    if quoted := _CURLY_QUOTED.fullmatch(text):
        text = quoted[1]
    return unicodedata.normalize("NFKC", _INVISIBLE.sub("", text)).translate(_DASHES).strip()


def mangled_range(text: str) -> Fault:
    return Fault(
        "date-for-range",
        f"{quote(text)} looks like a date: a spreadsheet turns a range such as 5-25 into one",
        "type the value again. In a spreadsheet, first format its cell as text",
    )


def _check_stray_text(text: str) -> None:
    """Name the cause, where a value that could not be read has a well-known one."""
    if _DATE.fullmatch(text):
        raise mangled_range(text)
    if remark := re.search(r"\s//.*|(?<=\d)#.*", text):
        message = f"{quote(remark[0])} is read as part of the value"
        raise Fault("bad-value", message, "a comment starts with a space and a `#`")


_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}([,. '’])\d{3}(\1\d{3})*", re.ASCII)
_DECIMAL = re.compile(r"[-+]?(\d{1,12}([.,]\d{0,20})?|[.,]\d{1,20})", re.ASCII)


def read_number(text: str, *, whole: bool = False) -> float:
    """Reads `4`, `4.0` or `30,5`. `1,800` is a fault unless it must be a whole number."""
    if grouped := _GROUPED.fullmatch(text):
        separator = grouped[1]
        digits = text.replace(separator, "")
        # A whole number can only mean thousands, unless it is a padded one such as 4.000.
        padded = separator == "." and text.endswith("000")
        if separator not in ",." or grouped[2] or (whole and not padded):
            return float(digits)
        raise Fault(
            "ambiguous-number",
            f"{quote(text)} could mean {digits} or {float(text.replace(',', '.')):g}",
            "leave out the thousands separator, or write two or four decimals",
        )
    if not _DECIMAL.fullmatch(text):
        found = f"{quote(text)} is not a number" if text else "a number is missing here"
        raise Fault("bad-number", found, "write it in digits")
    return float(text.replace(",", "."))


@lru_cache(maxsize=1024)
def read_whole(text: str, least: int, most: int) -> int:
    value = read_number(text, whole=True)
    if not value.is_integer():
        raise Fault("bad-number", f"{quote(text.rstrip('0'))} is not a whole number")
    return int(within(value, least, most))


def within(value: float, least: float, most: float) -> float:
    if not least <= value <= most:
        raise Fault("out-of-range", f"{value:.12g} is outside the range {least:g} to {most:g}")
    return value


def whole(least: int, most: int) -> ValueType:
    return ValueType(
        lambda text: read_whole(text, least, most),
        f"a whole number from {least} to {most}",
        {"type": "integer", "minimum": least, "maximum": most},
    )


def number(least: float, most: float) -> ValueType:
    return ValueType(
        lambda text: within(read_number(text), least, most),
        f"a number from {least:g} to {most:g}",
        {"type": "number", "minimum": least, "maximum": most},
    )


def choice(
    *options: str, also: Mapping[str, str] | None = None, code: str = "unknown-choice"
) -> ValueType:
    """One of some words, in any case or spelling. `also` maps other words to them."""
    by_fold = {fold(word): option for word, option in (also or {}).items()}
    by_fold |= {fold(option): option for option in options}

    def read(text: str) -> str:
        if fold(text) not in by_fold:
            raise Fault(code, f"{quote(text)} is not one of the choices", suggest(text, options))
        return by_fold[fold(text)]

    # Editors offer the listed words, but any letter case is right.
    schema = {"anyOf": [{"enum": list(options)}, {"type": "string", "pattern": _any_case(by_fold)}]}
    return ValueType(read, "one of " + ", ".join(options), schema, choices=options)


def _any_case(words: Mapping[str, str]) -> str:
    gap = "[^A-Za-z0-9]*"
    spelled = (gap.join(f"[{c}{c.upper()}]" if c.isalpha() else c for c in word) for word in words)
    return f"^({'|'.join(spelled)})$"


YES = {"true", "yes", "y", "on", "1", "1.0", "x", "sí", "si", "verdadero", *"✓✔☑✅", "✔️", "☑️"}
NO = {"false", "no", "n", "off", "0", "0.0", "-", "falso", *"☐❌"}


def _read_flag(text: str) -> bool:
    if text.lower() not in YES | NO:
        raise Fault("bad-value", f"{quote(text)} is neither true nor false")
    return text.lower() in YES


_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_INVISIBLE = re.compile("[\ufeff\u200b\u00ad]")


def read_text(text: str, longest: int) -> str:
    if len(text) > longest:
        raise Fault(
            "text-too-long", f"this text has {len(text):,} characters; the limit is {longest:,}"
        )
    if control := _CONTROL.search(text):
        raise Fault(
            "control-character",
            f"this text holds U+{ord(control[0]):04X}, a code that cannot be printed",
            "type the text again, or paste it as plain text",
        )
    return text if text.isascii() else unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def _read_line(text: str) -> str:
    line = " ".join(with_characters(read_text(text, limits.NAME_LENGTH)).split())
    if not line:
        raise Fault("bad-value", "some text is missing here")
    return line


def _read_prose(text: str) -> str:
    """Only a text with a list keeps its indents, which say what stands under what."""
    lines = read_text(text, limits.TEXT_LENGTH).splitlines()
    has_list = any(LIST_MARK.match(line.lstrip()) for line in lines)
    return "\n".join(line.rstrip() if has_list else line.strip() for line in lines)


def read_color(text: str) -> str:
    """Reads a colour's name or its hex digits, and gives it as `#rrggbb`."""
    from PIL import ImageColor  # few sets need it

    digits = re.fullmatch("#?([0-9a-f]{3}|[0-9a-f]{6})", text.lower())
    if not digits and (fold(text) not in ImageColor.colormap or text.startswith("#")):
        hint = suggest(text, ImageColor.colormap) or 'write a CSS name such as teal, or "#0e6670"'
        raise Fault("bad-value", f"{quote(text)} is not a colour", hint)
    channels = ImageColor.getrgb(f"#{digits[1]}" if digits else fold(text))
    return "#" + bytes(channels).hex()


Color = Annotated[
    str, ValueType(read_color, 'a CSS colour name, or hex in quotes such as "#0e6670"')
]
Flag = Annotated[bool, ValueType(_read_flag, "true or false", {"type": "boolean"})]
Line = Annotated[str, ValueType(_read_line, "a line of text", is_text=True)]
Prose = Annotated[str, ValueType(_read_prose, "text", is_text=True, is_prose=True)]
FileName = Annotated[
    str, ValueType(lambda text: read_text(text, 1000), "a file's path", is_text=True)
]


def reference(*sections: str) -> ValueType:
    """A line that names an entry. The editor rewrites it when that entry is renamed."""
    return ValueType(_read_line, "a line of text", is_text=True, refers_to=sections)
