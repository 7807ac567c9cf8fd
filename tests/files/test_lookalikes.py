"""A name that looks the same as one file, and bare names in an `art_folder`."""

import pytest
from PIL import Image

import cardgen
from cardgen.files.access import confine_written
from cardgen.model.diagnostics import Fault
from tests.support import write_set


def picture(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (600, 600), "teal").save(path)
    return path


@pytest.mark.parametrize(
    ("stored", "written"),
    [
        ("art/Shot 1\u202fPM.png", "Art\\shot 1 PM.PNG"),
        ("cafe\u0301/owl.png", "caf\u00e9/owl.png"),
        ("Ann’s cat – old.png", "Ann's cat - old.png"),
    ],
)
def test_a_lookalike_is_the_file(tmp_path, stored, written):
    path = picture(tmp_path / stored)
    assert confine_written(written, tmp_path, [tmp_path]).samefile(path)


def test_several_lookalikes_are_a_fault_unless_one_is_exact(tmp_path):
    first, _ = picture(tmp_path / "a–b.png"), picture(tmp_path / "a—b.png")
    assert confine_written(first.name, tmp_path, [tmp_path]) == first
    with pytest.raises(Fault, match="could be"):
        confine_written("a-b.png", tmp_path, [tmp_path])


def test_a_lookalike_stays_within_the_folders(tmp_path):
    (inside := tmp_path / "set").mkdir()
    (inside / "a–b.png").symlink_to(picture(tmp_path / "other.png"))
    with pytest.raises(Fault, match="outside"):
        confine_written("a-b.png", inside, [inside])


def faults(folder, art, settings=""):
    picture(folder / "photos/St. Elmo.jpg")
    write_set(folder, f"Name,Evasion,Art\nElmo,4,{art}\n", "data/folk.csv")
    path = write_set(folder, f"game: heroclix\ninnocents: {{file: data/folk.csv{settings}}}")
    return cardgen.validate(path, quick=True)


@pytest.mark.parametrize("art", ["St. Elmo.jpg", "st. elmo", "../photos/St. Elmo.jpg", "🐈"])
def test_art_folder_finds_a_name(tmp_path, art):
    assert faults(tmp_path, art, ", art_folder: Photos") == []


@pytest.mark.parametrize(("folder", "code"), [("gone", "missing-file"), ("..", "outside-folder")])
def test_a_wrong_art_folder_is_told_once(tmp_path, folder, code):
    (fault,) = faults(tmp_path, "St. Elmo", f", art_folder: {folder}")
    assert (fault.code, fault.file[-8:]) == (code, "set.yaml")


def test_a_name_with_two_endings_is_a_fault(tmp_path):
    picture(tmp_path / "photos/St. Elmo.png")
    (fault,) = faults(tmp_path, "St. Elmo", ", art_folder: photos")
    assert fault.code == "ambiguous-file"


def test_the_hint_gives_the_path_that_works(tmp_path):
    (fault,) = faults(tmp_path, "St. Elmo.jpg")
    assert "`../photos/St. Elmo.jpg`" in fault.hint
