"""An edit changes a value where it stands, in the user's spelling, and loses no comment."""

import pytest

from tests.support import write_set

SCAPE = """\
game: heroscape
generals:
  - Maro: blue   # river folk
  - {name: Tull, colour: red}
characters:
  - name: 'Heron'  # working title
    Pts:   40    # was 30
    size: Small 3  # measured
    life: 4
    powers:
      # the main one
      - Updraft: Move 2 more.  # nerfed
      - "Steady: Reroll a blank."  # fine
      - Flying  # as usual
  - name: Eel
    powers:
      Slip: Leave freely.  # slimy
      Shock: Roll a die.  # new
"""
CLIX = """\
game: heroclix
characters:
  - name: Heron
    range: 6/2  # far
    speed: 9 charge; 8 green; 7  # quick
    attack: [10 blades, 9, 9]  # sharp
  - {name: Eel, range: 4⚡⚡}
"""
KIND = """\
game: havokk
custom:
  traps:
    fields:
      risk: whole number  # 1 to 5
      sort: [pit, dart]  # more later
      text: text
characters:
  - name: Ash
    carries: Rope x2, Knife  # light
"""
FIRST, SECOND, TRAPS = ("characters", 0), ("characters", 1), {"part": "kind", "name": "traps"}


def typed(editor, at, path, text, values=None):
    """Saves one text at a path such as `powers/0/text`. None empties it."""
    values = holder = values or editor.form(at)["values"]
    *steps, last = (int(each) if each.isdigit() else each for each in path.split("/"))
    for step in steps:
        holder = holder[step]
    if text is None:
        holder.pop(last)
    else:
        holder[last] = text
    field = path.partition("/")[0]
    answer = editor.save(at, **{field: values.get(field)})
    assert not (answer["conflicts"] or answer["refused"])


EDITS = [
    (SCAPE, FIRST, "points", "50", "40", "50"),
    (SCAPE, FIRST, "name", "Egret", "Heron", "Egret"),
    (SCAPE, FIRST, "height", "4", "Small 3", "Small 4"),
    (SCAPE, FIRST, "size", "large", "Small 3", "large 3"),
    (SCAPE, FIRST, "powers/0/text", "Move 3 more.", "Move 2", "Move 3"),
    (SCAPE, FIRST, "powers/0/name", "Gust", "Updraft", "Gust"),
    (SCAPE, FIRST, "powers/1/text", "Reroll all.", "a blank", "all"),
    (SCAPE, FIRST, "powers/2/name", "Gliding", "Flying", "Gliding"),
    (SCAPE, SECOND, "powers/0/name", "Slide", "Slip", "Slide"),
    (SCAPE, SECOND, "powers/1/text", "Roll two.", "a die", "two"),
    (SCAPE, (), "generals/0/color", "green", "blue", "green"),
    (SCAPE, (), "generals/1/color", "green", "colour: red", "colour: green"),
    (CLIX, FIRST, "range", "8", "6/2", "8/2"),
    (CLIX, FIRST, "targets", "3", "6/2", "6/3"),
    (CLIX, SECOND, "targets", "3", "⚡⚡", "⚡⚡⚡"),
    (CLIX, FIRST, "speed/1", "7 Charge", "8 green", "7 green"),
    (CLIX, FIRST, "speed/2", "6 Stealth", "; 7", "; 6 Stealth"),
    (CLIX, FIRST, "attack/0", "11 Blades/Claws/Fangs", "10 blades", "11 blades"),
    (KIND, TRAPS, "fields/0/type", "line", "whole number", "line"),
    (KIND, TRAPS, "fields/1/choices/1", "net", "dart", "net"),
    (KIND, FIRST, "carries/0/count", "3", "x2", "x3"),
]


@pytest.mark.parametrize("is_emptied", [False, True])
@pytest.mark.parametrize(
    ("text", "at", "path", "value", "old", "new"), EDITS, ids=[each[2] for each in EDITS]
)
def test_only_the_value_changes(user, folder, text, at, path, value, old, new, is_emptied):
    file, editor = write_set(folder, text), user(".")
    values = editor.form(at)["values"]
    if is_emptied and not path[-1].isdigit():
        typed(editor, at, path, None, values)
        assert file.read_text().count("#") == text.count("#")
    typed(editor, at, path, value, values)
    assert file.read_text() == text.replace(old, new)


def test_a_kinds_field_is_renamed_and_moved_with_its_comment(user, folder):
    file, editor = write_set(folder, KIND), user(".")
    risk, sort, text = editor.form(TRAPS)["values"]["fields"]
    editor.save(TRAPS, fields=[sort, risk | {"key": "danger"}, text])
    lines = "sort: [pit, dart]  # more later\n      danger: whole number  # 1 to 5\n      text"
    assert lines in file.read_text()


def test_an_emptied_field_keeps_its_line_for_another_editor(user, folder):
    file = write_set(folder, SCAPE)
    user(".").save(FIRST, points=None)
    user(".").save(FIRST, points="5")
    assert file.read_text() == SCAPE.replace("Pts:   40", "Pts: 5")


def test_an_emptied_field_takes_what_from_gives_and_leaves_its_comment(user, folder):
    text = "game: heroclix\ninnocents:\n- {name: A, evasion: 4}\n"
    text += "- name: B\n  evasion: 5 # spry\n  from: A\n"
    file = write_set(folder, text)
    user(".").save(("innocents", 1), evasion=None)
    assert file.read_text() == text.replace("evasion: 5 ", "")


def test_a_field_that_was_emptied_earlier_takes_what_from_gives(user, folder):
    text = "game: heroclix\ninnocents:\n- {name: A, evasion: 4}\n- name: B\n  evasion: 5\n"
    file = write_set(folder, text)
    user(".").save(("innocents", 1), evasion=None)
    user(".").save(("innocents", 1), **{"from": "A"})
    assert file.read_text() == text.replace("evasion: 5", "from: A")


def test_a_row_that_is_emptied_and_typed_again_keeps_its_comment(user, folder):
    file, editor = write_set(folder, SCAPE), user(".")
    updraft, steady, _ = editor.form(FIRST)["values"]["powers"]
    editor.save(FIRST, powers=[updraft, steady, {}])
    assert "{}" not in file.read_text()
    editor.save(FIRST, powers=[updraft, steady, {"name": "Gliding"}, {}])
    assert file.read_text() == SCAPE.replace("Flying", "Gliding")


def test_a_power_with_no_name_yet_stays_a_row_of_its_own(user, folder):
    write_set(folder, SCAPE)
    powers = [*user(".").form(FIRST)["values"]["powers"], {"text": "Hide."}]
    assert user(".").save(FIRST, powers=powers)["mine"]["powers"] == powers


def test_powers_move_with_their_comments_and_leave_them_when_removed(user, folder):
    file, editor = write_set(folder, SCAPE), user(".")
    updraft, _, flying = editor.form(FIRST)["values"]["powers"]
    editor.save(FIRST, powers=[flying, updraft])
    lines = [line.strip() for line in file.read_text().splitlines()]
    assert lines.index("- Flying  # as usual") < lines.index("- Updraft: Move 2 more.  # nerfed")
    assert {"# fine", "# the main one"} <= set(lines)


def table(folder, game, text, encoding="utf-8"):
    write_set(folder, f"game: {game}\ncharacters: units.csv\n")
    (folder / "units.csv").write_bytes(text.encode(encoding))
    return folder / "units.csv"


@pytest.mark.parametrize(
    ("game", "path", "value", "old", "new"),
    [
        ("heroscape", "height", "4", "Small 3", "Small 4"),
        ("heroscape", "points", "50", "40 pts", "50 pts"),
        ("heroscape", "powers/0/text", "Soar.", "Fly.", "Soar."),
        ("heroclix", "range", "8", "6/2", "8/2"),
        ("heroclix", "speed/1", "7", "charge 8", "charge 7"),
    ],
)
def test_a_table_gains_no_needless_column(user, folder, game, path, value, old, new):
    text = {
        "heroscape": "Name,Life,Move,Range,Atk,Def,Size,Pts,Powers\n"
        "Heron,4,5,1,2,2,Small 3,40 pts,Updraft - Fly.\n",
        "heroclix": "Name,Pts,Atk,Def,Dmg,Range,Speed\nHeron,50,9,16,2,6/2,9 charge 8 6\n",
    }[game]
    file, editor = table(folder, game, text), user(".")
    if not path[-1].isdigit():
        typed(editor, FIRST, path, None)
    typed(editor, FIRST, path, value)
    assert file.read_text() == text.replace(old, new)


@pytest.mark.parametrize(
    "text",
    [
        "Name,Move,Range,Atk,Def,Life,Powers\nHeron,5,1,2,2,4,Zap: Go.\n",
        'Name,Move,Range,Atk,Def,Life,Powers\nHeron,5,1,2,2,4,"Zap: Go.\nAim: Add 1."\n',
        "Name,Move,Range,Atk,Def,Life,Power 1,Power 2\nHeron,5,1,2,2,4,Zap: Go.,Aim: Add 1.\n",
        "Name,Move,Range,Atk,Def,Life,Power 1,Power 1 Text\nHeron,5,1,2,2,4,Zap,Go.\n",
        "Name,Move,Range,Atk,Def,Life,Ability,Ability Text\nHeron,5,1,2,2,4,Zap,Go.\n",
    ],
)
@pytest.mark.parametrize("words", ["Special Attack: roll twice.", "Go. Special Attack: Roll 2."])
def test_a_powers_text_in_a_table_may_look_like_another_power(user, folder, text, words):
    table(folder, "heroscape", text)
    typed(user("."), FIRST, "powers/0/text", words)
    assert user(".").form(FIRST)["values"]["powers"][0] == {"name": "Zap", "text": words}


@pytest.mark.parametrize("key", ["units.csv", "{file: units.csv, encoding: windows-1252}"])
def test_a_character_that_a_table_lacks_is_saved_once_the_file_is_utf8(user, folder, key):
    text = "Name,Move,Range,Atk,Def,Life,Art\r\nHéron café,6,1,2,2,4,\r\n"
    file, editor = table(folder, "heroscape", text, "cp1252"), user(".")
    write_set(folder, f"game: heroscape\ncharacters: {key}\n")
    answer = editor.save(FIRST, art="🐉", life="5")
    assert [(each["label"], each["fix"]) for each in answer["refused"]] == [("Art", "utf8")]
    assert (answer["mine"]["art"], "art" in answer["base"]) == ("🐉", False)
    assert file.read_bytes() == (valid := text.replace("4", "5").encode("cp1252"))
    assert editor.save(FIRST, art="🐉", to_utf8=True)["values"]["name"] == "Héron café"
    assert file.read_bytes() == text.replace("4,", "5,🐉").encode("utf-8-sig")
    editor.travel("undo")
    assert file.read_bytes() == valid
