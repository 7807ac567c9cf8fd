from pathlib import Path

import pytest

from cardgen.loading.reader import FileReader
from cardgen.loading.yaml.document import parse_yaml
from cardgen.model.diagnostics import Fault
from cardgen.model.written.values import locate


def parse(text):
    faults = []
    return parse_yaml(text, "a.yaml", faults), faults


def error_in(text):
    with pytest.raises(Fault) as raised:
        parse(text)
    return raised.value.at(raised.value.position)


def test_values_and_keys_know_their_place_in_characters():
    value, _ = parse("# note\npets:\n  - {name: Zoë 🐕, legs: 4}\n  - name: Tom\n")
    assert locate(value, ("pets", 0, "legs")) == ("a.yaml", 3, 25)
    assert value["pets"][1].position_of("name") == ("a.yaml", 4, 5)
    assert locate(value, ("pets", 1, "legs")) == ("a.yaml", 4, 5)
    assert locate(value, ("pets", 2)) == ("a.yaml", 3, 3)


def test_scalars_stay_as_typed():
    assert parse("[no, 010, 1:30, 1.50, 0x1F]")[0] == ["no", "010", "1:30", "1.50", "0x1F"]


def test_a_key_written_twice_names_both_lines():
    fault = error_in("a: 1\nb: 2\na: 3\n")
    assert (fault.code, fault.line, fault.column) == ("duplicate-key", 3, 1)
    assert "line 1" in fault.message


def test_own_keys_win_over_merged_ones_and_the_first_merge_over_the_second():
    value, faults = parse("x: &x {a: 1, b: 1}\ny: &y {b: 2, c: 2}\nz: {a: 0, <<: [*x, *y]}")
    assert (value["z"], faults) == ({"a": "0", "b": "1", "c": "2"}, [])


def test_text_cut_at_a_comma_is_reported_but_an_empty_field_is_not():
    assert parse("{text: Run, flavor: }") == ({"text": "Run", "flavor": ""}, [])
    fault = error_in("{text: Run, then hide}")
    assert (fault.code, fault.column) == ("text-cut", 13)


@pytest.mark.parametrize("text", ["", "# nothing\n", "---\n"])
def test_an_empty_file(text):
    assert parse(text) == (None, [])


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("a:\n\tb: 1\n", 2, "tab"),
        ("a: 1\ntext: Note: run\n", 2, "colon"),
        ("a: 1\ntext: **Bold** move\n", 2, "`*`"),
        ("a: 1\ntext: *run\n", 2, "`*`"),
        ("a: 1\ntext: {sword} hits\n", 2, "`{`"),
        ('a: "open\nb: 1\n', 1, "never closed"),
        ("a: [1, 2\nb: 1\n", 1, "not closed"),
        ('a: "art\\cat.png"\n', 1, "backslash"),
        ("a:\n  - b: 1\n   c: 2\n", 3, "line up"),
        ("a: 1\n---\nb: 2\n", 2, "second YAML document"),
        ("a: 1\nb: \x07\n", 2, "U+0007"),
        ("a: &a [*a]\n", 1, "reference"),
    ],
)
def test_a_syntax_slip_names_its_line_and_cause(text, line, cause):
    fault = error_in(text)
    assert fault.line == line
    assert cause in fault.message


def test_a_fault_gets_its_source_line():
    Path("a.yaml").write_text("a:\n  b: &Co\n")
    files, faults = FileReader(), []
    files.document(Path("a.yaml").resolve(), faults)
    fault = files.with_source(faults[0])
    assert (fault.source, fault.caret) == ("  b: &Co", 5)
    assert str(fault).startswith("a.yaml:2:6: error: ")
