"""Random changes, and what each must do, by PyYAML's own reader and the standard `csv`."""

import copy
import csv
import io
import re
from collections import Counter

import yaml

from cardgen.rewriting.changes import Copy, Insert, Move, Put, Remove
from tests.rewriting.styles import KEYS, any_value, prose, typed

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
BOM = re.compile(b"\xef\xbb\xbf|\xff\xfe|\xfe\xff|")


def lines_of(data, encoding):
    return re.findall(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+", data.decode(encoding).lstrip("\ufeff"))


def text_of(data, encoding):
    return re.sub("\r\n?", "\n", data.decode(encoding).lstrip("\ufeff"))


def load(text):
    def plain(node):
        if isinstance(node, yaml.ScalarNode):
            return "" if node.value in ("null", "~") and not node.style else node.value
        if isinstance(node, yaml.SequenceNode):
            return [plain(each) for each in node.value]
        return {key.value: plain(each) for key, each in node.value}

    return plain(yaml.compose(text, LOADER))


def as_text(value):
    if isinstance(value, dict):
        return {key: as_text(each) for key, each in value.items()}
    if isinstance(value, list):
        return [as_text(each) for each in value]
    return {"True": "true", "None": ""}.get(repr(value), str(value))


def at(value, place):
    for step in place:
        value = value[step]
    return value


def places(value, place=()):
    if not isinstance(value, str):
        for step in value if isinstance(value, dict) else range(len(value)):
            yield (*place, step)
            yield from places(value[step], (*place, step))


def any_change(rng, values):
    place = rng.choice(list(places(values)))
    old, parent, kind = at(values, place), at(values, place[:-1]), rng.random()
    if isinstance(old, str) and kind < 0.2:
        words = old.split(" ")
        start = rng.randrange(len(words))
        words[start : start + rng.randint(0, 2)] = [rng.choice([prose(rng), str(typed(rng))])]
        return Put(place, " ".join(words))
    if kind < 0.4:
        return Put(place, any_value(rng))
    if kind < 0.55 and (len(place) > 1 or len(parent) > 1):
        return Remove(place)
    if isinstance(old, list) and kind < 0.7:
        return Insert((*place, rng.randint(0, len(old))), any_value(rng))
    if isinstance(parent, dict):
        return Put((*place[:-1], rng.choice(KEYS)), any_value(rng))
    return Copy(place) if kind < 0.8 else Move(place, rng.randrange(len(parent)))


def changed(values, change):
    values = copy.deepcopy(values)
    parent, last = at(values, change.place[:-1]), change.place[-1]
    match change:
        case Put():
            parent[last] = as_text(change.value)
        case Insert():
            parent.insert(last, as_text(change.value))
        case Remove():
            del parent[last]
        case Copy():
            parent.insert(last, copy.deepcopy(parent[last]))
        case Move():
            parent.insert(change.to, parent.pop(last))
    return values


def _last_line(node, lines):
    if isinstance(node, yaml.ScalarNode) or node.flow_style:
        return node.end_mark.line - (
            getattr(node, "style", None) in ("|", ">") and not node.end_mark.column
        )
    last = node.value[-1]
    return _last_line(last[1] if isinstance(last, tuple) else last, lines)


def free_lines(text, change):
    """The numbers of the old lines that a change may alter."""
    lines = text.split("\n")
    node, first, found = yaml.compose(text, LOADER), 0, True
    for step in change.place:
        parent, parent_first = node, first
        if isinstance(step, str):
            pair = next((pair for pair in node.value if pair[0].value == step), None)
            if found := pair is not None:
                first, node = pair[0].start_mark.line, pair[1]
        elif found := step < len(node.value):
            node = node.value[step]
            first = node.start_mark.line
            while not parent.flow_style and not lines[first].lstrip().startswith("-"):
                first -= 1
            if not parent.flow_style and isinstance(node, yaml.SequenceNode):
                while lines[first][: node.start_mark.column].isspace() or not re.match(
                    r" *-", lines[first]
                ):
                    first -= 1
    if isinstance(change, Put) and found:
        return set(range(first, _last_line(node, lines) + 1))
    if parent.flow_style or (isinstance(change, Remove) and len(parent.value) == 1):
        return set(range(parent_first, _last_line(parent, lines) + 1))
    free = set()
    if isinstance(change, Remove):
        free = set(range(first, _last_line(node, lines) + 1))
    if lines[parent.start_mark.line][: parent.start_mark.column].strip():
        # The first member shares its line with a dash, which may pass to another member.
        free |= {
            n
            for n in range(parent.start_mark.line, _last_line(parent, lines) + 1)
            if n - parent.start_mark.line == 0
        }
        if isinstance(change, Move) and 0 in (change.place[-1], change.to):
            free |= set(range(parent_first, _last_line(parent, lines) + 1))
        elif isinstance(change, Remove) and first == parent.start_mark.line:
            second = parent.value[1]
            free |= set(
                range(
                    first, (second[0] if isinstance(second, tuple) else second).start_mark.line + 1
                )
            )
    return free


def check_yaml(old, new, encoding, change):
    before, after = text_of(old, encoding), text_of(new, encoding)
    assert BOM.match(old)[0] == BOM.match(new)[0]
    assert load(after) == changed(load(before), change)
    have, got = lines_of(old, encoding), lines_of(new, encoding)
    free = free_lines(before, change)
    is_open = not before.endswith("\n")
    if is_open:
        # Whichever line is last has no ending, and a `|` above it may have to say so.
        free |= {n for n, line in enumerate(have) if re.search(r"[|>]\+?(  #.*)?\s*$", line)}
        free.add(len(have) - 1)
    takes_lines = isinstance(change, Remove | Put) and free
    kept = [
        line
        for number, line in enumerate(have)
        if number not in free and not (takes_lines and line.isspace())
    ]
    if is_open and not after.endswith("\n"):
        got += [got[-1] + ending for ending in ("\n", "\r\n", "\r")]
    if isinstance(change, Move):
        assert not Counter(kept) - Counter(got)
    else:
        rest = iter(got)
        assert [line for line in kept if line not in rest] == []
    if not isinstance(change, Remove | Put):
        assert set(re.findall(r"# note\d+", before)) == set(re.findall(r"# note\d+", after))


def table_rows(data, encoding, separator, above):
    """As a spreadsheet program reads them: the header, and the filled rows."""
    rows = list(csv.reader(io.StringIO(text_of(data, encoding)), delimiter=separator))
    return rows[above - 1], [row for row in rows[above:] if any(row)]


def any_table_change(rng, rows):
    index, kind = rng.randrange(len(rows)), rng.random()
    if kind < 0.6:
        return Put((index, rng.choice([*list(rows[0])[1:], "Art"])), typed(rng))
    if kind < 0.7:
        return Insert((rng.randint(0, len(rows)),), {"Name": prose(rng), "Text": typed(rng)})
    if kind < 0.8 and len(rows) > 1:
        return Remove((index,))
    return Copy((index,)) if kind < 0.9 else Move((index,), rng.randrange(len(rows)))
