"""Derived values and added fields on the printed card."""

import pytest

from tests.support import pdf_text, run, write_set

UNITS = """
custom:
  units:
    fields: {attack: number, bonus: number, school: line}
    derived:
      third: {value: attack / 3, label: A third}
      boosted: attack + bonus
      secret: {value: 77, show: false}
      motto: school ~ ' <b>**x**'
units: [{name: Knight, attack: 8, school: Fire%s}]
"""
HERO = """
game: heroscape
extend:
  characters: {fields: {wave: whole number, errata: text}, derived: {per life: points / life}%s}
characters:
  - {name: Warden, points: 70, life: 4, move: 5, range: 1, attack: 3, defense: 3, size: medium,
     height: 5, wave: 31, errata: Lost its wings.%s}
"""


def printed(folder, text):
    ran = run("build", write_set(folder, text), "-o", folder / "out")
    assert (ran.code, ran.err) == (0, "")
    return folder / "out" / "set" / "cards.pdf"


def test_values_join_the_panel_as_text_in_the_sets_language(folder):
    text = pdf_text(printed(folder, "language: es" + UNITS % ""))
    assert ("School A third Motto" in text, "Fire 2,67 Fire <b>**x**" in text) == (True, True)
    assert ("Boosted" in text, "77" in text) == (False, False)


def test_show_derived_drops_the_values_and_keeps_the_fields(folder):
    text = pdf_text(printed(folder, UNITS % ", show_derived: false"))
    assert ("Fire" in text, "third" in text) == (True, False)


@pytest.mark.slow
def test_the_most_values_run_on_to_further_cards(folder):
    values = ", ".join(f"v{n}: {n + 100}" for n in range(50))
    text = f"custom: {{units: {{derived: {{{values}}}}}}}\nunits: [{{name: Knight}}]"
    run("build", write_set(folder, text), "-o", folder / "out")
    words = pdf_text(folder / "out" / "set" / "cards.pdf")
    assert [n for n in range(50) if str(n + 100) not in words.split()] == []


def test_each_card_of_a_built_in_section_prints_what_is_added(folder):
    text = pdf_text(printed(folder, HERO % ("", ", pieces: [card, army-card]")))
    added = ("Errata. Lost its wings.", "Wave Per life", "31 17.5")
    assert [text.count(each) for each in added] == [2, 2, 2]


def test_a_template_gets_what_is_added_by_name(folder):
    html = '{% extends "shared/card.html" %}{% set subtitle = "W" ~ wave ~ "/" ~ per_life %}'
    write_set(folder, html, "templates/league.html")
    write_set(folder, '{% include "shared/card.css" %}', "templates/league.css")
    assert "W31/17.5" in pdf_text(printed(folder, HERO % (", template: league.html", "")))
