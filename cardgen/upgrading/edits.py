"""Makes an error's edits in the bytes of one file."""

import re
from collections.abc import Iterator, Sequence

from cardgen.files.text import decode
from cardgen.loading.yaml.document import parse_yaml, plain_layout
from cardgen.model.fixes import (
    Edit,
    NewField,
    NewText,
    Respelling,
    SetOption,
    TableOption,
)
from cardgen.model.positions import Position
from cardgen.model.written.values import Fields, Items, Text, Value, fold
from cardgen.rewriting.changes import Change, Place, Put, ReadOnly, Rename
from cardgen.rewriting.documents import rewrite
from cardgen.rewriting.lines import Lines, read_lines

PlacedEdit = tuple[Position, Edit]
_BY_HAND = "follow the error's hint in a text editor"


def edited(data: bytes, suffix: str, edits: Sequence[PlacedEdit], code_page: str | None) -> bytes:
    """Makes the edits, whose positions all refer to `data` as it is. It may raise `ReadOnly`."""
    in_text = [(at, edit) for at, edit in edits if isinstance(edit, NewText)]
    in_values = [(at, edit) for at, edit in edits if not isinstance(edit, NewText)]
    changes = list(_changes(decode(data, "", code_page), in_values)) if in_values else []
    if in_text:
        lines, encoding = read_lines(data, code_page)
        # The last edit is made first, so that the positions above it stay true.
        for at, edit in sorted(in_text, key=lambda pair: pair[0], reverse=True):
            lines = _spliced(lines, at, edit)
        if not encoding.has(lines.text):
            raise ReadOnly("this file's encoding lacks a character", "save it as UTF-8")
        data = encoding.write(lines)
    return rewrite(data, suffix, changes, code_page=code_page) if changes else data


def _spliced(lines: Lines, at: Position, edit: NewText) -> Lines:
    text = plain_layout(lines.text)
    start = sum(len(line) + 1 for line in text.split("\n", at.line - 1)[:-1])
    # The gap before a `#` may be of any width.
    old = re.compile(re.sub(r"(?<=\S)\\ \\#", " +#", re.escape(edit.old)))
    if not (found := old.search(lines.text, start) or old.search(text, start)):
        raise ReadOnly(f"line {at.line} does not hold the text to change", _BY_HAND)
    return lines.replaced(*found.span(), edit.new)


def _changes(text: str, edits: Sequence[PlacedEdit]) -> Iterator[Change]:
    root = parse_yaml(text, "", [])
    by_position: dict[tuple[int, int], list[tuple[Place, Value]]] = {}
    for position, place, value in _walk(root, ()) if root else ():
        by_position.setdefault(position[1:], []).append((place, value))
    opened: set[Place] = set()
    for at, edit in edits:
        if isinstance(edit, Respelling) and root:
            yield _respelled(root, at, edit)
            continue
        here = [each for each in by_position.get(at[1:], ()) if _suits(edit, *each)]
        if isinstance(edit, SetOption) and root:
            here = [((), root)]
        if not here:
            raise ReadOnly(f"line {at.line} does not hold the value to change", _BY_HAND)
        place, value = here[-1]
        if isinstance(edit, NewField | TableOption | SetOption):
            if isinstance(value, Text) and place not in opened:
                opened.add(place)
                yield Put(place, {"file": str(value)})
            setting = edit.value
            path = *place, *_as_spelled(edit.path, value)
            yield Put(path, setting if isinstance(setting, str) else list(setting))


def _respelled(root: Value, at: Position, edit: Respelling) -> Change:
    """Changes the key or the text that starts here, else the first in the group that does."""
    groups = [(place, value) for start, place, value in _walk(root, ()) if start[1:] == at[1:]]
    for _, place, value in _walk(root, ()):
        for key in value if isinstance(value, Fields) else ():
            is_here = isinstance(key, Text) and key.position[1:] == at[1:]
            if is_here and (name := edit.made_in(key)) != key:
                return Rename((*place, str(key)), name)
    for start, group in reversed(groups):
        for _, place, value in _walk(group, start):
            if isinstance(value, Text) and (text := edit.made_in(value)) != value:
                return Put(place, text)
    raise ReadOnly(f"line {at.line} does not hold the text to change", _BY_HAND)


def _suits(edit: Edit, place: Place, value: Value) -> bool:
    if isinstance(edit, TableOption):
        return len(place) == 1
    return isinstance(value, Fields)


def _walk(value: Value, place: Place) -> Iterator[tuple[Position, Place, Value]]:
    """Lists each value by its position, and each group of fields by its key's position too."""
    yield value.position, place, value
    if isinstance(value, Fields):
        for key, inner in value.items():
            if isinstance(key, Text) and isinstance(inner, Fields):
                yield key.position, (*place, str(key)), inner
            yield from _walk(inner, (*place, str(key)))
    elif isinstance(value, Items):
        for index, inner in enumerate(value):
            yield from _walk(inner, (*place, index))


def _as_spelled(path: Sequence[str], value: Value | None) -> Iterator[str]:
    """Follows the user's own spelling of the keys, such as `Columns` for `columns`."""
    for step in path:
        keys = value if isinstance(value, Fields) else {}
        step = next((str(key) for key in keys if fold(key) == fold(step) != ""), step)
        yield step
        value = keys.get(step)
