import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.assets.symbols import SYMBOLS
from cardgen.model.markup import TextRun, rich, unknown_symbols


@pytest.mark.parametrize(
    ("text", "runs"),
    [
        ("a **b** c", [TextRun("a "), TextRun("b", bold=True), TextRun(" c")]),
        ("*a*.", [TextRun("a", italic=True), TextRun(".")]),
        ("***a***", [TextRun("a", bold=True, italic=True)]),
        ("**a *b***", [TextRun("a ", bold=True), TextRun("b", bold=True, italic=True)]),
        ("**a** * **b**", [TextRun("a", bold=True), TextRun(" * "), TextRun("b", bold=True)]),
        ("2{Sword}s", [TextRun("2"), TextRun("sword", symbol=True), TextRun("s")]),
        ("{defence}", [TextRun("defense", symbol=True)]),
        ("<B>a</b><br/>b &amp; &#x41;", [TextRun("a", bold=True), TextRun("\nb & A")]),
        ("<em>a**b**</em>", [TextRun("a", italic=True), TextRun("b", bold=True, italic=True)]),
        (r"\<b>a\</b> \&lt; &lt;i&gt;&ast;", [TextRun("<b>a</b> &lt; <i>*")]),
        ("*+1* (*a*)", [TextRun("+1", italic=True), TextRun(" ("), TextRun("a", italic=True),
                        TextRun(")")]),
        (r"\*a\* \{sword} \\", [TextRun("*a* {sword} \\")]),
    ],
)  # fmt: skip
def test_markup(text, runs):
    assert list(rich(text).runs) == runs


@pytest.mark.parametrize(
    "text",
    ["5*", "2 * 3 * 4", "2*3*4", "**open", "{nothing}", "{{sword}}", "{% if %}", "<b>", "a\\b\n",
     "a */* or */* toad", "*+1/*+1", "*Not now.\nGain 2* eggs", "*Not now. Gain 2*(a + 1)", "*?*",
     "(a)*(b) and (c)*.", "2**3 + 4**5", "**a\n\nb**", "<u>a</u> R&D; &notit; &#7;", "# a_b_ > c"],
)  # fmt: skip
def test_all_else_prints_as_typed(text):
    assert rich(text).runs == (TextRun(text),)


def test_only_unknown_symbols_are_named():
    assert unknown_symbols(r"{sword} {swrod} \{escaped} {{ jinja }} {3}") == ["swrod"]


@settings(derandomize=True, max_examples=200, database=None)
@given(st.text("ab *{}\\\n", max_size=20))
def test_markup_drops_only_its_own_signs(text):
    assert re.sub(r"[*\\]", "", str(rich(text))) == re.sub(r"[*\\]", "", text)
    assert str(rich(re.sub(r"[*{}\\]", r"\\\g<0>", text))) == text


def test_a_cut_keeps_the_style_on_both_sides():
    head, tail = rich("a **b c** d").cut(1, 2)
    assert head.runs == (TextRun("a "), TextRun("b", bold=True))
    assert tail.runs == (TextRun("c", bold=True), TextRun(" d"))


def test_the_manual_lists_every_symbol():
    manual = (Path(__file__).parents[2] / "docs/reference/sets.md").read_text(encoding="utf-8")
    listed = manual.partition("### Symbols")[2].partition("\n#")[0]
    assert sorted(re.findall(r"`\{(\w+)\}`", listed)) == sorted(SYMBOLS)
