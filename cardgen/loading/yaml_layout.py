"""Slips in the layout of lines: tabs, dashes, indentation and the colon after a field's name."""

import re

from cardgen.loading.yaml_lines import (
    Mend,
    Slip,
    above,
    below,
    parts,
    shifted,
    usual_column,
    with_head,
)
from cardgen.model.diagnostics import Position, quote

_TABBED = re.compile(r"[ -]*\t[ \t]*(?=\S)")
_BULLET = re.compile(r"( *)(-(?=[^\W\d])|[–—•·]|\*(?= )) *(?=\w[\w '’-]{0,40}:( |$))")
_FENCE = re.compile(r"(```|~~~)\w{0,9} *|\[/?code\] *")
_TIGHT = re.compile(r"[ -]*[^\W\d][\w ]{0,30}:(?=[^\s/\\])")
_NO_COLON = re.compile(r"[ -]*([^\W\d]\w*)( *[=;：] *| +|$)")


def tabs(lines: list[str], at: Position) -> Slip | None:
    if not _TABBED.match(lines[at.line - 1]):
        return None
    found = {index: match for index, line in enumerate(lines) if (match := _TABBED.match(line))}
    found = {index: match for index, match in found.items() if index >= at.line - 1}
    others = [str(index + 1) for index in found if index >= at.line]
    message = "this line is indented with a tab"
    if others:
        more = f" and {len(others) - 8} more" if len(others) > 8 else ""
        also = "are lines" if len(others) > 1 else "is line"
        message += f", and so {also} {', '.join(others[:8])}{more}"
    mends = (
        {i: match[0].expandtabs(width) + lines[i][match.end() :] for i, match in found.items()}
        for width in (2, 4, 8)
    )
    where = at._replace(column=lines[at.line - 1].index("\t") + 1)
    return Slip(message, "indent with plain spaces only", where, *mends)


def fence(lines: list[str], at: Position) -> Slip | None:
    """The frame that a forum or a chat puts around code."""
    found = [index for index, line in enumerate(lines) if _FENCE.fullmatch(line)]
    if not found or found[0] >= at.line:
        return None
    message = f"{lines[found[0]].strip()} marks code on a web page, and is no part of a set"
    hint = "delete this line, and the one like it at the end"
    return Slip(message, hint, Position(at.file, found[0] + 1), dict.fromkeys(found, ""))


def bullet(lines: list[str], at: Position) -> Slip | None:
    if not (match := _BULLET.match(lines[at.line - 1])):
        return None
    if match[2] == "-":
        message = "there is no space after this dash"
    else:
        message = f"`{match[2]}` does not start an entry; only a plain `-` does"
    mend = with_head(lines, at.line - 1, match.end(), match[1] + "- ")
    where = at._replace(column=match.end(1) + 1)
    return Slip(message, "start it with `- `: a hyphen, then a space", where, mend)


def tight_colon(lines: list[str], at: Position) -> Slip | None:
    line = lines[at.line - 1]
    if not (match := _TIGHT.match(line)):
        return None
    mended = f"{match[0]} {line[match.end() :]}"
    return Slip(
        "there is no space after this colon",
        f"write {quote(mended)}",
        at._replace(column=match.end()),
        {at.line - 1: mended},
    )


def no_colon(lines: list[str], at: Position) -> Slip:
    index, line = at.line - 1, lines[at.line - 1]
    if slip := tight_colon(lines, at):
        return slip
    own = parts(line)
    before = next((parts(lines[each]) for each in above(lines, index)), own)
    match = _NO_COLON.match(line)
    under_bar = before.value[:1] in ("|", ">") and before.opens_block
    if match and not under_bar:
        rest = line[match.end() :]
        is_heading = not rest and below(lines, index, own.key_start)
        if match[2].strip() or is_heading or re.fullmatch(r"\d[\d.,]*( ?\w+|%)?|\[.*", rest):
            mended = f"{line[: match.end(1)]}: {rest}"
            message = f"there is no colon after {quote(match[1])}"
            where = at._replace(column=match.end(1) + 1)
            return Slip(message, f"write {quote(mended)}", where, {index: mended})
    run = [index]
    for each in below(lines, index, own.indent):
        if parts(lines[each]).key or parts(lines[each]).dashed:
            break
        run.append(each)
    if under_bar:
        message = f"text under `{before.value[0]}` must be indented further than its field"
        return Slip(message, "add two spaces before each of its lines", at, shifted(lines, run, 2))
    message = "this line is neither a `field: value` nor indented as part of the text above"
    hint = "put `: ` after a field's name, indent text that runs on, or start a note with `#`"
    return Slip(message, hint, at, dict.fromkeys(run, ""), sure=False)


def misaligned(lines: list[str], at: Position) -> Slip:
    index = at.line - 1
    own = parts(lines[index])
    earlier = [parts(lines[each]) for each in above(lines, index)]
    at = at._replace(column=own.indent + 1)
    entry = next((each for each in earlier if each.dashed and each.indent <= own.indent), None)
    if entry and own.key and not own.dashed and (entry.key, entry.indent) == (own.key, own.indent):
        mend = with_head(lines, index, own.indent, " " * own.indent + "- ")
        mend = _until(lines, mend, own.indent, "- ", f"{own.key}:")
        return Slip("this entry has no dash", f"start it with `- {own.key}:`", at, mend)
    columns = [each.indent for each in earlier if each.dashed] if own.dashed else []
    if not own.dashed:
        columns = [each.key_start for each in earlier if each.key]
        if (usual := usual_column(lines, index)) in columns:
            columns = [usual]
    columns = [column for column in columns if column != own.indent]
    if own.dashed and not columns:
        hint = "put the name of its section on the line above, with nothing after the colon"
        return Slip("this `-` starts an entry, but no list is open here", hint, at)
    message = "this line does not line up with the lines above it"
    if not columns:
        return Slip(message, "the fields of one entry start in the same column", at)
    # A field that stands under its entry's dash belongs to that entry.
    target = min(columns, key=lambda column: (abs(column - own.indent), -column))
    if target == 0 and own.indent and not own.opens_block:
        target = columns[0]
    by = target - own.indent
    others = "`-` of the entries" if own.dashed else "fields"
    spaces = f"{abs(by)} space{'s' * (abs(by) > 1)}"
    hint = f"{'add' if by > 0 else 'remove'} {spaces} before it, to match the {others} above"
    head = " " * target + lines[index][own.indent : own.key_start]
    mend = with_head(lines, index, own.key_start, head)
    if not own.dashed:
        mend = _until(lines, mend, own.indent, "- ")
    alone = {index: mend[index]}
    habit = (own.indent, target) if own.dashed else None
    return Slip(message, hint, at, alone, mend, sure=bool(own.key), habit=habit)


def _until(lines: list[str], mend: Mend, indent: int, *openings: str) -> Mend:
    """The part of a mend that comes before the next entry of the list."""
    first, *rest = sorted(mend)
    starts = tuple(" " * indent + opening for opening in openings)
    end = next((each for each in rest if lines[each].startswith(starts)), len(lines))
    return {each: mend[each] for each in (first, *rest) if each < end}
