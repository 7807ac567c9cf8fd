"""The bundled layouts, as they are named and as they are copied for other fields."""

import pytest
import yaml

import cardgen
from cardgen.assets.folders import TEMPLATES
from cardgen.checking.starts import Column, starts_for
from cardgen.model.pieces import CARD_SIZES, TOKEN, Shape
from tests.support import pdf_text, run, write_set

POKER = CARD_SIZES["poker"]
ON_ITS_SIDE = Shape(POKER.height, POKER.width)
COLUMNS = [
    Column("might", "Might", "number"),
    Column("price", "Price", "number"),
    Column("wits", "Wits", "number"),
    Column("school", "School", "text"),
    Column("oath", "It's *sworn*", "long"),
]


def test_every_bundled_layout_is_offered_for_some_piece():
    starts = [each for shape in (POKER, ON_ITS_SIDE, TOKEN) for each in starts_for([], shape)]
    names = [each.name for each in (*starts, *starts_for([], POKER, back=True))]
    assert sorted(names) == sorted(each.stem for each in (TEMPLATES / "layouts").glob("*.yaml"))


@pytest.mark.slow
def test_every_bundled_layout_draws_an_entry_that_has_only_a_name(folder):
    sizes = {"event": "poker landscape", "index-card": "5x3in"}
    document = {"custom": {}}
    for number, path in enumerate((TEMPLATES / "layouts").glob("*.yaml")):
        kind = (
            {"shape": "token"} if path.stem == "token" else {"size": sizes.get(path.stem, "poker")}
        )
        document["custom"][f"kind{number}"] = kind
        document[f"kind{number}"] = [{"name": f"Moth {number}", "layout": path.stem}]
    assert list(cardgen.validate(write_set(folder, yaml.safe_dump(document)), jobs=1)) == []


@pytest.mark.slow
def test_the_best_start_prints_each_field_and_hides_the_labels_of_empty_ones(folder):
    best = starts_for(COLUMNS, POKER)[0]
    assert (best.name, best.holds_all) == ("creature", True)
    fields = dict.fromkeys(("might", "price", "wits"), "whole number")
    document = {
        "custom": {"cards": {"fields": fields | {"school": "line", "oath": "text"}}},
        "layouts": {"mine": best.written},
        "defaults": {"cards": {"layout": "mine"}},
        "cards": [{"name": "Moth", "might": 0, "price": 17, "school": "Dusk", "oath": "Fly."}],
    }
    ran = run("build", write_set(folder, yaml.safe_dump(document, sort_keys=False)))
    assert ran.code == 0, ran.err
    words = pdf_text(folder / "output/set/cards.pdf").split()
    assert {"Moth", "0", "Might", "17", "Price", "Dusk", "sworn:", "Fly."} <= set(words)
    assert "Wits" not in words
