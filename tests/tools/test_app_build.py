"""What the app's build refuses and replaces. `.ci/app` builds the app itself, and tries it."""

import shutil
import subprocess
import sys
from importlib.metadata import distribution
from pathlib import Path

import pytest

from cardgen.assets import program
from cardgen.assets.folders import PACKAGE
from cardgen.assets.fonts import TEXT, bundled_font
from tests.rendering.art.heic import HALVES
from tools.app import checks, contents, heic, licences, places
from tools.app.places import Entry, Refused

READ_HEIC = """
import sys, pillow_heif
print(pillow_heif.open_heif(sys.stdin.buffer.read()).to_pillow().size)
print("x265" in open("/proc/self/maps").read())
"""


def data(path):
    return Entry(path.name, str(path), "DATA")


@pytest.mark.process
@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("cc"), reason="needs Linux and cc")
def test_a_photo_is_read_without_the_encoder_which_the_check_finds(tmp_path, monkeypatch):
    monkeypatch.setattr(places, "WORK", tmp_path / "work")
    files = [file for file in distribution("pillow-heif").files if ".so" in file.suffixes]
    wheel = [Entry(str(file), str(file.locate()), "BINARY") for file in files]
    app = tmp_path / "app"
    (app / "pillow_heif.libs").mkdir(parents=True)
    for entry in heic.without_encoder(wheel):
        shutil.copy(entry.source, app / entry.name)
    checks.check_folder(app)
    read = subprocess.check_output([sys.executable, "-c", READ_HEIC], input=HALVES, cwd=app)
    assert read.splitlines() == [b"(128, 64)", b"False"]

    (encoder,) = (entry for entry in wheel if "x265" in entry.name)
    shutil.copy(encoder.source, app / "libplain.so")
    with pytest.raises(Refused, match=r"libplain\.so holds x265"):
        checks.check_folder(app)


def test_readline_and_the_builders_addresses_are_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("PIP_INDEX_URL", "https://me@mirror.example/simple")
    (tmp_path / "libreadline.so.8").touch()
    (tmp_path / "README.txt").write_text(f"From mirror.example, in {places.HERE}", "utf-8")
    with pytest.raises(Refused) as raised:
        checks.check_folder(tmp_path)
    assert "libreadline.so.8 holds readline" in str(raised.value)
    assert "README.txt names mirror.example" in str(raised.value)
    assert f"README.txt names {places.ROOT}" in str(raised.value)


@pytest.mark.slow
@pytest.mark.process
def test_each_file_brings_its_licence_and_a_stray_one_is_refused(tmp_path):
    script = PACKAGE / "page" / "libraries" / "htm" / "package.json"
    carried = [data(bundled_font(TEXT)), data(script), data(Path(shutil.__file__))]
    licences.gather(carried, gathered := tmp_path / "licences")
    assert b"SIL OPEN FONT" in (gathered / "fontpkg-barlow-semi-condensed/LICENSE").read_bytes()
    assert b"Apache License" in (gathered / "htm/LICENSE").read_bytes()
    assert b"PYTHON SOFTWARE FOUNDATION" in (gathered / "Python/LICENSE.txt").read_bytes()

    (stray := tmp_path / "libstray.so").touch()
    with pytest.raises(Refused, match=r"no package is known to hold .*libstray"):
        licences.gather([*carried, data(stray)], gathered)


def test_the_digest_follows_what_the_app_is_built_from(tmp_path, monkeypatch):
    monkeypatch.setattr(places, "WORK", tmp_path)
    module, digests = tmp_path / "module.py", []
    for code in (b"a = 1", b"a = 2", b"a = 1"):
        module.write_bytes(code)
        digests.append(Path(contents.digest_of([data(module)]).source).read_bytes())
    assert digests[0] == digests[2] != digests[1]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows quotes in another way")
def test_the_apps_advice_names_its_program_unless_that_is_on_the_path(tmp_path, monkeypatch):
    (app := tmp_path / "my app").mkdir()
    (app / "cardgen").touch(0o755)
    monkeypatch.setattr(program, "IS_APP", True)
    monkeypatch.setattr(sys, "executable", str(app / "cardgen"))
    advice = "cardgen takes no `cardgen:dnd`; run `cardgen cutout`"
    monkeypatch.setenv("PATH", str(tmp_path))
    said = f"cardgen takes no `cardgen:dnd`; run `'{app}/cardgen' cutout`"
    assert program.with_typed_command(advice) == said
    monkeypatch.setenv("PATH", str(app))
    assert program.with_typed_command(advice) == advice
