"""Spreadsheets that are named as paths, and the `--as` that says what they hold."""

from dataclasses import replace

from cardgen.checking.spreadsheets.entries import likely_sections
from cardgen.games import GAMES
from cardgen.loading.reader import FileReader
from cardgen.model.diagnostics import UsageError, quote, suggest
from cardgen.model.sources import Source
from cardgen.model.tables import is_spreadsheet
from cardgen.model.values import fold


def _sections() -> dict[str, tuple[str, str]]:
    """Not a constant, because it imports every game."""
    return {
        f"{game.name}.{section.name}": (game.name, section.name)
        for game in GAMES.values()
        for section in game.sections
    }


def with_section(sources: list[Source], as_section: str | None) -> list[Source]:
    tables = [source.path for source in sources if is_spreadsheet(source.path)]
    if as_section is None:
        if not tables:
            return sources
        likely = likely_sections(FileReader(), tables[0], GAMES.values())
        advice = f"Choose from: {', '.join(_sections())}"
        if 0 < len(likely) <= 3:
            advice = "Its headings suggest " + " or ".join(f"--as {name}" for name in likely)
        raise UsageError(
            f"{tables[0]} is a spreadsheet, so say what it holds with --as GAME.SECTION\n{advice}"
        )
    sections = _sections()
    chosen = next((pair for name, pair in sections.items() if fold(name) == fold(as_section)), None)
    if chosen is None:
        hint = suggest(as_section, sections, most=len(sections))
        raise UsageError(f"--as: {quote(as_section)} is no GAME.SECTION; {hint}")
    if not tables:
        raise UsageError(
            "--as is for spreadsheets, and no PATH is a .csv, .tsv, .xlsx or .ods file"
        )
    return [replace(each, as_section=chosen) if each.path in tables else each for each in sources]
