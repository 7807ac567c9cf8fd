"""Puts back the comments that a change took out along with a value."""

import re
from collections import Counter
from collections.abc import Iterator

from cardgen.rewriting.changes import Place
from cardgen.rewriting.lines import Lines
from cardgen.rewriting.yaml.nodes import parse_nodes

_COMMENT = re.compile(r"(?<!\S)#.*")


def comments(lines: Lines) -> Counter[str]:
    found: Counter[str] = Counter()
    done = 0
    for node in parse_nodes(lines.text).walk():
        if node.kind == "text":
            start = lines.text.find("\n", node.start) if node.is_block_text else node.start
            found.update(_COMMENT.findall(lines.text, done, start))
            done = node.end
    found.update(_COMMENT.findall(lines.text, done))
    return Counter({text.rstrip(): count for text, count in found.items()})


def with_comments_kept(old: Lines, new: Lines, place: Place) -> Iterator[Lines]:
    """The new text with each lost comment on a line of its own, as near to its place as may be."""
    if "#" not in old.text or not (lost := list((comments(old) - comments(new)).elements())):
        yield new
        return
    letters = enumerate(zip(old.text, new.text, strict=False))
    same = next((at for at, (one, other) in letters if one != other), len(new.text))
    for node in reversed(parse_nodes(old.text).along(place)):
        line = old.text[old.line_start(node.lead) : node.lead]
        indent = " " * (len(line) - len(line.lstrip(" ")))
        at = new.line_start(min(node.lead, same))
        yield new.replaced(at, at, "".join(f"{indent}{each}\n" for each in lost))
