"""Tries the archive in dist/, in a bare root. `.ci/app` builds it and runs these; none may skip."""

import shutil
import subprocess
import sys
from pathlib import Path

import pypdfium2 as pdfium
import pytest
from playwright.sync_api import expect

from tests.page.test_main_job import InChromium, make_two_characters
from tools.app.smoke.bare_root import SHELL, BareApp
from tools.app.smoke.checks import CHECKS
from tools.app.smoke.program import find_program
from tools.browser import chromium

pytestmark = pytest.mark.process
CHECKOUT = Path(__file__).parents[1]
LIST_FILES = """
walk() {
    for path in "$1"/* "$1"/.[!.]*; do
        case $path in /proc | /dev | "$APP" | "$HOME") continue ;; esac
        if [ -d "$path" ]; then walk "$path"; elif [ -e "$path" ]; then echo "$path"; fi
    done
}
walk ""
"""


@pytest.fixture(scope="module")
def archive():
    archives = [path for path in (CHECKOUT / "dist").glob("cardgen-*.tar.*") if path.is_file()]
    assert archives, "dist/ has no archive; run `make app`"
    return max(archives, key=lambda path: path.stat().st_mtime)


@pytest.fixture(scope="module")
def program(archive, tmp_path_factory):
    place = tmp_path_factory.mktemp("app") / "Téléchargements de Zoë" / "jeux & señales"
    shutil.unpack_archive(archive, place, filter="data")
    (folder,) = place.iterdir()
    found = find_program(folder)
    assert found
    return found


@pytest.fixture
def app(program, tmp_path):
    return BareApp(program, tmp_path / "Zoë Núñez")


@pytest.fixture
def browser():
    expect.set_options(timeout=60_000)
    with chromium() as launched:
        yield launched


def test_the_archive_is_under_150_mb(archive):
    assert archive.stat().st_size < 150_000_000


def test_it_holds_the_licences_of_what_it_carries(program):
    folder = program.parent / "licences"
    files = [path for path in folder.rglob("*") if path.is_file()]
    names = " ".join(str(path.relative_to(folder)) for path in files).lower()
    for carried in ("cardgen", "python", "pango", "harfbuzz", "weasyprint", "heif", "openmoji"):
        assert carried in names
    texts = b" ".join(b" ".join(path.read_bytes().lower().split()) for path in files)
    for terms in (b"gnu lesser general public license", b"sil open font license", b"by-sa"):
        assert terms in texts


def test_it_holds_no_x265(program):
    files = [path for path in program.parent.rglob("*") if path.is_file()]
    # The encoder's own banner would betray a copy that is renamed, or linked into another library.
    code = [path for path in files if not path.is_relative_to(program.parent / "licences")]
    assert [path for path in code if b"Multicoreware" in path.read_bytes()] == []
    assert [path for path in files if "x265" in path.name] == []


def test_the_root_has_only_the_c_library(app):
    variables = app.variables() | {"APP": str(app.program.parent)}
    listed = subprocess.check_output([*app.root(), SHELL, "-c", LIST_FILES], env=variables)
    names = {Path(line).name.split(".")[0] for line in listed.decode().splitlines()}
    assert {name for name in names if not name.startswith("ld-linux")} == {
        "libc", "libdl", "libm", "libpthread", "libresolv", "librt", "libutil", "shell", "browser",
    }  # fmt: skip


@pytest.mark.parametrize("check", CHECKS)
def test_it(check, app):
    check(app)


def test_it_prints_the_bundled_sets_as_the_checkout_does(app, tmp_path):
    build = "build", "--paper", "letter", "--duplex", "long", "-j1"
    checkout = [sys.executable, "-m", "cardgen", *build, "--no-cache", "-o", tmp_path / "expected"]
    with app.started(*build) as running:
        subprocess.run(checkout, cwd=CHECKOUT, check=True, stdout=subprocess.DEVNULL)
        running.finish()
    expected, printed = pdfs_in(tmp_path / "expected"), pdfs_in(app.folder / "output")
    assert len(expected) > 30 and printed.keys() == expected.keys()
    assert [name for name in expected if not look_alike(expected[name], printed[name])] == []


def test_from_a_double_click_to_a_pdf_and_quit(app, browser):
    with app.started() as first:
        (address,) = first.until(app.visited)
        # The app's libraries would break a real browser.
        assert "LD_LIBRARY_PATH" not in (app.home / "browser.variables").read_text("utf-8")
        page, errors = browser.new_page(), []
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(address)
        make_two_characters(InChromium(page), app.home / "Documents" / "cardgen")

        with app.started() as second:
            second.finish()
        assert first.until(lambda: app.visited()[1:]) == [address]

        page.click("#quit")
        expect(page.get_by_text("You can close this tab")).to_be_visible()
        first.finish()
    assert errors == []


def pdfs_in(folder):
    return {str(path.relative_to(folder)): path for path in folder.rglob("*.pdf")}


def look_alike(one, other):
    return one.read_bytes() == other.read_bytes() or pixels(one) == pixels(other)


def pixels(pdf):
    with pdfium.PdfDocument(pdf) as document:
        return [hash(bytes(page.render(scale=2).buffer)) for page in document]
