"""The manual's toy game, added to a copy of the project by writing only the files that it gives."""

import json
import re
import shutil

import jsonschema
import pytest

from tests.docs.pages import DOCS
from tests.support import ROOT, pdf_text, run_process, write_set

FILE = re.compile(r"^`(cardgen/\S+)`:\n\n```\w+\n(.*?)^```$", re.DOTALL | re.MULTILINE)
GAME = "cardgen/games/joust"


@pytest.fixture
def project(tmp_path):
    copy = tmp_path / "project"
    for name in ("cardgen", "templates", "content"):
        shutil.copytree(ROOT / name, copy / name)
    for name, text in FILE.findall(
        (DOCS / "maintainers/adding-a-game.md").read_text(encoding="utf-8")
    ):
        assert not (copy / name).exists()
        write_set(copy, text, name)
    return copy


@pytest.fixture
def cardgen(project, deck):
    """Runs the copy in an empty folder, and expects an exit code."""

    def run(*args, code=0):
        ran = run_process(*args, env={"PYTHONPATH": str(project), "COLUMNS": "200"})
        assert ran.code == code, ran.err
        return ran

    return run


def test_its_starter_is_checked_derived_and_printed(cardgen):
    cardgen("init", "joust")
    cardgen("validate", "--strict")
    (knight,) = json.loads(cardgen("stats", "--json").out)
    assert (knight["name"], knight["derived"]) == ("Sir Kay", {"speed": 5})
    cardgen("build", "--lang", "es")  # which it lacks, so its own label stays English
    words = re.findall(r"\w+", pdf_text("output/my-joust/cards.pdf").lower())
    assert {"sir", "kay", "gallop", "5", "joust", "imprime"} <= set(words)


def test_its_rule_is_reported_on_its_line(cardgen):
    write_set(".", "game: joust\nknights:\n- {name: Kay, armour: 7}\n- {name: Bors, armour: 8}\n")
    faults = json.loads(cardgen("validate", "set.yaml", "--quick", "--json").out)
    assert [(fault["code"], fault["line"]) for fault in faults] == [("too-heavy", 4)]


def test_it_reads_spreadsheets(cardgen):
    cardgen("init", "joust", "--spreadsheet")
    table = "content/my-joust-table.csv"
    for args in ((), (table, "--as", "joust.knights")):
        (knight,) = json.loads(cardgen("stats", *args, "--json").out)
        assert (knight["name"], knight["derived"]) == ("Sir Bors", {"speed": 2})


def test_the_schema_the_help_and_the_hints_know_it(cardgen):
    schema = jsonschema.Draft7Validator(json.loads(cardgen("schema").out))
    assert schema.is_valid({"game": "joust", "knights": [{"name": "Kay", "armour": 3}]})
    assert not schema.is_valid({"game": "joust", "knights": [{"name": "Kay", "zzz": 3}]})
    assert "joust" in cardgen("init", "--help").out
    assert "joust" in cardgen("validate", write_set(".", "title: Lists\n"), code=1).out


@pytest.mark.parametrize(
    ("removed", "command", "named"),
    [
        ("languages/en.yaml", ("build", "set.yaml"), ("`joust.speed`", "languages/en.yaml")),
        ("starter.yaml", ("init", "joust"), ("starter.yaml",)),
        ("starter.knights.csv", ("init", "joust", "--spreadsheet"), ("starter.SECTION.csv",)),
    ],
)
def test_what_is_missing_is_named_with_its_file(project, cardgen, removed, command, named):
    shutil.copy(project / GAME / "starter.yaml", "set.yaml")
    (project / GAME / removed).unlink()
    message = cardgen(*command, code=1).err.replace("\\", "/")
    assert all(each in message for each in (GAME, *named))
    assert "Traceback" not in message
