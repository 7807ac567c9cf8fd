"""The benchmark's sets, checks and arithmetic. Nothing here is timed."""

import json
import re
from statistics import median, quantiles

import pytest
from typer.testing import CliRunner

from cardgen.assets.emoji import stock_picture
from cardgen.cli.app import app
from tests.docs.pages import DOCS
from tools.benchmark import sets
from tools.benchmark.measure import BenchError, Figures
from tools.benchmark.outputs import check_pdf
from tools.benchmark.report import report
from tools.benchmark.results import Results, Timing
from tools.benchmark.sets import KINDS, generate, write_set
from tools.benchmark.words import quantile


def text_lengths(kind, size):
    return [
        sum(len(power["name"]) + len(power["text"]) for power in entry["powers"])
        for entry in generate(kind, size)
    ]


@pytest.mark.parametrize("kind", KINDS)
def test_a_seed_gives_one_set_of_different_pieces(kind):
    entries = generate(kind, 100)
    assert entries[:50] == generate(kind, 50) != generate(kind, 50, seed=1)
    assert len({entry["name"] for entry in entries}) == 100
    art = {entry["art"] if kind == "photos" else stock_picture(entry["art"]) for entry in entries}
    assert len(art - {None}) == (100 if kind == "photos" else 40)


def test_short_texts_are_at_most_450_characters():
    assert 400 < max(text_lengths("short", 1000)) <= 450


@pytest.mark.slow
@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind != "photos"])
def test_the_sets_earn_no_diagnostic(kind, folder):
    path = write_set(folder / "set.yaml", kind, generate(kind, 100))
    result = CliRunner().invoke(app, ["validate", "--quick", "--json", str(path)])
    assert json.loads(result.stdout) == []


@pytest.mark.parametrize(("share", "value"), [(0, 10), (0.25, 20), (0.5, 30), (0.9, 110)])
def test_a_quantile_lies_on_the_line_between_its_neighbours(share, value):
    assert quantile(share, ((0, 10), (0.5, 30), (1, 130))) == value


@pytest.mark.parametrize("size", [50, 400])
@pytest.mark.parametrize("kind", ["heroscape", "heroclix"])
def test_a_set_of_any_size_follows_the_lengths_that_it_is_given(kind, size, monkeypatch):
    """Lengths that are spread evenly from 200 to 1,000 have quartiles of 400, 600 and 800."""
    monkeypatch.setattr(sets, f"{kind.upper()}_TEXT", ((0, 200), (1, 1000)))
    assert quantiles(text_lengths(kind, size)) == pytest.approx([400, 600, 800], abs=25)


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["Heroscape", "HeroClix"])
def test_texts_are_as_long_as_the_manual_says(kind):
    page = (DOCS / "reference/speed.md").read_text(encoding="utf-8")
    row = re.search(rf"^\| {kind} \w+ \| (\d+) \| (\d+) \| about ([\d,]+) ", page, re.MULTILINE)
    stated = [int(each.replace(",", "")) for each in row.groups()]
    lengths = text_lengths(kind.lower(), 1000)
    measured = [median(lengths), quantiles(lengths, n=20)[-1], max(lengths)]
    assert measured == pytest.approx(stated, rel=0.05)


def test_a_pdf_with_a_piece_missing_is_refused(folder):
    entries = generate("tokens", 2)
    CliRunner().invoke(app, ["build", str(write_set(folder / "set.yaml", "tokens", entries))])
    pdf, names = folder / "output/set/tokens.pdf", [entry["name"] for entry in entries]
    check_pdf(pdf, "tokens", 2, names)
    with pytest.raises(BenchError, match="expected 3"):
        check_pdf(pdf, "tokens", 3)
    with pytest.raises(BenchError, match="lacks"):
        check_pdf(pdf, "tokens", 2, [names[0], names[0]])


def test_the_report_judges_medians_from_a_partial_run(tmp_path):
    results = Results(tmp_path / "results.jsonl")
    for case, times in {"pdf": (10, 40, 9), "protograf-pdf": (50,), "edit": (2,)}.items():
        for seconds in times:
            results.add(Timing(case, 1000, "A machine.", Figures(seconds, 10**8, 4 * 10**6, 0, 1)))
    results.add(Timing("pdf", 10000, "A machine.", Figures(105, 11 * 10**8)))
    results.add(Timing("heroclix", 300, "A machine.", Figures(12, 10**8, layouts=1.6)))
    for case, seconds in {"layout": 8, "protograf-short": 54, "release-pdf": 12}.items():
        results.add(Timing(case, 1000, "A machine.", Figures(seconds, 10**8)))
    for case, seconds in {"start": 2, "app-start": 3.2}.items():
        results.add(Timing(case, 30, "A machine.", Figures(seconds, 10**8)))
    text = report(Results(results.path))
    assert "| 5.00× (10.0 s against 50.0 s) | met |" in text
    assert "| 1/5.0 (2.00 s) | **missed** |" in text
    assert "| 10.50× (105 s) | met |" in text
    assert "| 1,100 MB | **missed** |" in text
    assert "| 4.00 MB, 0 pictures repeated | met |" in text
    assert "| 6.75× (8.0 s against 54.0 s) | **missed** |" in text
    assert "| 10.00 s against 12.00 s | met |" in text
    assert "| 1.60× (3.20 s against 2.00 s) | **missed** |" in text
    assert "| 1.60 at most | **missed** |" in text
    assert "| The same to PNG at 300 dpi | 3× faster than protograf |  | not run |" in text
