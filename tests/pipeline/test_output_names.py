"""Nothing in a set, or in its name, steers output out of its folder."""

import json
from hashlib import sha256
from pathlib import Path

import pytest

from tests.support import TOKEN_SET, not_on_windows, run, write_set

pytestmark = pytest.mark.usefixtures("folder")


def pdfs():
    return [path.as_posix() for path in Path().rglob("*.pdf")]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["../../a", "..\\..\\a", "C:a", "..", "CON"])
def test_titles_names_and_ids_name_no_file(name):
    entry = f"innocents: [{{name: '{name}', id: '{name}', evasion: 4}}]"
    write_set("sets", f"game: heroclix\ntitle: '{name}'\n{entry}")
    assert run("build", "sets", "-o", "a/b/out").code == 0
    assert pdfs() == ["a/b/out/set/tokens.pdf"]


@pytest.mark.slow
@pytest.mark.parametrize(
    "name",
    [
        "...yaml",
        "..yaml",
        ".. .yaml",
        pytest.param("..\\..\\a.yaml", marks=not_on_windows("such name")),
    ],
)
def test_a_file_name_cannot_climb(name):
    assert run("build", write_set("sets", TOKEN_SET, name), "-o", "a/out").code == 0
    assert [Path(pdf).parent.parent for pdf in pdfs()] == [Path("a/out")]


@pytest.mark.parametrize("link", ["set", ".cardgen"])
def test_a_linked_folder_in_the_output_is_not_followed(link):
    Path("private").mkdir()
    Path("output").mkdir()
    Path("output", link).symlink_to(Path("../private"))
    ran = run("build", write_set("sets", TOKEN_SET))
    assert (ran.code, list(Path("private").iterdir())) == (1, [])
    assert "leads out of the output folder" in ran.err


def test_a_linked_file_is_replaced_and_not_written_through():
    Path("diary").write_text("mine")
    Path("output/set").mkdir(parents=True)
    Path("output/set/tokens.pdf").symlink_to(Path("../../diary"))
    assert run("build", write_set("sets", TOKEN_SET)).code == 0
    assert Path("diary").read_text() == "mine"


def test_a_forged_record_removes_nothing_outside(folder):
    Path("diary").write_text("mine")
    run("build", write_set("sets", TOKEN_SET))
    Path("output/up").symlink_to("..")
    (path,) = Path("output/.cardgen").glob("*.json")
    names = ["../diary", "set/../../diary", "up/diary", str(folder / "diary")]
    forged = {"files": dict.fromkeys(names, sha256(b"mine").hexdigest())}
    path.write_text(json.dumps(json.loads(path.read_text()) | forged))
    assert run("build", "sets").code == 0
    assert Path("diary").exists()


def test_records_behind_a_link_are_not_removed():
    write_set("sets", TOKEN_SET)
    run("build", "sets", "-o", "other")
    Path("sets/set.yaml").unlink()
    write_set("sets", TOKEN_SET, "new.yaml")
    Path("output").mkdir()
    Path("output/.cardgen").symlink_to(Path("../other/.cardgen"))
    run("build", "sets")
    assert len(list(Path("other/.cardgen").glob("*.json"))) == 1
