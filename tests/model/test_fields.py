import pytest

from cardgen.model.diagnostics import Fault, quote
from cardgen.model.entries import Entry
from cardgen.model.fields import choice, number, whole
from cardgen.model.lengths import parse_length, parse_size
from cardgen.model.written.values import slug

WHOLE, NUMBER = whole(-5, 5000), number(0, 5000)
SIZE = choice("small", "extra large", also={"xl": "extra large"})


@pytest.mark.parametrize(
    ("reads", "text", "value"),
    [
        (WHOLE, " 4 ", 4),
        (WHOLE, "4.0", 4),
        (WHOLE, "010", 10),
        (WHOLE, "–2", -2),
        (WHOLE, "1,800", 1800),
        (NUMBER, "30,5", 30.5),
        (NUMBER, "0.125", 0.125),
        (SIZE, "Extra-Large", "extra large"),
        (SIZE, "XL", "extra large"),
        (parse_length, "0", 0),
        (parse_length, "0.125 in", 9),
        (parse_length, "25,4MM", pytest.approx(72)),
        (parse_length, "1/8in", 9),
        (parse_length, '-1 1/2"', -108),
        (parse_length, "⅛ in", 9),
        (parse_size, "2½ x 3-1/2in", (180, 252)),
        (parse_size, "2.5x3.5in", (180, 252)),
        (parse_size, "1in × 2.54cm", pytest.approx((72, 72))),
    ],
)
def test_values_as_people_write_them(reads, text, value):
    assert reads(text) == value


@pytest.mark.parametrize(
    ("reads", "text", "code"),
    [
        (WHOLE, "4.5", "bad-number"),
        (WHOLE, "four", "bad-number"),
        (WHOLE, "5001", "out-of-range"),
        (NUMBER, "nan", "bad-number"),
        (NUMBER, "1,800", "ambiguous-number"),
        (SIZE, "smal", "unknown-choice"),
        (parse_length, "3", "bad-length"),
        (parse_length, "1/8", "bad-length"),
        (parse_length, "1/0in", "bad-length"),
        (parse_length, "wide", "bad-length"),
        (parse_size, "63x88", "bad-length"),
    ],
)
def test_what_cannot_be_read_is_a_fault(reads, text, code):
    with pytest.raises(Fault) as raised:
        reads(text)
    assert raised.value.finding.code == code


def test_a_name_is_one_line_and_prose_keeps_its_lines():
    entry = Entry(name=" Cafe\u0301\n Cat ", flavor="one \n two\n")
    assert (entry.name, entry.flavor) == ("Café Cat", "one\ntwo")


@pytest.mark.parametrize(
    ("text", "point"),
    [
        ("30% 20%", (0.3, 0.2)),
        ("30%, 20%", (0.3, 0.2)),
        ("top", (0.5, 0)),
        ("Bottom-Right", (1, 1)),
    ],
)
def test_focal_points(text, point):
    assert Entry(name="A", focus=text).focus == point


@pytest.mark.parametrize(
    ("name", "expected"),
    [("Café Owner's Dog", "cafe-owners-dog"), ("../A/b", "a-b"), ("Врач №1", "врач-no1")],
)
def test_slugs(name, expected):
    assert slug(name) == expected


def test_a_quotation_is_one_short_line():
    assert quote("a\nb" + "c" * 100, 6) == "`a bcc…`"
