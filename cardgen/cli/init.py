"""`cardgen init`"""

import os
from pathlib import Path
from typing import Annotated

import typer

from cardgen.assets.program import quoted, typed_command
from cardgen.cli.terminal import Terminal
from cardgen.games import GAMES
from cardgen.model.kinds import CUSTOM
from cardgen.scaffold.starters import Started, start

_NAMED = ", ".join(name for name in GAMES if name != CUSTOM)
Game = Annotated[str, typer.Argument(metavar="GAME", help=f"{_NAMED}, or {CUSTOM} for any other.")]
Folder = Annotated[
    Path,
    typer.Argument(
        metavar="DIR",
        help="The set goes in DIR/content. Default: the working folder.",
        show_default=False,
    ),
]
Spreadsheet = Annotated[
    bool, typer.Option("--spreadsheet", help="Keep the entries in a CSV file, for Excel.")
]


def init(game: Game, folder: Folder = Path(), spreadsheet: Spreadsheet = False) -> None:
    """Write a small set to start from. It overwrites nothing."""
    started = start(game, folder, spreadsheet=spreadsheet)
    terminal = Terminal()
    for path in started.written:
        terminal.say(("Wrote ", "green"), (str(path), "bold"))
    editor = "a spreadsheet program" if spreadsheet else "a text editor"
    terminal.say()
    terminal.say("Open ", (str(started.to_edit), "bold"), f" in {editor}, and make it yours.")
    for purpose, commands in _next_steps(started).items():
        terminal.say()
        terminal.say(purpose)
        for command in commands:
            terminal.say(("  " + quoted(*command), "cyan"))


def _next_steps(started: Started) -> dict[str, list[list[str]]]:
    is_here = started.project.resolve() == Path.cwd().resolve()
    move = [] if is_here else [["cd", _not_an_option(started.project)]]
    # With no path, a command would also print the folder's other sets.
    path = [] if started.alone else [f"content/{started.set_file.name}"]
    program = typed_command()
    return {
        "Write the PDFs to print:": [*move, [*program, "build", *path]],
        "Or see it in your browser, which follows each save:": [[*program, "preview", *path]],
    }


def _not_an_option(path: Path) -> str:
    return f".{os.sep}{path}" if str(path).startswith("-") else str(path)
