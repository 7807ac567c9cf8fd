"""Whatever a spreadsheet holds, it ends in entries or in diagnostics."""

import random
import re

import pytest

import cardgen
from cardgen.games import GAMES
from cardgen.model.fields import ValueType
from cardgen.model.structure import slots
from tests.loading.spreadsheets.books import (
    ITEMS,
    ROWS,
    delimited,
    ods,
    save,
    unzipped,
    xlsx,
    zipped,
)

pytestmark = pytest.mark.slow

SECTIONS = {f"{g.name}.{s.name}": s.model for g in GAMES.values() for s in g.sections}
CELLS = [
    "", "", "1", "4", "4", "10 charge 9", "small", "5-10%", "Cover: Hide", "and so on.", "-", "KO",
    "Total", "#REF!", "=A1", '=""', "1-May", "a\nb", '"', ",", ";", "٣", "²", "1/2", "~", "x3", ":",
]  # fmt: skip
VALUES = [b"", b"0", b"-1", b"99999999999", b"1e999", b"nan", b"s", b"e", b"A0", b"ZZ9", b"\xff"]


def check(path, section):
    for fault in cardgen.validate(path, quick=True, as_section=section):
        assert fault.message and fault.line >= 1 and fault.column >= 1


def headings(model, chance):
    for name, slot in slots(model).items():
        if slot.required or chance.random() < 0.3:
            parts = [""] if isinstance(slot.holds, ValueType) else ["", *slots(slot.holds)]
            if slot.many and chance.random() < 0.6:
                yield from (f"{name} {n} {chance.choice(parts)}" for n in (1, 2, 3))
            else:
                yield f"{name} {chance.choice(parts)}"


@pytest.mark.parametrize("section", SECTIONS)
def test_random_tables(tmp_path, section):
    chance = random.Random(section)
    for _ in range(25):
        head = list(headings(SECTIONS[section], chance))
        rows = [chance.choices(CELLS, k=len(head) + chance.choice((0, 0, 0, 1))) for _ in range(4)]
        data = bytearray(delimited([head, *rows], chance.choice(",;\t|")).encode())
        if chance.random() < 0.3:
            data[chance.randrange(len(data))] = chance.choice(b'",\n\r\0\xff')
        check(save(tmp_path, bytes(data)), section)


@pytest.mark.parametrize("write", [xlsx, ods])
def test_damaged_workbooks(tmp_path, write):
    chance = random.Random(4)
    parts = unzipped(write(ROWS))
    read = [name for name in parts if re.search("sheet1|workbook|styles|Strings|content", name)]
    for _ in range(250):
        xml = parts[name := chance.choice(read)]
        spot = chance.choice(list(re.finditer(rb'(?<==")[^"]*|(?<=>)[^<]+|<[^>]*>', xml)))
        changed = xml[: spot.start()] + chance.choice(VALUES) + xml[spot.end() :]
        data = bytearray(zipped(parts | {name: changed}))
        if chance.random() < 0.2:
            data[chance.randrange(len(data))] = chance.randrange(256)
        check(save(tmp_path, bytes(data), "cards.xlsx"), ITEMS)
