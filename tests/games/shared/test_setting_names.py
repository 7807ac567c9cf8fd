"""A setting's other names, at the top of a set."""

import pytest


@pytest.mark.parametrize("key", ["ruleset", "Throwing"])
def test_a_setting_goes_by_its_other_names(open_set, key):
    card_set, faults = open_set(f"{key}: draft", "heroscape")
    assert faults == []
    assert card_set.settings.rules == "draft"


def test_two_names_for_one_setting_are_a_fault(open_set):
    _, faults = open_set("rules: draft\nruleset: classic", "heroscape")
    assert [(fault.code, fault.line) for fault in faults] == [("duplicate-key", 2)]


@pytest.mark.parametrize(
    ("game", "name"), [("dnd", "dados"), ("heroscape", "throwing"), ("havokk", "table")]
)
def test_a_kind_of_that_name_wins(open_set, game, name):
    text = f"custom: {{{name}: {{fields: {{text: text}}}}}}\n{name}: [{{name: Own}}]"
    card_set, faults = open_set(text, game)
    assert faults == []
    assert [(each.section.name, each.name) for each in card_set.records] == [(name, "Own")]
