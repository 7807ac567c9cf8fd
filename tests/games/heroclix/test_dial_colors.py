import pytest

import cardgen
from tests.support import write_set

ROWS = ("speed", "attack", "defense", "damage")
POWERS = [["9 Charge"], ["10 Quake"], ["17 Mastermind"], ["2 Leadership"]]
HEADINGS = ",".join(f"{row} 1,{row} 1 Power" for row in ROWS)


@pytest.mark.parametrize(
    "characters",
    [
        "[{name: A, points: 9, speed: 9 green, attack: 10 Light Green, defense: navy (17), "
        "damage: [2 grey]}]",
        "cells.csv",
        "columns.csv",
    ],
)
def test_a_row_and_a_color_name_one_power(tmp_path, characters):
    cells = "9 verde,10 lima,17 azul oscuro,2 gris"
    write_set(tmp_path, f"name,points,{','.join(ROWS)}\nA,9,{cells}\n", "cells.csv")
    columns = "9,GREEN,10,lime,17,dark-blue,2,gray"
    write_set(tmp_path, f"name,points,{HEADINGS}\nA,9,{columns}\n", "columns.csv")
    (loaded,) = cardgen.load(write_set(tmp_path, f"game: heroclix\ncharacters: {characters}"))
    assert [loaded.entries[0].fields[row] for row in ROWS] == POWERS
    assert not loaded.diagnostics


@pytest.mark.parametrize(
    ("cell", "said"),
    [("9 blue", "light blue (Mind Control) or dark blue (Plasticity)"), ("9 ornage", "`orange`")],
)
def test_an_unclear_color_is_an_error_that_offers_the_choice(open_set, cell, said):
    entry = f"{{name: A, points: 9, speed: {cell}, attack: 9, defense: 16, damage: 1}}"
    _, (fault,) = open_set(f"characters: [{entry}]")
    assert said in fault.message + fault.hint
