"""What is on the paper."""

import json

import pytest

from tests.support import ROOT, font_sizes, page_texts, pdf_text, run, write_set

pytestmark = pytest.mark.slow


def printed(folder, text, *flags):
    ran = run("build", write_set(folder, f"game: havokk\n{text}"), "-o", folder / "out", *flags)
    assert ran.code == 0, ran.err
    return folder / "out/set/cards.pdf"


def short(number):
    return f"{round(number, 1):g}"


def test_the_bundled_party_prints_the_numbers_of_stats(folder):
    party = ROOT / "content/havokk/party.yaml"
    ran = run("build", party, "-o", folder, "--paper", "piece")
    assert ran.code == 0
    assert "warning" not in ran.out + ran.err
    cards = page_texts(folder / "party/cards.pdf")
    stats = json.loads(run("stats", party, "--json").out)
    assert len(stats) == 12
    for row in stats:
        derived = row["derived"]
        card = next(each for each in cards if row["name"] in each)
        for key in ("move", "swim", "reach", "load"):
            assert f"{key.upper()} {short(derived[key])}" in card
        for band in derived["move_by_load"]:
            assert f"≤{band['up_to']:g}%: {band['move']} " in card
        for heights, damage in derived["fall_damage"].items():
            assert f"{heights.replace('-', '–')}: {damage} HP" in card
        for each in derived["holds"]:
            assert not each["load"] or f"{short(each['load'])}%)" in card
        assert "suggested" in card
    assert min(font_sizes(folder / "party/cards.pdf")) >= 6


def test_item_cards_print_the_numbers_of_stats(folder):
    items = "items: [{name: Chest, weight: 66 lb}, {name: Boat, size: large}]"
    text = pdf_text(printed(folder, items))
    stats = json.loads(run("stats", folder / "set.yaml", "--json").out)
    chest, boat = (row["derived"] for row in stats)
    for band in chest["body_weight"]:
        assert f" {band['at_least']:g} lb or more" in text
    assert text.count("Too heavy") == len(boat["too_heavy_for"]) == 2
    for carrier, low in (("medium", 75), ("large", 50), ("colossal", 25)):
        assert f"{carrier.upper()} {low}–{boat['load'][carrier]:g} Move ½" in text


@pytest.mark.parametrize(
    ("weight", "shown"), [("20.04%", "20.04%"), ("99.96%", "99.96%"), ("33.34%", "33.3%")]
)
def test_rounding_never_moves_a_load_onto_the_edge_of_a_band(folder, weight, shown):
    source = f"items: [{{name: Sack, weight: {weight}, copies: 0}}]\n"
    source += "characters: [{name: Ada, size: small, hp: 9, carries: [Sack]}]"
    assert f"LOAD {shown}" in pdf_text(printed(folder, source))


@pytest.mark.parametrize(("language", "marker"), [("en", "SUGGESTED"), ("es", "SUGERIDO")])
def test_the_reminders_and_the_standard_page(folder, language, marker):
    rules = ("movement", "falling", "size", "line-of-sight", "encumbrance")
    pdf = printed(folder, f"reminders: {[{'rule': rule} for rule in rules]}", "--lang", language)
    text = pdf_text(pdf)
    assert "0–5 5–25 50–75 75–100" in text
    assert text.count(marker) == 2
    assert "$" not in text
    (page,) = page_texts(pdf.with_name("tables.pdf"))
    assert marker in page
    assert "25–75" in page


def test_nine_bands_and_long_weights_fit(folder):
    bands = [{"up_to": f"{12.5 * step}%", "move": f"{105 - 10 * step}%"} for step in range(1, 10)]
    source = f"encumbrance: [{{name: Fine, bands: {bands}}}]\n"
    source += "items: [{name: Anvil, weight: 1250-4999.5 lb, table: Fine}]\n"
    source += "characters: [{name: Ada, size: small, hp: 9999, move: 99, table: Fine}]"
    pdf = printed(folder, source, "--lang", "es")
    text = pdf_text(pdf)
    assert "1250–4999,5 lb" in text
    assert "≤112,5 %: 15" in text
    assert ">112,5 %" in pdf_text(pdf.with_name("tables.pdf"))
    assert "sugerido" not in text.lower()
    assert min(font_sizes(pdf)) >= 6
