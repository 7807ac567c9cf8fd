"""Signed numbers, pictures, and entries with no name."""

import json

import openpyxl
import pytest
from PIL import Image

from tests.support import pdf_text, raster, run, write_set

WARES = """
custom:
  wares: {%s fields: {bonus: whole number, edge: number, steps: list of whole numbers}}
wares:
  - {name: Lamp, bonus: +2, edge: +1.5, steps: [+1, 4, -3]}
"""
PIPS = "custom:\n  pips: {fields: {rank: whole number, suit: line}}\npips:"


def printed(folder, text):
    ran = run("build", write_set(folder, text))
    assert (ran.code, ran.err) == (0, "")
    return pdf_text(folder / "output/set/cards.pdf")


def stats(folder, text):
    return json.loads(run("stats", "--json", write_set(folder, text)).out)


def test_a_typed_plus_prints_and_is_still_a_number(folder):
    text = printed(folder, WARES % "")
    assert [each for each in ("+2", "+1.5", "+1 · 4 · −3") if each not in text] == []
    fields = stats(folder, WARES % "")[0]["fields"]
    assert (fields["bonus"], fields["edge"], fields["steps"]) == (2, 1.5, [1, 4, -3])
    assert "+2" not in printed(
        folder, (WARES % "").replace("+2", "2")
    )  # the cache tells them apart


@pytest.mark.slow
@pytest.mark.parametrize(
    ("template", "expected"),
    [
        ("{{ bonus }} {{ edge }} {{ entry.bonus }} {{ bonus * 3 }}", "[+2 +1.5 +2 6]"),
        ("+{{ bonus }}", "[+2]"),
        ("{% if bonus > 0 %}+{% endif %}{{ steps[0] }}", "[+1]"),
        ("{{ '+' ~ bonus }}", "[+2]"),
        ("{{ '%+d' % bonus }}", "[+2]"),
    ],
)
def test_a_template_prints_one_plus(folder, template, expected):
    write_set(folder, f'<p style="margin: 30pt">[{template}]</p>', "templates/w.html")
    assert expected in printed(folder, WARES % "template: w.html,")


@pytest.mark.slow
def test_a_workbook_that_shows_a_plus_prints_it(folder):
    book = openpyxl.Workbook()
    book.active.append(["Rank"])
    book.active.append([7])
    book.active["A2"].number_format = "+0;-0;0"
    book.save(folder / "p.xlsx")
    assert "+7" in printed(folder, f"{PIPS} p.xlsx")


@pytest.mark.slow
@pytest.mark.parametrize("src", [None, "{{ badge }}", "{{ badge.src(2) }}", "{{ picture(badge) }}"])
def test_a_picture_field_is_shown_and_follows_its_file(folder, src):
    template = "template: w.html, " if src else ""
    write_set(folder, f'<img src="{src}" style="width: 90pt; height: 90pt">', "templates/w.html")
    text = f"custom: {{wares: {{{template}fields: {{badge: picture}}}}}}\nwares: [badge: b.png]"
    for color in ((255, 0, 255), (0, 255, 0)):
        Image.new("RGB", (600, 600), color).save(folder / "b.png")
        printed(folder, text)
        colors = raster(folder / "output/set/cards.pdf", dpi=72).getcolors(10**6)
        assert sum(count for count, each in colors if each == color) > 500


def test_a_missing_picture_is_reported_at_its_field(folder):
    text = "custom: {wares: {fields: {badge: picture}}}\nwares:\n  - name: A\n    badge: no.png"
    ran = run("validate", "--quick", write_set(folder, text))
    assert "set.yaml:4:12: error" in ran.out + ran.err


def test_rows_need_no_name(folder):
    (folder / "p.csv").write_text("Rank,Suit\n2,Moons\n3,Suns\n")
    assert all(each in printed(folder, f"{PIPS} p.csv") for each in ("PIPS", "Moons", "Suns"))
    found = [(each["name"], each["fields"]["name"]) for each in stats(folder, f"{PIPS} p.csv")]
    assert found == [("2 Moons", None), ("3 Suns", None)]


def test_a_name_that_only_some_lack_is_a_warning(folder):
    text = f"{PIPS}\n  - {{name: Ace, rank: 1}}\n  - {{rank: 2}}"
    ran = run("validate", "--quick", write_set(folder, text))
    assert ran.code == 0
    assert "set.yaml:5:5: warning: this entry has no `name`" in ran.out + ran.err
