import pytest

import cardgen
from cardgen.games.heroclix.rules.powers import ROW_OF
from cardgen.games.shared.glossary import powers_used
from cardgen.pipeline.rendered_sets import render
from cardgen.pipeline.selection import choose
from tests.support import pdf_text, run, write_set

UNIT = "life: 3, move: 5, range: 1, attack: 3, defense: 3, points: 50"
DIAL = "points: 50, speed: 8 charge, attack: 9, defense: 16, damage: 2"
SAGA = "A long tale is told here. " * 40


def names(card_set):
    return [term.name for term in powers_used(card_set)]


@pytest.mark.slow
def test_a_text_prints_only_where_it_costs_nothing(tmp_path):
    path = write_set(
        tmp_path,
        f"""
        game: heroscape
        glossary:
          Guard: Foes strike it first.
          Saga: {SAGA}
        layouts:
          small: {{boxes: [{{part: powers, at: [5mm, 5mm, 50mm, 25mm]}}]}}
        characters:
          - {{name: Knight, {UNIT}, powers: [guard, Saga]}}
          - {{name: Laid, {UNIT}, powers: [Guard 2, Saga], layout: small}}
          - {{name: Own, {UNIT}, powers: ["Guard: Only at night."]}}
        """,
    )
    assert run("build", path, "-o", tmp_path / "out").code == 0
    text = pdf_text(next((tmp_path / "out").rglob("cards.pdf")))
    assert text.count("Foes strike it first.") == 2
    assert text.count("Saga") == 2
    assert "Only at night." in text
    assert "long tale" not in text


def test_the_list_has_the_powers_that_are_named_and_no_others(open_set):
    card_set, faults = open_set(
        """
        glossary: {Guard: See Rally., Rally: b, Dig In: c, Hide: d, Howl: e, Swift: f, Bite: g}
        custom:
          beasts: {fields: {keywords: list, text: text}}
        beasts:
          - {name: Wolf, keywords: [guard], text: It may dig in or hide., flavor: Howl}
          - {name: Hare, keywords: [Swift], copies: 0}
          - {name: Rat, keywords: [Bite], text: "Bite: Its own way."}
        reminders: [{rule: powers}]
        """,
        game="custom",
    )
    assert faults == []
    assert names(card_set) == ["Dig In", "Guard", "Rally"]


def test_the_nearest_set_wins_and_a_scenario_brings_its_figures(tmp_path, open_set):
    write_set(tmp_path, "game: custom\nglossary: {Boss: Far.}", "far.yaml")
    figures = f"characters: [{{name: Ace, {DIAL}, powers: [Boss]}}, {{name: B, {DIAL} outwit}}]"
    write_set(tmp_path, f"game: heroclix\nuse: far.yaml\n{figures}", "first.yaml")
    write_set(tmp_path, "game: custom\nglossary: {Boss: It can use Stealth.}", "second.yaml")
    card_set, _ = open_set(
        """
        use: [first.yaml, second.yaml]
        scenarios: [{name: Heist, teams: [{figures: [Ace]}, {figures: 2}]}]
        """
    )
    assert names(card_set) == ["Charge", "Stealth", "Boss"]


def test_the_rules_read_the_glossary(open_set):
    card_set, _ = open_set(
        f"""
        glossary: {{Boss: This character can use Leadership.}}
        characters:
          - {{name: A, {DIAL}, powers: [Boss]}}
          - {{name: B, {DIAL}, powers: ["Boss: This character can use Leadership."]}}
          - {{name: C, {DIAL}}}
        """
    )
    named, written, plain = (each.derived for each in card_set.records)
    assert named == written != plain


@pytest.mark.parametrize(
    ("text", "code", "said"),
    [
        ("glossary: {Guard: a, guard: b}", "duplicate-key", "on line 2"),
        ("glossary: {Guard: }", "missing-field", "has no text"),
        ("glossary: {'': a}", "missing-field", "has no name"),
        ("glossary: [Guard]", "wrong-shape", "no dash"),
        ("reminders: [{rule: powers}]", "no-powers", "prints no card"),
        (
            f"glossary: {{Guard: a}}\ncharacters: [{{name: A, {UNIT}, powers: [Gaurd]}}]",
            "misspelt-power",
            "did you mean `Guard`?",
        ),
    ],
)
def test_faults(tmp_path, text, code, said):
    (fault,) = cardgen.validate(write_set(tmp_path, f"game: heroscape\n{text}"))
    assert fault.code == code
    assert said in f"{fault.message} {fault.hint}"


def test_a_kind_may_be_called_glossary(open_set):
    card_set, faults = open_set("custom: {glossary: {}}\nglossary: [{name: Aback}]")
    assert faults == []
    assert [each.name for each in card_set.records] == ["Aback"]


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "es"])
def test_every_standard_power_fits_on_two_sided_cards(open_set, language):
    card_set, _ = open_set(
        f"""
        language: {language}
        characters: [{{name: A, {DIAL}, powers: [{{name: All, grants: {list(ROW_OF)}}}]}}]
        reminders: [{{rule: powers}}]
        """
    )
    assert len(names(card_set)) == 48
    cards = render([each.piece.front for each in choose(card_set, ["powers"])])
    assert {(len(each.drawings), each.findings) for each in cards} == {(2, ())}
