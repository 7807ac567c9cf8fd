"""Slips that are sound YAML, and so show only once the fields are known."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TypeVar

from cardgen.model.diagnostics import Diagnostic, Finding, closest, error, quote, suggest
from cardgen.model.entries import Model
from cardgen.model.fields import ValueType
from cardgen.model.fixes import Fix, NewText, in_quotes, requoted
from cardgen.model.hints import Hint
from cardgen.model.positions import Position
from cardgen.model.structure import Slot, field_names, slots
from cardgen.model.written.values import Fields, Items, Text, Value, fold

V = TypeVar("V", bound=Value)

# No name or phrase ends in one of these, so the `#` after it stands for "number".
_UNFINISHED = re.compile(
    r"(?:,|\b(?:the|an?|of|to|by|per|each|any|that|this|its|your|and|or|el|del?|un|y))$"
)
_FINISHED = re.compile(r"[.!?…。][\s\"'”’»)*]*$")


def cut_at_hash(text: Text, slot: Slot) -> Iterator[Diagnostic]:
    """A `#` in the middle of a sentence was meant to be printed."""
    value_type = slot.holds if isinstance(slot.holds, ValueType) else None
    if not text.comment or (text and value_type and not value_type.is_text):
        return
    message = f"YAML takes {quote(text.comment, 30)} as a comment, so it would be lost"
    whole = in_quotes(f"{text} {text.comment}".strip())
    hint = f"to print it, write {quote(whole, 400)}. If it is a comment, start it with `##`"
    finding = error("text-cut", message, hint=Hint(hint).fixed_by(*_printed(text, whole)))
    # An item such as `Sweep - Hit two foes` holds rules text too.
    is_prose = value_type.is_prose if value_type else " - " in text
    if re.match(r"#\d" if text else r"#\w", text.comment):
        text.spoilt = not text
        yield finding.at(text.position)
    elif text and _goes_on(text, is_prose):
        as_comment = NewText(f" {text.comment}", f" #{text.comment}")
        summary = f"keeps {quote(text.comment, 30)} as a comment, which does not print"
        yield finding.upgraded_by(summary, as_comment).at(text.position)


def _printed(text: Text, whole: str) -> Iterator[Fix]:
    """A text that runs over several lines is left to its writer."""
    if not text.run_on and "\n" not in text.source.strip():
        edit = NewText(f"{text} {text.comment}".strip(), whole)
        yield Fix(f"prints {quote(text.comment, 30)} too", (edit,))


def _goes_on(text: Text, is_prose: bool) -> bool:
    if _FINISHED.search(text):
        return bool(re.match(r"# of\b|#\w.*[.!?]$|# \d+[.,]?$", text.comment))
    is_number = re.match(r"#(\w| \d+[.,]?$| of\b)", text.comment)
    return is_prose or bool(is_number or _UNFINISHED.search(text))


def cut_at_comma(items: list[Value]) -> Iterator[Diagnostic]:
    """In `[Cover: Run, then hide]`, the second item is the rest of the first."""
    for before, item in pairwise(items):
        if isinstance(before, Fields) and len(before) == 1 and min(before)[:1].isupper():
            (before,) = before.values()
        elif not (isinstance(before, Text) and " - " in before):
            continue
        is_prose = isinstance(before, Text) and not before.quoted and not before.isdigit()
        if is_prose and isinstance(item, Text) and not item.quoted and item[:1].islower():
            message = f"inside [brackets] a comma ends the text, so {quote(item)} is cut off"
            hint = "put the whole text in quotes, or give each item a `- ` line of its own"
            yield error("text-cut", message, hint=hint).at(item.position)


def undashed_lines(text: Text, slot: Slot) -> Iterator[Diagnostic]:
    """YAML joins the lines of a list that has no dashes into one item."""
    has_dashes = any(line.startswith("- ") for line in text.run_on)
    if text.run_on and (has_dashes or not re.search(r"[,;|]|\w - ", text)):
        text.spoilt = True
        message = f"these lines of `{slot.name}` run together as one item, {quote(text)}"
        hint = "start each with `- `: a hyphen, then a space"
        yield error("lines-joined", message, hint=hint).at(text.position)


def swallowed_items(item: Text, slot: Slot, inline: bool) -> Iterator[Diagnostic]:
    for offset, line in enumerate(item.run_on, 1):
        at = item.position._replace(line=item.position.line + offset)
        is_name = isinstance(slot.holds, ValueType) or item.count(" - ") == 1
        if is_name and line.startswith("- "):
            item.spoilt = True
            message = f"{quote(line)} is indented too far, so it joins the item above"
            yield error("lines-joined", message, hint="line up the dashes of one list").at(at)
        elif not inline and line[:1].isalnum() and not line[0].islower() and len(item.split()) < 7:
            message = f"{quote(line)} has no dash, so it joins the item above: {quote(item)}"
            hint = "start it with `- `. If they are one item, write them on one line"
            finding = error("lines-joined", message, hint=hint)
            yield _kept_as_text(finding, item).at(at)


def swallowed_fields(
    text: Text, slot: Slot, written: Fields, model: type[Model]
) -> Iterator[Diagnostic]:
    """A field that is indented too far becomes part of the text above it."""
    if not (isinstance(slot.holds, ValueType) and slot.holds.is_text):
        return
    shape = r"([a-z_]+(?: [a-z]+)?)(?::| =)" if slot.holds.is_prose else r"([a-z_]+)(?::| =| \d)"
    for offset, line in enumerate(text.source.split("\n")[1:], 1):
        match = re.match(shape, line.strip())
        name = field_names(model).get(fold(match[1])) if match else None
        if match and name and not is_given(name, written, model):
            message = f"{quote(line)} is indented as part of `{slot.name}`, and would print there"
            hint = (
                f"if it is a field, write `{match[1]}: …` in line with `{slot.name}`. "
                "If it is text, start it with a capital letter"
            )
            column = len(line) - len(line.lstrip()) + 1
            at = Position(text.position.file, text.position.line + offset, column)
            indent = " " * (_key_of(text, written).column - 1)
            is_last = offset == text.source.rstrip().count("\n")
            if is_last and line.strip().startswith(f"{match[1]}: "):
                edit = NewText(line, indent + line.lstrip())
                hint = Hint(hint).fixed_by(Fix(f"makes `{match[1]}` a field", (edit,)))
            yield _kept_as_text(error("lines-joined", message, hint=hint), text).at(at)


def _key_of(text: Text, written: Fields) -> Position:
    return written.position_of(next(key for key, value in written.items() if value is text))


def _kept_as_text(finding: Finding, text: Text) -> Finding:
    edit = requoted(text.source, text, text.position)
    return finding.upgraded_by(f"keeps {quote(text, 40)} as one text", edit)


def without_stray_dashes(entries: Sequence[V], faults: list[Diagnostic]) -> list[V]:
    """Join an entry to the one above if it has no name and only the fields that that one lacks."""
    joined: list[V] = []
    for entry in entries:
        before = joined[-1] if joined else None
        if isinstance(entry, Fields) and isinstance(before, Fields) and _continues(before, entry):
            name = quote(before["name"])
            message = f"this dash starts a new entry with no `name`, apart from {name}"
            hint = "only an entry's first field has a dash: put a space for this one, or add `name`"
            faults.append(error("stray-dash", message, hint=hint).at(entry.position))
            before.update(entry)
        else:
            joined.append(entry)
    return joined


def _continues(before: Fields, entry: Fields) -> bool:
    new_fields = bool(entry) and entry.keys().isdisjoint((*before, "from"))
    return entry.dashed and isinstance(before.get("name"), Text) and new_fields


def named_by_key(entry: Fields, model: type[Model], faults: list[Diagnostic]) -> Fields:
    """`- Doctor:` above its fields is one fault, and the fields are still checked."""
    if len(entry) != 1 or not entry.dashed:
        return entry
    ((key, inner),) = entry.items()
    if not isinstance(inner, Fields) or fold(key) in field_names(model) or "name" in inner:
        return entry
    if closest(key, slots(model)):
        return entry
    message = f"{quote(key)} stands where the name of a field belongs"
    hint = f"write {quote(f'- name: {key}')}, and line up the other fields with `name`"
    faults.append(error("wrong-shape", message, hint=hint).at(entry.position))
    return entry.holding([("name", Text(key, entry.position)), *inner.items()])


def unknown_field(
    key: str, written: Fields, known: list[str], around: Sequence[type[Model]]
) -> Finding:
    return error(
        "unknown-field",
        f"there is no field {quote(key)} here",
        hint=_misplaced(key, written, around)
        or suggest(key, known, most=0)
        or suggest(key, around[-1].other_names, most=0)
        or _cut_key(key, written)
        or f"the fields are {', '.join(known)}. Start a note of your own with `x-`",
    )


def is_slip(key: str, written: Fields, around: Sequence[type[Model]]) -> bool:
    """Whether an unknown key seems meant as a field: misspelt, misplaced or cut from a text."""
    model = around[-1]
    meant = closest(key, [*slots(model), "from"])
    is_misspelt = meant is not None and not is_given(meant, written, model)
    is_cut = not (isinstance(key, Text) and key.quoted) and _cut_key(key, written) is not None
    return is_misspelt or is_cut or is_misplaced(key, written, around)


def is_given(name: str, written: Fields, model: type[Model]) -> bool:
    return any(field_names(model).get(fold(key)) == name for key in written)


def is_misplaced(key: str, written: Fields, around: Sequence[type[Model]]) -> bool:
    """Whether it is a field one level further out or in. JSON's keys have no indentation."""
    if written.inline or (isinstance(key, Text) and key.quoted):
        return False
    inner = (
        slot.holds for slot in slots(around[-1]).values() if not isinstance(slot.holds, ValueType)
    )
    is_near = any(key in slots(each) for each in (*around[:-1], *inner))
    return is_near and _misplaced(key, written, around) is not None


def _cut_key(key: str, written: Fields) -> str | None:
    if ":" in key:
        return "put a space after the colon"
    if written.inline and " " in key:
        return "inside {braces} a comma ends the text: put the whole text in quotes"
    return None


def _misplaced(key: str, written: Fields, around: Sequence[type[Model]]) -> str | None:
    *outer, model = around
    if any(key in slots(each) for each in outer):
        return f"`{key}` is a field of the entry around this one: indent it less"
    previous = next((one for one, two in pairwise(written) if two == key), "")
    items, slot = written.get(previous), slots(model).get(previous)
    if not (isinstance(items, Items) and items and isinstance(items[-1], Fields)):
        return None
    if slot is None:
        fits = isinstance(written[key], Text) and not closest(key, slots(model))
    else:
        fits = not isinstance(slot.holds, ValueType) and key in slots(slot.holds)
    hint = f"if it belongs to the last of `{previous}`, indent it like that one's fields"
    return f"{hint}. Start a note of your own with `x-`" if fits else None
