"""Whatever a set's text looks like, it is printed and reported as text."""

import copy
import json
import unicodedata
from itertools import pairwise
from pathlib import Path

import pypdfium2 as pdfium
import pytest
import yaml

from cardgen.games import GAMES
from cardgen.model.fields import ValueType
from cardgen.model.structure import slots
from cardgen.rendering.templates.loader import Templates
from tests.support import ROOT, TOKEN_SET, not_on_windows, pdf_text, run, run_process, write_set

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("folder")]

MARKUP = "<zq>\"'&lt;{{7}})"
PARSED_IN_MAPS = "plan levels source walls doors windows ramps starts legend.letter"
CODES = "\x1b]0;x\x07\x1b[2J\x9b2J\r\u202e\u2066[/b][link=x]"


def filled(game, text):
    """A game's sample has `$` in every field that takes text, and each of its entries is valid."""
    written = (ROOT / "tests/games" / game / "every_text.yaml").read_text(encoding="utf-8")
    return yaml.safe_load(written.replace("$", json.dumps(text)))


def save(document):
    Path("set.yaml").write_text(yaml.safe_dump(document), encoding="utf-8")


def leaves(model, path=()):
    for name, slot in slots(model).items():
        here = (*path, name, 0) if slot.many else (*path, name)
        yield from (
            [(here, slot.holds)] if isinstance(slot.holds, ValueType) else leaves(slot.holds, here)
        )


def fields_of(game):
    yield from leaves(GAMES[game].settings)
    for section in GAMES[game].sections:
        yield from leaves(section.model, (section.name, 0))


def with_field(document, path, value):
    document = place = copy.deepcopy(document)
    for step, following in pairwise(path):
        inner = place.get(step) if isinstance(place, dict) else place[step]
        kind = list if following == 0 else dict
        place[step] = inner if isinstance(inner, kind) else [None] if kind is list else {}
        place = place[step]
    place[path[-1]] = value
    return document


def names(path):
    return tuple(step for step in path if isinstance(step, str))


def paths_to(text, value, path=()):
    if value == text:
        yield names(path)
    elif isinstance(value, dict | list):
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from paths_to(text, inner, (*path, step))


def unsafe(printed):
    return {char for char in printed if unicodedata.category(char) in ("Cc", "Cf")} - {"\n"}


@pytest.mark.parametrize("game", GAMES)
def test_the_samples_fill_every_text_field(game):
    sample = filled(game, MARKUP)
    texts = (path for path, value_type in fields_of(game) if value_type.is_text)
    naming = {"art", "hit_zone", "back", "face", "layout", "back_layout", "against"}
    wanted = {names(path) for path in texts if not naming & set(path)}
    wanted -= {("maps", *key.split(".")) for key in PARSED_IN_MAPS.split()}
    wanted -= {("booklets", "file")}
    assert wanted <= set(paths_to(MARKUP, sample))


@pytest.mark.parametrize("game", GAMES)
def test_markup_is_printed_as_typed(game, monkeypatch):
    sources = []
    render = Templates._render

    def recording(*args):
        sources.append(render(*args))
        return sources[-1]

    monkeypatch.setattr(Templates, "_render", recording)
    save(filled(game, MARKUP))
    ran = run("build", "set.yaml")
    assert ran.code == 0, ran.err
    source = "".join(sources).lower()
    assert "&lt;zq&gt;" in source
    assert "<zq" not in source
    assert not any("zq" in tag.partition(">")[0] for tag in source.split("<")[1:] if ">" in tag)
    for pdf in Path("output/set").glob("*.pdf"):
        assert MARKUP in pdf_text(pdf).lower()
        with pdfium.PdfDocument(pdf) as document:
            assert MARKUP in document.get_metadata_value("Title")
    rows = json.loads(run("stats", "set.yaml", "--json").out)
    assert {row["name"] for row in rows} == {MARKUP}


@pytest.mark.parametrize("game", GAMES)
def test_no_other_field_takes_a_style(game):
    """Colours and widths come only from such fields."""
    for path, value_type in fields_of(game):
        for text in () if value_type.is_text else ("red;}*{color:red", '4" style="top:0'):
            with pytest.raises(ValueError):
                value_type(text)
                pytest.fail(f"{path} takes {text}")


@pytest.mark.parametrize("game", GAMES)
def test_terminal_codes_in_any_field_are_refused_and_never_shown(game):
    sample = filled(game, "Plain")
    for path in [("title",), ("language",), ("use", 0), *(path for path, _ in fields_of(game))]:
        save(with_field(sample, path, CODES))
        ran = run("validate", "set.yaml", "--quick")
        assert (ran.code, unsafe(ran.out + ran.err)) == (1, set()), path


@pytest.mark.parametrize("command", ["validate", "stats", "build"])
@pytest.mark.parametrize(
    "text", [TOKEN_SET, f"{TOKEN_SET}# {CODES}", f"{TOKEN_SET}{json.dumps(CODES)}: 1 # \u202e"]
)
@not_on_windows("control codes in file names")
def test_terminal_codes_in_file_names_keys_and_source_lines_are_never_shown(command, text):
    write_set("sets", text, CODES.replace("/", "") + ".yaml")
    ran = run(command, "sets")
    assert unsafe(ran.out + ran.err) == set()


@pytest.mark.process
def test_a_colour_terminal_gets_names_as_typed_but_for_direction_overrides():
    write_set(".", TOKEN_SET.replace("Doctor", '"[red]A[/b] :bus: \\u202eB"'))
    shown = run_process("stats", "set.yaml", env={"FORCE_COLOR": "1", "PYTHONUTF8": "1"}).out
    assert "[red]A[/b] :bus: \ufffdB" in shown


def test_json_keeps_direction_overrides_as_escapes():
    write_set(".", TOKEN_SET.replace("Doctor", '"A\\u202eB"'))
    printed = run("stats", "set.yaml", "--json").out
    assert printed.isascii()
    assert json.loads(printed)[0]["name"] == "A\u202eB"


@pytest.mark.parametrize("title", [r"a) /OpenAction (b\\", "é>> endobj %%EOF \\) <feff>"])
def test_a_title_cannot_leave_its_pdf_string(title):
    write_set(".", f"{TOKEN_SET}title: '{title}'")
    assert run("build", "set.yaml").code == 0
    with pdfium.PdfDocument("output/set/tokens.pdf") as document:
        assert title in document.get_metadata_value("Title")
