import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from cardgen.cli.terminal import Terminal, print_diagnostics
from cardgen.model.diagnostics import Diagnostic


def printed(source, caret, message="wrong", hint=None, encoding="utf-8", file="set.yaml"):
    terminal = Terminal()
    terminal.console.width = 80
    terminal.console.file = stream = io.TextIOWrapper(io.BytesIO(), encoding, newline="\n")
    fault = Diagnostic("error", "bad-value", file, 7, caret + 1, message, hint, source, caret)
    print_diagnostics(terminal, [fault])
    return stream.buffer.getvalue().decode(encoding).split("\n")[:-1]


def test_the_layout_of_a_diagnostic():
    assert printed("size: tiy", 6, hint="did you mean `tiny`?") == [
        "set.yaml:7:7: error: wrong",
        "    7 | size: tiy",
        "      |       ^",
        "  hint: did you mean `tiny`?",
    ]


@pytest.mark.parametrize(
    ("before", "encoding", "cells"),
    [
        ("医者: ", "utf-8", 6),
        ("医者: ", "ascii", 4),
        ("\ta\t", "utf-8", 9),
        ("e\u0301 ", "utf-8", 2),
    ],
)
def test_the_caret_stands_under_its_character(before, encoding, cells):
    assert printed(before + "X", len(before), encoding=encoding)[2] == f"      | {' ' * cells}^"


@pytest.mark.slow
@given(st.text("a 医\t\x1b", max_size=5), st.integers(0, 2000), st.integers(0, 2000))
def test_a_long_line_is_cut_around_the_caret(filler, left, right):
    _, line, caret = printed(f"{filler * left}X{filler * right}", len(filler) * left)
    assert cell_len(line) <= 80
    assert cell_len(line[: line.index("X")]) == caret.index("^")


def test_text_is_never_markup():
    text = "[red]a[/blue] :smile: {task}"
    head, line, _, hint = printed(text, 0, message=text, hint=text)
    assert head.endswith(text) and line.endswith(text) and hint.endswith(text)


@pytest.mark.parametrize("code", "\x1b\x07\x9b\r\n\x00\u202e\u2028\udcff")
def test_control_codes_never_reach_the_terminal(code):
    text = f"a{code}[2Jb"
    lines = printed(text, 0, message=text, hint=text, file=text)
    assert len(lines) == 4
    assert "".join(lines).count("a\ufffd[2Jb") == 4
