import pytest

from cardgen.loading.languages import words_for


@pytest.mark.parametrize("name", ["en", "EN", "en-GB", "en_US", "English"])
def test_a_language_goes_by_code_or_name(name):
    assert words_for(name).language == "en"


def test_numbers_and_lists_read_as_english():
    words = words_for("en")
    assert [words.number(n) for n in (100, 2.5, -3, -0.01)] == ["100", "2.5", "−3", "0"]
    assert words.percent(41.67) == "42%"
    assert words.either(["a", "b", "c"]) == "a, b or c"
    assert words.both(["a"]) == "a"
