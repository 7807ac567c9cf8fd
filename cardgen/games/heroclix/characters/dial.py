"""The printed dial and its legend."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from math import ceil
from typing import NamedTuple

from cardgen.games.heroclix.characters import schema
from cardgen.games.heroclix.characters.dial_cells import DialCell
from cardgen.games.heroclix.characters.schema import Character
from cardgen.games.heroclix.rules.powers import COLOR_OF, ROWS, SPECIAL
from cardgen.model.dial_grid import (
    INKS,
    LEAST_COLUMNS,
    LEAST_DIGITS,
    MOST_COLUMNS,
    MOST_LEGEND_LETTERS,
    MOST_STRIPS_WITH_ROWS,
    DialColumns,
    PrintedCell,
)
from cardgen.model.pieces import CARD_SIZES, Block
from cardgen.model.sets import CardSet
from cardgen.model.words import Words
from cardgen.model.written.values import slug

_WHOLE_GRID = "shared/parts/grid.html"


class ByClick(NamedTuple):
    """A derived number on each click."""

    symbol: str
    label: str
    values: Sequence[int | None]


class LegendKey(NamedTuple):
    """One power in the legend. Its clicks say what its colour says."""

    name: str
    color: str
    clicks: str


def power_name(power: str, words: Words) -> str:
    return words(f"heroclix.characters.power.{slug(power)}")


def click_runs(clicks: Sequence[int]) -> str:
    """Writes clicks as runs, such as `1–3, 5`."""
    groups = groupby(enumerate(clicks), lambda pair: pair[1] - pair[0])
    runs = ([click for _, click in group] for _, group in groups)
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def row_symbol(entry: Character, row: str) -> str:
    return entry.movement if row == "speed" else row


def points_fit_on_dial(entry: Character) -> bool:
    """A column has room for one point value."""
    return len({click for _, click in schema.starting_lines(entry)}) == len(entry.points)


def _all_clicks(entry: Character) -> range:
    return range(1, schema.last_click(entry) + 2)


def _strips(entry: Character) -> list[range]:
    """The clicks of each strip. The last strip ends in a KO."""
    clicks = _all_clicks(entry)
    width = ceil(len(clicks) / ceil(len(clicks) / MOST_COLUMNS))
    return [clicks[first : first + width] for first in range(0, len(clicks), width)]


def _columns(entry: Character, card_set: CardSet, labelled: bool) -> DialColumns:
    return DialColumns(card_set, max(len(_strips(entry)[0]), LEAST_COLUMNS), labelled)


def _is_priced(entry: Character) -> bool:
    return len(entry.points) > 1 and points_fit_on_dial(entry)


def has_room_for_rows(entry: Character, card_set: CardSet) -> bool:
    """Whether labels at the side leave the columns wide enough, and the face high enough."""
    digits = max(LEAST_DIGITS, len(str(max(entry.points))) * _is_priced(entry))
    is_short = len(_strips(entry)) <= MOST_STRIPS_WITH_ROWS
    is_high = card_set.card_shape.height >= CARD_SIZES["mini"].height
    return is_short and is_high and _columns(entry, card_set, labelled=True).holds(digits)


def whole_dial(entry: Character, card_set: CardSet) -> Block:
    """Every click in one grid, which is cut into strips once its box is known."""
    (block,) = dial_blocks(entry, card_set, (), [_all_clicks(entry)])
    return replace(block, template=_WHOLE_GRID)


def whole_rows(entry: Character, card_set: CardSet, derived: Sequence[ByClick]) -> Block:
    """The derived rows with their own click numbers, as they may stand far from the dial."""
    columns, live = _columns(entry, card_set, labelled=True), set(schema.live_clicks(entry))
    label = card_set.words("heroclix.characters.click")
    block = _by_click_block(derived, columns, _all_clicks(entry)[:-1], live, label)
    return replace(block, template=_WHOLE_GRID)


def dial_blocks(
    entry: Character, card_set: CardSet, derived: Sequence[ByClick], strips: Sequence[range] = ()
) -> Iterator[Block]:
    """Each strip of clicks is a block, with one for the derived rows under it."""
    words, live = card_set.words, set(schema.live_clicks(entry))
    columns = _columns(entry, card_set, labelled=bool(derived))
    starts = {click: str(points) for points, click in schema.starting_lines(entry)}
    click_label = words("heroclix.characters.click")
    ko = PrintedCell(words("heroclix.characters.ko"), "ko")

    def boxes(row: str, strip: range) -> tuple[PrintedCell, ...]:
        cells = schema.cells(entry, row)
        return tuple(_box(cells[click - 1]) if click in live else ko for click in strip)

    for strip in strips or _strips(entry):
        lines = tuple(column for column, click in enumerate(strip) if click in starts)
        points = tuple(starts.get(click, "") for click in strip) if _is_priced(entry) else ()
        rows = tuple((row_symbol(entry, row), boxes(row, strip)) for row in ROWS)
        head = (
            [columns.points(points, words("heroclix.characters.pts"))] if lines and points else []
        )
        values = (
            columns.values(words(f"heroclix.characters.row.{row}"), *shown)
            for row, shown in zip(ROWS, rows, strict=True)
        )
        data = {
            "grid": columns.grid([*head, columns.clicks(strip, click_label), *values], lines),
            "columns": columns.across,
            "clicks": tuple(strip),
            "lines": lines,
            "points": points,
            "points_label": words("heroclix.characters.pts"),
            "rows": rows,
        }
        yield Block("heroclix/dial.html", data, keep_with_next=bool(derived), on_back=True)
        if derived:
            numbered = click_label if _has_own_dial(card_set) else None
            yield _by_click_block(derived, columns, strip, live, numbered)


def _by_click_block(
    derived: Sequence[ByClick],
    columns: DialColumns,
    strip: range,
    live: set[int],
    click_label: str | None,
) -> Block:
    def texts(row: ByClick) -> list[str]:
        return [_text(row.values[click - 1]) if click in live else "" for click in strip]

    rows = [columns.derived(row.symbol, row.label, texts(row)) for row in derived]
    grid = columns.grid(
        rows if click_label is None else [columns.clicks(strip, click_label), *rows]
    )
    return Block("heroclix/by_click.html", {"grid": grid}, on_back=True)


def _has_own_dial(card_set: CardSet) -> bool:
    """A set's own dial may put its columns elsewhere, so the rows under it need click numbers."""
    return any((each / "heroclix/dial.html").is_file() for each in card_set.look.template_folders)


def _text(value: int | None) -> str:
    return "–" if value is None else str(value)


@lru_cache(maxsize=1024)
def _box(cell: DialCell) -> PrintedCell:
    text = _text(cell.value)
    if cell.power in COLOR_OF:
        return PrintedCell(text, "power", INKS[COLOR_OF[cell.power]])
    return PrintedCell(text, "special" if cell.power == SPECIAL else "plain")


def legend_blocks(entry: Character, words: Words) -> Iterator[Block]:
    """A block is never parted between faces, so a long legend has one for each row."""
    rows = ((row_symbol(entry, row), tuple(_keys(entry, row, words))) for row in ROWS)
    shown = tuple((symbol, keys) for symbol, keys in rows if keys)
    letters = sum(len(key.name + key.clicks) for _, keys in shown for key in keys)
    if letters > MOST_LEGEND_LETTERS:
        yield from (Block("heroclix/legend.html", {"rows": (row,)}, on_back=True) for row in shown)
    elif shown:
        yield Block("heroclix/legend.html", {"rows": shown}, on_back=True)


def _keys(entry: Character, row: str, words: Words) -> Iterator[LegendKey]:
    clicks: dict[str, list[int]] = {}
    for click, cell in enumerate(schema.cells(entry, row), 1):
        if cell.power in COLOR_OF:
            clicks.setdefault(cell.power, []).append(click)
    for power, shown in clicks.items():
        yield LegendKey(power_name(power, words), INKS[COLOR_OF[power]], click_runs(shown))
