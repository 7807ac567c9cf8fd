"""What the app must do. Each check has a home of its own, and makes its own inputs."""

import json
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path

import pillow_heif
import pypdfium2 as pdfium
from PIL import Image

from tools.tiny_model import RED, photo, tiny_model

from .pages import announced
from .program import App

GAMES = ("custom", "dnd", "havokk", "heroclix", "heroscape")
# A test holds this list to the program's own, so that a new command gets a check.
COMMANDS = (
    "balance", "build", "calibrate", "cutout", "doctor", "duel", "edit", "export", "init", "pack",
    "preview", "schema", "start", "stats", "template", "unpack", "upgrade", "validate",
)  # fmt: skip
_VIOLET = (120, 40, 200)
_SVG = f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">
<path d="M0 0h10v10H0z" fill="rgb{_VIOLET}"/></svg>"""
_LETTER = "--paper", "letter"


def describes_itself(app: App) -> None:
    assert app.run("--version").split() == ["cardgen", version("cardgen")]
    described = app.run("--help")
    assert all(name in described for name in COMMANDS), described
    app.run("doctor")
    assert "innocents" in json.dumps(json.loads(app.run("schema")))


def prints_each_games_starter(app: App) -> None:
    for game in GAMES:
        advice = app.run("init", game)
        assert "-m cardgen" not in advice, advice
    app.run("build", *_LETTER)
    for game in GAMES:
        assert any(map(pdf_text, (app.folder / "output" / f"my-{game}").glob("*.pdf"))), game


def reports_on_a_set(app: App) -> None:
    bundled = "cardgen:heroscape/armies"
    assert json.loads(app.run("stats", bundled, "--json"))[0]["derived"]
    assert json.loads(app.run("balance", bundled, "--json"))[0]["estimate"] > 0
    assert 0 < json.loads(app.run("duel", bundled, "--json"))[0]["first_wins"] < 1


def looks_after_a_set(app: App) -> None:
    app.run("init", "heroscape", "--spreadsheet")
    assert json.loads(app.run("validate", "--json")) == []
    app.run("upgrade", "--check")
    app.run("template", "token")
    assert any((app.folder / "content/templates").rglob("token.html"))
    app.run("calibrate", *_LETTER, "--lang", "es")
    assert "reverso" in pdf_text(app.folder / "output/calibration.pdf")


def draws_with_workers(app: App) -> None:
    # There is no picture, so every further process is a worker.
    _write_tokens(app, {f"Guest {number}": "" for number in range(40)})
    with app.started("export", "set.yaml", "--to", "png,tts,cut", "--dpi", "72", "-j", "2") as run:
        run.finish()
    assert run.most_copies >= 3, "the app did not start two workers"
    folder = app.folder / "output/set/png"
    pieces = json.loads((folder / "manifest.json").read_bytes())["pieces"]
    assert len({(folder / piece["front"]).read_bytes() for piece in pieces}) == 40


def prints_an_svg_and_a_heic_photo(app: App) -> None:
    _write_illustrated_set(app)
    app.run("build", "set.yaml", *_LETTER)
    pdf = app.folder / "output/set/tokens.pdf"
    assert "zoë" in pdf_text(pdf)
    with pdfium.PdfDocument(pdf) as document:
        page = document[0].render().to_pil().convert("RGB")
    assert _pixels_of(_VIOLET, page) > 100, "the SVG is not on the page"
    assert _pixels_of(RED, page) > 100, "the photo is not on the page"


def cuts_a_figure_out(app: App) -> None:
    (app.folder / "tiny.onnx").write_bytes(tiny_model())
    photo().save(app.folder / "Sir Élan.jpg")
    app.run("cutout", "Sir Élan.jpg", "--model", "tiny.onnx")
    with Image.open(app.folder / "Sir Élan-cutout.png") as cutout:
        alpha = cutout.getchannel("A")
    assert (alpha.getpixel((0, 0)), alpha.getpixel((150, 200))) == (0, 255)


def packs_and_unpacks(app: App) -> None:
    _write_illustrated_set(app)
    app.run("pack", "set.yaml", "-o", "gift.zip")
    app.run("unpack", "gift.zip", "../Reçu")
    (received,) = (app.home / "Reçu").rglob("set.yaml")
    app.run("build", "set.yaml", *_LETTER, "-o", "here")
    for picture in ("carré.svg", "été.heic"):
        (app.folder / picture).unlink()
    app.run("build", received, *_LETTER, "-o", "there", "--no-cache")
    here, there = (app.folder / name / "set/tokens.pdf" for name in ("here", "there"))
    assert here.read_bytes() == there.read_bytes()


def serves_the_preview(app: App) -> None:
    _write_tokens(app, {"Zoë": "🧙"})
    with app.started("preview", "set.yaml", "--no-open", "--port", "0") as running:
        announced(running).check_files()


def serves_the_editor(app: App) -> None:
    _write_illustrated_set(app)
    with app.started("edit", ".", "--no-open", "--port", "0") as running:
        editor = announced(running)
        editor.check_files()
        offered = json.dumps(editor.post("edit/games"))
        assert all(game in offered for game in GAMES), offered
        (name,) = editor.post("edit/start")["sets"]
        form = editor.post("edit/form", set=name)
        assert editor.post("edit/draft", set=name, at=form["at"], values=form["values"])["pieces"]


def starts_and_quits(app: App) -> None:
    _write_tokens(app, {"Zoë": "🧙"})
    with app.started("start", app.folder, "--no-open", "--port", "0") as running:
        editor = announced(running)
        assert editor.post("edit/start")["sets"]
        editor.post("app/quit")
        running.finish()


CHECKS: tuple[Callable[[App], None], ...] = (
    describes_itself,
    prints_each_games_starter,
    reports_on_a_set,
    looks_after_a_set,
    draws_with_workers,
    prints_an_svg_and_a_heic_photo,
    cuts_a_figure_out,
    packs_and_unpacks,
    serves_the_preview,
    serves_the_editor,
    starts_and_quits,
)


def pdf_text(pdf: Path) -> str:
    with pdfium.PdfDocument(pdf) as document:
        return " ".join(page.get_textpage().get_text_range() for page in document).lower()


def _write_tokens(app: App, art_by_name: dict[str, str]) -> None:
    tokens = [
        {"name": name, "evasion": 4} | ({"art": art} if art else {})
        for name, art in art_by_name.items()
    ]
    app.write("set.yaml", json.dumps({"game": "heroclix", "innocents": tokens}, ensure_ascii=False))


def _write_illustrated_set(app: App) -> None:
    app.write("carré.svg", _SVG)
    pillow_heif.from_pillow(photo()).save(app.folder / "été.heic")
    _write_tokens(app, {"Zoë": "carré.svg", "René": "été.heic"})


def _pixels_of(color: tuple[int, int, int], picture: Image.Image) -> int:
    return sum(
        count
        for count, found in picture.getcolors(picture.width * picture.height) or ()
        if isinstance(found, tuple)
        and all(abs(ours - theirs) < 12 for ours, theirs in zip(color, found, strict=True))
    )
