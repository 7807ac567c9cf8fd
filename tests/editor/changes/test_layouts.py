"""The designer's requests, and what they write."""

import io
import re

import pytest
from PIL import Image, ImageChops

from cardgen.editor.layouts.requests import (
    BeginRequest,
    FramesRequest,
    LayoutRequest,
    SideRequest,
    UseRequest,
)
from cardgen.editor.requests import SetRequest

KIND = """\
custom:
  cards:
    fields: {faction: line, cost: whole number, text: text}
cards: cards.csv
"""
DESIGNED = f"""\
{KIND}defaults:
  cards: {{layout: mine}}
layouts:
  mine:
    boxes:
      # The gem.
      - {{name: gem, shape: circle, at: [3, 3, 9, 9], fill: navy, when: cost is not none}}
      - {{text: "{{{{ name }}}}", at: [14, "{{{{ 4 + cost }}}}", 40, 8], Font Size: 12}}  # big
      - {{text: "{{{{ text }}}}", at: [6, 52, 51, 26]}}
"""
CARDS = "name,faction,cost,text\nImp,Ember,1,Burns.\nEel,Deep Sea,2,Bites.\nOwl,Sky,,Hoots.\n"
MINE = {"part": "layout", "name": "mine"}
KIND_FORM = {"part": "kind", "name": "cards"}
SIDE = {"set": "set", "section": "cards"}


def png(color):
    Image.new("RGB", (250, 350), color).save(out := io.BytesIO(), "PNG")
    return out.getvalue()


def pixels(user, face):
    return Image.open(io.BytesIO(user.actions._images.face(face, 60))).convert("L")


def begin(user, **choice):
    version = user.actions.opened("set").version
    return user.actions.designer.design_begin(BeginRequest(**SIDE, version=version, **choice))


@pytest.fixture
def designer(editor):
    return editor({"set.yaml": DESIGNED, "cards.csv": CARDS})


def test_a_save_touches_only_what_changed_and_each_is_one_step(designer, files):
    gem, name, text = designer.form(MINE)["values"]["boxes"]
    name = name | {"at": ["15.300000001", *name["at"][1:]], "size": "11"}
    designer.save(MINE, boxes=[gem, name, text])
    moved = DESIGNED.replace("[14,", "[15.3,").replace("Size: 12", "Size: 11")
    assert files()["set.yaml"] == moved

    gem, name, text = designer.form(MINE)["values"]["boxes"]
    new = {"bold": "true", "at": ["3", "3", "9", "9"], "text": "{{ cost }}"}
    designer.save(MINE, boxes=[name, gem, new])
    assert files()["set.yaml"].partition("boxes:\n")[2].splitlines() == [
        '      - {text: "{{ name }}", at: [15.3, "{{ 4 + cost }}", 40, 8], Font Size: 11}  # big',
        "      # The gem.",
        "      - {name: gem, shape: circle, at: [3, 3, 9, 9], fill: navy, when: cost is not none}",
        '      - {text: "{{ cost }}", at: [3, 3, 9, 9], bold: true}',
    ]
    assert designer.travel("undo")["label"] == "changing several boxes"
    assert files()["set.yaml"] == moved
    assert designer.travel("undo")["at"]["name"] == "mine"
    assert files()["set.yaml"] == DESIGNED


def test_a_drag_merges_with_what_changed_outside(designer, files, folder):
    base = designer.form(MINE)["values"]
    outside = DESIGNED.replace("      # The gem.", "      - {shape: hex}\n      # The gem.")
    outside = outside.replace("51, 26]", "51, 20]")
    (folder / "set.yaml").write_text(outside)
    gem, name, text = base["boxes"]
    saved = designer.save(MINE, base, boxes=[gem, name, text | {"at": ["7", "52", "51", "26"]}])
    assert (saved["conflicts"], files()["set.yaml"]) == ([], outside.replace("[6, 52", "[7, 52"))
    saved = designer.save(MINE, base, boxes=[gem, name, text | {"at": ["8", "52", "51", "26"]}])
    assert [(each["mine"], each["theirs"]) for each in saved["conflicts"]] == [("8", "7")]


def test_a_broken_layout_opens_and_is_mended(editor, files):
    broken = DESIGNED.replace("fill: navy", "fill: navy, wobble: 3")
    user = editor({"set.yaml": broken, "cards.csv": CARDS})
    gem, *rest = user.form(MINE)["values"]["boxes"]
    assert gem.pop("wobble") == "3"
    user.save(MINE, boxes=[gem, *rest])
    assert files()["set.yaml"] == DESIGNED


def test_a_dropped_frame_begins_a_layout_and_is_offered_for_each_faction(editor, files):
    user = editor({"set.yaml": KIND, "cards.csv": CARDS})
    about = SetRequest(set="set", at={"part": "layout"})
    paths = [
        user.actions.keep_picture(about, name, png(color))["path"]
        for name, color in (("Frame Ember.png", "red"), ("Frame Deep Sea.png", "blue"))
    ]
    assert begin(user, frame=paths[0])["at"]["name"] == "cards"
    assert files()["set.yaml"] == KIND + (
        "layouts:\n  cards:\n    boxes:\n      - {picture: art/frame-ember.png}\n"
        "defaults:\n  cards:\n    layout: cards\n"
    )
    offers = user.actions.designer.design(SideRequest(**SIDE))
    assert (offers["front"], offers["back"]) == ("cards", None)
    types = {each["name"]: each["type"] for each in offers["fields"]}
    assert types.items() >= {"cost": "number", "text": "text", "art": "picture"}.items()
    assert user.actions.designer.design_frames(FramesRequest(**SIDE, paths=paths))["offer"] == {
        "field": "faction",
        "label": "A frame for each faction",
        "picture": "art/frame-{{ faction | replace(' ', '-') }}.png",
        "have": ["Ember", "Deep Sea"],
        "missing": ["Sky"],
    }
    user.travel("undo")
    assert files()["set.yaml"] == KIND


def test_a_used_layout_is_copied_with_its_pictures_before_it_changes(editor, files):
    lender = "game: custom\nlayouts:\n  mine:\n    boxes:\n      - {picture: frame.png}\n"
    borrower = f"use: lib/base.yaml\n{KIND}defaults:\n  cards: {{layout: mine}}\n"
    given = {"lib/base.yaml": lender, "lib/frame.png": png("red"), "cards.csv": CARDS}
    user = editor(given | {"set.yaml": borrower})
    begin(user, start="mine")
    copy = "layouts:\n  mine:\n    boxes:\n      - {picture: lib/frame.png}\n"
    assert (files()["set.yaml"], files()["lib/base.yaml"]) == (borrower + copy, lender)


def test_a_field_is_followed_into_its_layouts(designer, files):
    designer.rename(KIND_FORM, "fields", "cost", "mana")
    assert files()["set.yaml"] == DESIGNED.replace("cost", "mana")
    users = designer.users(KIND_FORM, "fields", "mana")
    assert users["lose"][-1] == "Box 1 of the layout mine"
    assert users["users"] == ["Box 2 of the layout mine"]
    designer.remove(KIND_FORM, "fields", "text")
    assert "{{ text }}" not in files()["set.yaml"]
    assert designer.errors() == []


def test_a_draft_is_drawn_without_its_faulty_boxes(designer, files):
    gem, name, text = designer.form(MINE)["values"]["boxes"]
    cramped = text | {"at": ["6", "52", "2", "1"]}
    boxes = [gem, name, cramped, {"text": "{{ nmae }}", "at": ["6", "70", "20.125", "5"]}]

    def draft(boxes):
        request = LayoutRequest(**SIDE, index=1, name="mine", values={"boxes": boxes})
        return designer.actions.designer.design_draft(request)

    drawn = draft(boxes)
    errors = {tuple(each["path"][:2]) for each in drawn["faults"] if each["severity"] == "error"}
    assert errors == {("boxes", 2), ("boxes", 3)}
    assert [each["index"] for each in drawn["boxes"]] == [0, 1, 2]
    assert drawn["boxes"][1]["at"] == pytest.approx([n * 72 / 25.4 for n in (14, 6, 40, 8)])
    assert drawn["face"] == draft([gem, name])["face"] != draft([])["face"]
    assert files()["set.yaml"] == DESIGNED


def test_the_draft_of_a_saved_layout_is_the_piece_that_is_printed(designer):
    drawn = designer.actions.designer.design_draft(LayoutRequest(**SIDE, name="mine"))
    assert [drawn["face"]] == designer.proof(("cards", 0))["pieces"][0]["faces"]


@pytest.mark.parametrize("side", ["front", "back"])
def test_a_start_is_saved_as_it_was_shown(editor, side):
    user = editor({"set.yaml": KIND, "cards.csv": CARDS})
    shown = user.actions.designer.design_starts(SideRequest(**SIDE, side=side))["starts"][0]
    begin(user, start=shown["name"], side=side)
    [piece] = user.proof(("cards", 0))["pieces"]
    printed = piece["back"] if side == "back" else piece["faces"][0]
    difference = ImageChops.difference(pixels(user, shown["face"]), pixels(user, printed))
    assert difference.getextrema()[1] <= 8  # edges round otherwise in a part that is drawn once
    assert user.errors() == []


def test_the_tightest_entry_is_found_in_the_layout_or_in_one_box(editor):
    rows = "".join(f"Imp {n},Ember,1,Burns.\n" for n in range(100))
    rows += f"Sage,Sky,1,{'Draw a card. ' * 26}\nThe Warden of Sunken Keeps,Sky,1,Waits.\n"
    user = editor({"set.yaml": DESIGNED, "cards.csv": CARDS.replace(",,", ",3,") + rows})

    def tightest(**more):
        return user.actions.designer.design_tightest(LayoutRequest(**SIDE, name="mine", **more))

    assert tightest(box=2)["index"] == 103
    assert tightest(box=1)["index"] == 104
    assert tightest(box=0)["index"] is None
    cramped = {"boxes": [{"text": "{{ text }}", "at": ["6", "52", "20", "8"]}]}
    assert tightest(values=cramped) == {"index": 103, "size": None, "box": 0}


def test_a_click_on_a_box_finds_its_field_though_two_hold_the_same(editor):
    layout = """\
layouts:
  mine:
    unit: pt
    boxes:
      - {text: "{{ faction | upper }}", at: [21, 21, 30, 20]}
      - {text: "{{ cost }}", at: [121, 21, 30, 20]}
"""
    cards = "name,faction,cost,layout\nImp,3,3,mine\n"
    user = editor({"set.yaml": KIND + layout, "cards.csv": cards})
    drawn = user.proof(("cards", 0))
    parts = drawn["maps"][drawn["pieces"][0]["faces"][0]]["parts"]
    corners = {each["path"]: each["outline"][0] for each in parts}
    assert corners == {("faction",): (30, 30), ("cost",): (130, 30)}
    [control] = (each for each in user.form(("cards", 0))["fields"] if each["name"] == "layout")
    assert {"mine", "spell", "none"} <= set(control["options"])


@pytest.mark.parametrize(
    "chosen",
    [
        "layout: creature}\n",
        "layout: mine}\nlayouts:\n  mine:\n    from: spell\n    boxes:\n"
        '      - {name: body, text: "{{ faction }}"}\n',
    ],
)
def test_a_bundled_layout_is_written_out_and_prints_the_same(editor, files, chosen):
    user = editor({"set.yaml": f"{KIND}defaults:\n  cards: {{{chosen}", "cards.csv": CARDS})
    before = user.proof(("cards", 0))["pieces"][0]["faces"]
    offers = user.actions.designer.design(SideRequest(**SIDE))
    assert offers["layouts"] == []
    begin(user, start=offers["front"])
    assert user.actions.designer.design(SideRequest(**SIDE))["layouts"] == [offers["front"]]
    assert user.proof(("cards", 0))["pieces"][0]["faces"] == before != []
    assert not re.search(r"from:|\{\{ none|when: none", files()["set.yaml"])


def test_a_start_for_a_figure_holds_its_dial(editor, files):
    dial = "speed: [8, 7], attack: [10, 9], defense: [17, 16], damage: [3, 2]"
    user = editor({"set.yaml": f"game: heroclix\ncharacters:\n  - {{name: A, points: 50, {dial}}}"})
    side, designer = SIDE | {"section": "characters"}, user.actions.designer
    start = designer.design_starts(SideRequest(**side))["starts"][0]["name"]
    version = user.actions.opened("set").version
    designer.design_begin(BeginRequest(**side, version=version, start=start))
    assert re.findall(r"part: (\w+)", files()["set.yaml"]) == ["stats", "dial", "powers"]
    assert "{{ points }}" in files()["set.yaml"]
    assert user.errors() == []


def test_an_entry_with_its_own_layout_goes_back_alone(editor, files):
    cards = "name,cost,text,layout\nImp,1,Burns.,mine\nEel,2,Bites.,\n"
    user = editor({"set.yaml": DESIGNED, "cards.csv": cards})
    user.actions.designer.design_use(UseRequest(**SIDE, version=user.actions.opened("set").version))
    assert files()["cards.csv"] == cards.replace("mine", "none")
    assert files()["set.yaml"] == DESIGNED
