"""Lines that do not line up: which one is out of place, and where it belongs."""

from cardgen.loading.yaml.lines import (
    Mend,
    Parts,
    Slip,
    above,
    below,
    parts,
    shifted,
    usual_column,
    with_head,
)
from cardgen.model.diagnostics import Position


def misaligned(lines: list[str], at: Position) -> Slip:
    index = at.line - 1
    own = parts(lines[index])
    at = at._replace(column=own.indent + 1)
    earlier = above(lines, index)
    if slip := _first_line(lines, at, earlier) or _lost_dash(lines, at, earlier):
        return slip
    columns = _open_columns([parts(lines[each]) for each in earlier], own)
    message = "this line does not line up with the lines above it"
    if own.dashed and not columns:
        hint = "put the name of its section on the line above, with nothing after the colon"
        return Slip("this `-` starts an entry, but no list is open here", hint, at)
    if not columns:
        return Slip(message, "the fields of one entry start in the same column", at)
    target = _likeliest(lines, index, columns)
    hint = (
        f"{_move(target - own.indent)}, to match the {'dashes' if own.dashed else 'fields'} above"
    )
    head = " " * target + lines[index][own.indent : own.key_start]
    mend = with_head(lines, index, own.key_start, head)
    if not own.dashed:
        mend = _until(lines, mend, own.indent, "- ")
    habit = (own.indent, target) if own.dashed else None
    sure = own.dashed or bool(own.key)
    return Slip(message, hint, at, {index: mend[index]}, mend, sure=sure, habit=habit)


def _move(by: int) -> str:
    return f"{'add' if by > 0 else 'remove'} {abs(by)} space{'s' * (abs(by) > 1)} before it"


def _first_line(lines: list[str], at: Position, earlier: list[int]) -> Slip | None:
    """YAML takes the first line of a list as right, though the others may agree against it."""
    if not earlier:
        return None
    index = earlier[0]
    own, first = parts(lines[at.line - 1]), parts(lines[index])
    owner = parts(lines[earlier[1]]) if len(earlier) > 1 else None
    target = own.indent if own.dashed or not owner else own.indent - 2
    if owner:
        later = (parts(lines[each]) for each in below(lines, at.line - 1, owner.key_start + 1))
        dashes = {each.indent for each in later if each.dashed}
        agree = target in dashes or target == owner.key_start + 2
        if not (first.dashed and owner.opens_block and agree and first.indent not in dashes):
            return None
    if target == first.indent or (not owner and (target or own.dashed)):
        return None
    by = target - first.indent
    message = "this line does not line up with the lines below it"
    where = Position(at.file, index + 1, first.indent + 1)
    return Slip(message, _move(by), where, shifted(lines, [index], by))


def _lost_dash(lines: list[str], at: Position, earlier: list[int]) -> Slip | None:
    index, own = at.line - 1, parts(lines[at.line - 1])
    outer = [each for each in earlier if parts(lines[each]).indent <= own.indent]
    if not outer:
        return None
    opener = parts(lines[outer[0]])
    if own.dashed and not opener.dashed and opener.opens_block and outer[0] != earlier[0]:
        index = earlier[earlier.index(outer[0]) - 1]  # the list's first entry
        if parts(lines[index]).dashed:
            return None
    elif own.dashed or not opener.dashed or (opener.key, opener.indent) != (own.key, own.indent):
        return None
    entry = parts(lines[index])
    mend = with_head(lines, index, entry.indent, " " * own.indent + "- ")
    mend = _until(lines, mend, entry.indent, "- ", f"{entry.key}:")
    where = Position(at.file, index + 1, entry.indent + 1)
    return Slip("this entry has no dash", "start it with `- `, like the others", where, mend)


def _open_columns(earlier: list[Parts], own: Parts) -> list[int]:
    """Where such a line could stand, innermost first."""
    columns, least = [], None
    for each in earlier:
        if least is None or each.indent <= least:
            if each.dashed if own.dashed else each.key:
                columns.append(each.indent if own.dashed else each.key_start)
            least = each.indent - each.dashed
    return [column for column in columns if column != own.indent]


def _likeliest(lines: list[str], index: int, columns: list[int]) -> int:
    own = parts(lines[index])
    if not own.dashed:
        following = below(lines, index, 0)[:1]
        if own.opens_block and following:
            outside = parts(lines[following[0]]).indent - 2
            if outside in columns:
                return outside
        if own.indent and not own.opens_block:
            columns = [column for column in columns if column] or columns
        if (usual := usual_column(lines, index)) is not None and usual in columns:
            return usual
    return min(columns, key=lambda column: (abs(column - own.indent), -column))


def _until(lines: list[str], mend: Mend, indent: int, *openings: str) -> Mend:
    """The part of a mend that comes before the next entry of the list."""
    first, *rest = sorted(mend)
    starts = tuple(" " * indent + opening for opening in openings)
    end = next((each for each in rest if lines[each].startswith(starts)), len(lines))
    return {each: mend[each] for each in (first, *rest) if each < end}
