"""Saves that meet what another program did to the file meanwhile."""

import pytest

from cardgen.files.writing import Stale
from tests.support import write_set

HERO = """\
game: heroclix
characters:
  - name: Heron
    points: 50
    speed: 9, 8, 8, 7
    powers:
      - Wade: Go.
      - Peck: Hit.
      - Dive: Fall.
"""
WADE, PECK, DIVE = (f"      - {each}\n" for each in ("Wade: Go.", "Peck: Hit.", "Dive: Fall."))
NEST = "      - Nest: Rest.\n"
FIRST = "characters", 0


def powers(**texts):
    return [{"name": name, "text": text} for name, text in texts.items()]


def meeting(user, folder, text, theirs, at=FIRST):
    file, editor = write_set(folder, text), user(".")
    base = editor.form(at)["values"]
    file.write_text(theirs)
    return file, editor, base


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("50", "60"),
        ("Go.", "Run."),
        ("Peck", "Jab"),
        ("9, 8", "10, 8"),
        ("8, 7", "8, 7, 6"),
        (WADE, ""),
        (WADE, NEST + WADE),
        (WADE + PECK + DIVE, DIVE + NEST + PECK + WADE),
        ("Heron", "Egret"),
    ],
)
def test_changes_to_different_things_are_both_kept(user, folder, old, new):
    file, editor, base = meeting(user, folder, HERO, theirs := HERO.replace(old, new))
    mine = powers(Wade="Go.", Peck="Bite.", Dive="Fall.")
    answer = editor.save(FIRST, base, powers=mine, speed=["9", "8", "5", "7"])
    assert answer["conflicts"] == []
    assert file.read_text() == theirs.replace("Hit.", "Bite.").replace("8, 7", "5, 7")


def test_my_move_and_addition_meet_their_edit_and_addition(user, folder):
    file, editor, base = meeting(user, folder, HERO, HERO.replace("Go.", "Run.") + NEST)
    editor.save(FIRST, base, powers=powers(Peck="Hit.", Wade="Go.", Call="Cry.", Dive="Fall."))
    wanted = PECK + "      - Wade: Run.\n      - Call: Cry.\n" + DIVE + NEST
    assert file.read_text().endswith("powers:\n" + wanted)


def test_a_conflict_stays_open_until_mine_is_kept_and_then_only_mine_is_written(user, folder):
    theirs = HERO.replace("Hit.", "Jab.").replace("Go.", "Run.") + NEST
    file, editor, base = meeting(user, folder, HERO, theirs)
    mine = powers(Wade="Go.", Peck="Bite.", Dive="Fall.")
    answer = editor.save(FIRST, base, powers=mine, points=["70"])
    conflict = {"path": ["powers", 1, "text"], "label": "Powers › Peck › Text"}
    conflict |= {"base": "Hit.", "mine": "Bite.", "theirs": "Jab."}
    assert answer["conflicts"] == [conflict]
    theirs = theirs.replace("50", "70")
    assert file.read_text() == theirs
    answer = editor.save(FIRST, answer["base"], powers=answer["mine"]["powers"])
    assert (answer["conflicts"], file.read_text()) == ([conflict], theirs)
    editor.save(FIRST, answer["values"], powers=answer["mine"]["powers"])
    assert file.read_text() == theirs.replace("Jab.", "Bite.")


@pytest.mark.parametrize("new", ["", NEST])
def test_a_power_that_was_removed_is_a_conflict(user, folder, new):
    file, editor, base = meeting(user, folder, HERO, theirs := HERO.replace(PECK, new))
    answer = editor.save(FIRST, base, powers=powers(Wade="Go.", Peck="Bite.", Dive="Fall."))
    assert [(each["mine"], each["theirs"]) for each in answer["conflicts"]] == [
        ("Peck: Bite.", None)
    ]
    assert file.read_text() == theirs


def test_what_the_file_gives_back_in_other_words_is_no_conflict(user, folder):
    file, editor = write_set(folder, HERO), user(".")
    base = editor.form(FIRST)["values"]
    editor.save(FIRST, base, speed=["9 charge", "8", "8", "7"])
    base["speed"][0] = "9 charge"
    assert editor.save(FIRST, base, speed=["6 charge", "8", "8", "7"])["conflicts"] == []
    assert file.read_text() == HERO.replace("9,", "6 charge,")


def crowd(*people):
    rows = (each.partition(" ") for each in people)
    lines = (f"  - {{name: {name}, evasion: {number or 4}}}\n" for name, _, number in rows)
    return "game: heroclix\ninnocents:\n" + "".join(lines)


@pytest.mark.parametrize(
    ("old", "new", "saved"),
    [
        (("Ann", "Bob", "Cy"), ("Ann", "Cy"), None),
        (("Ann", "Bob", "Cy"), ("Ann", "Cy", "Di"), None),
        (("Ann", "Bob", "Cy"), ("Ann", "Cyril"), None),
        (("Ann", "Bob", "Bob"), ("Ann", "Bob"), None),
        (("Ann", "Bob", "Bob 5"), ("Ann", "Bob 5"), None),
        (("Ann", "Bob", "Cy"), ("Ann", "Rob", "Cy"), ("Ann", "Rob 6", "Cy")),
        (("Ann", "Bob", "Cy"), ("Cy", "Ann", "Bob"), ("Cy", "Ann", "Bob 6")),
        (("Bob", "Bob"), ("Di", "Bob", "Bob"), ("Di", "Bob", "Bob 6")),
        (("Bob", "Bob"), ("Bob 5", "Bob"), ("Bob 5", "Bob 6")),
        (("Ann", "Bob", "Bob 6"), ("Ann", "Bob 6"), None),
    ],
)
def test_an_entry_is_never_taken_for_another(user, folder, old, new, saved):
    at = "innocents", 1
    file, editor, base = meeting(user, folder, crowd(*old), crowd(*new), at)
    if old.count("Bob") == 1:
        editor.form(at)  # as another tab would
    assert editor.save(at, base, evasion="6")["removed"] == (saved is None)
    assert file.read_text() == crowd(*saved or new)


def test_after_a_restart_only_the_name_finds_an_entry(user, folder):
    at = "innocents", 0
    file, _, base = meeting(user, folder, crowd("Ann", "Bob"), crowd("Bob"), at)
    assert user(".").save(at, base, evasion="6")["removed"]
    file.write_text(crowd("Bob", "Ann"))
    user(".").save(at, base, evasion="6")
    assert file.read_text() == crowd("Bob", "Ann 6")


def test_what_was_typed_for_another_folder_is_not_written(user, folder):
    write_set(folder / "one", HERO)
    file = write_set(folder / "two", HERO)
    with pytest.raises(Stale, match="another folder"):
        user("two").save(FIRST, project=user("one").project(), points=["70"])
    assert file.read_text() == HERO
    user("two").save(FIRST, project=user("two").project(), points=["70"])
    assert file.read_text() == HERO.replace("50", "70")
