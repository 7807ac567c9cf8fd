"""Each kind of fix removes its fault, changes nothing else, and can be undone."""

import openpyxl
import pytest

from cardgen.editor.saving.fixing import FixRequest
from cardgen.files.writing import Stale

DOCTOR = "game: heroclix\ninnocents:\n  - name: Doctor  # ours\n"
SOUND = DOCTOR + "    evasion: 4\n"
HERO = """\
game: heroclix
characters:
  - name: Rivet
    points: 50
    speed: 8 charge, 7
    attack: 10, 9
    defense: 17, 16
    damage: 2, 2
"""
VOLLEY = "    powers:\n      - name: Volley\n        text: Hit twice.\n"
SQUAD = """\
game: heroscape
characters:
  - name: Guards
    unit: hero
    figures: 3
    life: 1
    move: 5
    range: 1
    attack: 2
    defense: 2
    points: 50
    size: medium
    height: 5
"""
REMINDER = "game: heroclix\nreminders:\n  - name: Note\n"
TABLE = "game: heroclix\ninnocents: people.csv\n"
# The file, the button, and the words that it replaces with others.
IN_A_SET = {
    "field": (
        DOCTOR + "    evasoin:  4  # was 3\n",
        "Change it to “evasion”",
        "evasoin",
        "evasion",
    ),
    "game": (
        SOUND.replace("heroclix", "herclix"),
        "Change it to “heroclix”",
        "herclix",
        "heroclix",
    ),
    "first key": (SOUND.replace("game", "gaem"), "Change it to “game”", "gaem", "game"),
    "section": (SOUND.replace("nts", "ntz"), "Change it to “innocents”", "ntz", "nts"),
    "choice": (SOUND + "    fit: covr\n", "Change it to “cover”", "covr", "cover"),
    "colour": (SOUND + "    color: crimsen\n", "Change it to “crimson”", "crimsen", "crimson"),
    "reference": (SOUND + "  - {name: B, from: Docter}\n", "Change it to “Doctor”", "ter}", "tor}"),
    "range": (DOCTOR + "    evasion: 99\n", "Change it to “12”", "99", "12"),
    "power": (HERO.replace("charge", "chrage"), "Change it to “Charge”", "chrage", "Charge"),
    "symbol": (
        REMINDER + "    text: A {starr} starr.\n",
        "Change it to “{star}”",
        "{starr}",
        "{star}",
    ),
    "file": (TABLE.replace("people", "peeple"), "Change it to “people.csv”", "peeple", "people"),
    "hash": (
        REMINDER + "    text: Be  #1 now.\n",
        "Print “#1 now.” too",
        "Be  #1 now.",
        '"Be #1 now."',
    ),
    "comment": (
        REMINDER + "    text: Add the # of dice\n",
        "Keep “# of dice” as a comment",
        "# ",
        "## ",
    ),
    "indented": (
        REMINDER + "    text: |\n      Run.\n      copies: 2\n",
        "Make “copies” a field",
        "      cop",
        "    cop",
    ),
    "setting": (SQUAD, "Set Unit to Squad", "unit: hero", "unit: squad"),
    "slot": (
        HERO.replace("10,", "10 special,") + VOLLEY,
        "Set Slot to Attack for “Volley”",
        "twice.\n",
        "twice.\n        slot: attack\n",
    ),
}


def faults(editor):
    return editor.form(())["outline"]["faults"]


def request(editor, label, shown=None, **more):
    offered = {label: each for each in shown or faults(editor) for label in each["fixes"]}
    assert label in offered, shown or faults(editor)
    version = editor.actions.opened("set").version
    return FixRequest(set="set", version=version, fault=offered[label], label=label, **more)


@pytest.mark.parametrize("text, label, old, new", IN_A_SET.values(), ids=IN_A_SET)
def test_a_fix_in_a_set(user, folder, text, label, old, new):
    (file := folder / "set.yaml").write_text(text)
    (folder / "people.csv").write_text("Name,Evasion\nDoctor,4\n")
    editor = user(".")
    editor.actions.fix(asked := request(editor, label))
    assert file.read_text() == text.replace(old, new)
    left = faults(editor)
    assert not [e for e in left if e["severity"] == "error" or e["code"] == asked.fault.code]
    editor.travel("undo")
    assert file.read_text() == text


@pytest.mark.parametrize(
    "table, label",
    [
        (b"Name,Evasion\nDoctor,4\nBaker,99\n", "Change it to “12”"),
        (b"Name,Evasion,Fit\nDoctor,4,covr\n", "Change it to “cover”"),
        (b"Name,Evasion,Copeis\nDoctor,4,2\n", "Read it as “copies”"),
        (b"Name,Evasion,Copeis\nDoctor,4,2\n", "Leave the column “Copeis” out"),
        (b"Name,Evasion,Shelf\nDoctor,4,top\n", "Leave the column “Shelf” out"),
        ("Name,Evasion\nCafÃ©,4\n".encode(), "Keep it as it stands"),
    ],
)
def test_a_fix_in_a_table(user, folder, table, label):
    (folder / "set.yaml").write_text(TABLE)
    (folder / "people.csv").write_bytes(table)
    editor = user(".")
    editor.actions.fix(request(editor, label))
    assert [each["message"] for each in faults(editor) if "unusual" not in each["message"]] == []


@pytest.mark.parametrize(
    "label, names", [("Read them all", ["Ann", "Bob"]), ("Read only the worksheet “Bob”", ["Bob"])]
)
def test_choosing_worksheets(user, folder, label, names):
    book = openpyxl.Workbook()
    for name in ("Ann", "Bob"):
        sheet = book.create_sheet(name)
        sheet.append(["Name", "Evasion"])
        sheet.append([name, 4])
    book.save(folder / "people.xlsx")
    (folder / "set.yaml").write_text(TABLE.replace("csv", "xlsx"))
    editor = user(".")
    editor.actions.fix(request(editor, label))
    outline = editor.form(())["outline"]
    assert outline["faults"] == []
    assert [name for each in outline["sections"] for name in each["entries"]] == names


def test_a_drafts_fault_is_fixed_in_its_own_entry(user, folder):
    text = DOCTOR + "    evasion: 99\n  - {name: Baker, evasion: 99}\n"
    (file := folder / "set.yaml").write_text(text)
    editor, at = user("."), {"part": "entry", "name": "innocents", "index": 1}
    editor.actions.fix(request(editor, "Change it to “12”", editor.proof(at)["faults"], at=at))
    assert file.read_text() == text.replace("99}", "12}")


@pytest.mark.parametrize("later", ["    evasion: 98\n", "    evasion: 3\n"])
def test_a_fix_is_refused_once_the_file_has_changed(user, folder, later):
    (file := folder / "set.yaml").write_text(DOCTOR + "    evasion: 99\n")
    editor = user(".")
    asked = request(editor, "Change it to “12”")
    file.write_text(DOCTOR + later)
    with pytest.raises(Stale):
        editor.actions.fix(asked)
    assert file.read_text() == DOCTOR + later
