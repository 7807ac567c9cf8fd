"""`cardgen doctor`: what is missing on this machine, and how to get it."""

import io
import platform
import subprocess
import warnings
from collections.abc import Callable
from contextlib import redirect_stdout
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from cardgen.assets import system
from cardgen.assets.emoji import stock_folder
from cardgen.assets.folders import CONTENT, TEMPLATES
from cardgen.assets.fonts import bundled_fonts
from cardgen.assets.program import APP_REMEDY, IS_APP, own_command
from cardgen.cli.terminal import Terminal
from cardgen.games import GAMES
from cardgen.model.diagnostics import CardgenError
from cardgen.sheets.papers import default_paper

_WITH_PIP = "in cardgen's source folder: python -m pip install --force-reinstall ."
_REINSTALL = APP_REMEDY if IS_APP else _WITH_PIP
_GET_PANGO = APP_REMEDY if IS_APP else "install Pango, as above"
_ORIGIN = ", in the app" if IS_APP else ""
_TEST_SET = "game: {}\nreminders:\n  - name: Test\n    text: It **prints**.\n    back: 🎲\n"


class _Missing(Exception):
    def __init__(self, what: str, remedy: str = _REINSTALL) -> None:
        super().__init__(what)
        self.remedy = remedy


def doctor() -> None:
    """Show what is missing on this machine, and how to get it."""
    checks: dict[str, Callable[[], str]] = {
        "Python": lambda: platform.python_version() + _ORIGIN,
        "Pango": _pango,
        "WeasyPrint": _weasyprint,
        "Fonts": _fonts,
        "Stock art": _stock_art,
        "Templates": _templates,
        "Bundled sets": _bundled_sets,
        "Test card": _test_card,
        "Paper": lambda: f"{default_paper().name}, unless --paper says otherwise",
    }
    if IS_APP:  # a virus scanner may take a file away, or stop a process
        checks |= {"Pictures": _picture_readers, "Workers": _workers}
    passed = [_report(name, check) for name, check in checks.items()]
    _report_cutouts()
    if not all(passed):
        raise typer.Exit(1)


def _report(name: str, check: Callable[[], str]) -> bool:
    terminal = Terminal()
    try:
        found = check()
    except (_Missing, ImportError, OSError) as problem:
        remedy = problem.remedy if isinstance(problem, _Missing) else _REINSTALL
        terminal.say(("missing", "bold red"), f"  {name:<13} {problem}")
        terminal.say(f"{'':<23}{remedy}")
        return False
    terminal.say(("ok", "green"), f"       {name:<13} {found}")
    return True


def _report_cutouts() -> None:
    """All else works without them, so their lack is no failure."""
    from cardgen.cutouts.download import MEGABYTES, is_fetched, model_path
    from cardgen.cutouts.runtime import missing_runtime

    terminal, name = Terminal(), f"{'Cut-outs':<13} "
    if missing := missing_runtime() or _apps_broken_runtime():
        what, *remedy = missing.split("\n")
        terminal.say(("off", "yellow"), f"      {name}{what}")
        for line in remedy:
            terminal.say(f"{'':<23}{line}")
    elif is_fetched():
        terminal.say(("ok", "green"), f"       {name}the model is {model_path()}")
    else:
        terminal.say(("ok", "green"), f"       {name}the first one will download {MEGABYTES} MB")


def _apps_broken_runtime() -> str | None:
    """The app has every module's name, so only loading one shows that its library is there."""
    if not IS_APP:
        return None
    try:
        from cardgen.cutouts.network import start_runtime

        start_runtime()
    except CardgenError as problem:
        return str(problem)
    except ImportError:
        return f"NumPy, which cut-outs need, cannot start\n{APP_REMEDY}"
    return None


def _picture_readers() -> str:
    for module in ("_pillow_heif", "PIL._avif", "PIL._webp", "resvg_py"):
        import_module(module)
    return "the readers of HEIC, AVIF, WebP and SVG load"


def _workers() -> str:
    flags = getattr(subprocess, "CREATE_NO_WINDOW", 0)
    if subprocess.run(
        own_command("os:getpid"), capture_output=True, creationflags=flags
    ).returncode:
        raise _Missing("the app cannot start a process of its own")
    return "the app can start processes of its own"


def _pango() -> str:
    if problem := system.pango_problem():
        raise _Missing(problem, APP_REMEDY if IS_APP else system.pango_command())
    return ".".join(map(str, system.pango_version() or ())) + _ORIGIN


def _weasyprint() -> str:
    if not system.pango_loads():
        raise _Missing("it cannot start without Pango", _GET_PANGO)
    # It prints advice of its own, some of it about libraries that cardgen does not need.
    with redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
        return str(import_module("weasyprint").__version__)


def _fonts() -> str:
    fonts = bundled_fonts()
    if lost := [font.path.name for font in fonts if not font.path.is_file()]:
        raise _Missing(f"not found: {', '.join(lost)}")
    if not system.pango_loads():
        return f"{len(fonts)} files, not yet tried with Pango"
    from cardgen.rendering.engine.fonts import Fonts

    try:
        Fonts().add(fonts)
    except CardgenError as problem:
        what, _, remedy = str(problem).partition("\n")
        raise _Missing(what, remedy or "Set TMPDIR to a folder that has room.") from None
    return f"{len(fonts)} files, and Pango chooses each"


def _stock_art() -> str:
    if not (count := len(list(stock_folder().glob("*.svg")))):
        raise _Missing(f"there is no picture in {stock_folder()}")
    return f"{count:,} pictures"


def _templates() -> str:
    if not any(path.is_file() for path in TEMPLATES.rglob("*")):
        raise _Missing(f"there is no template in {TEMPLATES}")
    return str(TEMPLATES)


def _bundled_sets() -> str:
    if not (count := len(list(CONTENT.rglob("*.yaml")))):
        raise _Missing(f"there is no set in {CONTENT}")
    return f"{count} in {CONTENT}"


def _test_card() -> str:
    """Takes a card of each game the whole way, from a set's file to its pixels."""
    if not system.pango_loads():
        raise _Missing("none can be drawn without Pango", _GET_PANGO)
    from cardgen.pipeline.api import export

    with TemporaryDirectory(prefix="cardgen-") as folder:
        for game in GAMES:
            Path(folder, f"{game}.yaml").write_text(_TEST_SET.format(game), encoding="utf-8")
        try:
            export(folder, to="png", output=Path(folder, "output"), dpi=30, jobs=1, cache=False)
        except Exception as problem:  # whatever stops this would stop a build
            raise _Missing(f"it cannot be drawn: {problem}") from None
    return f"drawn for each of {len(GAMES)} games"
