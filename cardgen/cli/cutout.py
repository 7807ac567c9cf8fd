"""`cardgen cutout`"""

from pathlib import Path
from typing import Annotated

import typer

from cardgen.cli.terminal import Terminal, print_error, progress_bar
from cardgen.files.access import shown


def cutout(
    photos: Annotated[
        list[Path], typer.Argument(metavar="PHOTO...", help="Photos of figures.", readable=False)
    ],
    model: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Use this ONNX model, and download nothing."),
    ] = None,
) -> None:
    """Cut the figure out of each photo, as NAME-cutout.png beside it."""
    from cardgen.cutouts.photos import write_cutouts

    def fetching(label: str, done: int, total: int) -> None:
        advance(label, done, total)
        if done == total:
            advance("Cutting out", 0, 1)

    outcomes, has_failed = write_cutouts(photos, model, fetching), False
    while True:
        with progress_bar() as advance:  # It is gone again before each line is printed.
            advance("Cutting out", 0, 1)
            outcome = next(outcomes, None)
        if outcome is None:
            raise typer.Exit(1 if has_failed else 0)
        if outcome.problem:
            has_failed = True
            print_error(Terminal(stderr=True), outcome.problem)
        elif outcome.is_new:
            Terminal().say(("Wrote ", "green"), (shown(outcome.path), "bold"))
        else:
            note = " is there already, and is kept. To make it again, delete or rename it."
            Terminal().say((shown(outcome.path), "bold"), note)
