"""A build reads nothing outside the allowed folders, and nothing from a network."""

import base64
import os
import socket
import sys
from pathlib import Path

import pytest

import cardgen
from cardgen.files.access import read_bytes
from cardgen.model.diagnostics import Fault
from cardgen.rendering.art.svg import picture as resvg
from tests.model.limits.cases import BOX, CLIX, ONE, SVG, picture, write
from tests.support import color_counts, not_on_windows, raster, run, run_process

SECRET = (255, 0, 255)
_watching: list[list[str]] = []


def _audit(event, arguments):
    if _watching and event == "open" and isinstance(arguments[0], str | os.PathLike):
        _watching[-1].append(os.path.realpath(arguments[0]))


sys.addaudithook(_audit)


@pytest.fixture
def opened():
    """Every file that Python opens, with links followed."""
    _watching.append([])
    yield _watching[-1]
    _watching.clear()


@pytest.fixture(autouse=True)
def folders(folder):
    Path("mine").mkdir()
    Path("private").mkdir()
    Path("private/a.png").write_bytes(picture("PNG", (600, 600), SECRET))
    write(SVG.format('<rect id="a" width="100" height="100" fill="#f0f"/>'), "private/a.svg")
    write("rect {fill: #f0f}", "private/a.css")
    write("secret", "private/a.ttf")
    write(ONE, "private/a.yaml")
    write("name,evasion\nA,4", "private/a.csv")
    for file in list(Path("private").iterdir()):
        Path("mine", file.name).symlink_to(file.resolve())
    Path("mine/linked").symlink_to(Path("../private"))


@pytest.fixture(autouse=True, scope="module")
def each_document_drawn_once():
    """resvg gets a document with its links taken out, so most are the same from case to case.

    One that still named a file or an address would differ, and so be drawn.
    """
    run_resvg, results = resvg._run, {}

    def once(document, size, name, share, system_fonts):
        key = document, size, system_fonts
        if key not in results:
            results[key] = run_resvg(document, size, name, share, system_fonts)
        return results[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(resvg, "_run", once)
        yield


def drawn(inside, prolog=""):
    return prolog + SVG.format(BOX + inside)


def image(url):
    return f'<image href="{url}" width="100" height="100"/>'


# `@` stands for the place of the files, with its slash.
SVGS = {
    "image": drawn(image("@a.png")),
    "inner svg": drawn(image("@a.svg")),
    "xlink": drawn('<image xmlns:x="http://www.w3.org/1999/xlink" x:href="@a.png" width="99"/>'),
    "base": drawn('<image xml:base="@" href="a.png" width="100" height="100"/>'),
    "use": drawn('<use href="@a.svg#a"/>'),
    "paint": drawn('<rect width="99" height="99" fill="url(@a.svg#a)" mask="url(@a.svg#a)"/>'),
    "filter": drawn('<filter id="f"><feImage href="@a.png"/></filter><g filter="url(#f)"/>'),
    "import": drawn('<style>&#64;import "@a.css";</style>'),
    "import url": drawn("<style>&#64;import url(@a.css);</style>"),
    "font": drawn("<style>&#64;font-face {font-family: a; src: url(@a.ttf)}</style>"),
    "style sheet": drawn("", '<?xml-stylesheet href="@a.css"?>'),
    "entity": drawn("<text>&a;</text>", '<!DOCTYPE svg [<!ENTITY a SYSTEM "@a.ttf">]>'),
    "parameter entity": drawn("", '<!DOCTYPE svg [<!ENTITY % a SYSTEM "@a.ttf"> %a;]>'),
    "doctype": drawn("", '<!DOCTYPE svg SYSTEM "@a.ttf">'),
    "include": drawn('<include xmlns="http://www.w3.org/2001/XInclude" href="@a.svg"/>'),
}
SETS = {
    "art": ONE.replace("4", "4, art: '@a.png'"),
    "use": CLIX + "use: ['@a.yaml']\ninnocents: [{from: A}]",
    "section": CLIX + "innocents: '@a.csv'",
    "text": CLIX + """reminders: [{name: A, text: '<img src="@a.png">'}]""",
}
ART = ONE.replace("4", "4, art: art.svg")


def ask_for_files_at(place):
    """Build sets that ask in every way. Each SVG is also embedded in another, as UTF-16."""
    for name, text in SETS.items():
        write(text.replace("@", place), f"mine/{name}.yaml")
    entries = ""
    for name, text in SVGS.items():
        svg = text.replace("@", place)
        embedded = "data:image/svg+xml;base64," + base64.b64encode(svg.encode("utf-16")).decode()
        for file, content in ((f"{name}.svg", svg), (f"{name} within.svg", drawn(image(embedded)))):
            write(content, f"mine/{file}")
            entry = f"- {{name: A, evasion: 4, art: {file}}}\n"
            if "entity" in name:  # refused before layout, which would spare the others
                write(f"{CLIX}innocents:\n{entry}", f"mine/{file}.yaml")
            else:
                entries += entry
    write(f"{CLIX}innocents:\n{entries}", "mine/svgs.yaml")
    faults = cardgen.validate("mine")
    # Only layout finds this, so every SVG was drawn.
    assert ("svgs.yaml", "outside-folder") in {(Path(each.file).name, each.code) for each in faults}


@pytest.mark.process
@pytest.mark.slow
@pytest.mark.parametrize(
    "place",
    ["../private/", "%2e%2e/private/", "{folder}/private/", "{url}/private/", "", "linked/"],
)
def test_no_file_outside_is_opened(place, folder, opened):
    private = str(folder.resolve() / "private")
    opened.clear()
    ask_for_files_at(place.format(folder=folder, url=folder.as_uri()))
    assert not [file for file in opened if file.startswith(private)]


@pytest.mark.slow
def test_the_same_picture_is_refused_and_then_printed_with_allow(folder, opened):
    write(ART, "mine/set.yaml")
    write(SVGS["image"].replace("@", "../private/"), "mine/art.svg")
    assert [fault.code for fault in cardgen.validate("mine/set.yaml")] == ["outside-folder"]
    opened.clear()
    assert run("build", "mine/set.yaml", "--allow", "private").code == 0
    assert str(folder.resolve() / "private/a.png") in opened
    assert SECRET in color_counts(raster("output/set/tokens.pdf"))
    assert [fault.code for fault in cardgen.validate("mine/set.yaml")] == ["outside-folder"]


@pytest.mark.process
@pytest.mark.slow
@pytest.mark.parametrize("scheme", ["http:", "ftp:", "file:", ""])
def test_nothing_is_fetched(scheme):
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        ask_for_files_at(f"{scheme}//127.0.0.1:{server.getsockname()[1]}/")
        with pytest.raises(BlockingIOError):
            server.accept()[0].close()
        # The server would have noticed.
        with socket.create_connection(server.getsockname()):
            server.settimeout(60)
            server.accept()[0].close()


@pytest.mark.process
def test_links_and_scripts_in_an_svg_do_not_reach_the_pdf():
    write(ART, "mine/set.yaml")
    write(drawn(f'<script>zq()</script><a href="zq.html">{BOX}</a>'), "mine/art.svg")
    assert run("build", "mine/set.yaml").code == 0
    pdf = Path("output/set/tokens.pdf").read_bytes()
    assert not [word for word in (b"zq.html", b"zq()", b"/Annots", b"/JavaScript") if word in pdf]


@pytest.mark.process
@not_on_windows("pipes in folders")
def test_named_pipes_do_not_hang_a_build():
    Path("pipes").mkdir()
    for name in ("a.png", "a.yaml", "a.csv"):
        os.mkfifo(Path("pipes", name))
    for name in ("art", "use", "section"):
        write(SETS[name].replace("@", ""), f"pipes/{name}.yaml")
    write(ART, "pipes/svg.yaml")
    write(SVGS["image"].replace("@", ""), "pipes/art.svg")
    ran = run_process("build", "pipes")
    assert (ran.code, ran.out.count("not built")) == (1, 5)
    assert ran.err.count("is not a file") >= 4


@pytest.mark.process
@not_on_windows("pipes in folders")
def test_a_pipe_among_the_output_records_does_not_hang_a_build():
    write(ONE, "mine/set.yaml")
    assert run("build", "mine/set.yaml").code == 0
    for file in [*Path("output/.cardgen").glob("*.json"), Path("output/set/tokens.pdf")]:
        file.unlink()
        os.mkfifo(file)
    assert run_process("build", "mine/set.yaml").code == 0


@not_on_windows("pipes in folders")
def test_only_plain_files_are_read_even_if_one_is_swapped_after_the_check():
    os.mkfifo("pipe")
    for path in (Path("pipe"), Path(os.devnull)):
        with pytest.raises(Fault, match="is not a file"):
            read_bytes(path, 100)
