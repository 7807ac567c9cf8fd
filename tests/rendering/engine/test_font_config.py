"""Pango prints in our fonts wherever their copies lie, or else the build stops."""

import os
import sys

import pytest

from tests.support import TOKEN_SET, font_names, run_process, write_set

pytestmark = [
    pytest.mark.process,
    pytest.mark.skipif(sys.platform != "linux", reason="needs paths of any bytes"),
]

REPLACING = """<fontconfig><match target="pattern">
<edit name="family" mode="assign_replace" binding="strong"><string>cardgen-text</string></edit>
</match></fontconfig>"""


@pytest.fixture(autouse=True)
def town(folder):
    write_set(folder, TOKEN_SET, "content/town.yaml")


@pytest.mark.parametrize("name", [b"Th\xe9o", "Théo & <co>".encode()])
def test_a_temporary_folder_in_any_encoding_gives_our_fonts(folder, name):
    scratch = folder / os.fsdecode(name)
    scratch.mkdir()
    assert run_process("build", "--no-cache", env={"TMPDIR": str(scratch)}).code == 0
    assert {each[:6] for each in font_names("output/town/tokens.pdf")} == {"Barlow", "Lilita"}
    assert not list(scratch.iterdir())


@pytest.mark.parametrize("command", ["build", "doctor"])
def test_a_font_that_pango_passes_over_is_an_error(folder, command):
    (folder / "fonts.conf").write_text(REPLACING)
    ran = run_process(command, env={"FONTCONFIG_FILE": str(folder / "fonts.conf")})
    assert ran.code == 1
    assert "Pango would print the font" in ran.out + ran.err
    assert "BarlowCondensed-Medium.ttf" in ran.out + ran.err
    assert not list(folder.rglob("*.pdf"))
