"""Each offer makes its figure fair, keeps the file's spelling, and leaves the set sound."""

import cardgen
from cardgen.editor.balance.actions import remedies_for
from cardgen.editor.sets.editables import FormAddress, editable_at

CLIX = """\
game: heroclix
characters:
  - name: Tide Caller  # ours
    Cost: {}
    starts: [1, 3]
    range: 6
    speed: 9 running shot, 8, 8, 7, 7, KO
    attack: [11, 10, 10, 9, 9, KO]
    defense: [17 TOUGHNESS, 17, 16, 16, 15, KO]
    damage: [3 outwit, 3 outwit, 2 outwit, 2, 2, KO]
"""
TABLE = "Name;Life;Move;Range;ATK;Defense;Points\r\nApe;5;5;1;4;4;{}\r\nOwl;2;6;1;2;2;30\r\n"
# Only the Owl has a move of 6.
NO_WEAKER = """\
extend:
  characters:
    checks:
      - {require: move == 6 or attack + life >= 9, message: Too weak., severity: error}
"""
FIRST = ("characters", 0)


def offers(editor):
    opened = editor.actions.opened("set")
    at = FormAddress(part="entry", name="characters")
    return remedies_for(opened, editable_at(opened, at))["remedies"]


def each_made(editor, file):
    """Gives the file after each offer, which must be fair and come undone in one step."""
    before, made = file.read_bytes(), {}
    for offer in offers(editor):
        editor.save(FIRST, **offer["changed"])
        made[offer["label"]] = file.read_bytes().decode()
        own = [each for each in cardgen.balance("set.yaml") if each.name != "Owl"]
        assert {each.verdict for each in own} == {"fair"}
        if "points" not in offer["changed"]:
            assert offer["aside"] == "estimate " + " / ".join(str(each.estimate) for each in own)
        assert offers(editor) == []
        editor.travel("undo")
        assert file.read_bytes() == before
    return made


def test_a_character_with_two_point_values_is_made_fair_in_its_own_spelling(user, folder):
    (file := folder / "set.yaml").write_text(CLIX.format("[2, 1]"))
    full, short = cardgen.balance("set.yaml")
    file.write_text(CLIX.format([full.high + 2, short.estimate]))
    made = each_made(user("set.yaml"), file)
    assert {label.split()[0] for label in made} >= {"Set", "Raise"}
    for text in made.values():
        for kept in ("# ours", "Cost: [", f", {short.estimate}]", " running shot, ", "TOUGHNESS"):
            assert kept in text


def test_a_row_is_offered_no_change_that_the_sets_own_rule_forbids(user, folder):
    (folder / "set.yaml").write_text(top := "game: heroscape\ncharacters: units.csv\n")
    (table := folder / "units.csv").write_bytes(TABLE.format(1).encode())
    table.write_bytes(TABLE.format(points := cardgen.balance("set.yaml")[0].low - 3).encode())
    editor = user("set.yaml")
    made = each_made(editor, table)
    assert made["Lower life from 5 to 4"] == TABLE.format(points).replace("Ape;5;", "Ape;4;")
    (folder / "set.yaml").write_text(top + NO_WEAKER)
    changed = {name for offer in offers(editor) for name in offer["changed"]}
    assert "points" in changed
    assert changed.isdisjoint({"attack", "life"})
