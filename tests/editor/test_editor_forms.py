"""Forms, proofs and beginnings, for every game."""

from random import Random

import openpyxl
import pytest
from PIL import Image, ImageDraw

import cardgen
from cardgen.assets.folders import CONTENT
from cardgen.editor.requests import CreateRequest, EmptyRequest, SetRequest
from cardgen.games import GAMES
from cardgen.pipeline.options import Request
from cardgen.pipeline.rendered_sets import no_progress
from cardgen.preview.live.sets import LiveSets
from cardgen.rewriting.changes import ReadOnly
from tests.support import write_set

TOWN = """\
game: heroclix
innocents:
  - &doctor {name: Doctor, evasion: 4}
  - *doctor
  - {name: Baker, evasion: 99}
  - {name: Nurse, from: Mayor}
  - {name: Mayor, evasion: 3, art: 🎩}
"""


@pytest.mark.parametrize("game", GAMES)
def test_a_new_entry_of_every_section_is_sound(user, folder, game):
    editor = user(".")
    editor.actions.create(CreateRequest(title="Set", game=game))
    for section in GAMES[game].sections:
        form = editor.form(editor.arrange("add", (section.name, 0))["at"])
        assert {each["name"] for each in form["fields"]} >= set(form["values"])
    assert [each for each in form["outline"]["faults"] if each["severity"] == "error"] == []
    [loaded] = cardgen.load([folder])
    assert len(loaded.entries) == len(GAMES[game].sections)


@pytest.mark.slow
def test_a_copy_of_each_bundled_set_has_the_same_entries(user, folder):
    editor = user(".")
    for game in editor.actions.games(EmptyRequest())["games"]:
        for name in game["sets"]:
            made = editor.actions.create(CreateRequest(title=name, game=game["name"], copy_of=name))
            [copy] = cardgen.load([folder / f"{made['set']}.yaml"])
            [original] = cardgen.load([CONTENT / f"{name}.yaml"])
            assert copy.title == name
            assert [each.fields for each in copy.entries] == [e.fields for e in original.entries]


def test_a_copy_brings_its_pictures_and_overwrites_none(user, folder):
    (folder / "art").mkdir()
    (folder / "art" / "sun.svg").write_bytes(b"mine")
    user(".").actions.create(CreateRequest(title="Bees", game="custom", copy_of="custom/honey-run"))
    assert (folder / "art" / "sun.svg").read_bytes() == b"mine"
    assert (folder / "art/sun-2.svg").read_bytes() == (CONTENT / "custom/art/sun.svg").read_bytes()
    assert "art/sun.svg" not in (folder / "bees.yaml").read_text(encoding="utf-8")
    assert not cardgen.validate(folder / "bees.yaml", quick=True)


def test_a_new_set_overwrites_none(user, folder):
    editor = user(".")
    made = [
        editor.actions.create(CreateRequest(title="../Set", game="dnd"))["set"] for _ in range(2)
    ]
    assert made == ["set", "set-2"]


@pytest.mark.parametrize(("game", "section"), [("havokk", "characters"), ("heroclix", "scenarios")])
def test_a_bundled_entry_brings_the_sets_that_it_refers_to(user, folder, game, section):
    write_set(folder, f"game: {game}\n")
    editor = user(".")
    for each in editor.actions.examples(SetRequest(set="set", at={"name": section}))["examples"][
        :2
    ]:
        editor.arrange("add", (section, 0), values=each["values"], example_set=each["set"])
    [loaded] = cardgen.load([folder])
    assert len(loaded.entries) == 2


def test_references_are_offered_from_the_set_and_those_that_it_uses(user, folder):
    write_set(folder, "game: dnd\nitems: [{name: Rope}]\n", "gear.yaml")
    entries = "items: [{name: Lamp}]\ncharacters: [{name: Ana, hit_points: 3}]\n"
    write_set(folder, f"game: dnd\nuse: [gear.yaml]\n{entries}")
    fields = {each["name"]: each for each in user(".").form(("characters", 0))["fields"]}
    assert fields["items"]["suggestions"] == ["Lamp", "Rope"]


def test_an_entry_is_drawn_though_another_has_an_error(user, folder):
    file = write_set(folder, TOWN)
    editor = user(".")
    [fault] = editor.form(())["outline"]["faults"]
    assert (fault["at"]["index"], fault["path"]) == (2, ("evasion",))
    saved, typed = (editor.proof(("innocents", 3), **each) for each in ({}, {"evasion": "5"}))
    assert saved["given"]["evasion"] == "3"
    assert saved["pieces"][0]["faces"] != typed["pieces"][0]["faces"] != []
    [missing] = editor.proof(("innocents", 4), evasion=None)["faults"]
    assert missing["path"] == ("evasion",)
    assert file.read_text() == TOWN


def assert_proofs_are_as_printed(editor, folder):
    [live] = LiveSets(Request((folder,))).refresh((), no_progress)
    printed = [[face.id for face in each.printable.faces] for each in live.pieces]
    opened = editor.actions.opened("set")
    places = [(name, n) for name in opened.listed for n in range(len(opened.items(name)))]
    proofs = [piece["faces"] for at in places for piece in editor.proof(at)["pieces"]]
    assert sorted(proofs) == sorted(printed) != []


@pytest.mark.slow
@pytest.mark.parametrize("name", ["dnd/heroes", "custom/honey-run"])
def test_a_proof_is_the_piece_that_the_whole_set_prints(user, folder, name):
    editor = user(".")
    editor.actions.create(CreateRequest(title="Set", game=name.split("/")[0], copy_of=name))
    assert_proofs_are_as_printed(editor, folder)


def test_a_proof_has_the_frame_the_finished_face_and_the_number(user, folder):
    Image.new("RGB", (750, 1050), "teal").save(folder / "card.png")
    (folder / "templates").mkdir()
    html = '<p style="margin: 40pt">{{ name }} {{ number }}/{{ total }}</p>'
    (folder / "templates" / "note.html").write_text(html, encoding="utf-8")
    lines = [
        "game: heroclix",
        "look: {frame: card.png}",
        "custom: {notes: {template: note.html}}",
        "reminders: [{name: Framed, text: A}, {name: Finished, face: card.png}]",
        "notes: [{name: One}, {name: Two}]",
    ]
    write_set(folder, "\n".join(lines))
    assert_proofs_are_as_printed(user("."), folder)


def test_what_cannot_be_written_back_says_why_and_what_to_do(user, folder):
    write_set(folder, TOWN + "objects: things.xlsx\n")
    book = openpyxl.Workbook()
    for row in (["name", "weight"], ["Van", "heavy"]):
        book.active.append(row)
    book.save(folder / "things.xlsx")
    bundled = user(CONTENT / "heroclix" / "innocents.yaml")
    bundled.set = "innocents"
    for editor, at, reason, way in [
        (user("."), ("innocents", 1), "alias `*doctor`", "write it out"),
        (user("."), ("objects", 0), "workbook", "CSV"),
        (bundled, ("innocents", 0), "comes with cardgen", "a folder of your own"),
    ]:
        form = editor.form(at)
        assert reason in form["read_only"]["reason"]
        assert way in form["read_only"]["way"]
        assert form["values"]["name"]
        if "alias" in reason:  # Only that place is refused, and not the whole file.
            assert reason in str(editor.save(at, name="Other")["refused"])
        else:
            with pytest.raises(ReadOnly):
                editor.save(at, name="Other")
        assert editor.form(at)["values"] == form["values"]


@pytest.mark.parametrize("how", ["dots", "link"])
def test_a_table_outside_the_given_folders_is_read_but_never_written(user, folder, how):
    table = write_set(folder / "shared", "name,evasion\nDoctor,4\n", "people.csv")
    path = "../shared/people.csv" if how == "dots" else "people.csv"
    write_set(folder / "own", f"game: heroclix\ninnocents: {path}\n")
    (folder / "own" / "people.csv").symlink_to(table)
    editor = user("own", allow=(folder / "shared",))
    assert "outside the folders" in editor.form(("innocents", 0))["read_only"]["reason"]
    with pytest.raises(ReadOnly):
        editor.save(("innocents", 0), evasion="5")
    assert table.read_text() == "name,evasion\nDoctor,4\n"


def test_a_sets_own_fields_and_checks_follow_the_typing(user, folder):
    write_set(folder, "game: heroclix\nobjects: [{name: Van, weight: heavy}]\n")
    editor, van = user("."), ("objects", 0)
    editor.save(
        {"part": "extend", "name": "objects"},
        fields=[{"key": "wheels", "type": "whole number"}, {"key": "badge", "type": "picture"}],
        derived=[{"key": "axles", "value": "wheels / 2"}],
        checks=[{"require": "wheels % 2 == 0", "message": "Wheels come in pairs"}],
    )
    types = {each["name"]: each["type"] for each in editor.form(van)["fields"]}
    assert [types[name] for name in ("wheels", "badge", "face", "back", "color")] == [
        "number", "picture", "picture", "picture", "color",
    ]  # fmt: skip
    [fault] = editor.proof(van, wheels="3")["faults"]
    assert "Wheels come in pairs" in fault["message"]
    assert fault["path"] == ("wheels",)
    assert editor.proof(van, wheels="6")["pieces"][0]["derived"]["axles"] == 3


def test_a_sets_own_symbols_are_offered_unless_a_kind_has_that_name(user, folder):
    write_set(folder, "game: dnd\n")
    assert (
        "Gem" in user(".").save((), symbols=[{"key": "Gem", "value": "💎"}])["outline"]["symbols"]
    )
    write_set(folder, "custom: {symbols: {}}\nsymbols: [{name: Rune}]\n")
    assert "symbols" not in [each["name"] for each in user(".").form(())["fields"]]


def test_a_units_stats_are_asked_for_in_the_order_of_its_card(user, folder):
    write_set(folder, "game: heroscape\n")
    editing, stats = user("."), ["name", "life", "move", "range", "attack", "defense"]
    editing.arrange("add", ("characters", 0))
    form = editing.form(("characters", 0))
    assert [field["name"] for field in form["fields"] if field["required"]] == stats
    assert [name for name in form["values"] if name in stats] == stats


@pytest.mark.slow
@pytest.mark.parametrize(("art", "is_its_own"), [("disc.png", True), ("noise.png", False)])
def test_the_target_point_is_set_in_the_shape_that_the_army_card_shows(
    user, folder, art, is_its_own
):
    disc = Image.new("RGBA", (400, 100))
    ImageDraw.Draw(disc).ellipse((0, 0, 100, 100), "blue")
    disc.save(folder / "disc.png")
    Image.frombytes("L", (400, 100), Random(1).randbytes(40_000)).save(folder / "noise.png")
    unit = f"{{name: Ape, life: 1, move: 1, range: 1, attack: 1, defense: 1, art: {art}}}"
    write_set(folder, f"game: heroscape\ncharacters:\n  - {unit}\n")
    editing, at = user("."), ("characters", 0)
    assert not any(each["targets"] for each in editing.proof(at)["maps"].values())
    maps = editing.proof(at, pieces=["army-card"])["maps"].values()
    (target,) = (target for each in maps for target in each["targets"])
    if is_its_own:
        assert target["ink"][2] == pytest.approx(0.25, abs=0.01)
    else:  # the neutral figure stands upright
        assert target["whole"][3] > target["whole"][2]
