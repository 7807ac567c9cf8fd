"""`cardgen balance`"""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated

import typer
from rich.cells import cell_len, set_cell_size

from cardgen.cli import options
from cardgen.cli.terminal import Terminal, counted, print_diagnostics
from cardgen.model.diagnostics import has_errors
from cardgen.pipeline.balance import PricedSet, price_sets
from cardgen.pipeline.options import make_request
from cardgen.pipeline.results import PricedFigure
from cardgen.pipeline.run import Run

_FEW_REASONS = 4
_WORDS = {"fair": "fair", "cheap": "underpriced", "dear": "overpriced", None: "no verdict"}
_STYLES = {
    "fair": "green", "underpriced": "bold red", "overpriced": "bold yellow",
    "no verdict": "", "unpriced": "",
}  # fmt: skip


def balance(
    paths: options.Paths = None,
    against: Annotated[
        str | None,
        typer.Option(
            "--against",
            metavar="PATH",
            help="Price on the scale of these figures: a set, a folder or a spreadsheet.",
        ),
    ] = None,
    as_json: options.Json = False,
    strict: Annotated[
        bool, typer.Option("--strict", help="Fail unless every figure is fair.")
    ] = False,
    all_reasons: Annotated[
        bool, typer.Option("--all-reasons", help=f"List more than the first {_FEW_REASONS}.")
    ] = False,
    language: options.Language = None,
    allow: options.Allow = None,
    as_section: options.AsSection = None,
    encoding: options.Encoding = None,
) -> None:
    """Show each figure's points beside an estimate from published figures, with the reasons."""
    run = Run(make_request(paths, allow, language, as_section, encoding))
    sets = price_sets(run, against)
    figures = [figure for each in sets for figure in each.figures]
    faults = run.diagnostics
    print_diagnostics(Terminal(stderr=True), faults)
    terminal = Terminal()
    if as_json:
        terminal.json(list(map(vars, figures)))
    else:
        for each in sets:
            if each.figures:
                _print_set(terminal, each, None if all_reasons else _FEW_REASONS)
        terminal.say(_summary(figures))
    is_unfair = any(figure.verdict != "fair" for figure in figures)
    raise typer.Exit(1 if has_errors(faults) or (strict and is_unfair) else 0)


def _print_set(terminal: Terminal, priced: PricedSet, most_reasons: int | None) -> None:
    """Pads the columns itself, because Rich's tables take longer than reading the set does."""
    title, scale, figures = priced
    names = [terminal.safe(figure.name) for figure in figures]
    width = max(map(cell_len, ["name", *names]))

    def row(name: str, points: object, estimate: object, fair: str) -> str:
        return f"{set_cell_size(name, width)}  {points:>6}  {estimate:>8}  {fair:>10}  "

    terminal.say((title, "bold"))
    if scale:
        terminal.verbatim(f"{terminal.safe(scale)}\n")
    terminal.say((row("name", "points", "estimate", "fair range") + "verdict", "bold"))
    for name, figure in zip(names, figures, strict=True):
        points = "-" if figure.points is None else figure.points
        verdict = _verdict(figure)
        numbers = row(name, points, figure.estimate, f"{figure.low}-{figure.high}")
        terminal.say(numbers, (verdict, _STYLES[verdict]))
        reasons = map(terminal.safe, figure.reasons[:most_reasons])
        terminal.verbatim("".join(f"    {each}\n" for each in reasons))
    terminal.say()


def _verdict(figure: PricedFigure) -> str:
    return "unpriced" if figure.points is None else _WORDS[figure.verdict]


def _summary(figures: Sequence[PricedFigure]) -> str:
    if not figures:
        return "No figure to price."
    counts = Counter(_verdict(figure) for figure in figures)
    verdicts = (f"{counts[verdict]:,} {verdict}" for verdict in _STYLES if counts[verdict])
    return f"{counted(len(figures), 'price')}: {', '.join(verdicts)}."
