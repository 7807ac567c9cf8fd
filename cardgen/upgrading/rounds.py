"""Checks sets and makes their errors' changes, in rounds, since one error may hide the next."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from cardgen.files.access import read_bytes, shown
from cardgen.files.text import own_encoding
from cardgen.files.writing import holds, numbered, replace_file, writing
from cardgen.model import limits
from cardgen.model.diagnostics import Diagnostic, Fault, quote
from cardgen.model.fixes import SetOption, TableOption, in_quotes
from cardgen.model.positions import Position
from cardgen.model.written.sources import Source
from cardgen.pipeline.build import validate_sets
from cardgen.pipeline.options import Request
from cardgen.pipeline.run import Run
from cardgen.rewriting.changes import ReadOnly
from cardgen.rewriting.lines import read_lines
from cardgen.upgrading.edits import PlacedEdit, edited

OLD_COPY = ".before-upgrade"
_MOST_ROUNDS = 100
_TEXT_TABLES = (".csv", ".tsv", ".tab")


@dataclass
class ChangedFile:
    before: bytes  # empty for a file that is new
    after: bytes
    reasons: list[Diagnostic] = field(default_factory=list)
    old_copy: Path | None = None


@dataclass
class Upgrade:
    sets: int = 0
    files: dict[Path, ChangedFile] = field(default_factory=dict)
    errors: list[Diagnostic] = field(default_factory=list)  # those that only the user can mend


def upgrade_sets(request: Request, *, write: bool) -> Upgrade:
    """Without `write` no file changes, so only the first round's changes are known."""
    upgrade = Upgrade()
    for _ in range(_MOST_ROUNDS):
        run = Run(request)
        upgrade.sets = upgrade.sets or len(run.sources)
        changes, left = _planned(validate_sets(run, quick=False), run)
        upgrade.errors = [each for each in left if each.severity == "error"]
        for path, change in changes.items():
            whole = upgrade.files.setdefault(path, replace(change, reasons=[]))
            whole.after = change.after
            whole.reasons += change.reasons
            if write:
                _write(path, change, whole)
        if not (write and changes):
            break
        request = _with_new_sets(run, [path for path in changes if not changes[path].before])
    return upgrade


def _planned(
    faults: Iterable[Diagnostic], run: Run
) -> tuple[dict[Path, ChangedFile], list[Diagnostic]]:
    """The files as they will be, and the faults that this leaves."""
    by_file: dict[str, dict[PlacedEdit, Diagnostic]] = {}
    left = []
    for fault in faults:
        if not fault.upgrade:
            left.append(fault)
        for edit in fault.upgrade.edits if fault.upgrade else ():
            at = edit.at or fault.position
            by_file.setdefault(str(at.file), {})[at, edit] = fault
    loose = {shown(each.table or each.path): each for each in run.sources if each.as_section}
    changes = {}
    for file, edits in by_file.items():
        reasons = list(dict.fromkeys(edits.values()))
        try:
            path, before, after = _changed(
                Path(file), list(edits), loose.get(file), run.request.encoding
            )
            changes[path] = ChangedFile(before, after, reasons)
        except (ReadOnly, Fault) as refusal:
            left += (_refused(each, refusal) for each in reasons)
    return changes, left


def _changed(
    path: Path, edits: list[PlacedEdit], loose: Source | None, encoding: str | None
) -> tuple[Path, bytes, bytes]:
    before = read_bytes(path, limits.FILE_BYTES)
    code_page = own_encoding(before) or encoding
    options = list(dict.fromkeys(e for _, e in edits if isinstance(e, TableOption | SetOption)))
    if not (loose and options):
        after = edited(before, path.suffix, edits, code_page)
    elif not (after := _with_headings_left_out(path, before, options, code_page) or b""):
        path, after = _set_for(loose, options)
        before = b""
    if after == before:
        raise ReadOnly("its change is in the file already", "follow the hint")
    return path, before, after


def _refused(fault: Diagnostic, refusal: Exception) -> Diagnostic:
    hint = f"{fault.hint}. " if fault.hint else ""
    return replace(fault, upgrade=None, hint=f"{hint}`upgrade` cannot mend this: {refusal}")


def _write(path: Path, change: ChangedFile, whole: ChangedFile) -> None:
    if not change.before:
        with writing(shown(path)), path.open("xb") as file:
            file.write(change.after)
        return
    if whole.before and not whole.old_copy:
        whole.old_copy = _keep_copy(path, whole.before)
    replace_file(path, change.before, change.after)


def _keep_copy(path: Path, data: bytes) -> Path:
    """Keeps a copy of the file, with an ending that a build does not take for a set."""
    names = (each.with_name(each.name + OLD_COPY) for each in numbered(path))
    copy = next(each for each in names if not each.exists() or holds(each, data))
    if not copy.exists():
        with writing(shown(copy)), copy.open("xb") as file:
            file.write(data)
    return copy


def _with_new_sets(run: Run, new_sets: list[Path]) -> Request:
    """Each new set stands for the table of its name from here on."""
    if not new_sets:
        return run.request
    by_stem = {each.with_suffix("").resolve(): each for each in new_sets}
    paths = tuple(by_stem.get(each.with_suffix("").resolve(), each) for each in run.paths)
    has_tables = any(each.as_section and each.path in paths for each in run.sources)
    as_section = run.request.as_section if has_tables else None
    return replace(run.request, paths=paths, as_section=as_section)


def _with_headings_left_out(
    table: Path, data: bytes, options: Sequence[TableOption | SetOption], code_page: str | None
) -> bytes | None:
    """The table with `x-` before those headings, if that is all that the options ask."""
    if table.suffix.lower() not in _TEXT_TABLES:
        return None
    lines, encoding = read_lines(data, code_page)
    for option in options:
        if option.path[0] != "columns" or option.value != "ignore":
            return None
        heading = re.escape(option.path[1])
        cell = re.search(rf'(?:^|[,;|\t])[ "]*({heading})[ "]*(?:$|[,;|\t])', lines.text, re.M)
        if not cell:
            return None
        lines = lines.replaced(cell.start(1), cell.start(1), "x-")
    return encoding.write(lines)


def _set_for(source: Source, options: Sequence[TableOption | SetOption]) -> tuple[Path, bytes]:
    """A new set beside the table, whose name gives the same title and output folder."""
    assert source.as_section
    path = (source.table or source.path).with_suffix(".yaml")
    if source.table or path.exists():
        reason = "the table needs a set that names it"
        way = f"build and upgrade {quote(path.name)}" if path.exists() else "make it a section"
        raise ReadOnly(reason, way)
    game, section = source.as_section
    text = f"game: {game}\n{section}:\n  file: {in_quotes(source.path.name)}\n"
    text += f"  sheet: {in_quotes(source.sheet)}\n" if source.sheet else ""
    at = Position(path.name, 3, 3)
    return path, edited(text.encode(), path.suffix, [(at, option) for option in options], None)
