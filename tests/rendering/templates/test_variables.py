"""The templates page promises what templates get: no less, and nothing that it leaves out."""

import re
from collections import defaultdict
from dataclasses import fields

import pytest
from jinja2.defaults import DEFAULT_NAMESPACE
from PIL import Image

from cardgen.checking.sets import SetLoader
from cardgen.games import GAMES
from cardgen.games.shared.blocks import Stat
from cardgen.games.shared.own_pictures import pieces_of
from cardgen.loading.reader import FileReader
from cardgen.model.looks import Palette
from cardgen.model.pieces import Block, Shape
from cardgen.model.written.sources import Source
from cardgen.rendering.batch import render_faces
from cardgen.rendering.templates.loader import Templates
from cardgen.sheets.margins import margin_faces
from tests.support import ROOT, write_set

pytestmark = pytest.mark.usefixtures("deck")

MANUAL = (ROOT / "docs/reference/templates.md").read_text("utf-8")
UNBUNDLED = """game: heroclix
reminders:
  - {name: Lines, text: "One\\n- Two\\n- Three", flavor: "Four\\nFive"}
  - {name: Finished, face: face.png}
  - {name: Table, text: "A | B\\n-|-\\n1 | 2"}
booklets: [{name: Rules, text: "![](reminders/Lines)"}]
"""


def rows(heading):
    """The cells of the first table below a heading."""
    table = re.search(r"(^\|.*\n)+", MANUAL.split(f"### {heading}\n")[1], re.MULTILINE)[0]
    return [line.split("|")[1:-1] for line in table.splitlines()[2:]]


def names(cell):
    return set(re.findall(r"`([\w/]+)(?:\([\w, ]*\))?`", cell))


def outermost(cell):
    return names(re.sub(r"\(.*?\)", "", cell))


def attributes(kind):
    own = getattr(kind, "_fields", None) or [field.name for field in fields(kind)]
    return {*own, *(name for name, each in vars(kind).items() if isinstance(each, property))}


def records_in(value):
    if isinstance(value, tuple | list):
        if hasattr(value, "_fields"):
            yield type(value)
        for each in value:
            yield from records_in(each)


@pytest.fixture(scope="module")
def faces(tmp_path_factory):
    folder, found = tmp_path_factory.mktemp("unbundled"), []
    Image.new("RGB", (750, 1050)).save(folder / "face.png")
    games = (ROOT / "content" / game for game in sorted(GAMES.keys() - {"custom"}))
    for path in (write_set(folder, UNBUNDLED), *(p for game in games for p in game.glob("*.yaml"))):
        own, _ = SetLoader(FileReader(), GAMES).open(Source(path, path.stem, (path.parent,)))
        built_in = (each for each in own.records if not each.section.kind)
        pieces = [piece for each in built_in for piece in pieces_of(each, own)]
        for each in own.records:
            # A paper mini is slow to outline, so only a set's first entry makes one.
            for rare in ("dial", "paper-mini") if each is own.records[0] else ("dial",):
                if make := each.section.more_pieces.get(rare):
                    pieces += make(each, own)
        found += [face for piece in pieces for face in (piece.front, piece.back) if face]
    return [*found, *margin_faces("Title", "", own.words, own.look)]


def test_each_face_and_block_gets_what_is_documented(faces):
    blocks = [block for face in faces for block in face.blocks]
    given, nested = defaultdict(set), defaultdict(set)
    for template, values in (
        *((face.template, face.context) for face in faces),
        *((block.template, block.data) for block in blocks),
    ):
        name = template.removesuffix(".html")
        given[name] |= set(values)
        nested[name] |= set(records_in(list(values.values())))
    cells = {name: row[2] for row in rows("Faces") + rows("Blocks") for name in names(row[0])}
    assert given == {name: outermost(cell) for name, cell in cells.items()}
    described = {name: names(cell) - outermost(cell) for name, cell in cells.items()}
    for name, kinds in nested.items():
        assert described[name] <= {each for kind in kinds for each in attributes(kind)}, name
    for kind in {Stat}.union(*nested.values()):
        assert any(attributes(kind) <= names(cells[name]) for name in cells if kind in nested[name])


def test_every_template_and_style_gets_what_is_documented(faces, monkeypatch):
    seen, render = {}, Templates._render

    def watch(self, environment, name, given):
        seen[name] = {**environment.globals, **given}
        return render(self, environment, name, given)

    monkeypatch.setattr(Templates, "_render", watch)
    face = faces[0]
    page = Templates(face.look).designed(face.template)
    style = page.replace(".html", ".css")
    Templates(face.look).css([page], face.shape, face.palette)
    list(render_faces([face]))
    shared, html = (
        {name: row[1] for row in rows(heading) for name in names(row[0])}
        for heading in ("Every template and style sheet", "Every template")
    )
    assert set(seen[style]) - set(DEFAULT_NAMESPACE) == set(shared)
    assert set(seen[page]) - set(DEFAULT_NAMESPACE) == {*shared, *html, *face.context}
    of_the_cut = {"edge", "holes", "folds", "small", "behind", "is_plain", "is_rectangle"}
    of_the_cut |= {"is_card", "is_token", "is_hex"}
    assert names(shared["shape"]) == attributes(Shape) - of_the_cut
    assert names(shared["palette"]) == attributes(Palette)
    assert names(shared["fonts"]) == set(seen[style]["fonts"])
    assert names(html["blocks"]) == attributes(Block) - {"wraps"}  # which only fitting reads
