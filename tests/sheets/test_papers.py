import plistlib
import sys
from pathlib import Path

import pytest

from cardgen.model.diagnostics import UsageError
from cardgen.model.lengths import parse_length
from cardgen.pipeline.options import sheet_options
from cardgen.sheets.options import SheetOptions
from cardgen.sheets.papers import LETTER, default_paper, parse_paper


@pytest.fixture(autouse=True)
def no_locale(monkeypatch):
    for name in ("LC_ALL", "LC_PAPER", "LANG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(sys, "platform", "linux")


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("Letter", (612, 792)),
        (" A4", (595.276, 841.89)),
        ("legal", (612, 1008)),
        ("200x280mm", (566.929, 793.701)),
        ("4 × 6 in", (288, 432)),
    ],
)
def test_paper_sizes(text, size):
    paper = parse_paper(text)
    assert (paper.width, paper.height) == pytest.approx(size, abs=0.001)


def test_an_unknown_paper_lists_the_choices():
    with pytest.raises(UsageError, match=r"--paper: `b9`.*letter, a4"):
        sheet_options("b9")


@pytest.mark.parametrize(
    ("settings", "paper"),
    [
        ({}, "letter"),
        ({"LANG": "C.UTF-8"}, "letter"),
        ({"LANG": "en_US.UTF-8"}, "letter"),
        ({"LANG": "es_MX"}, "letter"),
        ({"LANG": "es_ES@euro"}, "a4"),
        ({"LANG": "zh-Hans-CN"}, "a4"),
        ({"LANG": "en_US", "LC_PAPER": "en_GB.UTF-8", "LC_ALL": ""}, "a4"),
        ({"LC_PAPER": "de_DE", "LC_ALL": "fr_CA"}, "letter"),
    ],
)
def test_the_default_follows_the_locale(monkeypatch, settings, paper):
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    assert default_paper().name == paper


def test_macos_falls_back_on_the_region_in_its_preferences(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    assert default_paper().name == "letter"
    preferences = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    preferences.parent.mkdir(parents=True)
    preferences.write_bytes(plistlib.dumps({"AppleLocale": "en_US@rg=gbzzzz"}))
    assert default_paper().name == "a4"


@pytest.mark.parametrize("bleed", [-0.1, 9.01, float("nan")])
def test_a_bleed_beyond_what_is_drawn_is_refused(bleed):
    with pytest.raises(UsageError, match=r"from 0 to 0\.125in"):
        SheetOptions(LETTER, bleed)


def test_the_full_bleed_may_be_given_in_millimetres():
    assert SheetOptions(LETTER, parse_length("3.175mm")).bleed == pytest.approx(9)
