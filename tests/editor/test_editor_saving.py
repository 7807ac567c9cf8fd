"""What a form's changes do to the files."""

import random

import pytest
import yaml

import cardgen
from cardgen.files.writing import Stale
from cardgen.model.diagnostics import CardgenError
from tests.support import not_on_windows, write_set

UNITS = """\
# Wave one
game: heroscape
Characters:
  - Name: 'Reed Archer'   # the first
    Defence: 2
    life: 4
    size: Medium 5
    move: 5
    range: 6
    attack: 2
    x-note: mine
    powers:
      - "Steady: Reroll a blank."
      # needs testing
      - name: Volley
        text: |
          Attack twice.

  - {name: Mud Golem, life: 6, move: 3, range: 1, attack: 4, defense: 5}
"""
TABLE = """\
Wave two\r
Name;Life;Move;Range;Atk;Def;Power 1;Power 1 Text;x-Notes\r
"Reed Archer";4;5;6;2;2;Steady;Reroll a blank.;mine\r
\r
Mud Golem;6;3;1;4;5;;;\r
Total;10;;;;;;;\r
"""
ARCHER, GOLEM = ("characters", 0), ("characters", 1)
HERO = """\
game: heroclix
characters:
  - name: Heron
    points: 50
    speed: 9 charge, 8 green, 7
    attack: [10, 9, 9]
    defense: 17, 16, 15
    damage: 2, 2, 1
"""


def in_table(folder, table=TABLE):
    write_set(folder, "game: heroscape\ncharacters: units.csv\n")
    (folder / "units.csv").write_bytes(table.encode("utf-8-sig"))
    return folder / "units.csv"


def fields(folder):
    [loaded] = cardgen.load([folder / "set.yaml"])
    return [entry.fields for entry in loaded.entries]


@pytest.mark.parametrize(
    ("changed", "old", "new"),
    [
        ({"defense": "3"}, "Defence: 2", "Defence: 3"),
        ({"name": "Reed's Archer"}, "'Reed Archer'", "'Reed''s Archer'"),
        ({"range": None}, "range: 6", "range:"),
        ({"super_strength": "true"}, "twice.\n", "twice.\n    super_strength: true\n"),
        ({"general": "no"}, "twice.\n", 'twice.\n    general: "no"\n'),
    ],
)
def test_only_the_changed_field_is_written(user, folder, changed, old, new):
    file = write_set(folder, UNITS)
    user(".").save(ARCHER, **changed)
    assert file.read_text() == UNITS.replace(old, new)


def test_a_change_to_one_power_leaves_the_others_as_they_were_written(user, folder):
    file = write_set(folder, UNITS)
    powers = user(".").form(ARCHER)["values"]["powers"]
    assert powers[0] == {"name": "Steady", "text": "Reroll a blank."}
    powers[1]["text"] = "Attack thrice."
    user(".").save(ARCHER, powers=powers)
    assert file.read_text() == UNITS.replace("twice", "thrice")


def test_a_value_that_gave_two_fields_loses_neither(user, folder):
    write_set(folder, UNITS)
    user(".").save(ARCHER, size="large")
    assert (fields(folder)[0]["size"], fields(folder)[0]["height"]) == ("large", 5)


def test_a_dial_keeps_the_spelling_of_its_other_clicks(user, folder):
    file = write_set(folder, HERO)
    assert user(".").form(ARCHER)["values"]["speed"] == ["9 Charge", "8 Charge", "7"]
    user(".").save(ARCHER, speed=["9 Charge", "8 Charge", "6 Stealth"], attack=["10", "9", "8"])
    assert file.read_text() == HERO.replace("n, 7", "n, 6 Stealth").replace("9, 9]", "9, 8]")


def test_a_stray_key_is_shown_with_its_fault_and_can_be_removed(user, folder):
    file = write_set(folder, HERO + "    rnage: 4\n")
    [fault] = user(".").proof(ARCHER)["faults"]
    assert (fault["path"], fault["hint"]) == (("rnage",), "did you mean `range`?")
    user(".").save(ARCHER, rnage=None)
    assert file.read_text() == HERO


def test_a_table_keeps_its_separator_title_and_total(user, folder):
    file = in_table(folder)
    user(".").save(GOLEM, attack="3", powers=[{"name": "Sink", "text": "Slow; very."}])
    wanted = TABLE.replace("1;4;5;;;", '1;3;5;Sink;"Slow; very.";')
    assert file.read_bytes() == wanted.encode("utf-8-sig")


def test_a_table_gains_the_columns_and_rows_that_it_needs(user, folder):
    in_table(folder)
    powers = [{"name": "Steady", "text": "Reroll a blank."}, {"name": "Aim", "text": "Add 1."}]
    user(".").save(ARCHER, species="=1+1", powers=powers)
    user(".").arrange("copy", ARCHER)
    user(".").arrange("add", ARCHER)
    user(".").arrange("move", ("characters", 3), to=0)
    user(".").arrange("delete", ("characters", 3))
    found = fields(folder)
    assert [each["name"] for each in found] == ["New character", "Reed Archer", "Reed Archer copy"]
    assert (found[2]["species"], found[2]["powers"]) == ("=1+1", powers)


@pytest.mark.parametrize(
    "table",
    [
        "name,points,speed,attack,defense,damage,powers\nHeron,50,9 8,9 9,16 15,2 1,Wade: Go.\n",
        "name,points,speed 1,speed 1 power,speed 2,attack,defense,damage\n"
        "Heron,50,9,charge,8,9 9,16 15,2 1\n",
    ],
)
def test_a_dial_and_special_powers_in_a_table(user, folder, table):
    write_set(folder, "game: heroclix\ncharacters: dials.csv\n")
    (folder / "dials.csv").write_text(table)
    changed = {
        "speed": ["10 Flurry", "7 special"],
        "powers": [{"name": "Wade", "text": "Go, then stop.", "slot": "speed"}],
    }
    user(".").save(ARCHER, **changed)
    [hero] = fields(folder)
    assert hero["speed"] == changed["speed"]
    assert hero["powers"][0].items() >= changed["powers"][0].items()


def test_a_name_that_would_hide_its_row_is_refused(user, folder):
    file = in_table(folder)
    [refused] = user(".").save(GOLEM, name="Total")["refused"]
    assert "taken for a total" in refused["reason"]
    assert file.read_bytes() == TABLE.encode("utf-8-sig")


def test_a_change_to_another_entry_meanwhile_is_kept(user, folder):
    file = write_set(folder, UNITS)
    editor = user(".")
    base = editor.form(GOLEM)["values"]
    theirs = UNITS.replace("  - {name: Mud", "  - {name: Eel, from: Mud Golem}\n  - {name: Mud")
    file.write_text(theirs)
    assert editor.save(GOLEM, base, life="7")["at"]["index"] == 2
    assert file.read_text() == theirs.replace("life: 6", "life: 7")


def test_an_entry_that_was_changed_meanwhile_is_not_deleted(user, folder):
    file = write_set(folder, UNITS)
    editor = user(".")
    form = editor.form(GOLEM)
    file.write_text(theirs := UNITS.replace("move: 3", "move: 2"))
    with pytest.raises(Stale):
        editor.arrange("delete", GOLEM, version=form["outline"]["version"])
    assert file.read_text() == theirs


def test_undo_never_overwrites_a_change_made_elsewhere(user, folder):
    file = write_set(folder, UNITS)
    editor = user(".")
    editor.save(GOLEM, life="7")
    file.write_text(theirs := file.read_text() + "# theirs\n")
    with pytest.raises(Stale):
        editor.travel("undo")
    assert file.read_text() == theirs


def test_a_failed_write_leaves_the_file_and_nothing_else(user, folder, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    file = write_set(folder, UNITS)
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(CardgenError, match=r"cannot write set\.yaml: no space left"):
        user(".").save(GOLEM, life="7")
    assert (list(folder.iterdir()), file.read_text()) == ([file], UNITS)


@not_on_windows("file modes")
def test_a_save_keeps_the_mode_and_the_link(user, folder):
    real = write_set(folder / "kept", UNITS, "real.txt")
    real.chmod(0o640)
    (folder / "set.yaml").symlink_to(real)
    user(".").save(GOLEM, life="7")
    assert (folder / "set.yaml").is_symlink()
    assert (real.stat().st_mode & 0o777, "life: 7" in real.read_text()) == (0o640, True)


_TEXTS = ("7", "x", "a: b # c", "no", "- 1", "Ünï 🐉", '"q", r', "=A1", "two\nlines", None)


@pytest.mark.slow
@pytest.mark.parametrize("style", ["yaml", "crlf", "table"])
def test_undoing_random_edits_restores_the_file_and_redoing_repeats_them(user, folder, style):
    file = in_table(folder) if style == "table" else write_set(folder, UNITS)
    if style == "crlf":
        file.write_bytes(UNITS.replace("\n", "\r\n").rstrip().encode("utf-16"))
    original, editor, chance = file.read_bytes(), user("."), random.Random(style)
    for _ in range(40):
        count = len(editor.actions.opened("set").items("characters"))
        at = "characters", chance.randrange(count)
        action = chance.choice(["add", "copy", "move", "delete", *["type"] * 6])
        if action != "type":
            editor.arrange(action if count > 1 else "add", at, to=chance.randrange(count))
            continue
        name, text = chance.choice(["life", "species", "flavor", "powers"]), chance.choice(_TEXTS)
        value = [{"name": "Zap", "text": text}] if text and name == "powers" else text
        before = editor.form(at)["values"]
        wanted = {key: each for key, each in (before | {name: value}).items() if each}
        assert editor.save(at, **{name: value})["values"] == wanted
    edited = file.read_bytes()
    for way, data in (("undo", original), ("redo", edited)):
        while editor.form(())["history"][way]:
            editor.travel(way)
        assert file.read_bytes() == data
    assert edited != original


def test_a_kind_is_declared_and_gets_a_form(user, folder):
    file = write_set(folder, "game: dnd\n")
    editor = user(".")
    kind = editor.arrange("declare", {"part": "kind", "name": "Traps found"})["at"]
    declared = [
        *editor.form(kind)["values"]["fields"],
        {"key": "risk", "type": "whole number", "min": "3", "required": "true"},
        {"key": "sort", "choices": ["pit, deep", "dart"]},
    ]
    editor.save(kind, fields=declared)
    form = editor.form(editor.arrange("add", ("traps_found", 0))["at"])
    by_name = {field["name"]: field for field in form["fields"]}
    assert [by_name[name]["type"] for name in ("text", "risk")] == ["prose", "number"]
    assert by_name["sort"]["options"] == ("pit, deep", "dart")
    assert not form["outline"]["faults"]
    assert yaml.safe_load(file.read_text())["custom"]["traps_found"]["fields"] == {
        "text": "text",
        "risk": {"type": "whole number", "min": 3, "required": True},
        "sort": {"choices": ["pit, deep", "dart"]},
    }


def test_a_table_that_is_named_alone_is_edited_too(user, folder):
    file = write_set(folder, "Name,Evasion\nDoctor,4\n", "set.csv")
    editor = user(file, as_section="heroclix.innocents")
    editor.save(("innocents", 0), evasion="5")
    assert file.read_text() == "Name,Evasion\nDoctor,5\n"
    assert "--as" in editor.form(())["read_only"]["reason"]


def test_the_look_and_a_sections_defaults(user, folder):
    file = write_set(folder, UNITS)
    user(".").save(
        (), look={"color": "#123456", "fonts": {"text": {"regular": "Barlow Condensed"}}}
    )
    user(".").save({"part": "defaults", "name": "characters"}, pieces=["card", "token"])
    assert file.read_text().startswith(UNITS)
    assert [each["pieces"] for each in fields(folder)] == [["card", "token"]] * 2
    assert yaml.safe_load(file.read_text())["look"]["color"] == "#123456"
