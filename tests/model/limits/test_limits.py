"""Each limit takes what is at it, and refuses what is past it. measure.py times the far cases."""

import io
import re
from pathlib import Path

import pytest
from PIL import Image

import cardgen
from cardgen.files.pixels import decode
from cardgen.model import limits
from cardgen.rendering.stopwatch import Overtime, time_limit
from tests.model.limits import cases
from tests.support import ROOT

pytestmark = pytest.mark.usefixtures("folder")

# These are tried at a smaller size, which takes the same path in a fraction of the time.
SMALLER = {
    cases.values: ("VALUES", 1000),
    cases.entries: ("ENTRIES", 50),
    cases.file_bytes: ("FILE_BYTES", 2**20),
}


def errors(quick=True):
    faults = cardgen.validate("set.yaml", quick=quick)
    return [fault for fault in faults if fault.severity == "error"]


def by_name(value):
    return getattr(getattr(value, "make", value), "__name__", None)


@pytest.mark.slow
@pytest.mark.parametrize("case", cases.LIMITS, ids=by_name)
def test_a_limit_is_exact(case, monkeypatch):
    most = case.most
    if case.make in SMALLER:
        name, most = SMALLER[case.make]
        monkeypatch.setattr(limits, name, most)
    case.make(most)
    assert errors() == []
    case.make(most + 1)
    (fault,) = errors()
    assert fault.code == case.code
    assert re.search("limit|more than|range", fault.message)


def test_a_newer_format_asks_for_an_upgrade_and_judges_nothing_else():
    cases.write("format: 2\ngame: a game to come\nwidgets: 3")
    (fault,) = errors()
    assert (fault.code, fault.line, fault.hint) == ("newer-format", 1, "upgrade cardgen")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (cases.compressed_spaces, "larger"),
        (cases.entity_tower, "entities"),
        (cases.repeated_entity, "entities"),
        (cases.default_attributes, "attributes"),
    ],
    ids=by_name,
)
def test_an_svg_that_stands_for_too_much_is_refused_unseen(make, cause):
    make()
    (fault,) = errors()
    assert cause in fault.message


def test_an_svg_may_name_its_namespaces_with_entities_as_drawing_programs_do():
    cases.with_svg('<g xmlns:a="&ns;"/>', '<!DOCTYPE svg [<!ENTITY ns "urn:a">]>')
    assert errors() == []


@pytest.mark.slow
@pytest.mark.parametrize(
    "make", [cases.use_tower, cases.deep_groups, cases.huge_embedded_picture], ids=by_name
)
def test_an_svg_that_stands_for_too_much_is_refused_as_it_is_drawn(make):
    make()
    assert [fault.code for fault in errors(quick=False)] == ["image-too-large"]


@pytest.mark.process
def test_the_pictures_that_an_svg_shows_count_each_time(monkeypatch):
    monkeypatch.setattr(limits, "SVG_LINKED_BYTES", 10_000)
    cases.write(cases.SVG.format(cases.BOX), "inner.svg")
    for count, codes in ((2, []), (200, ["image-too-large"])):
        cases.with_svg('<image href="inner.svg" width="9" height="9"/>' * count)
        assert [fault.code for fault in errors(quick=False)] == codes


@pytest.mark.slow
def test_an_endless_drawing_is_stopped(monkeypatch):
    monkeypatch.setattr(limits, "SVG_SECONDS", 1)
    cases.slow_selector()
    assert any("`art.svg` takes more" in fault.message for fault in errors(quick=False))


@pytest.mark.slow
@pytest.mark.parametrize(("limit", "most"), [("SVG_SECONDS", 1), ("SVG_MEMORY", 2**26)])
def test_a_filter_past_a_limit_is_an_error_that_an_upgrade_mends(limit, most, monkeypatch):
    monkeypatch.setattr(limits, limit, most)
    cases.giant_blur()
    (fault,) = cardgen.validate("set.yaml")
    assert (fault.severity, fault.code) == ("error", "image-too-large")
    for edit in fault.upgrade.edits:
        path = Path(edit.at.file)
        path.write_text(path.read_text().replace(edit.old, edit.new, 1))
    assert not cardgen.validate("set.yaml")


def test_code_that_catches_every_exception_is_stopped_too():
    with pytest.raises(Overtime), time_limit(0):
        while True:
            try:
                by_name(None)
            except Exception:
                continue


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["RGBA", "LA", "P"])
def test_a_large_picture_keeps_its_transparency_and_its_turn(mode):
    image = Image.new("RGBA", (3200, 1700))
    image.paste("black", (0, 0, 1600, 1700))
    exif = Image.Exif()
    exif[0x0112] = 6  # the left side is the top
    image.convert(mode).save(data := io.BytesIO(), "PNG", exif=exif, compress_level=1)
    decoded, size = decode(data.getvalue(), "art.png")
    assert (size, decoded.size) == ((1700, 3200), (1594, 3000))
    assert [decoded.getpixel((800, y))[3] for y in (9, 2990)] == [255, 0]


def test_the_manual_states_every_limit():
    manual = (ROOT / "docs/reference/limits.md").read_text(encoding="utf-8")
    units = {"": 1, " MB": 2**20, " megapixels": 10**6}
    rows = re.findall(r"\| ([\d,]+)( MB| megapixels|) \| `(\w+)` \|", manual)
    stated = {name: int(number.replace(",", "")) * units[unit] for number, unit, name in rows}
    assert stated == {name: value for name, value in vars(limits).items() if name.isupper()}


def test_far_too_many_brackets_are_still_called_nesting():
    cases.nesting(5000)
    assert [fault.code for fault in errors()] == ["nested-too-deep"]


@pytest.mark.parametrize("line", ["key@: 1\n", "x-@: &a@\n", "- {name: N@, evasion: x}\n"])
def test_checking_stops_at_the_limit_of_errors_and_keeps_them(line, monkeypatch):
    monkeypatch.setattr(limits, "ERRORS", 20)
    cases.write(cases.ONE + cases.each(line, 99))
    codes = [fault.code for fault in errors()]
    assert (len(codes), codes.count("too-many-faults")) == (21, 1)


@pytest.mark.parametrize(("name", "most"), [("VALUES", 900), ("FILE_BYTES", 4000)])
def test_what_from_brings_counts_each_time(name, most, monkeypatch):
    monkeypatch.setattr(limits, name, most)
    cases.list_length(100)
    cases.write(Path("set.yaml").read_text() + cases.each("- {name: N@, from: A}\n", 50))
    assert [fault.code for fault in errors()] == ["too-many-values"]


def test_the_nearest_of_many_names_is_still_suggested():
    cases.entries(300)
    cases.write(Path("set.yaml").read_text().replace("N7,", "Doctor,") + "- {from: Docter}")
    assert [fault.hint for fault in errors()] == ["did you mean `Doctor`?"]
