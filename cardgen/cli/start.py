"""`cardgen start`"""

import inspect
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING, Annotated, Any

import typer

from cardgen.cli.preview import Open, Port
from cardgen.cli.terminal import Terminal
from cardgen.model.diagnostics import CardgenError, UsageError
from cardgen.pipeline.options import Request, make_request

if TYPE_CHECKING:
    from cardgen.preview.choices import Choices

Opened = Annotated[
    Path | None,
    typer.Argument(
        metavar="[PATH]",
        readable=False,
        help="A folder, a set or a pack. Default: the folder that was open last.",
    ),
]


def start(
    ctx: typer.Context, path: Opened = None, port: Port = None, open_page: Open = True
) -> None:
    """Open the editor as a double click on the app does, on a folder in your documents."""
    from cardgen.launcher import desktop, trouble
    from cardgen.launcher.start import start as launch

    def open_browser(address: str) -> None:
        if not desktop.open_page(address):
            print("No browser could be opened.", file=sys.stderr)
            desktop.show_dialog(trouble.NO_BROWSER.format(address=address))

    def show(address: str, is_own: bool) -> None:
        with suppress(CardgenError, OSError):  # no one may be reading
            Terminal().say("Editor at ", (address, "bold"), " (Quit, in the page, stops it)")
        if open_page:
            Thread(target=open_browser, args=(address,), daemon=is_own).start()

    launch(path, port, lambda: _settings_of_edit(ctx.parent), show)


def _settings_of_edit(program: Any) -> tuple[Request, "Choices"]:
    """What `cardgen edit` would take from the settings files, in the working folder."""
    from cardgen.preview.choices import first_choices

    try:
        given = program.command.commands["edit"].make_context("edit", [], parent=program).params
    except typer.BadParameter as problem:
        raise CardgenError(f"a setting in cardgen.toml is wrong: {problem.message}") from None
    except typer.Exit as end:
        faults = end.__context__.diagnostics if isinstance(end.__context__, UsageError) else []
        said = (f"{each.file}, line {each.line}: {each.message}" for each in faults)
        raise CardgenError("; ".join(said)) from None

    def options_of(function: Any) -> dict[str, Any]:
        return {name: given[name] for name in inspect.signature(function).parameters & given.keys()}

    request = replace(make_request(**options_of(make_request)), low_ink=False)  # the page chooses
    return request, first_choices(**options_of(first_choices))
