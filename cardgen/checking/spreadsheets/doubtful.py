"""Everyday headings that would take words off a piece, if they were read as the field's name."""

from cardgen.model.entries import Model
from cardgen.model.structure import slots
from cardgen.model.written.tables import Row, Table
from cardgen.model.written.values import fold

SURE_HEADINGS = {"face": "Finished face", "back": "Card back", "pieces": "Pieces to print"}
_HOLDS = {
    "face": "finished pictures of whole fronts",
    "back": "art for the backs",
    "pieces": "what to print",
}
# A collector's list may say as much of what stands for each figure.
_EVERYDAY_PIECES = {"card", "token", "standee"}


def is_doubtful(table: Table, header: Row, column: int, model: type[Model]) -> bool:
    """`Face` may hold portraits, and `Back` a miniature seen from behind."""
    name = fold(header.cells[column].text)
    if name not in SURE_HEADINGS or name not in slots(model) or not slots(model)[name].later:
        return False
    if name != "pieces":
        return True
    rows = (row for row in table.rows if row.number > header.number and column in row.cells)
    cells = {fold(row.cells[column].text).removesuffix("s") for row in rows}
    return bool(cells - {"card"}) and cells <= _EVERYDAY_PIECES


def way_to_use(heading: str) -> str:
    name = fold(heading)
    return (
        f"if it holds {_HOLDS[name]}, head it `{SURE_HEADINGS[name]}` or map it with "
        f"`columns: {{{name.title()}: {name}}}`. Start it with `x-` if it is a note of your own"
    )
