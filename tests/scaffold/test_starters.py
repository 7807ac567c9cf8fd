import csv
import json
import os
import re
import subprocess
import sysconfig
from pathlib import Path

import jsonschema
import pytest
import yaml

from cardgen.games import GAMES
from cardgen.scaffold import starters
from tests.support import TOKEN_SET, pdf_text, run, write_set

FORMS = pytest.mark.parametrize("form", [(), ("--spreadsheet",)], ids=["yaml", "spreadsheet"])


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def letters(text):
    return re.sub(r"\W", "", text).casefold()


@pytest.mark.slow
@FORMS
@pytest.mark.parametrize("game", GAMES)
def test_a_plain_build_prints_the_starter_alone_with_no_warning(folder, game, form):
    assert run("init", game, *form).code == 0
    assert run("validate", "--strict").code == 0
    code, _, err = run("build")
    assert (code, err) == (0, "")
    (printed,) = {pdf.parent for pdf in folder.glob("output/**/*.pdf")}
    assert printed.name.startswith(f"my-{game}")
    text = letters(" ".join(map(pdf_text, printed.glob("*.pdf"))))
    entries = json.loads(run("stats", "--json").out)
    assert entries
    assert all(letters(entry["name"]) in text for entry in entries)


@pytest.mark.slow
@FORMS
@pytest.mark.parametrize("game", GAMES)
def test_an_editor_finds_the_schema_and_marks_nothing(folder, game, form):
    run("init", game, *form)
    (path,) = folder.glob("content/*.yaml")
    text = path.read_text(encoding="utf-8")
    schema = path.parent / re.match(r"# yaml-language-server: \$schema=(\S+)\n", text)[1]
    assert schema.read_text(encoding="utf-8") == run("schema").out
    jsonschema.validate(yaml.safe_load(text), json.loads(schema.read_bytes()))


@pytest.mark.slow
@pytest.mark.parametrize(("mark", "separator"), [(".", ","), (",", ";")])
@pytest.mark.parametrize("game", GAMES)
def test_the_spreadsheet_suits_excel(folder, monkeypatch, game, mark, separator):
    monkeypatch.setattr(starters, "_decimal_mark", lambda: mark)
    run("init", game, "--spreadsheet")
    data = next(folder.glob("content/*.csv")).read_bytes()
    assert data.startswith(b"\xef\xbb\xbfName" + separator.encode())
    header, row = csv.reader(data.decode().splitlines(), delimiter=separator)
    assert len(header) == len(row)
    formula_or_date = re.compile(r"[=+@-]|\d+[-/:]\d")
    assert not any(map(formula_or_date.match, row))
    assert run("validate", "--quick", "--strict").code == 0


@pytest.mark.process
@pytest.mark.skipif(os.name != "posix", reason="the commands are typed into sh")
@pytest.mark.parametrize(
    ("where", "on_path", "neighbour"),
    [
        (".", True, False),
        ("Pat's $ets", False, False),
        ("./-new", True, False),
        ("content", True, True),
    ],
)
def test_the_printed_commands_work_as_printed(folder, monkeypatch, where, on_path, neighbour):
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts") if on_path else str(folder))
    if neighbour:
        write_set(folder, TOKEN_SET, "content/other.yaml")
    *build, preview = re.findall(r"^  (.*)", run("init", "heroclix", where).out, re.MULTILINE)
    assert preview == build[-1].replace(" build", " preview")
    assert build[-1].startswith("cardgen ") == on_path
    subprocess.run(["/bin/sh", "-ec", "\n".join(build)], check=True, capture_output=True)
    assert {pdf.parent.name for pdf in folder.rglob("*.pdf")} == {"my-heroclix"}


@pytest.mark.parametrize("name", ["my-dnd-table.yaml", "my-dnd-table.csv", "cardgen.schema.json"])
def test_a_clash_stops_every_file(folder, name):
    write_set(folder, "mine", f"content/{name}")
    before = files_in(folder)
    code, out, err = run("init", "dnd", "--spreadsheet")
    assert (code, out, files_in(folder)) == (1, "", before)
    assert name in err


def test_a_link_to_nothing_is_a_clash(folder):
    (folder / "content").mkdir()
    (folder / "content/my-dnd.yaml").symlink_to(folder / "elsewhere.yaml")
    assert (run("init", "dnd").code, files_in(folder)) == (1, {})


def test_starters_share_a_folder_and_its_schema(folder):
    for args in (["dnd"], ["DnD", "--spreadsheet"], ["HeroClix"]):
        assert run("init", *args).code == 0
    assert "Checked 3 sets without layout: 0 errors" in run("validate", "--quick").out


def test_the_schema_of_another_version_is_kept_and_is_no_clash(folder):
    older = json.loads(run("schema").out)
    del older["definitions"]["havokk"]
    path = write_set(folder, json.dumps(older, indent=1), "content/cardgen.schema.json")
    assert run("init", "dnd").code == 0
    assert json.loads(path.read_bytes()) == older


def test_a_failed_write_leaves_no_file(folder, monkeypatch):
    real_open = Path.open

    def full_disk(path, *args, **options):
        if path.suffix == ".json":
            raise OSError(28, "No space left on device")
        return real_open(path, *args, **options)

    monkeypatch.setattr(Path, "open", full_disk)
    code, _, err = run("init", "havokk")
    assert (code, files_in(folder)) == (1, {})
    assert "No space left" in err


@pytest.mark.parametrize("name", ["town", "town/content"])
def test_a_file_where_the_folder_should_be(folder, name):
    write_set(folder, "mine", name)
    code, _, err = run("init", "havokk", "town")
    assert code == 1
    assert "a file is in the way" in err


def test_an_unknown_game_gets_a_suggestion(folder):
    code, _, err = run("init", "heroclicks")
    assert (code, list(folder.iterdir())) == (2, [])
    assert "did you mean `heroclix`?" in err
