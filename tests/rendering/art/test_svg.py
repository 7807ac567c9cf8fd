"""A user's SVG prints as it was drawn."""

import gzip
import shutil

import pytest
from PIL import Image, ImageChops

from cardgen.assets.emoji import stock_picture
from cardgen.assets.folders import TEMPLATES
from tests.rendering.art.test_art import BLUE, LEFT, RED, RIGHT, colors, halves, images_in
from tests.rendering.faces import card, token
from tests.support import raster

pytestmark = pytest.mark.process

NAMESPACE = 'xmlns="http://www.w3.org/2000/svg"'
RIGHT_HALF = '<rect x="48" width="48" height="96" fill="#1414dc"/>'
ALL_RED = '<rect width="96" height="96" fill="#dc1414"/>'
HALVES = ALL_RED + RIGHT_HALF


def svg(inside, size='viewBox="0 0 96 96"'):
    return f"<svg {NAMESPACE} {size}>{inside}</svg>"


def image(link):
    return f'<image href="{link}" width="96" height="96"/>'


def drawn(folder, content, piece=token, name="a.svg"):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return piece(folder, art=name)


def differ(*pieces):
    return ImageChops.difference(*(raster(each.pdfs[0]) for each in pieces)).getbbox() is not None


SAVED = {
    "millimetres": svg(HALVES, 'width="25.4mm" height="25.4mm"'),
    "no size": svg(HALVES, ""),
    "size of 0": svg(HALVES, 'width="0" height="0" viewBox="0 0 96 96"'),
    "percentages": svg(HALVES, 'width="100%" height="100%" viewBox="0,0,96,96"'),
    "tiny": svg(f'<g transform="scale(.001)">{HALVES}</g>', 'viewBox="0 0 .096 .096"'),
    "no namespace": svg(HALVES).replace(NAMESPACE, ""),
    "utf-16": f'<?xml version="1.0" encoding="UTF-16"?>{svg(HALVES)}'.encode("utf-16"),
    "compressed": gzip.compress(svg(HALVES).encode()),
    "entities": f'<!DOCTYPE svg [<!ENTITY st0 "{"opacity:1;" * 20}fill:#dc1414">]>'
    + svg(f'<rect width="96" height="96" style="&st0;"/>{RIGHT_HALF}'),
    "classes": svg(f'<style>rect.a{{fill:#1414dc}}</style>{ALL_RED}<rect class="a" x="48" '
                   'width="48" height="96"/>'),
    "mask": svg(f'{ALL_RED}<mask id="m" style="mask-type:alpha">{RIGHT_HALF}</mask>'
                '<g mask="url(#m)"><rect width="96" height="96" fill="#1414dc"/></g>'),
    "filter": svg('<filter id="f" x="0" width="1"><feFlood flood-color="#1414dc"/></filter>'
                  f'{ALL_RED}<rect x="48" width="48" height="96" filter="url(#f)"/>'),
    "use": svg(f'<defs><g id="a">{HALVES}</g></defs><use href="a.svg#a"/>'),
    "linked picture": svg(image("in%20side/b.png")),
    "picture in a linked SVG": svg(image("in side/b.svg")),
}  # fmt: skip


@pytest.mark.parametrize("way", SAVED)
def test_each_way_to_save_a_picture_prints_it(tmp_path, way):
    (tmp_path / "in side").mkdir()
    halves().save(tmp_path / "in side/b.png")
    (tmp_path / "in side/b.svg").write_text(svg(image("b.png")))
    piece = drawn(tmp_path, SAVED[way], name="a.svgz" if way == "compressed" else "a.svg")
    assert (colors(piece, LEFT, RIGHT), piece.findings) == ([RED, BLUE], ())


def test_an_svg_is_stored_at_print_resolution(tmp_path):
    ((width, _),) = images_in(drawn(tmp_path, svg(HALVES), card).pdfs[0])
    assert 300 <= width / 2.75 <= 376  # the art spans the card and its bleed


def test_a_small_figure_on_a_large_page_fills_its_box_and_stays_sharp(tmp_path):
    piece = drawn(tmp_path, svg(HALVES, 'viewBox="-900 -700 3000 4000"'))
    assert colors(piece, (61, 55), (65, 55)) == [RED, BLUE]
    row = raster(piece.pdfs[0], dpi=300).crop((240, 230, 285, 231))
    blended = [count for count, (red, _, blue) in row.getcolors() if min(red, blue) > 40]
    assert sum(blended) <= 2


@pytest.mark.parametrize("family", ["Nowhere Sans", "monospace", "serif", "DejaVu Sans"])
def test_text_in_any_family_is_set_in_the_bundled_font(tmp_path, family):
    text = ALL_RED + '<text x="20" y="50" font-family="{}">Go Ж</text>'
    known = drawn(tmp_path, svg(text.format("Barlow Semi Condensed")), name="known.svg")
    other = drawn(tmp_path, svg(text.format(family)))
    assert (differ(known, other), other.findings) == (False, ())
    assert differ(known, drawn(tmp_path, svg(ALL_RED), name="blank.svg"))


def test_text_in_a_linked_svg_prints(tmp_path):
    (tmp_path / "b.svg").write_text(svg('<text x="20" y="50">Go</text>'))
    piece = drawn(tmp_path, svg(ALL_RED + image("b.svg")))
    assert differ(piece, drawn(tmp_path, svg(ALL_RED), name="blank.svg"))


BLUES = {
    "variable": '<style>:root{--c:#1414dc} .a{fill:var(--c)}</style><rect class="a" {}/>',
    "inherited": '<g style="--d:#1414dc;--c:var(--d)"><rect fill="var(--c)" {}/></g>',
    "fallback": '<rect style="fill:var(--unset, rgb(20, 20, 220))" {}/>',
    "alpha": '<rect fill="rgb(20 20 220 / 100%)" {}/>',
    "degrees": '<rect fill="hsl(240deg 83.33% 47.06%)" {}/>',
    "hwb": '<style>.a{fill:hwb(240 7.84% 13.73%)}</style><rect class="a" {}/>',
    "mix": '<rect fill="color-mix(in srgb, #0000c8, #2828f0)" {}/>',
    "light": '<rect style="fill:light-dark(#1414dc, black)" stroke="null" {}/>',
    "profile": '<rect style="fill:#1414dc icc-color(press, 1, 1, 0, 0)" {}/>',
    "selector": "<style>@media screen{g>:not(g){fill:#1414dc}}"
    "@media (prefers-color-scheme:dark){rect{fill:black!important}}</style><g><rect {}/></g>",
}


@pytest.mark.parametrize("way", BLUES)
def test_modern_colours_print(tmp_path, way):
    inside = BLUES[way].replace("{}", 'x="48" width="48" height="96"')
    piece = drawn(tmp_path, svg(ALL_RED + inside))
    assert (colors(piece, LEFT, RIGHT), piece.findings) == ([RED, BLUE], ())


@pytest.mark.parametrize(
    "flowed",
    [
        '<flowRoot font-size="20"><flowRegion><rect x="10" y="20" width="60" height="60"/>'
        "</flowRegion><flowPara>Keep out</flowPara></flowRoot>",
        '<foreignObject x="10" y="20" width="60" height="60"><p style="font-size:20px" '
        'xmlns="http://www.w3.org/1999/xhtml">Keep out</p></foreignObject>',
    ],
)
def test_flowed_text_prints_in_lines_within_its_box(tmp_path, flowed):
    lines = '<g font-size="20"><text x="10" y="39">Keep</text><text x="10" y="64">out</text></g>'
    piece = drawn(tmp_path, svg(ALL_RED + flowed))
    by_hand = drawn(tmp_path, svg(ALL_RED + lines), name="lines.svg")
    assert (differ(piece, by_hand), piece.findings) == (False, ())


@pytest.mark.parametrize(
    ("inside", "code", "word"),
    [
        ('<text y="50">Go \U0010fffd&#x10FFFD;</text>', "missing-glyph", "\U0010fffd"),
        ('<rect width="9" height="9" fill="var(--ink)"/>', "bad-art", "--ink"),
        ('<rect width="9" height="9" style="stroke: gren"/>', "bad-art", "gren"),
        ('<use href="other.svg#a"/>', "bad-art", "other.svg"),
        ('<style>@import url("inks.css");</style>', "bad-art", "another file"),
        (f'<pattern id="p">{image("lost.png")}</pattern>', "missing-file", "lost.png"),
    ],
)
def test_what_cannot_print_is_an_error_that_an_upgrade_mends(tmp_path, inside, code, word):
    text = svg(HALVES + inside)
    for _ in range(2):  # The second time, it may come from the cache.
        (finding,) = drawn(tmp_path, text).findings
        assert (finding.severity, finding.code, word in finding.message) == ("error", code, True)
        (edit,) = finding.upgrade.edits
    piece = drawn(tmp_path, text.replace(edit.old, edit.new, 1))
    assert (colors(piece, LEFT, RIGHT), piece.findings) == ([RED, BLUE], ())


@pytest.mark.parametrize("hiding", ['style="display:none"', 'class="off"'])
def test_a_tracing_in_a_hidden_layer_need_not_be_there(tmp_path, hiding):
    layer = f"<style>.off{{display:none}}</style><g {hiding}>{image('tracing.png')}</g>"
    assert drawn(tmp_path, svg(HALVES + layer)).findings == ()


@pytest.mark.parametrize(
    "inside",
    [
        '<filter id="f"><feImage href="{}"/></filter>'
        '<rect width="96" height="96" filter="url(#f)"/>',
        '<pattern id="p" width="1" height="1"><image href="{}" width="96" height="96"/></pattern>'
        '<rect width="96" height="96" fill="url(#p)"/>',
    ],
)
def test_resvg_itself_reads_no_picture_outside(tmp_path, inside):
    (mine := tmp_path / "mine").mkdir()
    pieces = []
    for place in (mine, tmp_path):
        Image.new("RGB", (9, 9), BLUE).save(place / "b.png")
        text = svg(ALL_RED + inside.format(place / "b.png"))
        pieces.append(drawn(mine, text, name=f"{len(pieces)}.svg"))
    assert colors(pieces[0], LEFT) == [BLUE]
    assert (pieces[1].pdfs, pieces[1].codes) == ([], ["outside-folder"])


@pytest.mark.parametrize("original", [stock_picture("🚌"), TEMPLATES / "dnd/pattern.svg"])
def test_an_unchanged_copy_of_a_bundled_svg_stays_vector(tmp_path, original):
    shutil.copy(original, tmp_path / "copy.svg")
    assert images_in(token(tmp_path, art="copy.svg").pdfs[0]) == []
    assert images_in(drawn(tmp_path, original.read_bytes() + b"<!-- mine -->").pdfs[0])
