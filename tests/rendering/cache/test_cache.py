import json
import os
import random
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import fields, is_dataclass, replace
from pathlib import Path

import pytest
from PIL import Image

import cardgen
from cardgen.assets.folders import CONTENT, TEMPLATES
from cardgen.assets.fonts import DISPLAY, TEXT, FontFile, bundled_font
from cardgen.pipeline.options import Request
from cardgen.pipeline.run import Run
from cardgen.pipeline.selection import choose
from cardgen.pipeline.session import RenderSession
from cardgen.rendering.cache import store
from cardgen.rendering.renderer import Renderer
from tests.rendering.faces import front_of
from tests.support import MIXED_SET, run_process, write_set

pytestmark = pytest.mark.slow

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'


@pytest.fixture(autouse=True)
def cache(tmp_path_factory, monkeypatch):
    home = tmp_path_factory.mktemp("cache")
    monkeypatch.setenv("CARDGEN_CACHE", str(home))
    return home / "faces-1.sqlite"


@pytest.fixture
def drawn(monkeypatch):
    """The faces that were laid out."""
    faces, render = [], Renderer.render
    monkeypatch.setattr(Renderer, "render", lambda *args: faces.append(args[1]) or render(*args))
    return faces


def built(path, **options):
    (result,) = cardgen.build(path, **options)
    return [file.path.read_bytes() for file in result.files], result.diagnostics


def outcome(face, cache=True):
    with RenderSession(Request(cache=cache)) as session:
        (rendered,) = session.render([face])
    return [each.id for each in rendered.drawings], rendered.findings, rendered.stock_art


def rewrite(path, data):
    """Keeps the file's date, as some tools do."""
    before = path.stat() if path.exists() else None
    path.write_bytes(data.encode() if isinstance(data, str) else data)
    if before:
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def paint(path, red, side=400):
    Image.new("RGB", (side, side), (red, 90, 90)).save(path)


def test_a_rebuild_draws_only_the_edited_face(folder, drawn):
    path = write_set(folder, MIXED_SET)
    first = built(path)
    drawn.clear()
    assert built(path) == first
    built(path, paper="a5")
    assert not [face for face in drawn if "margin" not in face.template]
    drawn.clear()
    built(write_set(folder, MIXED_SET.replace("Ties", "Draws")))
    assert ["Draws" in repr(face) for face in drawn] == [True]


def test_no_cache_leaves_the_cache_alone(folder, cache):
    built(write_set(folder, MIXED_SET), cache=False)
    assert not cache.exists()


def test_warnings_are_replayed(folder, drawn):
    paint(folder / "a.png", 0, side=20)
    path = write_set(folder, MIXED_SET + "    art: a.png\n")
    first = built(path)
    drawn.clear()
    assert built(path) == first
    assert [each.code for each in first[1]] == ["low-resolution"]
    assert not drawn


def test_random_edits_build_as_they_do_without_the_cache(folder, monkeypatch):
    own = folder / "templates"
    own.mkdir()
    opened = Run.open

    def with_own_templates(*args):
        card_set = opened(*args)
        card_set.look = replace(card_set.look, template_folders=(own,))
        return card_set

    monkeypatch.setattr(Run, "open", with_own_templates)
    base = {"name": "Base", "evasion": 4, "art": "a.png"}
    rule = {"name": "Rule", "text": "Roll.", "art": "b.svg"}
    data = {"game": "heroclix", "innocents": [base, {"name": "Heir", "from": "Base"}]}
    data["reminders"] = [rule]

    def override(name, extra):
        (own / name).parent.mkdir(exist_ok=True, parents=True)
        rewrite(own / name, (TEMPLATES / name).read_text("utf-8") + extra)

    edits = [
        lambda n: rule.update(text=f"Roll {n}."),
        lambda n: base.update(evasion=2 + n % 4),
        lambda n: data.update(language="en" if data.get("language") == "es" else "es"),
        lambda n: paint(folder / "a.png", n),
        lambda n: paint(folder / "inner.png", n),
        lambda n: rewrite(folder / "b.svg", SVG.format(f'{inner}<circle r="3.{n:03}"/>')),
        lambda n: override("shared/token.css", f"body {{ opacity: 0.{500 + n} }}"),
        lambda n: override("shared/blocks/paragraph.html", f"<p>{n}</p>"),
    ]
    inner = '<image href="inner.png" width="9" height="9"/>'
    for edit in edits[3:6]:
        edit(0)
    path = write_set(folder, json.dumps(data))
    before, dice = built(path), random.Random(6)
    for step, edit in enumerate(dice.sample(edits * 2, 16), 1):
        old = json.dumps(data)
        edit(step * 15)
        write_set(folder, json.dumps(data))
        cached = built(path)
        assert cached == built(path, cache=False)
        assert cached != before or (edit is edits[1] and json.dumps(data) == old)
        before = cached
    (own / "shared/token.css").unlink()
    assert built(path) == built(path, cache=False) != before


def test_a_linked_style_and_a_font_are_watched(folder):
    (folder / "shared").mkdir()
    imported, font = folder / "shared/more.css", folder / "own.ttf"
    html = '<link rel="stylesheet" href="more.css">'
    html += '<p style="font: 9pt own-font; margin: 50pt 0 0 45pt">Words</p>'
    rewrite(folder / "shared/plain.html", html)
    rewrite(imported, "p { color: #111 }")
    rewrite(font, bundled_font(TEXT).read_bytes())
    face = front_of(folder, "innocents", name="Doctor", evasion=4)
    look = replace(face.look, template_folders=(folder,), text_fonts=(FontFile("own-font", font),))
    face = replace(face, template="shared/plain.html", look=look)
    seen = [outcome(face)]
    for path, data in (imported, "p { color: #f00 }"), (font, bundled_font(DISPLAY).read_bytes()):
        rewrite(path, data)
        assert outcome(face) == outcome(face, cache=False) not in seen
        seen.append(outcome(face))


def test_a_kept_face_does_not_get_past_the_folders_that_a_set_may_read(folder):
    inside = folder / "set"
    inside.mkdir()
    paint(inside / "a.png", 0)
    face = front_of(inside, "innocents", name="Doctor", evasion=4, art="a.png")
    assert outcome(face)[0]
    (inside / "a.png").rename(folder / "a.png")
    (inside / "a.png").symlink_to(folder / "a.png")
    drawings, findings, _ = outcome(face)
    assert (drawings, [each.code for each in findings]) == ([], ["outside-folder"])


def test_a_face_whose_art_changes_while_it_is_drawn_is_not_kept(folder, monkeypatch, drawn):
    paint(folder / "a.png", 0)
    face, render = front_of(folder, "innocents", name="A", evasion=4, art="a.png"), Renderer.render
    with monkeypatch.context() as patch:
        patch.setattr(Renderer, "render", lambda *a: (render(*a), paint(folder / "a.png", 9))[0])
        outcome(face)
    paint(folder / "a.png", 0)
    outcome(face)
    assert len(drawn) == 2


def change(cache, statement):
    with closing(sqlite3.connect(cache)) as database, database:
        database.execute(statement)


def scramble(cache):
    data, dice = bytearray(cache.read_bytes()), random.Random(1)
    for _ in range(200):
        data[dice.randrange(100, len(data))] ^= 0xFF
    cache.write_bytes(data)


@pytest.mark.parametrize(
    "damage",
    [
        lambda cache: cache.write_bytes(b"not a database" * 99),
        lambda cache: os.truncate(cache, cache.stat().st_size // 2),
        lambda cache: change(cache, "DELETE FROM records WHERE length(data) > 50000"),
        lambda cache: change(cache, "UPDATE records SET data = substr(data, 1, length(data) - 1)"),
        lambda cache: change(cache, "ALTER TABLE records DROP COLUMN crc"),
        scramble,
    ],
)
def test_a_damaged_cache_heals(folder, cache, drawn, damage):
    path = write_set(folder, MIXED_SET)
    first = built(path)
    damage(cache)
    assert built(path) == built(path) == first
    drawn.clear()
    assert built(path) == first
    assert not drawn


def test_a_cache_that_cannot_be_written_is_no_error(folder, monkeypatch):
    path = write_set(folder, MIXED_SET)
    monkeypatch.setenv("CARDGEN_CACHE", str(path / "below-a-file"))
    assert built(path) == built(path, cache=False)


def test_the_cache_is_bounded_and_drops_what_went_unused_longest(cache, monkeypatch):
    monkeypatch.setattr(store, "MOST_BYTES", 2**20)
    for day in range(30):
        monkeypatch.setattr(store.time, "time", lambda day=day: day * 86400)
        with closing(store.DiskStore(cache)) as records:
            assert not day or records.get("0")
            records.put(str(day), bytes(100_000))
        assert cache.stat().st_size <= 2**20
    with closing(store.DiskStore(cache)) as records:
        assert [bool(records.get(key)) for key in ("0", "1", "29")] == [True, False, True]


@pytest.mark.process
def test_two_builds_at_once_fill_a_cache_that_needs_no_layout(folder):
    path = write_set(folder, MIXED_SET)

    def build(seed):
        return run_process("build", path, "-o", seed, env={"PYTHONHASHSEED": seed}).code

    with ThreadPoolExecutor() as threads:
        assert list(threads.map(build, "12")) == [0, 0]
    script = (
        "import cardgen, sys; cardgen.build('set.yaml', output='3');"
        "print({'weasyprint', 'jinja2', 'cardgen.pipeline.workers.pool'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
    assert len({Path(each, "set/cards.pdf").read_bytes() for each in "123"}) == 1


def assert_plain(value):
    """Its repr says all of it, in an order that no hash decides."""
    if is_dataclass(value):
        assert all(each.repr for each in fields(value))
        assert set(getattr(value, "__dict__", ())) <= {each.name for each in fields(value)}
        inner = [getattr(value, each.name) for each in fields(value)]
    elif isinstance(value, dict | list | tuple):
        inner = list(value.items() if isinstance(value, dict) else value)
    else:
        assert isinstance(value, str | int | float | complex | range | Path | None), type(value)
        inner = []
    for each in inner:
        assert_plain(each)


def test_every_bundled_face_is_plain_data():
    run = Run(Request((CONTENT,)))
    for source in run.sources:
        for chosen in choose(run.open(source, [])):
            assert_plain(chosen.piece)
