"""Writes the JSON Schema and the field reference from the models. `make reference` runs it."""

import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from cardgen.checking.defaults import DEFAULTS_KEY
from cardgen.checking.header import Header
from cardgen.checking.kinds.declarations import (
    DEFAULT_KEY,
    FIELDS_KEY,
    KINDS_KEY,
    FieldDeclaration,
    KindDeclaration,
)
from cardgen.checking.looks.symbols import SYMBOLS_KEY
from cardgen.checking.own_rules.declarations import (
    CHECKS_KEY,
    DERIVED_KEY,
    EXTEND_KEY,
    CheckDeclaration,
    ValueDeclaration,
)
from cardgen.games import GAMES
from cardgen.games.shared.powers import Power
from cardgen.model.entries import Entry, Model
from cardgen.model.fields import ValueType
from cardgen.model.layouts import LAYOUTS_KEY, Layout
from cardgen.model.structure import Slot, slots
from cardgen.pipeline.schema import schema_text

DOCS = Path(__file__).resolve().parent.parent / "docs"
_LONG = 32  # characters

_INTRODUCTION = """# Field reference

Every field that a set may hold. `make reference` writes this page and the
[JSON Schema](../cardgen.schema.json) from cardgen's models. [The set format](sets.md) explains how
to write them. A field in **bold** is required; `powers.name` is `name` within an item of `powers`.
A range, such as 0 to 99, takes whole numbers. A line is one line of text.
"""


def reference() -> str:
    parts = [
        _INTRODUCTION,
        "## Every set\n",
        _table(Header)
        + f"| `custom` | [kinds](#a-kind-under-custom) | {KINDS_KEY} |  |\n"
        + f"| `defaults` | [sections](sets.md#defaults) | {DEFAULTS_KEY} |  |\n"
        + "| `extend` | [sections](../how-to/formulas.md#extending-a-section) "
        + f"| {EXTEND_KEY} |  |\n"
        + "| `symbols` | [pictures](../how-to/looks.md#symbols-of-your-own) "
        + f"| {SYMBOLS_KEY} |  |\n"
        + f"| `layouts` | [layouts](layouts.md) | {LAYOUTS_KEY} |  |\n",
        "## Every entry\n",
        _table(Entry),
        "An entry may also start [`from`](sets.md#references-id-use-and-from) another.\n",
        "## A layout\n",
        "See [Layouts](layouts.md).\n",
        _table(Layout),
        "## A power\n",
        _table(Power),
        "## A kind under `custom`\n",
        "See [Kinds of your own](../how-to/custom.md).\n",
        _table(KindDeclaration) + f"| `fields` | the next table | {FIELDS_KEY} |  |\n",
        _table(FieldDeclaration) + f"| `default` | what the field takes | {DEFAULT_KEY} |  |\n",
        "## Rules of your own\n",
        "A kind and a section under `extend` take both. "
        "See [Rules of your own](../how-to/formulas.md).\n",
        f"`derived`: {DERIVED_KEY}\n",
        _table(ValueDeclaration),
        f"`checks`: {CHECKS_KEY}\n",
        _table(CheckDeclaration),
    ]
    for game in GAMES.values():
        parts.append(f"## {game.title}\n")
        if slots(game.settings):
            parts += [f"At the top of a set with `game: {game.name}`:\n", _table(game.settings)]
        described: dict[str, list[str]] = {}
        for section in game.sections:
            parts += [f"### `{game.name}.{section.name}`\n", f"{section.description}\n"]
            rows = list(_rows(section.model, "", _inherited(section.model)))
            parts += _without_repeats(rows, described)
            described[section.name] = rows
    return "\n".join(parts)


def _without_repeats(rows: list[str], described: dict[str, list[str]]) -> list[str]:
    """A section that shares most of its rows with an earlier one only names those fields."""
    for name, earlier in described.items():
        shared = [row.split(" | ")[0].removeprefix("| ") for row in rows if row in earlier]
        if len(rows) / 2 < len(shared) < len(rows):
            return [
                _with_head(row for row in rows if row not in earlier),
                f"These fields are the same as in `{name}`: {', '.join(shared)}.\n",
            ]
    return [_with_head(rows)]


def _inherited(model: type[Model]) -> list[str]:
    """The fields of every entry, but for a choice of pieces of its own."""
    has_own_pieces = slots(model)["pieces"].holds != slots(Entry)["pieces"].holds
    return [name for name in slots(Entry) if name != "pieces" or not has_own_pieces]


def _table(model: type[Model]) -> str:
    return _with_head(_rows(model, ""))


def _with_head(rows: Iterable[str]) -> str:
    head = ["| Field | Takes | Meaning | Also written |", "|---|---|---|---|"]
    return "\n".join([*head, *rows]) + "\n"


def _rows(model: type[Model], prefix: str, leave_out: Collection[str] = ()) -> Iterator[str]:
    others = {
        word: name
        for base in reversed(model.__mro__)
        for word, name in vars(base).get("other_names", {}).items()
    }
    first_to_take: dict[str | type[Model], str] = {}
    for name, slot in slots(model).items():
        if name in leave_out:
            continue
        field = f"**`{prefix}{name}`**" if slot.required else f"`{prefix}{name}`"
        also = ", ".join(word for word, meant in others.items() if meant == name)
        takes = _takes(model, slot)
        # A group of fields, or a long account of a value, stands once in a table.
        held = takes if isinstance(slot.holds, ValueType) else slot.holds
        is_short = held == takes and len(takes) < _LONG
        first = name if is_short else first_to_take.setdefault(held, name)
        meaning = slot.description
        if model is not Entry and name == "pieces" and meaning == slots(Entry)[name].description:
            meaning = "See [every entry](#every-entry)."
        cells = field, takes if first == name else f"the same as `{first}`", meaning, also
        yield "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"
        if first == name and not isinstance(slot.holds, ValueType) and not _is_power(slot):
            yield from _rows(slot.holds, f"{prefix}{name}.")


def _is_power(slot: Slot) -> bool:
    """A game's power that has no fields of its own is described once, with the others."""
    return not isinstance(slot.holds, ValueType) and slots(slot.holds).keys() == slots(Power).keys()


def _takes(model: type[Model], slot: Slot) -> str:
    if _is_power(slot):
        return "a list of [powers](#a-power)"
    one = _briefly(slot.holds.expects) if isinstance(slot.holds, ValueType) else "the fields below"
    default = model.model_fields[slot.attribute].default
    if slot.many:
        return (
            f"a list, each {one}"
            if isinstance(slot.holds, ValueType)
            else f"a list, each with {one}"
        )
    if isinstance(default, bool):
        default = str(default).lower()
    return f"{one}; default `{default}`" if isinstance(default, str | int | float) else one


def _briefly(expects: str) -> str:
    """Leaves out the words that the introduction says once for all fields."""
    return re.sub(r"^a whole number from |(?<=^a line) of text$", "", expects)


def pages() -> dict[Path, str]:
    return {DOCS / "reference/fields.md": reference(), DOCS / "cardgen.schema.json": schema_text()}


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8", newline="\n")
