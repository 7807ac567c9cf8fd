"""Declarations under `custom`, and the entries that they check."""

import json
from textwrap import indent

import pytest

from tests.support import run, write_set


def spells(fields, entries="[]", more=""):
    """The first field is on line 4."""
    return f"custom:\n  spells:\n    fields:\n{indent(fields, ' ' * 6)}\n{more}spells: {entries}\n"


def faults(folder, text):
    return json.loads(run("validate", "--quick", "--json", write_set(folder, text)).out)


def places(folder, text):
    return [(each["code"], each["line"], each["column"]) for each in faults(folder, text)]


def stats(folder, text):
    ran = run("stats", "--json", write_set(folder, text))
    assert (ran.code, ran.err) == (0, "")
    return json.loads(ran.out)


@pytest.mark.parametrize(
    ("declared", "written", "understood"),
    [
        ("line", "007", "007"),
        ("text", "'**No**'", "**No**"),
        ("Whole Number", "'1,800'", 1800),
        ("number", "'-2,5'", -2.5),
        ("true/false", "yes", True),
        ("true/false", "", False),
        ("[Dark Red, Gray]", "dark-red", "Dark Red"),
        ("[+1, -1]", "-1", "-1"),
        ("[🍄, 🌿]", "🌿", "🌿"),
        ("list of lines", "'Big, Wet'", ["Big", "Wet"]),
        ("list of whole numbers", "[3, 2.0]", [3, 2]),
        ("list of lines", "", []),
        ("{type: list of choices, choices: [A, B], default: b}", "", ["B"]),
        ("{type: number, min: 0.5, max: 2, default: 2}", "", 2),
        ("number", "", None),
    ],
)
def test_each_type_reads_its_value(folder, declared, written, understood):
    text = spells(f"Hit Points: {declared}", f"[{{name: A, hit-points: {written} }}]")
    (row,) = stats(folder, text)
    assert (row["game"], row["section"]) == ("custom", "spells")
    assert row["fields"]["hit_points"] == understood


@pytest.mark.parametrize("name", ["count", "title", "range", "copy", "json", "model config", "año"])
def test_a_field_may_have_a_name_that_python_or_a_synonym_has(folder, name):
    (row,) = stats(folder, spells(f"{name}: whole number", f"[{{name: A, {name}: 3}}]"))
    fields = row["fields"]
    assert (fields[name.replace(" ", "_")], fields["name"], fields["copies"]) == (3, "A", 1)


@pytest.mark.parametrize(
    ("declared", "written", "code", "said"),
    [
        ("{type: whole number, min: 0, max: 9}", "cost: 10", "out-of-range", "0 to 9"),
        ("{type: list of numbers, min: 0}", "cost: [1, -1]", "out-of-range", "0 or more"),
        ("{type: line, max: 3}", "cost: four", "out-of-range", "3 characters or less"),
        ("whole number", "cost: 1.5", "bad-number", "not a whole number"),
        ("whole number", "csot: 1", "unknown-field", "did you mean `cost`?"),
        ("{type: number, required: yes}", "copies: 1", "missing-field", "add `cost`, a number"),
        ("[Fire, Frost]", "cost: frist", "unknown-choice", "did you mean `Frost`?"),
        ("[+1]", "cost: -1", "unknown-choice", "+1"),
        ("text", "cost: '{swrod}'", "unknown-symbol", "did you mean `sword`?"),
    ],
)
def test_an_entry_gets_the_usual_messages(folder, declared, written, code, said):
    (fault,) = faults(folder, spells(f"cost: {declared}", f"[{{name: A, {written}}}]"))
    assert (fault["code"], fault["line"]) == (code, 5)
    assert said in f"{fault['message']} {fault['hint']}"


@pytest.mark.parametrize(
    ("field", "code", "at"),
    [
        ("copies: number", "name-taken", "copies"),
        ("Flavour: text", "name-taken", "Flavour"),
        ("page: number", "name-taken", "page"),
        ("Set Title: line", "name-taken", "Set"),
        ("2nd: number", "bad-declaration", "2nd"),
        ("cost: nubmer", "unknown-choice", "nubmer"),
        ("cost: {label: Cost}", "missing-field", "cost"),
        ("cost: choice", "missing-field", "cost"),
        ("cost: {type: number, mni: 1}", "unknown-field", "mni"),
        ("cost: {type: number, min: 5, max: 2}", "bad-declaration", "5"),
        ("cost: {type: whole number, min: 0.5}", "bad-declaration", "0.5"),
        ("cost: {type: true/false, max: 1}", "bad-declaration", "1"),
        ("cost: {type: line, choices: [a]}", "bad-declaration", "[a]"),
        ("cost: [Grey, gray]", "bad-declaration", "gray"),
        ("cost: {type: number, max: 2, default: 7}", "out-of-range", "7"),
        ("cost: {choices: [a, b], default: z}", "unknown-choice", "z"),
        ("cost: {type: number, default: [1]}", "wrong-shape", "[1]"),
        ("cost: {type: number, required: true, default: 1}", "bad-declaration", "1"),
    ],
)
def test_a_fault_in_a_field_is_reported_once_where_it_is(folder, field, code, at):
    text = spells(field, f"[{{name: A, {field.partition(':')[0]}: 1}}]")
    assert places(folder, text) == [(code, 4, 7 + field.index(at))]


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("custom:\n  Title:", "name-taken", 2),
        ("custom: [spells]", "wrong-shape", 1),
        ("custom:\n  spells:\n    - name: A\nspells: [{name: A}]", "wrong-shape", 3),
        (
            "custom:\n  spells:\n    feilds: {a: line}\nspells: [{a: b}]",
            "unknown-field",
            3,
        ),
        ("custom:\n  spells:\n    fields: [cost]\nspells: [{name: A, cost: 1}]", "wrong-shape", 3),
        ("custom:\n  spells:\n    template: spell.html", "missing-file", 3),
        ("custom:\n  spells:\n    back template: ../set.html", "outside-folder", 3),
        ("custom:\n  spells:\n    size: tarto", "unknown-choice", 3),
        ("custom:\n  pips:\n    shape: token\n    size: 5mm", "out-of-range", 4),
        ("title: Mine\ncostum:\n  spells:", "unknown-field", 2),
        ("gmae: dnd\ncustom:\n  spells:", "unknown-field", 1),
        ("title: Mine\nreminders: []", "missing-field", 1),
        ("use: cardgen:heroclix/innocents\ninnocents: []", "wrong-game", 1),
        ("use: cardgen:custom/night-market\ncustom:\n  potions:", "name-taken", 3),
        (spells("\n".join(f"f{n}: line" for n in range(51))), "list-too-long", 4),
    ],
)
def test_a_fault_in_a_kind_is_reported_once(folder, text, code, line):
    assert [place[:2] for place in places(folder, text)] == [(code, line)]


def test_a_template_is_suggested_and_needs_its_parents_style(folder):
    write_set(folder, '{% extends "shared/card.html" %}', "templates/spell.html")
    (fault,) = faults(folder, "custom: {spells: {template: spel.html}}")
    assert fault["hint"] == "did you mean `spell.html`?"
    (fault,) = faults(folder, "custom: {spells: {template: spell.html}}")
    assert '{% include "shared/card.css" %}' in fault["hint"]


def test_a_section_may_be_a_spreadsheet(folder):
    write_set(folder, "Name;Hit Points;Tag 1;Tag 2\nImp;3;Small;Sly\n", "spells.csv")
    (row,) = stats(folder, spells("hit points: whole number\ntags: list of lines", "spells.csv"))
    assert (row["fields"]["hit_points"], row["fields"]["tags"]) == (3, ["Small", "Sly"])


def test_use_brings_kinds_into_any_game_and_by_two_paths(folder):
    write_set(folder, spells("cost: number\nrange: number", "[{name: A, cost: 1}]"), "kinds.yaml")
    write_set(folder, "use: kinds.yaml", "more.yaml")
    text = "game: dnd\nuse: [kinds.yaml, more.yaml]\nspells: [{from: A, range: 2}]"
    (row,) = stats(folder, text)
    assert (row["game"], row["fields"]["cost"], row["fields"]["range"]) == ("dnd", 1, 2)


def test_a_used_kind_hides_a_games_section(folder):
    write_set(folder, "custom: {objects: }\nobjects: [{name: A}]", "kinds.yaml")
    assert places(folder, "game: heroclix\nuse: kinds.yaml\nobjects: [{name: B}]") == []


def test_a_kind_stays_in_its_own_set(folder):
    write_set(folder, "game: dnd\ncustom: {spells: }\nspells: [{name: A}]", "a.yaml")
    write_set(folder, "game: dnd\nspells: [{name: A}]", "b.yaml")
    (fault,) = json.loads(run("validate", "--quick", "--json", folder).out)
    assert (fault["code"], fault["file"][-6:]) == ("unknown-field", "b.yaml")
