"""A stranger's file writes nothing outside its new folder, and nothing at all if it is refused."""

import struct
import warnings
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

import pytest

import cardgen
from cardgen.model import limits

SET = ("set.yaml", "game: dnd\n")


def zipped(*entries, method=ZIP_DEFLATED):
    with warnings.catch_warnings(action="ignore"), ZipFile("sent.zip", "w", method) as archive:
        for name, data in entries:
            archive.writestr(name, data)
    return Path("sent.zip")


def with_mode(name, mode):
    entry = ZipInfo(name)
    entry.external_attr = mode << 16
    return entry


def refusal(file):
    before = sorted(Path().rglob("*"))
    with pytest.raises(cardgen.CardgenError) as caught:
        cardgen.unpack(file, folder="new/inner")
    assert sorted(Path().rglob("*")) == before
    return str(caught.value)


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["../a.png"], "outside"),
        (["art\\..\\..\\a.png"], "outside"),
        (["/a.png"], "outside"),
        (["C:a.png"], "outside"),
        (["art/NUL.png"], "Windows"),
        (["a.png:stream"], "Windows"),
        ([".. /a.png", "art./a.png"], "Windows"),
        (["Art/a.png", "art/b.png"], "one name"),
        (["\u00e9.png", "e\u0301.png"], "one name"),
        (["./set.yaml"], "twice"),
        (["set.yaml/a.png"], "twice"),
        (["a/" * 16 + "a.png"], "deeper"),
        ([with_mode("a.png", 0o120777)], "link"),
        ([with_mode("a.png", 0o020666)], "device"),
    ],
)
def test_a_bad_name_refuses_the_whole_file(folder, names, cause):
    assert cause in refusal(zipped(SET, *((name, "x") for name in names)))


@pytest.mark.parametrize(
    ("offset", "value", "cause"),
    [(24, 10, "damaged"), (24, 9000, "damaged"), (24, 2**31, "512 MB"), (8, 1, "password")],
)
def test_an_index_that_lies_or_is_locked(folder, offset, value, cause):
    data = bytearray(zipped(SET, ("z.png", "x" * 5000)).read_bytes())
    struct.pack_into("<I", data, data.rindex(b"PK\1\2") + offset, value)
    Path("sent.zip").write_bytes(data)
    assert cause in refusal("sent.zip")


def test_foreign_damaged_and_outsize_files(folder, monkeypatch):
    assert "holds no set" in refusal(zipped(("photo.png", "x")))
    assert "unusual way" in refusal(zipped(SET, method=ZIP_BZIP2))
    Path("cut.zip").write_bytes(zipped(SET).read_bytes()[:-30])
    assert "damaged" in refusal("cut.zip")
    Path("a.pdf").write_text("%PDF")
    assert "is no pack" in refusal("a.pdf")
    monkeypatch.setattr(limits, "PACK_FILES", 3)
    assert "limit of 3 files" in refusal(zipped(SET, ("a/b/c.png", "x")))


def test_a_folder_zipped_by_hand_opens_without_programs_or_wider_settings(folder):
    settings = 'paper = "a4"\nallow = ["."]\n[build]\nOutput = "art"\nlabels = "../x.yaml"\n'
    file = zipped(
        (with_mode("Mine/set.yaml", 0o104755), SET[1]),
        ("Mine\\art\\a.png", "x"),
        ("Mine/cardgen.toml", settings),
        ("Mine/start.bat", "x"),
        ("Mine/.vscode/tasks.json", "{}"),
        ("__MACOSX/Mine/._set.yaml", "x"),
    )
    opened = cardgen.unpack(file)
    files = [each.as_posix() for each in sorted(Path("sent").rglob("*")) if each.is_file()]
    assert files == ["sent/art/a.png", "sent/cardgen.toml", "sent/set.yaml"]
    assert Path("sent/cardgen.toml").read_text() == 'paper = "a4"\n'
    assert not Path("sent/set.yaml").stat().st_mode & 0o7111
    assert "`allow`" in opened.notes[0]
    assert "`start.bat`" in opened.notes[1]

    assert cardgen.unpack(file).folder == Path("sent-2")
    with pytest.raises(cardgen.CardgenError, match="there already"):
        cardgen.unpack(file, folder="sent")
