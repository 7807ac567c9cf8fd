"""`cardgen stats`"""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from itertools import zip_longest
from math import ceil
from typing import Annotated

import typer
from rich import box
from rich.cells import cell_len
from rich.table import Table
from rich.text import Text

from cardgen.cli import options
from cardgen.cli.terminal import Terminal, print_diagnostics
from cardgen.model.diagnostics import has_errors
from cardgen.pipeline.build import load_sets
from cardgen.pipeline.options import make_request
from cardgen.pipeline.results import LoadedEntry, LoadedSet
from cardgen.pipeline.run import Run
from cardgen.pipeline.summary import SectionSummary, bars, spread, summarise_sets

_NEW_LINE = Text("\n")
_LONGEST_BAR = 24  # letters

Summary = Annotated[
    bool,
    typer.Option("--summary", help="Count each section by its choices, and plot its numbers."),
]


def stats(
    paths: options.Paths = None,
    summary: Summary = False,
    as_json: options.Json = False,
    language: options.Language = None,
    allow: options.Allow = None,
    as_section: options.AsSection = None,
    encoding: options.Encoding = None,
) -> None:
    """Show the stats that the rules derive for each entry."""
    run = Run(make_request(paths, allow, language, as_section, encoding))
    sections = summarise_sets(run) if summary else []
    loaded = [] if summary else load_sets(run)
    faults = run.diagnostics
    print_diagnostics(Terminal(stderr=True), faults)
    terminal = Terminal()
    if as_json and summary:
        terminal.json(list(map(asdict, sections)))
    elif as_json:
        terminal.json([_row(each, entry) for each in loaded for entry in each.entries])
    else:
        for section in sections:
            _print_summary(terminal, section)
        for each in loaded:
            _print_set(terminal, each)
    raise typer.Exit(1 if has_errors(faults) else 0)


def _row(loaded: LoadedSet, entry: LoadedEntry) -> dict[str, object]:
    return {
        "set": loaded.name,
        "game": loaded.game,
        "section": entry.section,
        "name": entry.name,
        "fields": entry.fields,
        "derived": entry.derived,
    }


def _print_summary(terminal: Terminal, section: SectionSummary) -> None:
    sizes = f" ({section.entries:,} different, {section.copies:,} in all)"
    terminal.say((f"{section.set}: {section.section}", "bold"), sizes)
    block = "■" if terminal.safe("■") == "■" else "#"
    for field in section.fields:
        terminal.say(("  " + field.label, "bold"), f": {spread(field)}" * (field.type == "number"))
        drawn = bars(field)
        width, most = max(cell_len(bar.label) for bar in drawn), max(bar.copies for bar in drawn)
        for bar in drawn:
            label = bar.label + " " * (width - cell_len(bar.label))
            length = ceil(bar.copies * min(_LONGEST_BAR, most) / most)
            terminal.say(f"    {label}  {bar.copies:>{len(str(most))}} {block * length}".rstrip())
    terminal.say()


def _print_set(terminal: Terminal, loaded: LoadedSet) -> None:
    for section in dict.fromkeys(entry.section for entry in loaded.entries):
        entries = [entry for entry in loaded.entries if entry.section == section]
        terminal.say((f"{loaded.name}: {section}", "bold"))
        terminal.show(_table(terminal, _cells(entries, terminal.console.width)))
        terminal.say()


def _cells(entries: Sequence[LoadedEntry], width: int) -> list[list[str]]:
    """A heading, then a row for each entry, or one for each stat if that would be too wide."""
    keys = list(dict.fromkeys(key for entry in entries for key in entry.derived))
    rows = [["name", *(key.replace("_", " ") for key in keys)]]
    rows += [[entry.name, *(_shown(entry.derived.get(key)) for key in keys)] for entry in entries]
    columns = zip(*rows, strict=True)
    if not keys or sum(max(map(cell_len, column)) + 3 for column in columns) <= width:
        return rows
    (_, *labels), *body = rows
    return [["name", "stat", "value"]] + [
        ["" if index else name, label, value]
        for name, *values in body
        for index, (label, value) in enumerate(zip(labels, values, strict=True))
    ]


def _table(terminal: Terminal, rows: Sequence[Sequence[str]]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False)
    for heading in rows[0]:
        table.add_column(terminal.text(heading), overflow="fold")
    for row in rows[1:]:
        table.add_row(*(_NEW_LINE.join(map(terminal.text, cell.split("\n"))) for cell in row))
    return table


def _shown(value: object) -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case float():
            return f"{round(value, 3):g}"
        case Mapping() if value:
            return ", ".join(f"{key}: {_shown(each)}" for key, each in value.items())
        case [Mapping(), *_]:
            return _columns([row for row in value if isinstance(row, Mapping)])
        case [_, *_]:
            return ", ".join(map(_shown, value))
        case None | [] | {}:
            return "-"
    return str(value)


def _columns(rows: Sequence[Mapping[str, object]]) -> str:
    """A small table within a cell. Each word of a heading has a line of its own."""
    words = [key.split("_") for key in rows[0]]
    cells = [
        *zip_longest(*words, fillvalue=""),
        *([_shown(each) for each in row.values()] for row in rows),
    ]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    return "\n".join(" ".join(map(str.ljust, row, widths)).rstrip() for row in cells)
