"""Bystanders, and the text on the back of a token."""

import pytest
import yaml

from tests.support import font_sizes, page_texts, pdf_text, run, write_set

pytestmark = pytest.mark.slow

RAT = {"name": "Rat", "speed": "7 stealth", "attack": 8, "defense": 15, "damage": 1}
LONG = " ".join(f"word{number}" for number in range(90))


def with_rat(**fields):
    return yaml.safe_dump({"bystanders": [RAT | fields]})


def build(folder, text, *options):
    ran = run("build", write_set(folder, f"game: heroclix\n{text}"), *options)
    assert ran.code == 0, ran.err
    return ran.out + ran.err, {path.stem: path for path in (folder / "output/set").glob("*.pdf")}


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"speed": [7, 6]}, "dial-length"),
        (dict.fromkeys(("speed", "attack", "defense", "damage"), "KO"), "dial-length"),
        ({"points": [10, 5]}, "bad-value"),
        ({"attack": "8 charge"}, "power-in-wrong-row"),
        ({"attack": "8 special"}, "special-without-power"),
        ({"damage": "-"}, "empty-cell"),
        ({"damage": 15}, "unusual-value"),
    ],
)
def test_a_bystander_is_held_to_the_rules(open_set, fields, code):
    assert [fault.code for fault in open_set(with_rat(**fields))[1]] == [code]


def test_a_bystander_takes_a_spreadsheet_row_and_lends_it_to_from(open_set, tmp_path):
    table = "Pog,Range,Spd,Atk,Def,Dmg,Autonomous\nRat,4/2,7 stealth,8,15,1,yes\n"
    (tmp_path / "pogs.csv").write_text(table)
    (tmp_path / "pogs.yaml").write_text("game: heroclix\nbystanders: {file: pogs.csv}")
    card_set, faults = open_set("use: pogs.yaml\nbystanders: [{from: Rat, name: King, damage: 2}]")
    king = card_set.records[0].entry
    assert faults == []
    assert (king.range, king.targets, king.autonomous) == (4, 2, True)
    assert (king.speed, king.damage) == ([(7, "Stealth")], [(2, None)])


def test_the_powers_are_on_the_back(folder):
    _, files = build(folder, with_rat(powers=["Gnaw: Bites ropes."]), "--duplex", "long")
    front, back = page_texts(files["tokens"])
    assert set(files) == {"tokens"}
    assert "15" in front and "Gnaw" not in front
    assert all(word in back for word in ("Stealth", "Gnaw", "Bites", "ropes"))


def test_with_no_backs_a_back_with_rules_prints_beside_its_front(folder):
    _, files = build(folder, with_rat(powers=["Gnaw: Bites ropes."]))
    (page,) = page_texts(files["tokens"])
    assert "15" in page and "Gnaw" in page


@pytest.mark.parametrize(
    "text",
    [
        with_rat(copies=3, powers=[f"Gnaw: {LONG}"]),
        f"objects: [{{name: Keg, weight: light, copies: 3, text: {LONG}}}]",
        f"treasures: [{{name: Cup, copies: 3, text: {LONG}}}]",
    ],
    ids=["bystander", "object", "treasure"],
)
def test_text_too_long_for_a_back_goes_on_one_card(folder, text):
    said, files = build(folder, text)
    printed = [word for word in pdf_text(files["cards"]).split() if word.startswith("word")]
    assert printed == LONG.split()
    assert pdf_text(files["tokens"]).count("rules are") == 3
    assert "is on a card" in said
    validated = run("validate", "set.yaml")
    assert validated.code == 0 and "is on a card" in validated.out + validated.err


def test_a_card_that_is_asked_for_prints_once_with_no_warning(folder):
    said, files = build(folder, with_rat(pieces=["token", "card"], powers=[f"Gnaw: {LONG}"]))
    assert pdf_text(files["cards"]).count("word89") == 1
    assert "is on a card" not in said


def test_a_card_may_stand_alone(folder):
    _, files = build(folder, with_rat(pieces=["card"]))
    assert set(files) == {"cards"}
    assert "Stealth" in pdf_text(files["cards"])


def test_text_of_any_length_is_whole_on_a_back_or_a_card(folder):
    texts = [" ".join(f"w{count}x{n}z" for n in range(count)) for count in range(20, 50, 5)]
    objects = [{"name": "Keg", "weight": "light", "text": text} for text in texts]
    said, files = build(folder, yaml.safe_dump({"objects": objects}))
    printed = pdf_text(files["tokens"]) + pdf_text(files["cards"])
    assert all(printed.count(word) == 1 for text in texts for word in text.split())
    assert "w20x0z" in pdf_text(files["tokens"])
    assert min(font_sizes(files["tokens"])) >= 6
    assert "near the cut" not in said


def test_an_object_shows_its_points_and_still_its_damage(fronts):
    (front,) = fronts("objects: [{name: Keg, weight: heavy, points: 5}]")
    assert front.context["value"][:2] == ("Heavy · 5 pts", "+2")


def test_a_kind_named_bystanders_keeps_its_meaning(open_set):
    card_set, faults = open_set("custom: {bystanders: {shape: token}}\nbystanders: [{name: Rat}]")
    assert faults == []
    assert card_set.records[0].section.kind
