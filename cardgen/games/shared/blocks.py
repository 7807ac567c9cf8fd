"""The parts that a card's body is made of. Each has a template in templates/shared/blocks."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.games.shared.typed_lines import opens_list
from cardgen.model.markup import NO_SYMBOLS, Rich, Symbols, with_own_symbols
from cardgen.model.pieces import Block

Shown = str | Rich  # a str prints as it is


class Stat(NamedTuple):
    """A number that a player needs mid-game, with its label."""

    label: str
    value: str
    symbol: str | None = None
    color: str | None = None  # default: the palette's


def _block(name: str, text: Rich | None = None, **data: object) -> Block:
    return Block(f"shared/blocks/{name}.html", data, text or Rich())


def paragraph(
    text: Rich, lead: str = "", symbol: str | None = None, symbols: Symbols = NO_SYMBOLS
) -> Block:
    """Running text. `lead` is a bold opening, such as a power's name."""
    if lead and text:
        lead += ("" if lead[-1] in ".!?:…" else ".") + ("\n" if opens_list(text) else " ")
    return _block("paragraph", with_own_symbols(lead, symbols, bold=True) + text, symbol=symbol)


def flavor(text: Rich) -> Block:
    """Emphasis is upright in it, unless that is all of it, as from a cell in italics."""
    if all(run.italic or run.symbol or run.text.isspace() for run in text.runs):
        text = Rich(tuple(run._replace(italic=False) for run in text.runs))
    return _block("flavor", text)


def heading(text: str, *, opens_face: bool = False) -> Block:
    return Block(
        "shared/blocks/heading.html", {"title": text}, keep_with_next=True, opens_face=opens_face
    )


def step(number: int, text: Rich) -> Block:
    return _block("point", text, number=number, symbol=None)


def point(symbol: str, text: Rich) -> Block:
    """A paragraph that hangs from a symbol."""
    return _block("point", text, number=None, symbol=symbol)


def stats(*values: Stat) -> Block:
    """One row of up to five big numbers."""
    return _block("stats", stats=values)


def table(head: Sequence[Shown], rows: Sequence[Sequence[Shown]], first_column: int = 25) -> Block:
    """Columns of equal width after the first, whose width is in percent. It is never split."""
    rows = tuple(map(tuple, rows))
    return _block("table", head=tuple(head), rows=rows, first_column=first_column)


def panel(title: str, rows: Sequence[tuple[Shown, Shown]]) -> Block:
    """The tinted panel above the footer: what the rules derive, as labels and values."""
    return Block("shared/blocks/panel.html", {"title": title, "rows": tuple(rows)}, at_foot=True)
