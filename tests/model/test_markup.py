import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.assets.symbols import SYMBOLS
from cardgen.model.markup import Run, rich, unknown_symbols


@pytest.mark.parametrize(
    ("text", "runs"),
    [
        ("a **b** c", [Run("a "), Run("b", bold=True), Run(" c")]),
        ("*a*.", [Run("a", italic=True), Run(".")]),
        ("***a***", [Run("a", bold=True, italic=True)]),
        ("**a *b***", [Run("a ", bold=True), Run("b", bold=True, italic=True)]),
        ("**a** * **b**", [Run("a", bold=True), Run(" * "), Run("b", bold=True)]),
        ("2{Sword}s", [Run("2"), Run("sword", symbol=True), Run("s")]),
        ("{defence}", [Run("defense", symbol=True)]),
        (r"\*a\* \{sword} \\", [Run("*a* {sword} \\")]),
    ],
)
def test_markup(text, runs):
    assert list(rich(text).runs) == runs


@pytest.mark.parametrize(
    "text",
    ["5*", "2 * 3 * 4", "2*3*4", "**open", "{nothing}", "{{sword}}", "{% if %}", "<b>", "a\\b\n"],
)
def test_all_else_prints_as_typed(text):
    assert rich(text).runs == (Run(text),)


def test_only_unknown_symbols_are_named():
    assert unknown_symbols(r"{sword} {swrod} \{escaped} {{ jinja }} {3}") == ["swrod"]


@settings(derandomize=True, max_examples=200, database=None)
@given(st.text("ab *{}\\\n", max_size=20))
def test_markup_drops_only_its_own_signs(text):
    assert re.sub(r"[*\\]", "", str(rich(text))) == re.sub(r"[*\\]", "", text)
    assert str(rich(re.sub(r"[*{}\\]", r"\\\g<0>", text))) == text


def test_a_cut_keeps_the_style_on_both_sides():
    head, tail = rich("a **b c** d").cut(1, 2)
    assert head.runs == (Run("a "), Run("b", bold=True))
    assert tail.runs == (Run("c", bold=True), Run(" d"))


def test_the_manual_lists_every_symbol():
    manual = (Path(__file__).parents[2] / "docs/sets.md").read_text(encoding="utf-8")
    listed = manual.partition("### Symbols")[2].partition("\n#")[0]
    assert sorted(re.findall(r"`\{(\w+)\}`", listed)) == sorted(SYMBOLS)
