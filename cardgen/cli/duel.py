"""`cardgen duel`"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean
from textwrap import wrap
from typing import Annotated

import typer
from rich.cells import cell_len, set_cell_size

from cardgen.cli import options
from cardgen.cli.terminal import Terminal, print_diagnostics
from cardgen.model.diagnostics import has_errors
from cardgen.model.duels import Duel
from cardgen.pipeline.duels import SetDuels, duel_sets
from cardgen.pipeline.options import make_request
from cardgen.pipeline.run import Run

_MOST_IN_GRID = 40
_NAME_WIDTH = 24
_CELL = 4


def duel(
    paths: options.Paths = None,
    as_json: options.Json = False,
    only: Annotated[
        list[str] | None,
        typer.Option(
            "--only", metavar="ID", help="Just this figure's duels. Repeat it, or use commas."
        ),
    ] = None,
    language: options.Language = None,
    allow: options.Allow = None,
    as_section: options.AsSection = None,
    encoding: options.Encoding = None,
) -> None:
    """Show the exact chance that each figure of a set beats each other one."""
    run = Run(make_request(paths, allow, language, as_section, encoding, only=only))
    results = duel_sets(run)
    terminal, stderr = Terminal(), Terminal(stderr=True)
    print_diagnostics(stderr, run.diagnostics)
    if as_json:
        for result in results:
            for note in result.left_out:
                stderr.say(f"{result.set}: {note}")
        terminal.json([vars(each) for result in results for each in result.duels])
    else:
        fought = [result for result in results if result.duels]
        # Among sets with duels, one of items or of another game needs no remark.
        for result in [each for each in results if each.figures] if fought else results:
            _print_set(terminal, result, as_list=bool(only))
    raise typer.Exit(1 if has_errors(run.diagnostics) else 0)


def _print_set(terminal: Terminal, result: SetDuels, *, as_list: bool) -> None:
    terminal.say((result.set, "bold"))
    if result.duels:
        if as_list or len(result.figures) == 2:
            _print_lists(terminal, result)
        else:
            _print_grid(terminal, result.duels, _print_ranking(terminal, result.duels))
        if ignoring := [each for each in result.figures if each.ignored]:
            terminal.say(("Not counted", "bold"))
            for figure in ignoring:
                _paragraph(terminal, f"{figure.name}: {', '.join(figure.ignored)}", "    ")
    for note in result.left_out:
        _paragraph(terminal, note)
    terminal.say()


def _paragraph(terminal: Terminal, text: str, indent: str = "") -> None:
    lines = wrap(terminal.safe(text), max(terminal.console.width, 40), subsequent_indent=indent)
    terminal.verbatim("".join(f"{line}\n" for line in lines))


def _padded(terminal: Terminal, names: Sequence[str], most: int) -> dict[str, str]:
    """A long name loses its middle, because its end may be what tells it from another."""
    safe = {name: terminal.safe(name) for name in names}
    width = min(max(map(cell_len, safe.values())), most)

    def fitted(name: str) -> str:
        if cell_len(name) <= width:
            return set_cell_size(name, width)
        end = set_cell_size(name[::-1], width // 2 - 1)[::-1]
        return set_cell_size(name, width - cell_len(end) - 2) + ".." + end

    return {name: fitted(text) for name, text in safe.items()}


def _percent(chance: float, rest: float) -> str:
    """Only what is certain or impossible reads 100 or 0."""
    rounded = round(chance * 100)
    if rounded == 100 and rest:
        return ">99"
    return "<1" if chance and not rounded else str(rounded)


def _wins(each: Duel) -> str:
    return _percent(each.first_wins, each.second_wins + each.draw)


def _turns(turns: float | None) -> str:
    if turns is None:
        return "-"
    return ">9999" if turns > 9999 else f"{turns:.{1 if turns < 100 else 0}f}"


def _print_lists(terminal: Terminal, result: SetDuels) -> None:
    by_names = {(each.first, each.second): each for each in result.duels}
    names = [figure.name for figure in result.figures]
    padded = _padded(terminal, ["against", *names], max(terminal.console.width - 44, 16))
    chosen = [figure.name for figure in result.figures if figure.is_chosen]
    for name in chosen[:1] if len(names) == 2 else chosen:
        terminal.say((name, "bold"))
        blank, columns = " " * cell_len(padded["against"]), " wins loses draw turns"
        terminal.say((f"{blank}{'striking first':>22}{'striking second':>22}", "bold"))
        terminal.say((padded["against"] + columns * 2, "bold"))
        own = [by_names[name, foe] for foe in names if (name, foe) in by_names]
        for leads in sorted(own, key=lambda each: -each.first_wins):
            trails = by_names[leads.second, name]
            terminal.verbatim(
                padded[leads.second]
                + _cells(leads.first_wins, leads.second_wins, leads)
                + _cells(trails.second_wins, trails.first_wins, trails)
                + "\n"
            )
        terminal.say()


def _cells(wins: float, loses: float, each: Duel) -> str:
    won, lost = _percent(wins, loses + each.draw), _percent(loses, wins + each.draw)
    drawn = _percent(each.draw, wins + loses)
    return f"{won:>4}%{lost:>5}%{drawn:>4}%{_turns(each.turns):>6}"


def _print_ranking(terminal: Terminal, duels: Sequence[Duel]) -> list[str]:
    """Returns the names, the strongest first."""
    wins, rest, turns = (defaultdict[str, list[float]](list) for _ in range(3))
    for each in duels:
        sides = (each.first, each.first_wins, each.second_wins)
        for name, won, lost in (sides, (each.second, each.second_wins, each.first_wins)):
            wins[name].append(won)
            rest[name].append(lost + each.draw)
            turns[name] += [] if each.turns is None else [each.turns]
    names = sorted(wins, key=lambda name: -fmean(wins[name]))
    padded = _padded(terminal, ["name", *names], max(terminal.console.width - 18, 16))
    terminal.say((f"    {padded['name']}  wins  turns", "bold"))
    for rank, name in enumerate(names, 1):
        share = _percent(fmean(wins[name]), fmean(rest[name]))
        length = _turns(fmean(turns[name]) if turns[name] else None)
        terminal.verbatim(f"{rank:>3} {padded[name]} {share:>4}% {length:>6}\n")
    _paragraph(terminal, "These are averages. `--only ID` lists one figure's duels in full.")
    terminal.say()
    return names


def _print_grid(terminal: Terminal, duels: Sequence[Duel], names: Sequence[str]) -> None:
    """A grid that is wider than the terminal is cut into bands of columns."""
    if len(names) > _MOST_IN_GRID:
        return
    by_names = {(each.first, each.second): each for each in duels}
    padded = _padded(terminal, names, _NAME_WIDTH)
    margin = 4 + cell_len(padded[names[0]])
    bands = -(-len(names) // max((terminal.console.width - margin) // _CELL, 5))
    across = -(-len(names) // bands)
    legend = "The chance in 100 that the row beats the column, when the row strikes first."
    _paragraph(terminal, legend + " = is a draw." * any(each.draw == 1 for each in duels))
    for start in range(0, len(names), across):
        foes = names[start : start + across]
        numbers = "".join(f"{number:>{_CELL}}" for number, _ in enumerate(foes, start + 1))
        terminal.say((" " * margin + numbers, "bold"))
        for rank, name in enumerate(names, 1):
            cells = (_cell(by_names, name, foe) for foe in foes)
            terminal.say(f"{rank:>3} {padded[name]}", *cells)
        terminal.say()


def _cell(duels: Mapping[tuple[str, str], Duel], name: str, foe: str) -> tuple[str, str]:
    if not (each := duels.get((name, foe))):
        return "-".rjust(_CELL), ""
    text = "=" if each.draw == 1 else _wins(each)
    return text.rjust(_CELL), "green" if each.first_wins > each.second_wins else ""
