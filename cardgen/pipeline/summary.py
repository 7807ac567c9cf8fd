"""What a deck is made of: the counts by each choice, and the spread of each number."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, count
from math import floor, fsum, isfinite, log10
from typing import Any, NamedTuple

from cardgen.model.diagnostics import Diagnostic
from cardgen.model.entries import Entry, Several
from cardgen.model.fields import ValueType
from cardgen.model.kinds import PICTURE
from cardgen.model.sets import CardSet, Record, Section
from cardgen.model.structure import is_declared, slots
from cardgen.pipeline.run import Run

_NUMBER = re.compile(r"[-+]?\d{1,12}([.,]\d{1,2}|\.\d{4,12})?", re.ASCII)  # 1,800 is left as text
_LONGEST_CHOICE = 40  # letters
_FEW_CHOICES = 12  # more texts than this act as a choice only if most of them repeat
_MOST_BARS = 16


@dataclass(frozen=True)
class Tally:
    value: str | float | None  # None stands for an empty field
    copies: int
    ids: tuple[str, ...]


@dataclass(frozen=True)
class FieldSummary:
    """The four figures are of its numbers alone, and are None for a choice."""

    name: str
    label: str
    type: str  # `choice` or `number`
    counts: tuple[Tally, ...]  # numbers from the least, texts from the commonest, then the empty
    least: float | None = None
    median: float | None = None
    mean: float | None = None
    most: float | None = None


@dataclass(frozen=True)
class SectionSummary:
    set: str
    section: str
    entries: int
    copies: int
    fields: tuple[FieldSummary, ...]


class _Column(NamedTuple):
    name: str
    label: str
    cells: list[list[Any]]  # the values of each entry
    is_choice: bool = False


def summarise_sets(run: Run) -> list[SectionSummary]:
    found: list[SectionSummary] = []
    for source in run.sources:
        faults: list[Diagnostic] = []
        card_set = run.open(source, faults)
        run.report(faults)
        found += summarise(card_set) if card_set else ()
    return found


def summarise(
    card_set: CardSet, id_of: Callable[[Record[Any]], str] = lambda record: record.id
) -> list[SectionSummary]:
    sections: dict[str, list[Record[Any]]] = {}
    for record in card_set.records:
        if record.entry.piece_count():
            sections.setdefault(record.section.name, []).append(record)
    found = []
    for name, records in sections.items():
        owners = [(id_of(each), each.entry.copies) for each in records]
        fields = tuple(filter(None, (_summary(each, owners) for each in _columns(records))))
        copies = sum(copies for _, copies in owners)
        found.append(SectionSummary(card_set.source.name, name, len(records), copies, fields))
    return found


def _columns(records: Sequence[Record[Any]]) -> Iterator[_Column]:
    section: Section[Any] = records[0].section
    declared = [*(section.kind.fields if section.kind else ())]
    declared += (field for each in section.additions for field in each.fields)
    labels = {each.name: each.label for each in declared}
    pictures = {each.name for each in declared if each.type == PICTURE}
    left_out = {*pictures, *section.model.picture_fields(), *section.model.unprinted_fields, "text"}
    written = set().union(*(each.entry.model_fields_set for each in records))
    wanted = [
        slot
        for slot in slots(section.model).values()
        if slot.attribute not in Entry.model_fields and slot.name not in left_out
        if is_declared(slot) or slot.attribute in written
    ]
    include = {slot.attribute for slot in wanted}
    rows = [each.entry.model_dump(mode="json", by_alias=True, include=include) for each in records]
    handier = [each.entry.in_expressions() for each in records]
    for slot in wanted:
        name = slot.name
        label = labels.get(name) or name.replace("_", " ").capitalize()
        cells = [_values(row.get(name)) for row in rows]
        runs = [run for each in handier if isinstance(run := each.get(name), Several)]
        if len(runs) == len(records):  # a dial's row, or a stat with one number for each level
            cells = [_values(run[:1]) for run in runs]
            label += f" (first {runs[0].by})" if any(run[1:] for run in runs) else ""
        is_choice = isinstance(slot.holds, ValueType) and bool(slot.holds.choices)
        yield _Column(name, label, cells, is_choice)
    for value in (value for each in section.additions for value in each.values):
        cells = [_values(each.derived.get(value.name)) for each in records]
        yield _Column(value.name, value.label, cells)


def _values(value: object) -> list[Any]:
    if isinstance(value, list | tuple):
        return [each for item in value for each in _values(item)]
    if isinstance(value, dict):  # such as a power
        return _values(value.get("name"))
    if isinstance(value, float):
        return [_tidy(value) if isfinite(value) else str(value)]
    return [] if value is None or value == "" else [value]


def _tidy(number: float) -> float:
    """Drops the noise of arithmetic, so that 0.1 + 0.2 counts with 0.3."""
    number = round(float(number), 9)
    return int(number) if number.is_integer() else number


def _read(value: object) -> str | float:
    """One `X` makes text of a whole column of costs, so a text may be a number."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return value
    text = str(value).replace("−", "-")
    return _tidy(float(text.replace(",", "."))) if _NUMBER.fullmatch(text) else str(value)


def _summary(column: _Column, owners: Sequence[tuple[str, int]]) -> FieldSummary | None:
    given = [value for cell in column.cells for value in cell]
    if not given or any(isinstance(v, str) and len(v) > _LONGEST_CHOICE for v in given):
        return None
    holders: dict[str | float | None, list[tuple[str, int]]] = {}
    for cell, owner in zip(column.cells, owners, strict=True):
        for value in dict.fromkeys(map(_read, cell)) or (None,):
            holders.setdefault(value, []).append(owner)
    tallies = [
        Tally(value, sum(copies for _, copies in own), tuple(id for id, _ in own))
        for value, own in holders.items()
    ]
    numbers = sorted((t for t in tallies if isinstance(t.value, int | float)), key=_number)
    texts = sorted((t for t in tallies if isinstance(t.value, str)), key=lambda t: -t.copies)
    counts = (*numbers, *texts, *(each for each in tallies if each.value is None))
    summary = FieldSummary(column.name, column.label, "choice", counts)
    worded = sum(len(each.ids) for each in texts)
    if numbers and sum(len(each.ids) for each in numbers) >= worded:
        if any(cell[1:] for cell in column.cells):
            summary = replace(summary, label=f"{column.label} (every value)")
        return _with_spread(summary, numbers)
    is_few = len(texts) <= _FEW_CHOICES
    repeats = worded > len(texts) if is_few else worded >= 2 * len(texts)
    are_words = is_few and all(len(str(each.value).split()) <= 2 for each in texts)
    return summary if column.is_choice or repeats or are_words else None


def _number(tally: Tally) -> float:
    assert isinstance(tally.value, int | float)
    return tally.value


def _with_spread(summary: FieldSummary, numbers: Sequence[Tally]) -> FieldSummary:
    values, ends = list(map(_number, numbers)), list(accumulate(each.copies for each in numbers))
    low, high = (values[bisect_right(ends, at)] for at in ((ends[-1] - 1) // 2, ends[-1] // 2))
    mean = _tidy(fsum(_number(each) * (each.copies / ends[-1]) for each in numbers))
    median = _tidy(low / 2 + high / 2)
    return replace(
        summary, type="number", least=values[0], median=median, mean=mean, most=values[-1]
    )


class Bar(NamedTuple):
    label: str
    copies: int
    ids: tuple[str, ...]
    apart: bool = False  # it counts the empty, or a text among numbers


def bars(field: FieldSummary) -> list[Bar]:
    """The counts as the terminal and the page draw them."""
    is_number = field.type == "number"
    on_curve = [t for t in field.counts if is_number and isinstance(t.value, int | float)]
    rest = field.counts[len(on_curve) :]
    given = [Bar(_label(t.value), t.copies, t.ids, is_number) for t in rest if t.value is not None]
    if len(given) > _MOST_BARS:
        given, rare = given[: _MOST_BARS - 1], given[_MOST_BARS - 1 :]
        ids = tuple(dict.fromkeys(id for each in rare for id in each.ids))
        given.append(Bar(f"({len(rare)} others)", sum(each.copies for each in rare), ids, True))
    empty = [Bar("(empty)", each.copies, each.ids, True) for each in rest if each.value is None]
    return [*(_curve(on_curve) if on_curve else ()), *given, *empty]


def spread(field: FieldSummary) -> str:
    figures = ((name, getattr(field, name)) for name in ("least", "median", "mean", "most"))
    return ", ".join(f"{name} {_label(value)}" for name, value in figures if value is not None)


def _curve(numbers: Sequence[Tally]) -> list[Bar]:
    """Its steps are even, so that a gap shows. Many values share a step."""
    least, most = _number(numbers[0]), _number(numbers[-1])
    are_whole = all(isinstance(each.value, int) for each in numbers)
    if len(numbers) == 1 or (not are_whole and len(numbers) <= _MOST_BARS):
        return [Bar(_label(each.value), each.copies, each.ids) for each in numbers]
    first = 0 if are_whole else floor(log10((most - least) / _MOST_BARS))
    steps = (times * 10**power for power in count(first) for times in (1, 2, 5))
    step = next(each for each in steps if most // each - least // each < _MOST_BARS)
    groups: dict[int, list[Tally]] = {}
    for each in numbers:
        groups.setdefault(floor(round(_number(each) / step, 9)), []).append(each)
    on_steps = are_whole and all(_number(each) % step == 0 for each in numbers)
    found = []
    for at in range(min(groups), max(groups) + 1):
        own, label = groups.get(at, []), _label(at * step)
        label += "" if on_steps else f" to {_label((at + 1) * step - are_whole)}"
        ids = tuple(dict.fromkeys(id for each in own for id in each.ids))
        found.append(Bar(label, sum(each.copies for each in own), ids))
    return found


def _label(value: object) -> str:
    if not isinstance(value, float):
        return str(value)
    return f"{value:.2g}" if 0 < abs(value) < 0.1 else f"{value:z.2f}".rstrip("0").rstrip(".")
