"""Values that anchors, aliases and merge keys show in several places."""

from cardgen.rewriting.changes import Change, Move, Place, ReadOnly, Remove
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
        return _merged(str(place[len(nodes) - 1]))
    return None


def why_needed(node: Node) -> ReadOnly | None:
    """Why a value cannot be taken out of the file."""
    for each in node.walk():
        if any(alias.start >= node.end for alias in each.aliases):
            return _repeated(each)
    return None


def why_misread(root: Node, step: Change) -> ReadOnly:
    """The likely cause, when no way of writing a step gives the right values."""
    parent, last = root.along(step.place[:-1])[-1], step.place[-1:]
    if isinstance(step, Remove) and any(each.merges for each in parent.members):
        reason = f"without its own `{last[0]}`, this entry would take the one that `<<` merges in"
        return ReadOnly(reason, "give it another value, or take out the `<<` in a text editor")
    if isinstance(step, Move) and any(each.aliases for each in parent.walk()):
        reason = "an alias (`*name`) must stay below its anchor (`&name`)"
        return ReadOnly(reason, "write the value out in place of the alias, in a text editor")
    reason = "the file is laid out in a way that cardgen cannot safely change here"
    return ReadOnly(reason, "make this change in a text editor")


def _merged(key: str) -> ReadOnly:
    reason = f"`{key}` is merged in from another entry by `<<`"
    return ReadOnly(
        reason, f"in a text editor, change it there, or give this entry its own `{key}`"
    )


def _repeated(node: Node) -> ReadOnly:
    reason = f"this value has the anchor `&{node.anchor}`, so a change would show elsewhere too"
    way = f"change it in a text editor, or write it out in place of each `*{node.anchor}`"
    return ReadOnly(reason, way)
