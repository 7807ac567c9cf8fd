"""Named powers, in the forms that people write them."""

import re
from collections.abc import Iterable, Mapping
from typing import ClassVar

from cardgen.assets.vocabulary import vocabulary
from cardgen.games.shared.blocks import paragraph
from cardgen.games.shared.power_text import (
    breaks_off,
    is_name,
    is_sentence,
    is_title,
    name_and_text,
    parted,
    without_remarks,
)
from cardgen.model import limits
from cardgen.model.diagnostics import quote, warning
from cardgen.model.entries import split_list
from cardgen.model.glossary import NamedPower
from cardgen.model.markup import Symbols, rich
from cardgen.model.pieces import Block
from cardgen.model.structure import field_names
from cardgen.model.written.values import Fields, Text, Value, fold

_NO_POWER = ("none", "no", "ninguno", "ninguna", "na", "nan", "null", "false", "tbd")
_QUOTES = {"“": "”", "‘": "’", "«": "»", "„": "“"}
_DECORATION = re.compile(r"</?\w+>|\[[^][]*\]|\{[^{}]*\}|^\W*(?:\d+[.)]|and |y )")


class Power(NamedPower):
    # The powers that a game's players name with no text, so that another power may follow at once.
    bare_names: ClassVar[tuple[str, ...]] = ()
    other_names = vocabulary("shared", "power.other_names")
    loose_names: ClassVar[Mapping[str, str]] = {
        f"{owner} {word}": field
        for owner in ("power", "ability")
        for word, field in (("name", "name"), ("text", "text"), ("description", "text"))
    }

    @classmethod
    def expand(cls, value: Value) -> Value:
        """A name and its text as one string, or a mapping with the name as its one key."""
        if isinstance(value, Text):
            name, text = _unquoted(*name_and_text(_as_typed(value)))
            pairs = ("name", _name(value, name, text)), ("text", value.part(text))
            return Fields(pairs if text else pairs[:1], value.position)
        if isinstance(value, Fields) and len(value) == 1:
            ((key, inner),) = value.items()
            if fold(key) not in field_names(cls):
                written = Text(key, value.position_of(key))
                if isinstance(inner, Text):
                    key, text = _unquoted(key, inner)
                    written = _name(written, key, text)
                    inner = inner if text == inner else inner.part(text)
                rest = inner.items() if isinstance(inner, Fields) else [("text", inner)]
                return Fields([("name", written), *rest], value.position)
        return value

    @classmethod
    def split(cls, text: Text) -> list[Text]:
        written = text.strip()
        if len(written) > 2 * limits.ENTRY_TEXT_LENGTH:  # so long a text is refused anyway
            return [text]
        known = "|".join(map(re.escape, cls.bare_names)) or "(?!)"
        bare = re.match(rf"(?:(?:{known}) ?[,.&+] *){{1,9}}(?=[^\d\s])", written, re.IGNORECASE)
        first: list[Text] = []
        if bare and is_title(name_and_text(written[bare.end() :])[0]):
            first = [text.part(each) for each in re.findall(known, bare[0], re.IGNORECASE)]
            written = written[bare.end() :]
        is_bold_list = re.match(r"\*\*[^*]+\*\*\s*[,;|][^:]*$", written)
        if "\n" in written or (name_and_text(written)[1] and not is_bold_list):
            return first + [text.part(each) for each in parted(written) if each]
        return first + _names(text.part(written) if first else text)

    @classmethod
    def joined(cls, before: Text, cell: Text) -> Text | None:
        """A cell with no name of its own goes on with a power whose text has not ended."""
        if before.rstrip("\"'”’)*").endswith((".", "!", "?")) or not name_and_text(before)[1]:
            return None
        name, text = name_and_text(cell)
        is_prose = is_sentence(name) or (not text and cell.endswith(".") and not is_title(name))
        if breaks_off(before) and (is_prose or cell.startswith(f"{name}. ")):
            return before.part(f"{before} {cell}")
        if not is_prose or (text and len(name) <= 60):
            return None
        if cell[0].islower():
            return before.part(f"{before} {cell}")
        whole = before.part(f"{before}\n{cell}")
        message = f"{quote(cell, 30)} has no name, so it prints as a line of the power before it"
        hint = "if it is a power of its own, start it with a name and a colon"
        whole.doubt = warning("continued-cell", message, hint=hint)
        return whole


def _names(text: Text) -> list[Text]:
    """Names are parted like any list, except at the commas of a remark or a sentence."""
    names: list[Text] = []
    for name in split_list(text):
        if names and names[-1].count("(") > names[-1].count(")") and len(text) < limits.NAME_LENGTH:
            name = text.part(f"{names.pop()}, {name}")
        names.append(name)
    goes_on = any(name[0].islower() for name in names[1:]) and not all(map(is_name, names))
    is_prose = any(map(is_sentence, names)) or (goes_on and len(text) <= limits.NAME_LENGTH)
    return [text] if is_prose else names


def _as_typed(item: Text) -> str:
    """Puts back the line break that YAML took out between a name and the sentence below it."""
    below = " ".join(item.run_on)
    first = item.removesuffix(below).strip()
    is_plain = is_title(first) and below[:1].isupper() and is_sentence(below)
    return f"{first}\n{below}" if is_plain else item


def _unquoted(name: str, text: str) -> tuple[str, str]:
    """Removes the curly quotes that a word processor put around the whole power."""
    closing = _QUOTES.get(name[:1])
    if closing and text.endswith(closing) and closing not in name[1:].replace("’s", ""):
        return name[1:].strip() or name, text[:-1]
    return name, text


def _name(written: Text, name: str, text: str) -> Text:
    """A power's name, with advice if it does not look like one. Every word prints anyway."""
    part = written.part(name)
    part.doubt = written.doubt
    if fold(text or name) in _NO_POWER:
        message = f"{quote(f'{name}: {text}' if text else name)} prints as a power"
        part.doubt = warning("unclear-power", message, hint="list only the powers that it has")
    elif is_sentence(name) and len(name) <= limits.NAME_LENGTH:  # a longer one is an error
        message = f"{quote(name)} prints as {'a name' if text else 'text with no name'}"
        hint = "for a name in bold, write it and a colon first, as in `Cover: Add 1 die.`"
        part.doubt = warning("unclear-power", message, hint=hint)
    return part


def folded_name(power: Power) -> str:
    """What a known power is recognised by: its name with no emphasis, number or remark."""
    if fold(power.text or "") in (
        "no",
        "false",
    ):  # `Flying: no` says that the figure lacks the power
        return ""
    return fold(_DECORATION.sub("", without_remarks(power.name))) or fold(power.name)


def power_blocks(powers: Iterable[Power], symbols: Symbols) -> list[Block]:
    return [
        paragraph(rich(power.name, symbols))
        if not power.printed_text() and is_sentence(power.name)
        else paragraph(rich(power.printed_text(), symbols), lead=power.name, symbols=symbols)
        for power in powers
    ]
