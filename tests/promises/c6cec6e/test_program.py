"""A program written against c6cec6e. It is frozen: if a test here fails, mend cardgen."""

import dataclasses
import gc
import io
import json
import os
import re
import runpy
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from http.client import HTTPConnection
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch
from zipfile import ZipFile

import pypdfium2
import pytest
from PIL import Image

import cardgen

HERE = Path(__file__).resolve().parent
TOWN = "content/town.yaml"
SETS = [TOWN, "--allow", "pictures"]
BAD = "game: heroclix\ninnocents:\n  - name: Lost\n    evasion: four\n"
ODD = "game: heroclix\ninnocents:\n  - name: Quick\n    evasion: 9\n"
TABLE = "Name,Life,DEF\nCart,3,2\n"
A4, LEGAL, TABLOID = (595, 842), (612, 1008), (792, 1224)
PNG = b"\x89PNG"

READING = "--lang=es --allow=. --as=dnd.items"
DRAWING = "--jobs=1 -j1 --cache --no-cache"
SHEETS = "--output=out -oout --paper=a4 --duplex=long --offset=1,1"
FLAGS = {
    "init": "--spreadsheet",
    "build": f"{READING} {DRAWING} {SHEETS} --bleed=0 --fold --no-fold --labels=ol2088 "
    "--crop-marks --no-crop-marks --low-ink --full-color --only=a --merge --no-merge",
    "preview": f"{READING} {SHEETS} --bleed=0 --port=0 --open --no-open --jobs=1 -j1",
    "export": f"{READING} {DRAWING} --to=png --output=out -oout --dpi=30 --zip --no-zip "
    "--base-url=https://example.com --paper=a4 --only=a --low-ink --full-color",
    "validate": f"{READING} {DRAWING} --quick --json --strict",
    "stats": f"{READING} --json",
    "template": "",
    "calibrate": f"{SHEETS} --lang=es",
    "schema": "",
    "doctor": "",
}
BUNDLED = {
    "custom": "night-market",
    "dnd": "heroes items monsters reminders",
    "havokk": "gear party reminders tables",
    "heroclix": "characters innocents objects reminders scenarios",
    "heroscape": "armies classic draft objects recruits",
}

posix_only = pytest.mark.skipif(os.name != "posix", reason="sends SIGINT")


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    """The frozen project, without its settings, as the working folder."""
    folder = tmp_path / "project"
    shutil.copytree(HERE / "project", folder, ignore=shutil.ignore_patterns("cardgen.toml"))
    for name, text in {"bad.yaml": BAD, "odd.yaml": ODD, "table.csv": TABLE}.items():
        (folder / name).write_text(text)
    monkeypatch.chdir(folder)
    monkeypatch.setenv("CARDGEN_CONFIG", str(tmp_path / "none.toml"))
    return folder


def run(*arguments):
    """`python -m cardgen`, in this process for speed."""
    out, err, code, threshold = io.StringIO(), io.StringIO(), 0, gc.get_threshold()
    with patch("sys.argv", ["cardgen", *arguments]), redirect_stdout(out), redirect_stderr(err):
        try:
            runpy.run_module("cardgen", run_name="__main__")
        except SystemExit as end:
            code = end.code or 0
        finally:
            gc.set_threshold(*threshold)
    return SimpleNamespace(code=code, out=out.getvalue(), err=err.getvalue())


def ok(*arguments):
    result = run(*arguments)
    assert result.code == 0, result.out + result.err
    return result.out


@contextmanager
def started(*arguments, **variables):
    env = os.environ | {"PYTHONPATH": str(Path(cardgen.__file__).parents[1])} | variables
    command = [sys.executable, "-m", "cardgen", *arguments]
    with subprocess.Popen(
        command,
        env=env,
        stdout=subprocess.PIPE,
        text=True,
        # A test run in the background inherits a SIGINT that is ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def files(folder):
    found = (path.relative_to(folder).as_posix() for path in Path(folder).rglob("*.*"))
    return {name for name in found if not name.startswith(".cardgen")}


def pdf(source):
    with pypdfium2.PdfDocument(source) as document:
        text = " ".join(page.get_textpage().get_text_range() for page in document)
        paper = tuple(sorted(map(round, document[0].get_size())))
        return SimpleNamespace(pages=len(document), paper=paper, text=text.casefold())


def pixels(path):
    with Image.open(path) as image:
        return image.size


def read_json(path):
    return json.loads(Path(path).read_text("utf-8"))


def has(mapping, keys="", **values):
    """Later releases may add keys."""
    assert set(keys.split()) <= mapping.keys()
    assert {key: mapping[key] for key in values} == values


def test_the_public_names():
    results = "BuiltFile BuiltSet Diagnostic ExportedSet ExportedTarget LoadedEntry LoadedSet"
    others = "CardgenError UsageError __version__ build export load validate"
    assert set(f"{results} {others}".split()) <= set(cardgen.__all__)
    assert all(dataclasses.is_dataclass(getattr(cardgen, name)) for name in results.split())
    assert isinstance(cardgen.__version__, str) and cardgen.__version__ in ok("--version")


def test_load():
    (town,) = cardgen.load(paths=[Path(TOWN)], language="es", allow=["pictures"], as_section=None)
    assert isinstance(town, cardgen.LoadedSet) and town.path.samefile(TOWN)
    assert (town.name, town.game, town.title) == ("town", "heroclix", "Small Town")
    pilot = town.entries[0]
    assert isinstance(pilot, cardgen.LoadedEntry)
    assert (pilot.section, pilot.id, pilot.name) == ("innocents", "pilot", "Pilot")
    assert (pilot.fields["evasion"], pilot.derived["move"]) == (4, 4)
    assert [each.name for each in cardgen.load(allow="pictures")] == ["town"]
    assert cardgen.load("odd.yaml")[0].diagnostics[0].code == "unusual-evasion"
    (table,) = cardgen.load("table.csv", as_section="heroscape.objects")
    assert table.entries[0].fields["defense"] == 2


def test_with_no_content_the_bundled_sets_load():
    shutil.rmtree("content")
    names = {f"{game}/{name}" for game, sets in BUNDLED.items() for name in sets.split()}
    assert names <= {each.name for each in cardgen.load()}


def test_validate():
    error, warning = cardgen.validate(
        paths=["odd.yaml", "bad.yaml"],
        quick=True,
        language="en",
        allow=".",
        as_section=None,
        jobs=1,
        cache=False,
    )
    assert isinstance(error, cardgen.Diagnostic)
    assert (error.severity, error.code, warning.severity) == ("error", "bad-number", "warning")
    assert (error.file, error.line, error.column) == ("bad.yaml", 4, 14)
    assert error.source[error.caret :] == "four" and isinstance(error.hint, str)
    assert str(error).startswith(f"bad.yaml:4:14: error: {error.message}")


def test_build(capsys):
    (town,) = cardgen.build(TOWN, allow="pictures")
    assert isinstance(town, cardgen.BuiltSet) and town.path.samefile(TOWN) and town.name == "town"
    assert all(each.severity == "warning" for each in town.diagnostics)
    assert all(isinstance(file, cardgen.BuiltFile) for file in town.files)
    assert {(file.path.as_posix(), file.kind, file.pieces, file.pages) for file in town.files} == {
        ("output/town/tokens.pdf", "tokens", 3, 1),
        ("output/town/cards.pdf", "cards", 1, 1),
    }
    town, merged = cardgen.build(
        paths=[TOWN],
        output=Path("prints"),
        paper="200x280mm",
        bleed="3mm",
        duplex="short",
        fold=False,
        offset="1.5,-0.5",
        labels=None,
        crop_marks=True,
        low_ink=True,
        only=["pilot"],
        merge=True,
        language="es",
        allow=[Path("pictures")],
        as_section=None,
        jobs=2,
        cache=False,
    )
    assert not town.files and merged.name == "merged"
    assert files("prints") == {"merged/only-tokens.pdf"}
    made = pdf(merged.files[0].path)
    assert (made.pages, made.paper) == (2, (567, 794)) and "evasión" in made.text
    assert capsys.readouterr() == ("", "")


def test_export():
    (town,) = cardgen.export(
        paths=TOWN,
        to=["png", "tts"],
        output="out",
        dpi=40,
        zip=True,
        base_url="https://example.com/cards",
        paper="a4",
        only="pilot",
        low_ink=True,
        language="es",
        allow="pictures",
        as_section=None,
        jobs=1,
        cache=True,
    )
    assert isinstance(town, cardgen.ExportedSet) and town.path.samefile(TOWN)
    assert town.name == "town" and all(each.severity == "warning" for each in town.diagnostics)
    png, tts = town.targets
    assert isinstance(png, cardgen.ExportedTarget)
    assert (png.target, tts.target, png.pieces) == ("png", "tts", 2)
    assert png.folder.samefile("out/town/png-only") and png.folder / "pilot.png" in png.files
    assert png.archive.samefile("out/town/png-only.zip")
    (town,) = cardgen.export(TOWN, to="png,tts", only="pilot", allow="pictures")
    assert town.targets[0].archive is None
    assert pixels("output/town/png-only/pilot.png") == (450, 450)


def test_the_exceptions():
    for call in (cardgen.load, cardgen.build, lambda paths: cardgen.export(paths, to="png")):
        with pytest.raises(cardgen.CardgenError) as raised:
            call(["bad.yaml", "odd.yaml"])
        assert {each.severity for each in raised.value.diagnostics} == {"error", "warning"}
    assert {"odd/tokens.pdf", "odd/png/quick.png"} <= files("output")
    assert issubclass(cardgen.UsageError, cardgen.CardgenError)
    assert issubclass(cardgen.UsageError, ValueError)
    for wrong in ({"paper": "napkin"}, {"duplex": "long", "fold": True}, {"labels": "bad.yaml"}):
        with pytest.raises(cardgen.UsageError):
            cardgen.build("odd.yaml", **wrong)


@pytest.mark.parametrize("command", FLAGS)
def test_each_flag_is_still_accepted(command):
    assert command in ok("--help") and ok(command, "-h")
    # An unknown flag is refused before the help is shown, as the second line proves.
    assert run(command, *FLAGS[command].split(), "--help").code == 0
    assert run(command, "--no-such-flag", "--help").code == 2


@pytest.mark.parametrize("game", BUNDLED)
def test_init(game):
    ok("init", game, "new")
    ok("init", game, "new/content", "--spreadsheet")
    names = {f"my-{game}{end}" for end in (".yaml", "-table.yaml", "-table.csv")}
    assert files("new/content") == {*names, "cardgen.schema.json"}
    assert run("init", game, "new").code == 1
    ok("validate", "new/content", "--quick")


@pytest.mark.parametrize(
    ("flags", "names", "pages"),
    [
        ("--no-merge --no-fold --full-color --cache", "town/tokens.pdf town/cards.pdf", 1),
        ("--duplex off --no-crop-marks -j 1", "town/tokens.pdf town/cards.pdf", 1),
        ("--duplex long --offset 1mm,0 --bleed 0.125in", "town/tokens.pdf town/cards.pdf", 2),
        ("--fold --crop-marks --low-ink --lang es", "town/tokens.pdf town/cards.pdf", 1),
        ("--only pilot --only baker --no-cache", "town/only-tokens.pdf", 1),
        ("--merge --jobs 2", "merged/all-tokens.pdf merged/all-cards.pdf", 1),
    ],
)
def test_the_build_command(flags, names, pages):
    out = ok("build", *SETS, "-o", "out", "--paper", "a4", *flags.split())
    assert files("out") == set(names.split())
    for path in (Path("out", name) for name in names.split()):
        assert (pdf(path).pages, pdf(path).paper) == (pages, A4) and path.name in out


def test_each_paper_and_label_stock():
    papers = {"letter": (612, 792), "legal": LEGAL, "tabloid": TABLOID, "a3": (842, 1191)}
    papers |= {"a4": A4, "a5": (420, 595), "a6": (298, 420)}
    stocks = {"avery-8293": (612, 792), "ol2088": (612, 792), "hisago-gb3019": A4}
    for flag, choices in {"--paper": papers, "--labels": stocks}.items():
        for name, size in choices.items():
            ok("build", "odd.yaml", flag, name)
            assert pdf("output/odd/tokens.pdf").paper == size


def test_a_stale_file_that_the_release_recorded_is_removed():
    shutil.copytree(HERE / "built", "output")
    Path("output/town/notes.txt").write_text("Mine.")
    Path(TOWN).write_text(ODD)
    ok("build")
    assert files("output") == {"town/tokens.pdf", "town/notes.txt"}


def test_the_export_command():
    flags = "--to png,tts --to cut --to mpc,tgc --dpi 40 --paper a4 --zip --output out"
    ok("export", *SETS, *flags.split(), "--base-url", "https://example.com/cards")
    service = "fronts/tides.png back.png quantities.csv manifest.json"
    for target, names in {
        "png": "baker.png baker_back.png pilot.png pilot_back.png tides.png tides_back.png "
        "manifest.json",
        "tts": "town.json town.png images/sheet-1.png images/sheet-1_back.png "
        "images/tokens/baker.png images/tokens/baker_back.png "
        "images/tokens/pilot.png images/tokens/pilot_back.png",
        "cut": "cards.pdf cards-backs.pdf cards-01.png cards-01.svg cards-01.dxf README.txt "
        "tokens.pdf tokens-backs.pdf tokens-01.png tokens-01.svg tokens-01.dxf",
        "mpc": service,
        "tgc": service,
    }.items():
        assert files(f"out/town/{target}") - {"CREDITS.txt"} == set(names.split())
        with ZipFile(f"out/town/{target}.zip") as archive:
            assert archive.namelist()
    assert Path("out/town/png/CREDITS.txt").is_file()

    manifest = read_json("out/town/png/manifest.json")
    has(manifest, title="Small Town", dpi=40)
    pilot = manifest["pieces"][0]
    has(pilot, id="pilot", name="Pilot", kind="tokens", copies=2, round=True, inches=[1.5, 1.5])
    has(pilot, front="pilot.png", continuations=[], back="pilot_back.png", pixels=[60, 60])

    for target, size in {"mpc": (822, 1122), "tgc": (825, 1125)}.items():
        folder = Path("out/town", target)
        manifest = read_json(folder / "manifest.json")
        has(manifest, "service", title="Small Town", dpi=300, total=1)
        has(manifest["cards"][0], "id name", size="poker", copies=1, front="fronts/tides.png")
        has(manifest["cards"][0], back="back.png")
        has(manifest["left_out"][0], id="pilot", name="Pilot")
        rows = (folder / "quantities.csv").read_text("utf-8-sig").splitlines()
        assert rows == ["quantity,front,back", "1,fronts/tides.png,back.png"]
        assert pixels(folder / "fronts/tides.png") == size

    objects = read_json("out/town/tts/town.json")["ObjectStates"]
    assert sorted(each["Nickname"] for each in objects) == ["Baker", "Pilot", "Pilot", "Tides"]
    assert "https://example.com/cards/town/tts/images/" in json.dumps(objects)


def test_the_validate_and_stats_commands():
    result = run("validate", "bad.yaml", "--json")
    (fault,) = json.loads(result.out)
    has(
        fault,
        "message hint",
        severity="error",
        code="bad-number",
        file="bad.yaml",
        line=4,
        column=14,
    )
    assert result.code == 1 and "bad.yaml:4:14: error: " in run("validate", "bad.yaml").out
    assert ok("validate", "odd.yaml", "--quick")
    assert run("validate", "odd.yaml", "--strict").code == 1
    (row,) = json.loads(ok("stats", "table.csv", "--as", "heroscape.objects", "--json"))
    has(row, set="table", game="heroscape", section="objects", name="Cart")
    has(row["fields"], life=3, defense=2)
    has(row["derived"], throw_range=None)
    assert "Pilot" in ok("stats", *SETS)


def test_the_template_command():
    listed, copied = ok("template").split(), HERE / "stored/copied/templates"
    for path in set(copied.rglob("*.html")) - {copied / "shared/blocks/chips.html"}:  # changelog
        assert path.relative_to(copied).with_suffix("").as_posix() in listed
    ok("template", "card")
    ok("template", "heroclix/dial", TOWN)
    names = "shared/card.html shared/card.css shared/blocks/blocks.css heroclix/dial.html"
    assert set(names.split()) <= files("content/templates")


def test_the_calibrate_schema_and_doctor_commands():
    ok("calibrate", "-o", "out", "--paper", "a4", "--duplex", "short", "--offset", "1,-1")
    assert (pdf("out/calibration.pdf").pages, pdf("out/calibration.pdf").paper) == (2, A4)
    has(json.loads(ok("schema")), "$schema")
    assert "Pango" in ok("doctor")


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ("build bad.yaml", 1),
        ("export bad.yaml --to png", 1),
        ("stats bad.yaml", 1),
        (f"validate {TOWN}", 1),  # its art is outside its folder
        ("build nowhere.yaml", 2),
        ("build table.csv", 2),
        ("build odd.yaml --fold --duplex long", 2),
        ("export odd.yaml", 2),
    ],
)
def test_exit_codes(arguments, code):
    assert run(*arguments.split()).code == code


@posix_only
def test_ctrl_c_exits_with_130(tmp_path):
    cards = "".join(f"  - {{name: Card {n}, text: Go.}}\n" for n in range(2000))
    Path("long.yaml").write_text(f"game: custom\nreminders:\n{cards}")
    cache, deadline = tmp_path / "cache", time.monotonic() + 60
    with started("build", "long.yaml", "-j", "1", CARDGEN_CACHE=str(cache)) as process:
        while not cache.exists() and time.monotonic() < deadline:
            time.sleep(0.02)
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 130


def test_the_settings_of_a_project(monkeypatch, project):
    shutil.copy(HERE / "project/cardgen.toml", project)
    monkeypatch.setenv("CARDGEN_CONFIG", str(project / "user.toml"))
    monkeypatch.chdir("content")  # the file is found from below, and its paths start at its folder
    ok("build", "town.yaml")
    assert files(project / "prints") == {"merged/only-tokens.pdf", "merged/only-cards.pdf"}
    made = pdf(project / "prints/merged/only-tokens.pdf")
    assert (made.pages, made.paper) == (2, LEGAL)
    assert "evasión" in made.text and "baker" not in made.text

    ok("build", "town.yaml", "--paper=a4", "--no-merge", "--only", "baker")
    made = pdf(project / "prints/town/only-tokens.pdf")
    assert (made.pages, made.paper) == (2, A4) and "pilot" not in made.text

    ok("export", "town.yaml")
    assert {"town/png.zip", "town/tts.zip"} <= files(project / "exports")
    assert pixels(project / "exports/town/png/pilot.png") == (60, 60)
    assert "https://example.com/cards/" in (project / "exports/town/tts/town.json").read_text()

    result = run("validate", "../odd.yaml")
    assert result.code == 1 and json.loads(result.out)[0]["code"] == "unusual-evasion"
    assert len(json.loads(ok("stats", "town.yaml"))) == 3
    ok("calibrate")
    assert pdf("output/calibration.pdf").paper == A4
    ok("init", "dnd", "new")
    assert "my-dnd-table.csv" in files("new/content")


def test_the_settings_of_a_user(monkeypatch, project):
    monkeypatch.setenv("CARDGEN_CONFIG", str(project / "user.toml"))
    ok("build", *SETS)
    assert pdf("output/town/cards.pdf").paper == TABLOID
    assert pdf("output/town/tokens.pdf").paper == (567, 794)
    ok("build", *SETS, "--fold")  # which sets the labels aside
    assert pdf("output/town/tokens.pdf").paper == TABLOID
    Path("cardgen.toml").write_text("papre = 1\n")
    assert run("build", *SETS).code == 2


def ask(port, path, choices=None):
    connection = HTTPConnection("127.0.0.1", port, timeout=60)
    if choices is None:
        connection.request("GET", path)
    else:
        connection.request("POST", path, json.dumps(choices))
    return connection.getresponse()


def first_events(port, *wanted):
    found = {}
    with ask(port, "/events") as stream:
        assert stream.headers.get_content_type() == "text/event-stream"
        while not found.keys() >= set(wanted):
            line = stream.readline().decode()
            assert line, "the stream ended"
            if line.startswith("event: "):
                found[line[7:].strip()] = json.loads(stream.readline()[6:])
    return [found[name] for name in wanted]


@posix_only
def test_the_preview(project):
    shutil.copy(HERE / "project/cardgen.toml", project)  # any free port, and no browser
    with started("preview", "--port", "0", "--no-open") as process:
        port = int(re.search(r"http://127\.0\.0\.1:(\d+)", process.stdout.readline())[1])
        page = ask(port, "/").read().decode()
        scripts = re.findall(r'"/?(static/[^"]+)"', page)
        assert scripts and all(ask(port, f"/{name}").read() for name in scripts)

        index, town = first_events(port, "index", "set")
        has(index, "faults problem", sets=["town"])
        has(town, "file game faults", name="town", title="Small Town", broken=False)
        pilot = town["pieces"][0]
        has(pilot, "place derived", id="pilot", name="Pilot", kind="tokens", section="innocents")
        has(pilot, copies=2)
        has(pilot["shape"], "safe", width=108, height=108, round=True, bleed=9)
        for face in (pilot["faces"][0], pilot["back"]):
            assert ask(port, f"/faces/{face}/48.png").read().startswith(PNG)

        choices = {"set": "town", "paper": "a4", "bleed": "1mm", "backs": "long", "offset": "1,1"}
        choices |= {"labels": "", "crop_marks": "on", "low_ink": False}
        documents = {each["kind"]: each for each in json.load(ask(port, "/sheets", choices))}
        has(documents["tokens"], pieces=3)
        front, back = documents["tokens"]["sheets"]
        has(front, "width height shape cuts", backs=False)
        has(back, backs=True)
        assert ask(port, f"/sheets/{documents['tokens']['id']}/1/24.png").read().startswith(PNG)

        answer = ask(port, "/download", choices | {"kind": "cards", "to": "pdf"})
        assert "cards.pdf" in answer.headers["Content-Disposition"]
        assert pdf(answer.read()).paper == A4
        answer = ask(port, "/download", {"to": "png", "dpi": 30, "base_url": ""})
        assert json.loads(answer.headers["Cardgen-Warnings"]) == []
        with ZipFile(io.BytesIO(answer.read())) as archive:
            assert any(name.endswith("pilot.png") for name in archive.namelist())
        assert ask(port, "/sheets", {"paper": "napkin"}).status == 422
        assert ask(port, "/faces/none/48.png").status == 404

        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 0
