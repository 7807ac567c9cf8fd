import json
from pathlib import Path

import pytest

import cardgen
from cardgen.formats.piece_list import PieceList
from cardgen.pdf.private_data import read_private_data
from cardgen.pipeline.reprints.value_changes import in_words
from tests.support import run, write_set

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("folder")]

DECK = """layouts:
  bare:
    boxes:
      - {text: "{{ name }} {{ cost }}", at: [5, 5, 50, 10]}
custom:
  spells:
    fields:
      cost: whole number
      power: whole number
      plan: {type: line, show: false}
spells:
  - {name: Ash, cost: 3, power: 4, plan: Ash, x-note: secret}
  - {name: Elm, cost: 5, power: 5, plan: secret, layout: bare}
  - {name: Secret, cost: 1, power: 1, plan: secret, copies: 0}
"""
FIGURE = """game: heroclix
characters:
  - {name: Ox, points: 30, speed: [7, 6], attack: [9, 8], defense: [16, 15], damage: [2, 1]}
"""


def recorded(name):
    return json.loads(read_private_data(Path("output/set", name).read_bytes(), 2**20))


def since(text):
    write_set(".", text, "set.yaml")
    return run("build", "set.yaml", "-j1", "--since", "output")


def test_the_record_holds_only_what_is_printed():
    cardgen.build(write_set(".", DECK, "set.yaml"), jobs=1)
    assert recorded("cards.pdf")["sets"][0]["values"] == [
        {"name": "Ash", "cost": "3", "power": "4"},
        {"name": "Elm", "cost": "5"},
    ]
    assert "\n  Ash: cost 3 → 2\n" in since(DECK.replace("cost: 3", "cost: 2"))[1]
    assert recorded("changed-cards.pdf")["sets"][0]["values"][1] == {}  # it does not print Elm


def test_a_layout_tells_its_parts_and_the_hidden_fields_that_it_prints():
    boxes = '{text: "{{ plan }}", at: [5, 5, 50, 10]}\n      - {part: stats, at: [5, 20, 50, 15]}'
    deck = DECK.replace('{text: "{{ name }} {{ cost }}", at: [5, 5, 50, 10]}', boxes)
    cardgen.build(write_set(".", deck, "set.yaml"), jobs=1)
    told = recorded("cards.pdf")["sets"][0]["values"]
    assert "plan" not in told[0] and told[1] == {"cost": "5", "power": "5", "plan": "secret"}


def test_a_zero_that_does_not_print_is_not_recorded():
    item = "game: dnd\nitems:\n  - {name: Rope, text: It weighs 0 pounds., charge_rerolls: 0}\n"
    cardgen.build(write_set(".", item, "set.yaml"), jobs=1)
    (told,) = recorded("cards.pdf")["sets"][0]["values"]
    assert told["text"] == "It weighs 0 pounds." and "0" not in told.values()


def test_a_translated_choice_is_recorded():
    unit = "{name: Oso, size: huge, height: 9, life: 3, move: 5, range: 1, attack: 2, defense: 2}"
    path = write_set(".", f"game: heroscape\ncharacters: [{unit}]\n", "set.yaml")
    cardgen.build(path, jobs=1, language="es")
    assert recorded("cards.pdf")["sets"][0]["values"][0]["size"] == "huge"


def test_a_dial_goes_by_row_and_click():
    cardgen.build(write_set(".", FIGURE, "set.yaml"), jobs=1)
    write_set(".", FIGURE.replace("[9, 8]", "[9, 10 Quake]"), "set.yaml")
    (built,) = json.loads(run("build", "set.yaml", "-j1", "--since", "output", "--json")[1])
    expected = {"field": "attack, click 2", "before": "8", "after": "10 Quake"}
    assert built["changes"][0]["values"] == [expected]


@pytest.mark.parametrize(
    ("values", "code", "said"),
    [
        (None, 0, "changed: Ash (1 card)\noutput"),  # as an earlier release wrote it
        ([{"cost": "\x1b[2J\n"}, {}], 0, "Ash: cost \ufffd[2J\ufffd → 2"),
        ([{"cost": "3"}], 2, "damaged"),
        ([{"cost": {}}, {}], 2, "damaged"),
    ],
)
def test_other_records(monkeypatch, values, code, said):
    def encode(piece_list):
        data = piece_list.model_dump(mode="json")
        del data["sets"][0]["values"]
        data["sets"][0] |= {"values": values} if values else {}
        return json.dumps(data).encode()

    with monkeypatch.context() as patch:
        patch.setattr(PieceList, "encode", encode)
        cardgen.build(write_set(".", DECK, "set.yaml"), jobs=1)
    status, out, err = since(DECK.replace("cost: 3", "cost: 2"))
    assert status == code and said in out + err


def test_a_long_text_is_told_by_its_changed_words():
    text = "When it enters, deal {} damage to any creature that an opponent controls."
    change = cardgen.ValueChange("text", text.format(2), text.format(3))
    assert in_words(change) == 'text "deal 2 damage" → "deal 3 damage"'
