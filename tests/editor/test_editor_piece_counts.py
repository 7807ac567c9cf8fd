"""The counts of `pieces` in a form."""

import yaml

from tests.support import write_set

IMP = ("characters", 0)
SET = "game: dnd\ncharacters:\n  - name: Imp\n    hp: 1\n    pieces: {card: 1, token: 6}  # six\n"


def test_counts_outlast_a_change_to_another_field_or_piece(user, folder):
    file = write_set(folder, SET)
    user(".").save(IMP, name="Orc")
    assert file.read_text() == SET.replace("Imp", "Orc")
    pieces = user(".").form(IMP)["values"]["pieces"]
    user(".").save(IMP, pieces=[*pieces, "standee"])
    [orc] = yaml.safe_load(file.read_text())["characters"]
    assert orc["pieces"] == {"card": 1, "token": 6, "standee": 1}
    assert "# six" in file.read_text()


def test_counts_are_saved_in_a_cell(user, folder):
    write_set(folder, "game: dnd\ncharacters: imps.csv\n")
    (table := folder / "imps.csv").write_text("name,hp,pieces\nImp,1,6 tokens\n")
    assert user(".").form(IMP)["values"]["pieces"] == ["token: 6"]
    user(".").save(IMP, pieces=["card", "token: 4"])
    assert table.read_text() == 'name,hp,pieces\nImp,1,"card, token: 4"\n'
