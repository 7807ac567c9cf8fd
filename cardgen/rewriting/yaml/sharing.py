"""Values that anchors, aliases and merge keys show in several places."""

from cardgen.rewriting.changes import Place, ReadOnly
from cardgen.rewriting.yaml.nodes import Node


def why_shared(root: Node, place: Place, exists: bool) -> ReadOnly | None:
    """Why a place cannot be changed alone. `exists` says whether the loader finds a value there."""
    nodes = root.along(place)
    for node in nodes:
        if node.kind == "alias":
            reason = f"this value comes from the alias `*{node.anchor}`"
            way = f"in a text editor, change it at `&{node.anchor}`, or write it out here"
            return ReadOnly(reason, way)
        if node.aliases:
            return _repeated(node)
    if exists and len(nodes) <= len(place):
        return merged(str(place[len(nodes) - 1]))
    return None


def why_needed(node: Node) -> ReadOnly | None:
    """Why a value cannot be taken out of the file."""
    for each in node.walk():
        if any(alias.start >= node.end for alias in each.aliases):
            return _repeated(each)
    return None


def merged(key: str) -> ReadOnly:
    reason = f"`{key}` is merged in from another entry by `<<`"
    return ReadOnly(
        reason, f"in a text editor, change it there, or give this entry its own `{key}`"
    )


def _repeated(node: Node) -> ReadOnly:
    reason = f"this value has the anchor `&{node.anchor}`, so a change would show elsewhere too"
    way = f"change it in a text editor, or write it out in place of each `*{node.anchor}`"
    return ReadOnly(reason, way)
