"""A pack holds what its set reads and no more, and builds the same bytes elsewhere."""

import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest
from openpyxl import Workbook
from PIL import Image

import cardgen
from cardgen.assets.fonts import TEXT, bundled_font
from tests.support import run

SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">'
    '<image href="{}" width="9" height="9"/></svg>'
)
TOKEN = "custom:\n  coins: {shape: token}\ncoins:\n"


def write(files):
    for number, (name, text) in enumerate(files.items()):
        (path := Path(name)).parent.mkdir(parents=True, exist_ok=True)
        if text is None:
            Image.new("RGB", (400, 400), (number * 9, 90, 200)).save(path)
        else:
            path.write_text(text, encoding="utf-8")


def printed(path, output, **options):
    (built,) = cardgen.build(path, output=output, paper="a4", duplex="long", **options)
    assert built.files
    return {each.path.name: each.path.read_bytes() for each in built.files}


def held(pack):
    with ZipFile(pack.path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


NEEDED = {
    "game/set.yaml": """\
game: heroscape
use: kinds.yaml
against: trusted.csv
back: ../shared-art/back.png
look: {fonts: {text: fonts/own.ttf}}
symbols: {gem: art/gem.png}
layouts:
  plain:
    boxes:
      - {picture: "icons/{{ suit }}.png", at: [5, 5, 20, 20]}
custom:
  spells: {fields: {suit: text}}
  coins: {shape: token}
coins:
  - {name: Spare, art: photos/spare.svg, copies: 0}
defaults:
  spells: {layout: plain}
spells:
  - {name: Bolt, suit: fire}
  - {name: Frost, suit: ice, copies: 0}
notes: {file: notes.csv, art_folder: photos}
maps:
  - {name: Yard, plan: "..\\n..", art: art/yard.png}
  - {name: Town, source: town.json}
booklets:
  - {name: Rules, file: rules.md}
""",
    "game/kinds.yaml": "custom:\n  notes: {template: note.html}\n",
    "game/trusted.csv": "name,life,move,range,attack,defense,height,points\nOx,4,5,1,3,3,5,70\n",
    "game/notes.csv": "name,art,copies\nOne,one,1\nSpare,spare,0\n",
    "game/town.json": '{"width": 1, "height": 1, "rows": [{"tiles": [{"x": 0, "y": 0}]}]}',
    "game/rules.md": "# Rules\n\n![A figure](art/figure.png)\n",
    "game/templates/note.html": '<p>{{ entry.name }}</p><img src="seal.png" width="20">',
    "game/templates/note.css": "p { margin: 30pt; background: url(../art/paper.png) }",
    "game/photos/spare.svg": SVG.format("../art/in%20svg.png"),
    **dict.fromkeys(
        f"{name}.png"
        for name in (
            "shared-art/back", "game/art/gem", "game/icons/fire", "game/icons/ice",
            "game/photos/one", "game/art/in svg", "game/art/yard", "game/art/figure",
            "game/templates/seal", "game/art/paper",
        )
    ),
}  # fmt: skip
UNUSED = {
    "game/icons/earth.png": None,
    "game/templates/old.html": "<p></p>",
    "game/set.yaml.bak": "",
    "game/other.yaml": TOKEN,
    "shared-art/other.png": None,
    "game/cardgen.toml": 'offset = "1,1"\nallow = ["art"]\n[build]\nbleed = "3mm"\noutput = "x"\n',
}


@pytest.mark.process
def test_every_kind_of_file_travels_and_nothing_else(folder):
    write(NEEDED | UNUSED)
    Path("game/fonts").mkdir()
    shutil.copy(bundled_font(TEXT), "game/fonts/own.ttf")
    here = printed("game/set.yaml", "here", allow="shared-art")  # which fills every cache
    pack = cardgen.pack("game/set.yaml", allow="shared-art")
    files = held(pack)
    assert files.keys() == {*NEEDED, "game/fonts/own.ttf", "cardgen.toml"}
    assert files["cardgen.toml"] == b'[build]\nbleed = "3mm"\n'

    opened = cardgen.unpack(pack.path, folder="a friend/día")
    shutil.rmtree("game")
    shutil.rmtree("shared-art")
    assert printed(opened.set, "there", allow=opened.folder, cache=False) == here
    again = cardgen.pack(opened.set, allow=opened.folder, output="again.zip")
    assert again.path.read_bytes() == pack.path.read_bytes()


@pytest.mark.slow
@pytest.mark.parametrize("name", ["custom/night-market", "heroscape/recruits"])
def test_a_bundled_set_builds_the_same_bytes(folder, name):
    opened = cardgen.unpack(cardgen.pack(f"cardgen:{name}").path)
    assert printed(opened.set, "there") == printed(f"cardgen:{name}", "here")


@pytest.mark.process
def test_absolute_paths_and_links_travel_without_the_senders_home(folder, monkeypatch):
    home = folder.resolve() / "alice"
    for name in ("HOME", "USERPROFILE"):  # Windows reads the second
        monkeypatch.setenv(name, str(home))
    entries = f"- {{name: A, art: {home}/My Pictures/a.png}}\n- {{name: B, art: linked/b.svg}}\n"
    write(
        {
            "alice/sets/set.yaml": TOKEN + entries + "- {name: C, art: ../../club/c.png}\n",
            "alice/drawings/b.svg": SVG.format("inner.png"),
            **dict.fromkeys(["alice/My Pictures/a.png", "alice/drawings/inner.png", "club/c.png"]),
        }
    )
    (home / "sets/linked").symlink_to(home / "drawings")
    pack = cardgen.pack("alice/sets/set.yaml", allow=".")
    assert len(pack.files) == 5
    assert not [name for name, data in held(pack).items() if b"alice" in name.encode() + data]
    opened = cardgen.unpack(pack.path)
    there = printed(opened.set, "there", allow=opened.folder)
    assert there == printed("alice/sets/set.yaml", "here", allow=".")


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.webp", "a.avif"])
def test_a_photo_loses_its_place_and_keeps_its_pixels(folder, name):
    exif = Image.Exif()
    exif[0x0112], exif[0x8825] = 6, {1: "N", 2: (51.0, 28.0, 4242.0)}
    Image.radial_gradient("L").convert("RGB").save(name, exif=exif)
    write({"set.yaml": f"{TOKEN}- {{name: A, art: {name}}}\n"})
    pack = cardgen.pack("set.yaml")
    assert "no longer says where it was taken" in pack.notes[0]
    with Image.open(cardgen.unpack(pack.path).folder / name) as sent, Image.open(name) as own:
        assert own.getexif().get_ifd(0x8825)
        assert not sent.getexif().get_ifd(0x8825)
        assert (sent.tobytes(), sent.getexif()[0x0112]) == (own.tobytes(), 6)


def test_a_path_that_goes_up_and_back_still_leads_to_its_file(folder):
    write({"mine/set.yaml": TOKEN + "- {name: A, art: ../mine/a.png}", "mine/a.png": None})
    assert cardgen.pack("mine/set.yaml").files == ("mine/a.png", "mine/set.yaml")


def test_the_folder_that_excel_notes_in_a_workbook_is_blanked(folder):
    book = Workbook()
    book.active.append(["name"])
    book.active.append(["Penny"])
    book.save("plain.xlsx")
    noted = b'<x15ac:absPath url="/Users/alice/" xmlns:x15ac="urn:x"/></workbook>'
    with ZipFile("plain.xlsx") as plain, ZipFile("coins.xlsx", "w") as saved:
        for name in plain.namelist():
            saved.writestr(name, plain.read(name).replace(b"</workbook>", noted))
    write({"set.yaml": TOKEN + "  file: coins.xlsx"})
    opened = cardgen.unpack(cardgen.pack("set.yaml").path)
    with ZipFile(opened.folder / "coins.xlsx") as sent:
        assert b'absPath url=""' in sent.read("xl/workbook.xml")
    assert [each.name for each in cardgen.load(opened.set)[0].entries] == ["Penny"]


def test_a_set_with_errors_is_packed_with_a_word(folder):
    write({"set.yaml": TOKEN + "- {name: A, art: a.png}\n- {name: B, art: b.png}", "a.png": None})
    ran = run("pack", "set.yaml")
    assert (ran.code, "Packed 2 files" in ran.out, "has errors" in ran.out) == (0, True, True)
    assert "b.png" in ran.err
    assert run("unpack", "output/set.cardgen.zip").code == 0
    assert Path("set/a.png").read_bytes() == Path("a.png").read_bytes()


def test_what_could_not_be_opened_is_not_packed_and_no_other_file_is_replaced(folder):
    write({"set.yaml": TOKEN + "- {name: A}", "mine.zip": "precious"})
    assert "is no pack" in run("pack", "set.yaml", "-o", "mine.zip").err
    assert Path("mine.zip").read_text() == "precious"
    write({"set.yaml": TOKEN + "- {name: A, art: .art/a.png}", ".art/a.png": None})
    assert "is hidden" in run("pack", "set.yaml").err
