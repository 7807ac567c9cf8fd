"""References follow an entry's name or id while it is typed."""

import pytest

from cardgen.checking.used_sets import bundled_sets
from cardgen.editor.changes.references import references
from cardgen.editor.sets.opened import OpenSet
from cardgen.model.sets import CardSet, reference_key
from cardgen.model.written.sources import Source

GEAR = """\
game: havokk
characters:
  - name: Corin
    size: medium
    hp: 9
    carries: Rope x2, Rope Ladder   # heavy
    equipped:
      - item: rope  # coiled
items:
  - name: Rope   # hemp
    weight: 2%
  - name: Rope Ladder
    from: Rope
"""
PARTY = "game: havokk\nuse: set.yaml\ncharacters: party.csv\n"
ROWS = "Name,Size,HP,Carries\nAda,small,4,Rope\n"
ROPE = ("items", 0)


def type_in(user, at, field, *texts):
    return [user.save(at, **{field: text or None}) for text in texts][-1]


def test_references_follow_in_every_file_and_undo_takes_all_back(editor, files):
    user = editor({"set.yaml": GEAR, "party.yaml": PARTY, "party.csv": ROWS})
    before = files()
    type_in(user, ROPE, "name", "Rop", "", "C", "Cord, x", "Cord")
    assert files() == {
        "set.yaml": GEAR.replace("Rope x2", "Cord x2")
        .replace("item: rope", "item: Cord")
        .replace("Rope   #", "Cord   #")
        .replace("from: Rope", "from: Cord"),
        "party.yaml": PARTY,
        "party.csv": ROWS.replace("Rope", "Cord"),
    }
    user.travel("undo")
    assert files() == before


@pytest.mark.parametrize("passing", ["", "Rope Ladder"])
def test_a_name_may_pass_through_nothing_or_another_entry_s(editor, files, passing):
    user = editor({"set.yaml": GEAR})
    type_in(user, ROPE, "name", "Twine", passing)
    user.save(("characters", 0), hp="8")
    type_in(user, ROPE, "name", "Rope Ladder 2")
    assert "carries: Rope Ladder 2 x2, Rope Ladder   # heavy" in files()["set.yaml"]
    assert user.errors() == []


def test_a_file_edited_elsewhere_between_two_keys_keeps_that_edit(editor, files, folder):
    user = editor({"set.yaml": GEAR, "party.yaml": PARTY, "party.csv": ROWS})
    type_in(user, ROPE, "name", "Cor")
    (folder / "party.csv").write_text(files()["party.csv"].replace("Ada", "Bea"))
    type_in(user, ROPE, "name", "Cord")
    assert files()["party.csv"] == "Name,Size,HP,Carries\nBea,small,4,Cord\n"


def test_a_reference_by_id_follows_the_id_and_not_the_name(editor, files):
    text = GEAR.replace("    weight: 2%", "    id: r1\n    weight: 2%").replace("m: Rope", "m: r1")
    user = editor({"set.yaml": text})
    type_in(user, ROPE, "name", "Cord")
    assert "from: r1" in files()["set.yaml"]
    type_in(user, ROPE, "id", "", "c", "c2")
    assert "from: c2" in files()["set.yaml"]
    assert "carries: Cord x2" in files()["set.yaml"]


def test_a_set_with_its_own_entry_of_that_name_is_left_alone(editor, files):
    own = PARTY + "items:\n  - {name: Rope, from: Rope}\n"
    user = editor({"set.yaml": GEAR, "party.yaml": own, "party.csv": ROWS})
    type_in(user, ROPE, "name", "Cord")
    assert files()["party.csv"] == ROWS
    assert files()["party.yaml"] == own.replace("from: Rope", "from: Cord")


def test_a_team_follows_its_bystander(editor, files):
    text = """\
game: heroclix
bystanders:
  - {name: Dog, speed: 6, attack: 7, defense: 14, damage: 1}
scenarios:
  - name: Chase
    teams:
      - figures: [Dog, {name: Dog}]
      - figures: 3
"""
    type_in(editor({"set.yaml": text}), ("bystanders", 0), "name", "Hound")
    assert "figures: [Hound, {name: Dog}]" in files()["set.yaml"]


def test_what_cannot_follow_is_said(editor):
    rows = '[{"name": "Ada", "size": "small", "hp": 4, "carries": "Rope"}]'
    user = editor(
        {"set.yaml": GEAR, "party.yaml": PARTY.replace("csv", "json"), "party.json": rows}
    )
    assert "Ada, in Party: the old name stays" in type_in(user, ROPE, "name", "Cord")["note"]


def test_the_users_of_an_entry_are_named(editor):
    user = editor({"set.yaml": GEAR, "party.yaml": PARTY, "party.csv": ROWS})
    assert user.users(ROPE)["users"] == ["Rope Ladder", "Corin", "Ada, in Party"]
    assert user.users(("characters", 0))["users"] == []


@pytest.mark.slow
def test_every_reference_that_a_game_checks_is_marked_in_its_model(monkeypatch):
    checked, check = [], CardSet.check_reference

    def noting(card_set, section, reference, *path):
        checked.append((card_set.source.path, section, reference_key(reference)))
        return check(card_set, section, reference, *path)

    monkeypatch.setattr(CardSet, "check_reference", noting)
    sets = {
        path: OpenSet(Source(path, name, (path.parents[1],)), None)
        for name, path in bundled_sets().items()
    }
    assert {section for _, section, _ in checked} >= {"items", "characters"}
    assert [e for e in set(checked) if not any(references([sets[e[0]]], *e[1:]))] == []


def test_a_scenario_follows_its_map_and_a_figure_of_ones_own_kind(editor, files):
    text = (
        "custom:\n  ships: {fields: {cost: whole number}}\nships:\n  - name: Sloop\n"
        "maps:\n  - name: Bay\n    plan: |\n      S..S\n      ....\n"
        "scenarios:\n  - name: Raid\n    map: Bay\n    teams:\n      - figures: [Sloop]\n"
    )
    user = editor({"set.yaml": text})
    type_in(user, ("ships", 0), "name", "Ketch")
    type_in(user, ("maps", 0), "name", "Cove")
    assert files()["set.yaml"] == text.replace("Sloop", "Ketch").replace("Bay", "Cove")
