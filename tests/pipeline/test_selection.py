"""`--only`, with commas between its ids and within them."""

from pathlib import Path

import pytest

import cardgen
from tests.formats.exports import read_json
from tests.support import run, write_set

NAMES = ("Fire", "Giant", "Fire Giant", "Smith", "Smith, John", "John", "Old Ben")


@pytest.fixture(autouse=True)
def town(folder):
    entries = "".join(f"  - name: {name}\n    evasion: 4\n" for name in NAMES)
    write_set(folder, f"game: heroclix\ninnocents:\n{entries}", "content/town.yaml")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("only", "names"),
    [
        ("fire,giant", {"Fire", "Giant"}),
        (" Fire Giant, john,", {"Fire Giant", "John"}),
        (["fire,smith", "giant"], {"Fire", "Smith", "Giant"}),
        ("Smith, John", {"Smith, John"}),
        ("fire,Smith, John,giant", {"Fire", "Smith, John", "Giant"}),
        ("john,smith", {"John", "Smith"}),
        (["smith", "john"], {"John", "Smith"}),
        ("old,ben", {"Old Ben"}),
    ],
)
def test_commas_part_ids_unless_an_entry_holds_them(only, names):
    cardgen.export(to="png", dpi=30, only=only)
    pieces = read_json("output/town/png-only/manifest.json")["pieces"]
    assert {each["name"] for each in pieces} == names


def test_the_ids_may_be_in_different_sets(folder):
    write_set(folder, "game: heroclix\ninnocents: [{name: Cook, evasion: 4}]", "content/inn.yaml")
    assert run("build", "--only", "cook,fire").code == 0
    assert {pdf.parent.name for pdf in Path("output").rglob("only-tokens.pdf")} == {"inn", "town"}


@pytest.mark.parametrize(("only", "named"), [("fire,gaint", "`gaint`"), (",", "`,`")])
def test_an_unknown_id_is_named(only, named):
    ran = run("build", "--only", only)
    assert ran.code == 2
    assert f"no entry has the id {named}" in ran.err
