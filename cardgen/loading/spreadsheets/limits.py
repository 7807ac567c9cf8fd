"""Limits on a spreadsheet. docs/reference/spreadsheets.md lists them."""

from cardgen.model.diagnostics import Fault

CELLS = 500_000  # filled or merged, in one file
AREA = 2_000_000  # from A1 to the last filled row and column, over all worksheets
ROWS = 100_000  # filled, in one file
COLUMNS = 1_000
WORKSHEETS = 200
CHARACTERS = 16_000_000  # with repeated text counted each time
UNPACKED_BYTES = 48 * 2**20
XML_NODES = 3_000_000  # elements and attributes
CELL_NODES = 500_000  # of those, in one cell
XML_TAG_BYTES = 2**20
XML_DEPTH = 100


def hold(amount: int, limit: int, what: str, where: str = "") -> None:
    if amount > limit:
        raise Fault(
            "table-too-large",
            f"this spreadsheet has more than the limit of {limit:,} {what}{where}",
            "delete stray cells far from the table, or copy the table into a file of its own",
        )


def hold_area(cells: int, where: str = "") -> None:
    hold(cells, AREA, "cells between A1 and its last filled row and column", where)
