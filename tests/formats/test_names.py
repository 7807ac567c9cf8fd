import re
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.formats.file_names import file_stems

DEVICES = {"CON", "PRN", "AUX", "NUL"} | {
    port + digit for port in ("COM", "LPT") for digit in "0123456789¹²³"
}
AWKWARD = [
    "con", "CON", "Con.txt", "nul", "COM1", "lpt¹", "a/b", "a\\b", "a:b", "a b", "a-b", "A-B",
    "../up", "..", "?", "*", "end.", "end ", "caf\u00e9", "cafe\u0301", "cafe", "ı", "i", "straße",
    "strasse", "医者", "🐕", "🐈", "x" * 200, "x" * 199 + "y", "医" * 200, "a_2", "a_back", "a",
]  # fmt: skip


def assert_sound(ids):
    names = [f"{stem}{end}.png" for stem in file_stems(ids) for end in ("", "_2", "_back")]
    for name in names:
        assert not re.search(r'[<>:"/\\|?*\x00-\x1f]', name)
        assert name.split(".")[0].upper() not in DEVICES
        assert name[0] not in ". -" and len(name.encode()) <= 80
    for fold in (str.upper, str.casefold):
        assert len({unicodedata.normalize("NFD", fold(name)) for name in names}) == len(names)


def test_awkward_ids_get_names_that_windows_and_macos_take_and_tell_apart():
    assert_sound(AWKWARD)


@pytest.mark.slow
@given(st.lists(st.text(min_size=1) | st.text("aA-_ 2éıi", min_size=1), unique=True))
def test_any_ids_do(ids):
    assert_sound(ids)


@pytest.mark.parametrize(
    ("id", "stem"),
    [("doctor", "doctor"), ("Big Bus", "big-bus"), ("医者", "医者"), ("con", "con_")],
)
def test_a_name_reads_as_its_id(id, stem):
    assert file_stems([id]) == [stem]


def test_a_name_depends_neither_on_the_order_nor_on_a_lookalike():
    assert file_stems(AWKWARD[::-1]) == file_stems(AWKWARD)[::-1]
    assert file_stems(["a b", "a-b"])[1] == "a-b"
