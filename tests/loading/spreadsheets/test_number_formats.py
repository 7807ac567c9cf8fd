from decimal import Decimal

import pytest

from cardgen.loading.spreadsheets.number_formats import UnknownFormat, show_number, show_text


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        ("2400", '"$"#,##0', "$2,400"),
        ("-2400", "[$£-809]#,##0.00", "-£2,400.00"),
        ("3", "+0;-0;0", "+3"),
        ("-3", "0;[Red](0)", "(3)"),
        ("0", '0;-0;"none"', "none"),
        ("0", "0;-0;;@", ""),
        ("0.125", "# ?/?", "1/8"),
        ("2.5", '# ?/?" in"', "2 1/2 in"),
        ("2.5", "?/4", "10/4"),
        ("2.5", "0", "3"),
        ("-0.01", "0.0", "0.0"),
        ("0.5", "#.##", ".5"),
        ("0.666666666666667", "General", "0.666666667"),
        ("4200", '0.0,"k"', "4.2k"),
        ("99999", "0.00E+00", "1.00E+05"),
        ("1234", "000-00", "012-34"),
        ("1", '[=1]0" die";0" dice"', "1 die"),
        ("4", '[=1]0" die";0" dice"', "4 dice"),
        ("12", '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', "$12.00"),
    ],
)
def test_a_format_shows_a_number(value, code, shown):
    assert show_number(Decimal(value), code) == shown


def test_a_format_may_set_words_beside_text():
    assert show_text("Ada", '0;0;0;"Sir "@') == "Sir Ada"


def test_other_numerals_are_not_guessed_at():
    with pytest.raises(UnknownFormat):
        show_number(Decimal(3), "[DBNum1]0")
