"""Renaming, deleting and moving what a set declares."""

import pytest

from cardgen.editor.changes.jinja_names import Unclear, Variable
from cardgen.model.diagnostics import CardgenError
from tests.loading.spreadsheets.books import xlsx

UNITS = """\
custom:
  units:   # our army
    template: unit.html
    fields:
      # what it takes to field
      cost: whole number  # gold
      attack: whole number
    derived:
      power: attack * 2 - Cost
    checks:
      - require: cost <= power or 'cost' in name
        message: "The cost {{ cost }} is above {{ power }}"
defaults:
  units: {cost: 1}
units:
  - name: Knight
    cost: 4   # was 5
    attack: 9
"""
MORE = "use: set.yaml\nextend:\n  units:\n    checks: [entry.cost < 9]\nunits: more.csv\n"
TEMPLATE = '<p class="cost">cost {{ cost }} {{ entry.cost }} {{ derived.power }}</p>\n'
FILES = {
    "set.yaml": UNITS,
    "more.yaml": MORE,
    "more.csv": "Name,Cost,Attack\nArcher,2,5\n",
    "templates/unit.html": TEMPLATE,
}
KIND = {"part": "kind", "name": "units"}


def test_a_field_is_renamed_everywhere_in_one_step(editor, files):
    user = editor(FILES)
    assert user.rename(KIND, "fields", "cost", "Gold Price") == {"renamed": True}
    assert files() == {
        "set.yaml": UNITS.replace("cost:", "Gold Price:")
        .replace("- Cost", "- gold_price")
        .replace("cost <=", "gold_price <=")
        .replace("{{ cost }}", "{{ gold_price }}"),
        "more.yaml": MORE.replace("entry.cost", "entry.gold_price"),
        "more.csv": "Name,Gold Price,Attack\nArcher,2,5\n",
        "templates/unit.html": TEMPLATE.replace("cost }}", "gold_price }}"),
    }
    assert user.errors() == []
    user.travel("undo")
    assert files() == FILES


def test_a_derived_value_is_renamed_where_it_is_read(editor, files):
    editor(FILES).rename(KIND, "derived", "power", "might")
    assert files() == {name: text.replace("power", "might") for name, text in FILES.items()}


def test_an_added_field_is_renamed(editor, files):
    text = (
        "game: havokk\nextend:\n  items:\n    fields: {wave: line}\nitems:\n- {name: A, wave: B}\n"
    )
    editor({"set.yaml": text}).rename({"part": "extend", "name": "items"}, "fields", "wave", "era")
    assert files()["set.yaml"] == text.replace("wave", "era")


def test_a_field_that_repeats_a_built_in_one_leaves_that_one_s_values(editor, files):
    text = "custom:\n  units:\n    fields: {name: line}\nunits:\n- name: A\n"
    editor({"set.yaml": text}).rename(KIND, "fields", "name", "rank")
    assert files()["set.yaml"] == text.replace("{name", "{rank")


def test_a_workbook_s_column_is_mapped_through_two_renames(editor, files):
    book = xlsx([["Name", "Cost", "Attack"], ["Archer", 2, 5]])
    user = editor(FILES | {"more.yaml": MORE.replace("csv", "xlsx"), "more.xlsx": book})
    user.rename(KIND, "fields", "cost", "gold")
    user.rename(KIND, "fields", "gold", "silver")
    user.set = "more"
    assert user.form(("units", 0))["values"] == {"name": "Archer", "silver": "2", "attack": "5"}
    assert files()["more.xlsx"] == book.decode("latin-1")


def test_a_csv_that_another_kind_reads_keeps_its_headings(editor, files):
    other = "custom:\n  foes: {fields: {cost: line, attack: line}}\nfoes: more.csv\n"
    user = editor(FILES | {"other.yaml": other})
    user.rename(KIND, "fields", "cost", "gold")
    assert files()["more.csv"] == FILES["more.csv"]
    assert "Cost: gold" in files()["more.yaml"]


def test_what_cannot_be_rewritten_is_said_before_anything_changes(editor, files):
    given = FILES | {"templates/unit.html": "{% set cost = cost + 1 %}{{ cost }}\n"}
    user = editor(given)
    left = user.rename(KIND, "fields", "cost", "gold")["left"]
    assert [each.partition(":")[0] for each in left] == ["The template unit.html"]
    assert files() == given
    user.rename(KIND, "fields", "cost", "gold", left=left)
    assert "gold: 4   # was 5" in files()["set.yaml"]


@pytest.mark.parametrize("name", ["Attack", "power", "name", "2 fast", "", "shape", "a.b"])
def test_a_name_that_will_not_do_changes_nothing(editor, files, name):
    with pytest.raises(CardgenError, match="name"):
        editor(FILES).rename(KIND, "fields", "cost", name)
    assert files() == FILES


@pytest.mark.parametrize(
    ("source", "renamed"),
    [
        ("{{ a|max + max(a, b) + max }}", "{{ a|max + max(a, b) + top }}"),
        (
            "{{ a.max }}{{ entry['max'] }}{{ a['max'] }}",
            "{{ a.max }}{{ entry['top'] }}{{ a['max'] }}",
        ),
        (
            "max\r\n {#max#} {%- if max %}\r\n{{f(max=max)}}{%endif%}",
            "max\r\n {#max#} {%- if top %}\r\n{{f(max=top)}}{%endif%}",
        ),
        (
            "{% raw %}{{ max }}{% endraw %}{{ entry.get('max') }}",
            "{% raw %}{{ max }}{% endraw %}{{ entry.get('top') }}",
        ),
    ],
)
def test_only_the_variable_is_renamed(source, renamed):
    assert Variable("max".__eq__, "entry".__eq__).renamed(source, "top") == renamed


def test_a_broken_formula_is_not_guessed_at():
    with pytest.raises(Unclear):
        Variable("max".__eq__, "entry".__eq__).renamed("max +", "top", is_expression=True)


def test_a_kind_is_renamed_in_every_set(editor, files):
    user = editor(FILES)
    assert user.rename(KIND, "", "units", "troops")["at"]["name"] == "troops"
    assert files() == {name: text.replace("units", "troops") for name, text in FILES.items()}


def test_a_field_moves_with_its_comments(editor, files):
    editor(FILES).reorder(KIND, "fields", "cost", 1)
    moved = (
        "      attack: whole number\n      # what it takes to field\n      cost: whole number  #"
    )
    assert moved in files()["set.yaml"]


def test_a_deleted_field_takes_its_values_and_leaves_a_table_s_cells(editor, files):
    user = editor(FILES)
    assert user.users(KIND, "fields", "cost") == {
        "lose": ["The defaults of units", "Knight", "Archer, in More"],
        "users": ["The formula power", "Check 1", "Check 1, in More", "The template unit.html"],
    }
    user.remove(KIND, "fields", "cost")
    assert "cost:" not in files()["set.yaml"]
    assert "Cost: ignore" in files()["more.yaml"]
    assert files()["more.csv"] == FILES["more.csv"]


def test_a_deleted_kind_leaves_a_sound_set(editor):
    user = editor(FILES)
    assert user.users(KIND) == {"lose": ["Knight"], "users": ["The set More"]}
    user.remove(KIND)
    assert (user.errors(), user.form(None)["outline"]["kinds"]) == ([], [])


def test_undo_brings_a_deleted_set_back(editor, files):
    user = editor(FILES)
    assert user.users(None)["users"] == ["The set More"]
    assert user.remove(None)["set"] == "more"
    assert "set.yaml" not in files()
    assert user.travel("undo")["set"] == "set"
    assert files() == FILES
