"""Slips in the layout of lines: tabs, dashes and the colon after a field's name."""

import re

from cardgen.loading.yaml.lines import (
    Slip,
    above,
    below,
    parts,
    shifted,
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
    outer = (parts(lines[each]) for each in above(lines, index))
    owner = next((each for each in outer if each.indent < own.indent), own)
    if owner.value[:1] in ("|", ">") and owner.opens_block and before.indent > own.indent:
        message = "this line is indented less than the first line of its text"
        mend = shifted(lines, [index], before.indent - own.indent)
        return Slip(message, "start all the lines of one text in the same column", at, mend)
    under_bar = before.value[:1] in ("|", ">") and before.opens_block
    if match and not under_bar:
        rest = line[match.end() :]
        is_heading = not rest and below(lines, index, own.key_start)
        is_value = re.fullmatch(r"\d[\d.,]*( ?\w+|%)?|\[.*", rest)
        is_known = match[1] == "name" or any(f" {match[1]}: " in each for each in lines)
        if match[2].strip() or is_heading or is_value or is_known:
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
