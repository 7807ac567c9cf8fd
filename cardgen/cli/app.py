"""The commands, and how their failures become exit codes."""

from collections.abc import Callable
from functools import wraps
from typing import Annotated

import typer

import cardgen
from cardgen.cli import INTERRUPTED
from cardgen.cli.balance import balance
from cardgen.cli.build import build
from cardgen.cli.calibrate import calibrate
from cardgen.cli.cutout import cutout
from cardgen.cli.doctor import doctor
from cardgen.cli.duel import duel
from cardgen.cli.export import export
from cardgen.cli.init import init
from cardgen.cli.pack import pack, unpack
from cardgen.cli.preview import edit, preview
from cardgen.cli.schema import schema
from cardgen.cli.settings import CommandWithSettings
from cardgen.cli.start import start
from cardgen.cli.stats import stats
from cardgen.cli.template import template
from cardgen.cli.terminal import Terminal, print_diagnostics, print_error
from cardgen.cli.upgrade import upgrade
from cardgen.cli.validate import validate
from cardgen.files.writing import cause_of
from cardgen.model.diagnostics import CardgenError, UsageError

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _print_version(wanted: bool) -> None:
    if wanted:
        Terminal().say(f"cardgen {cardgen.__version__}")
        raise typer.Exit


@app.callback()
def _cardgen(
    version: Annotated[
        bool,
        typer.Option(
            "--version", help="Print the version.", callback=_print_version, is_eager=True
        ),
    ] = False,
) -> None:
    """Turn tabletop homebrew in YAML into rules-checked sheets that print true to size."""


def _with_exit_codes(command: Callable[..., None]) -> Callable[..., None]:
    @wraps(command)
    def guarded(**options: object) -> None:
        try:
            command(**options)
        except CardgenError as problem:
            terminal = Terminal(stderr=True)
            print_diagnostics(terminal, problem.diagnostics)
            print_error(terminal, str(problem))
            raise typer.Exit(2 if isinstance(problem, UsageError) else 1) from None
        except BrokenPipeError:
            raise  # Typer ends quietly, as a reader such as `head` expects
        except OSError as problem:  # such as a working folder that is gone
            place = f"{problem.filename}: " if problem.filename else ""
            print_error(Terminal(stderr=True), place + cause_of(problem))
            raise typer.Exit(1) from None
        except KeyboardInterrupt:
            Terminal(stderr=True).say("Interrupted.")
            raise typer.Exit(INTERRUPTED) from None

    return guarded


for _command in (
    edit,
    start,
    init,
    build,
    preview,
    validate,
    stats,
    balance,
    duel,
    export,
    pack,
    unpack,
    cutout,
    calibrate,
    template,
    schema,
    upgrade,
    doctor,
):
    app.command(cls=CommandWithSettings)(_with_exit_codes(_command))
