"""The manual's examples, run as a reader would run them."""

import os
import re
import shlex
from pathlib import Path

import pytest
import typer

import cardgen
from cardgen.cli.app import app
from tests.docs.pages import DOCS, PAGES, README, blocks
from tests.support import TOKEN_SET, pdf_text, run, write_set
from tools import gallery


def examples(*languages, where=lambda text: True):
    found = [each for page in PAGES for each in blocks(page, *languages) if where(each.text)]
    return pytest.mark.parametrize("block", found, ids=lambda block: block.place)


def is_whole_set(text):
    """The example game's starter needs that game, and has a test of its own."""
    return re.search(r"^(game|custom|use):", text, re.MULTILINE) and "game: joust" not in text


def commands(text):
    lines = (line.removeprefix("$ ") for line in text.splitlines())
    return [
        shlex.split(line, comments=True) for line in lines if re.match("(cardgen|cd|mkdir) ", line)
    ]


@examples("yaml", where=is_whole_set)
def test_every_whole_set_validates(folder, block):
    faults = cardgen.validate(write_set(folder, block.text))
    # An example may name a picture or a spreadsheet that only its reader has.
    own_files = [f for f in faults if f.code == "missing-file" and "cardgen:" not in f.source]
    assert [str(fault) for fault in faults if fault not in own_files] == []


@examples("python")
def test_every_python_example_runs(folder, block):
    write_set(folder, TOKEN_SET, "town.yaml")
    exec(block.text, {"__name__": "example"})


@examples("sh", "console", where=commands)
def test_every_command_exists_with_its_options(block):
    known = typer.main.get_command(app).commands
    for program, name, *args in commands(block.text):
        if program == "cardgen":
            options = {f for each in known[name].params for f in each.opts + each.secondary_opts}
            assert {arg for arg in args if arg.startswith("-")} <= options


def follow(page, folder, set_file=None):
    """Type each command and save each set. Installing and the browser have their own tests."""
    (folder / "clone").mkdir()
    os.chdir(folder / "clone")
    for block in blocks(page, "sh", "console", "yaml"):
        if block.language == "yaml":
            write_set(set_file.parent, block.text, set_file.name)
        for program, *args in commands(block.text):
            if program != "cardgen":
                {"cd": os.chdir, "mkdir": os.mkdir}[program](*args)
            elif args[0] not in ("preview", "edit"):
                code, out, err = run(*args)
                assert (code, err) == (0, "")
                if block.language == "console":
                    assert out.replace(os.sep, "/") == block.text.split("\n", 1)[1]


def test_the_readme_ends_in_printed_pieces(folder):
    follow(README, folder)
    assert "NIGHT PORTER" in pdf_text(folder / "my-cards/output/my-heroclix/cards.pdf")


def test_the_tutorial_ends_in_a_token_of_ones_own(folder):
    tutorial, path = DOCS / "start/tutorial.md", Path("content/harbour-district.yaml")
    follow(tutorial, folder, path)
    tokens = pdf_text(folder / "harbour/output/harbour-district/tokens.pdf")
    assert tokens.replace(" ", "").count("FERRYCAPTAIN") == 3

    path.write_bytes(path.read_bytes().replace(b"evasion", b"evasoin"))
    (message,) = blocks(tutorial, "text")
    assert message.text in run("build").err.replace(os.sep, "/")


@pytest.mark.slow
def test_the_game_night_ends_in_every_file_that_it_names(folder):
    page = DOCS / "how-to/game-night.md"
    follow(page, folder, Path("content/rematch.yaml"))
    named = set(re.findall(r"`(\w+\.pdf)`", page.read_text(encoding="utf-8")))
    assert {each.name for each in Path("output/heroclix/game-night").glob("*.pdf")} == named
    (lounge,) = Path("lounge").rglob("*.pdf")
    assert "Cellar" in pdf_text(lounge) and "Foyer" not in pdf_text(lounge)
    assert "Baron Bilge" in pdf_text(Path("output/rematch/scenarios.pdf"))


def test_the_gallery_draws_a_piece_with_its_corners_cut():
    card = gallery.bundled("dnd", "heroes:maud-ironbough")
    assert card.width / card.height == pytest.approx(2.5 / 3.5, abs=0.005)
    assert [card.getpixel(at)[3] for at in ((0, 0), (card.width // 2, 0))] == [0, 255]
