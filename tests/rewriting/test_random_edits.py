"""After random edits, a file holds the edited values and every other line has its old bytes."""

import random
import re
from collections import Counter

import pytest

from cardgen.rewriting.changes import Insert, Put, ReadOnly, Remove
from cardgen.rewriting.documents import rewrite, values
from tests.rewriting import oracle, styles


def evident(data, encoding):
    """With only ASCII in it, nothing says that a file is Windows-1252."""
    return "utf-8" if data.isascii() and encoding == "cp1252" else encoding


def edit_yaml(seed, edits=6):
    rng = random.Random(seed)
    data, encoding = styles.saved(rng, styles.YamlWriter(rng).text())
    for _ in range(edits):
        encoding = evident(data, encoding)
        old = oracle.load(oracle.text_of(data, encoding))
        change = oracle.any_change(rng, old)
        new = rewrite(data, ".yaml", [change])
        oracle.check_yaml(data, new, encoding, change)
        assert values(new, ".yaml") == oracle.changed(old, change)
        data = new


def edit_table(seed, edits=6):
    rng = random.Random(seed)
    text, separator, above = styles.table_text(rng)
    data, encoding = styles.saved(rng, text)
    for _ in range(edits):
        encoding = evident(data, encoding)
        header, rows = oracle.table_rows(data, encoding, separator, above)
        old = [dict(zip(header, map(str.strip, row), strict=True)) for row in rows]
        change = oracle.any_table_change(rng, old)
        try:
            new = rewrite(data, ".csv", [change])
        except ReadOnly as refusal:
            assert encoding == "cp1252" and "encoding has no" in refusal.reason
            continue
        new_header, rows = oracle.table_rows(new, encoding, separator, above)
        wanted = [
            {key: row.get(key, "").replace("\r\n", "\n").strip() for key in new_header}
            for row in oracle.changed(old, change)
        ]
        assert values(new, ".csv") == wanted
        assert [[cell.strip() for cell in row] for row in rows] == [[*r.values()] for r in wanted]
        assert not [cell for row in rows for cell in row if re.match(r"[=+@]|-\D", cell)]
        if new_header == header:
            have, got = (oracle.lines_of(each, encoding) for each in (data, new))
            lost = Counter(have[:-1]) - Counter(got + [got[-1] + e for e in ("\n", "\r", "\r\n")])
            touched = old[change.place[0]] if isinstance(change, Put | Remove) else {}
            assert lost.total() <= bool(touched) + "".join(touched.values()).count("\n")
            assert len(got) > len(have) or not isinstance(change, Insert)
        data = new


@pytest.mark.slow
def test_yaml_in_many_styles():
    for seed in range(80):
        edit_yaml(seed)


@pytest.mark.slow
def test_tables_in_many_styles():
    for seed in range(30):
        edit_table(seed)
