"""A set's own kind or field hides an optional built-in one of its name."""

import cardgen
from tests.support import write_set


def load(text):
    (loaded,) = cardgen.load(write_set(".", text))
    return loaded


def test_a_kind_hides_a_built_in_key():
    loaded = load("custom: {defaults: {fields: {cost: number}}}\ndefaults: [{name: A, cost: 2}]")
    assert [(each.section, each.fields["cost"]) for each in loaded.entries] == [("defaults", 2)]


def test_a_declared_field_hides_a_built_in_field():
    loaded = load(
        "custom: {lenses: {fields: {Zoom: line}}}\nlenses: [{name: A, art: 🔭, zoom: far}]"
    )
    assert loaded.entries[0].fields["zoom"] == "far"
    assert cardgen.validate("set.yaml") == []


def test_an_added_field_hides_an_optional_field_of_the_game():
    loaded = load("""
        game: heroscape
        extend: {objects: {fields: {hit zone: line, color: line}}}
        objects: [{name: Cart, life: 3, defense: 2, hit zone: wheels, color: plaid}]
    """)
    fields = loaded.entries[0].fields
    assert (fields["hit_zone"], fields["color"]) == ("wheels", "plaid")


def test_a_rule_that_needs_a_hidden_section_says_so():
    text = """
        game: havokk
        custom: {items: {fields: {text: text}}}
        items: [{name: Sack}]
        characters: [{name: Porter, size: medium, hp: 10, carries: [Sack]}]
    """
    (fault,) = cardgen.validate(write_set(".", text), quick=True)
    assert fault.code == "unknown-reference" and "hides" in fault.hint
