"""The parts that a card's body is made of. Each has a template in templates/shared/blocks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.model.markup import NO_SYMBOLS, Rich, Symbols, rich, with_own_symbols
from cardgen.model.pieces import Block
from cardgen.model.typed_lines import TypedLine, hang, read_lines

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


def text_blocks(text: str | None, symbols: Symbols) -> list[Block]:
    """An entry's own `text` as a paragraph, or nothing if it has none."""
    return [paragraph(rich(text, symbols))] if text else []


def above_foot(blocks: Sequence[Block], added: Sequence[Block]) -> list[Block]:
    """Puts `added` at the end of a card's body, before the blocks that sit at its foot."""
    place = len(blocks)
    while place and blocks[place - 1].at_foot:
        place -= 1
    return [*blocks[:place], *added, *blocks[place:]]


def flavor(text: Rich) -> Block:
    """Flavor is italic and its emphasis upright. Text that is all in italics has no emphasis."""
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


_PARAGRAPH, _FLAVOR, _ITEM, _ROW = (
    f"shared/blocks/{name}.html" for name in ("paragraph", "flavor", "item", "row")
)
_BLANK = TypedLine(Rich())


def typed_lines(block: Block) -> Iterator[Block]:
    """Makes a block of each line that was typed, so that line breaks show and bullets hang."""
    if block.template not in (_PARAGRAPH, _FLAVOR) or not block.text:
        yield block
        return
    lines = list(read_lines(block.text))
    for index, (line, following) in enumerate(zip(lines, [*lines[1:], _BLANK], strict=True)):
        if line == _BLANK:
            continue
        tight = following != _BLANK
        data = {**block.data, "symbol": None} if index else block.data
        leads_on = str(line.text).endswith(":") or len(following.within) > len(line.within)
        part = replace(
            block,
            text=line.text,
            data={**data, "tight": True} if tight else data,
            keep_with_next=leads_on if tight else block.keep_with_next,
            opens_face=block.opens_face and not index,
        )
        shared = {"flavor": block.template == _FLAVOR}
        if line.row:
            is_last = following.head is not line.head
            data = {**shared, "row": line.row, "head": line.head, "last": is_last}
            stays = line.row is line.head and not is_last
            part = replace(part, template=_ROW, data=data, keep_with_next=stays)
        elif line.within or (line.bullet and not data.get("symbol")):
            data = {**shared, "bullet": line.bullet, "tight": tight, "indent": hang(*line.within)}
            part = replace(part, template=_ITEM, data=data)
        elif line.bullet:  # a power's symbol stands where the bullet would hang
            part = replace(part, text=block.text.lines()[0])
        yield part


def is_flavor(block: Block) -> bool:
    return block.template == _FLAVOR or bool(block.data.get("flavor"))


def opens_list(text: Rich) -> bool:
    """Whether the text starts with a list or a table, and so needs a line of its own."""
    first, second, *_ = *read_lines(text), _BLANK
    return bool(first.row or (first.bullet and (second.bullet or second.within)))


def hundredths(chance: float) -> str:
    """A percentage without its sign. Only what is certain prints as 0 or 100."""
    text = f"{chance * 100:.0f}"
    if text == "100" and chance < 1:
        return ">99"
    return "<1" if text == "0" and chance > 0 else text
