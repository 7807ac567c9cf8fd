import json

import pytest

import cardgen
from cardgen.pipeline.summary import bars
from tests.support import run, write_set

pytestmark = pytest.mark.usefixtures("folder")

DECK = """custom:
  spells:
    fields: {type: line, cost: line, power: number, text: text}
    derived: {double: "(power or 0) * 2"}
spells:
  - {name: A, type: Beast, cost: 3, power: 1, copies: 3, text: Draw.}
  - {name: B, type: Beast, cost: 1, power: 100, text: Draw.}
  - {name: C, type: Trick, cost: X, copies: 2, text: Draw.}
  - {name: D, text: Draw.}
  - {name: E, type: Relic, cost: 9, copies: 0, text: Draw.}
""".replace("line", "line?").replace("number", "number?")


def test_copies_count_and_what_is_no_number_stands_apart():
    (section,) = cardgen.summarise(write_set(".", DECK))
    kind, cost, power, double = section.fields
    assert (section.entries, section.copies) == (4, 7)
    assert [(t.value, t.copies, t.ids) for t in kind.counts] == [
        ("Beast", 4, ("a", "b")),
        ("Trick", 2, ("c",)),
        (None, 1, ("d",)),
    ]
    assert (cost.least, cost.median, cost.mean, cost.most) == (1, 3, 2.5, 3)
    curve = [("1", 1), ("2", 0), ("3", 3), ("X", 2), ("(empty)", 1)]
    assert [bar[:2] for bar in bars(cost)] == curve
    assert [bar[:2] for bar in bars(power)][::10] == [("0 to 9", 3), ("100 to 109", 1)]
    assert (double.median, double.most) == (2, 200)


def test_the_command_prints_the_same():
    file = str(write_set(".", DECK))
    code, out, _ = run("stats", file, "--summary")
    assert code == 0 and "Cost: least 1, median 3, mean 2.5, most 3" in out
    (section,) = json.loads(run("stats", file, "--summary", "--json")[1])
    assert section["fields"][1]["counts"][2] == {"value": "X", "copies": 2, "ids": ["c"]}
