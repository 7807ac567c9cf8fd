"""Where one power ends and the next starts, in a text that holds several."""

import re
from itertools import pairwise

from cardgen.games.shared.power_text import (
    MARK,
    bold_name,
    is_aside,
    is_long,
    is_name,
    is_sentence,
    is_title,
    name_and_text,
    without_brackets,
)
from cardgen.model import limits
from cardgen.model.diagnostics import Finding, quote, warning
from cardgen.model.entries import split_list
from cardgen.model.written.values import Text

# Where another power may start within a line: a sentence, with a few words before its mark.
_OPENING = re.compile(
    r"(?:(?<=\|)|(?<=[.!?;][ \t]))[ \t]{0,8}"
    r"(?=([^\s.!?:;,|][^\n.!?:;,|]{0,59}?)(:|(?<=[^\W_])__|\.\*\*| [-–—] (?!\d)))"
)
_BULLET = re.compile(r"[-–*•·] +")
_NUMBER = re.compile(r"\d\d?[.)] ")


def split_powers(text: Text) -> list[Text]:
    written = text.strip()
    if len(written) > 5 * limits.ENTRY_TEXT_LENGTH:  # so long a text is refused anyway
        return [text]
    if "\n" not in written and not MARK.search(written):
        return _bare_names(text)
    powers = [part for chunk in _chunks(written) for part in _cut_at_names(text.part(chunk))]
    for before, power in pairwise(powers):
        power.doubt = _doubt(before, power)
    return powers


def _bare_names(text: Text) -> list[Text]:
    """They part like any list, but a sentence does not part at its commas."""
    if name_and_text(text)[1] and not re.match(r"\*\*[^*]+\*\*\s*[,;|]", text):
        return _cut_at_names(text)
    names: list[Text] = []
    for name in split_list(text):
        if names and names[-1].count("(") > names[-1].count(")") and len(text) < limits.NAME_LENGTH:
            name = text.part(f"{names.pop()}, {name}")
        names.append(name)
    goes_on = any(name[0].islower() for name in names[1:]) and len(text) <= limits.NAME_LENGTH
    is_prose = goes_on and any(is_sentence(name) or not is_name(name) for name in names)
    return [text] if is_prose or any(map(is_long, names)) else names


def _chunks(text: str) -> list[str]:
    """The lines of each power that starts a line."""
    lines = [line.strip() for line in text.split("\n")]
    if bullet := _BULLET.match(text):
        lines = [line.removeprefix(bullet[0]) for line in lines]
    if all(_is_named(line) for line in lines if line):
        return [line for line in lines if line]
    chunks, before = [[lines[0]]], lines[0]
    for line in lines[1:]:
        if line and _starts_power(line, before, chunks[-1][0]):
            chunks.append([])
        chunks[-1].append(line)
        before = line or before
    return ["\n".join(chunk).strip() for chunk in chunks]


def _is_named(line: str) -> bool:
    name, *rest = MARK.split(line, maxsplit=1)
    return any(rest) and len(name.split()) <= 4 and name[:1].isalpha() and not is_aside(name)


def _starts_power(line: str, before: str, first: str) -> bool:
    """`before` is the line above, and `first` the one on which the power above starts."""
    if _NUMBER.match(first) and _NUMBER.match(line):
        return True
    first = first[: limits.NAME_LENGTH]
    (name, text), (first_name, first_text) = name_and_text(line), name_and_text(first)
    after_sentence = before.endswith((".", "!", "?"))
    if bold_name(line):
        return not is_aside(name)
    mark = MARK.search(line)
    if mark and line[: mark.start()].strip() == name:
        if first_text and not is_title(first_name) and after_sentence and _is_named(line):
            return True  # names that are not written in capitals
        is_sum = mark[0].strip() != ":" and text[:1].isdigit()
        is_short = len(without_brackets(name)) <= 60 and not re.search("[.!?;,|]", name)
        return is_short and is_title(name) and not is_sum
    if text:
        return after_sentence and first.startswith(f"{first_name}. ")
    if before == first and not first_text and is_name(first.rstrip(",;")):
        return is_name(line.rstrip(",;")) and not re.search(r"\d [a-z]", line)
    return after_sentence and is_name(line) and is_title(line)


def _cut_at_names(text: Text) -> list[Text]:
    name, rest = name_and_text(text)
    start = text.find(name) + len(name)
    uses_dashes = text[start:].lstrip(" ").startswith(("-", "–", "—"))
    starts = {
        opening.end()
        for opening in (_OPENING.finditer(text, start + 1) if rest else ())
        if is_title(opening[1])
        and (uses_dashes or not opening[2].startswith(" "))
        and (text.startswith("**") or opening[2] != ".**")
    }
    parts = (text[begin:end] for begin, end in pairwise([0, *sorted(starts), len(text)]))
    return [text.part(each) for part in parts if (each := part.strip().rstrip(";|").rstrip())]


def _doubt(before: str, power: str) -> Finding | None:
    """A case of the power before it looks like a power, as in `Roll a die. Skull: 1 wound.`"""
    name, text = name_and_text(power)
    is_fragment = text[:1].islower() or text[:1].isdigit()
    is_case = " " not in name and is_fragment and before.endswith(".") and name[:1].isupper()
    name_before, text_before = name_and_text(before)
    breaks_style = (is_title(name_before) and not is_title(name)) or (
        text_before[:1].isupper() and text[:1].islower()
    )
    if not (is_case or (is_fragment and breaks_style)):
        return None
    return warning(
        "unclear-power",
        f"{quote(name)} is read as the name of another power",
        hint="if it is one, start its name and its text with capitals. If it is part of the text "
        "before it, put a comma after it in place of the colon",
    )
