"""A set reads only within its PATH and the folders given to --allow."""

from pathlib import Path

import pytest
from PIL import Image

from tests.toy_game import codes, faults_in, open_set, read, write

SET = "mine/zoo.yaml"


@pytest.fixture(autouse=True)
def folders(folder):
    for folder in ("mine", "mine-too"):
        write(f"{folder}/base.yaml", "pets: [{name: Rex, legs: 4, art: art/rex.png}]")
        Path(folder, "art").mkdir()
        Image.new("RGB", (4, 4)).save(f"{folder}/art/rex.png")
    Path("mine/link.png").symlink_to(Path("../mine-too/art/rex.png"))
    Path("mine/link.yaml").symlink_to(Path("../mine-too/base.yaml"))
    Path("mine/linked").symlink_to(Path("../mine-too"))


def with_art(art):
    return f"signs: [{{name: A, art: '{art}'}}]"


LEAVING = [
    with_art("../mine-too/art/rex.png"),
    with_art("..\\mine-too\\art\\rex.png"),
    with_art("link.png"),
    with_art("linked/art/rex.png"),
    "use: [../mine-too/base.yaml]",
    "use: [link.yaml]",
    "use: [linked/base.yaml]",
]


@pytest.mark.parametrize("text", LEAVING)
def test_leaving_the_folder_takes_allow(text):
    (fault,) = faults_in(text, SET)
    assert (fault.code, fault.line) == ("outside-folder", 2)
    assert "--allow" in fault.hint
    assert faults_in(text, SET, allow=["mine-too"]) == []


def test_an_absolute_path_is_confined_too():
    assert codes(faults_in(with_art(Path("mine-too/art/rex.png").resolve()), SET)) == [
        "outside-folder"
    ]


def test_a_refusal_does_not_tell_whether_the_file_exists():
    assert codes(faults_in(with_art("../mine-too/none.png"), SET)) == ["outside-folder"]


def test_a_web_address_is_refused():
    (fault,) = faults_in(with_art("https://example.invalid/a.png"), SET)
    assert "fetches nothing" in fault.message


def test_a_set_found_in_a_folder_may_not_be_a_link_out_of_it():
    Path("sets").mkdir()
    Path("sets/zoo.yaml").symlink_to(Path("../mine/base.yaml"))
    assert codes(open_set("sets")[1]) == ["outside-folder"]


def test_the_folder_itself_may_be_a_link():
    card_set, faults = open_set("mine/linked/base.yaml")
    assert faults == []
    assert card_set.records[0].art.files == (Path("mine-too/art/rex.png").resolve(),)


def test_borrowed_art_is_found_from_the_set_that_names_it():
    card_set = read("use: [mine/base.yaml]\npets: [{from: Rex, focus: top left}]")
    art = card_set.records[0].art
    assert (art.files, art.focus) == ((Path("mine/art/rex.png").resolve(),), (0, 0))


@pytest.mark.parametrize(("art", "names"), [("🚌", ["1F68C"]), ("🐕 🦴", ["1F415", "1F9B4"])])
def test_emoji_are_stock_art(art, names):
    assert [file.stem for file in read(with_art(art)).records[0].art.files] == names


@pytest.mark.parametrize(
    ("art", "code"),
    [
        ("bus", "bad-art"),
        ("🚌🚌🚌", "bad-art"),
        ("base.yaml", "bad-art"),
        ("art/", "missing-file"),
        ("art/rexx.png", "missing-file"),
        ("loop.png", "missing-file"),
    ],
)
def test_art_that_is_no_picture(art, code):
    Path("mine/loop.png").symlink_to("loop.png")
    (fault,) = faults_in(with_art(art), SET)
    assert (fault.code, fault.line, fault.column) == (code, 2, 24)
    assert "did you mean `loop.png`" not in (fault.hint or "")
