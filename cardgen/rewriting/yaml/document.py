"""A YAML file that takes steps."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial

from cardgen.loading.yaml.document import parse_yaml
from cardgen.model.diagnostics import Diagnostic, Fault
from cardgen.rewriting.changes import Change, Move, Place, Put, ReadOnly, Remove, Rename, Value
from cardgen.rewriting.lines import Encoding, Lines
from cardgen.rewriting.steps import after, find, plain
from cardgen.rewriting.yaml.comments import with_comments_kept
from cardgen.rewriting.yaml.edits import attempts
from cardgen.rewriting.yaml.excerpts import Excerpt, ItemLines, item_lines_of
from cardgen.rewriting.yaml.nodes import Node


@dataclass(frozen=True)
class YamlDocument:
    lines: Lines
    encoding: Encoding
    values: Value
    item_lines: ItemLines

    @classmethod
    def read(cls, lines: Lines, encoding: Encoding) -> "YamlDocument":
        return cls(lines, encoding, _load(lines)[0], item_lines_of(lines))

    def why_read_only(self, place: Place) -> ReadOnly | None:
        depth = next((at for at, step in enumerate(place) if isinstance(step, int)), -1)
        return self._why_shared(self._around(place[: depth + 1]), place)

    @cached_property
    def _around(self) -> Callable[[Place], Excerpt]:
        """The latest excerpts are kept, because a form asks about each field of an entry."""
        return lru_cache(maxsize=2)(partial(Excerpt, self.lines, self.item_lines))

    def _why_shared(self, excerpt: Excerpt, place: Place) -> ReadOnly | None:
        return why_shared(excerpt.root, excerpt.place(place), find(self.values, place) is not None)

    def taking(self, step: Change, keeps_comments: bool = False) -> "YamlDocument":
        target = [(*step.place[:-1], step.to)] if isinstance(step, Move) else []
        excerpt = Excerpt(self.lines, self.item_lines, step.place, *target)
        if refusal := self._why_refused(excerpt, step):
            raise refusal
        edited = self._edited(excerpt, excerpt.step(step))
        if keeps_comments and isinstance(step, Put | Remove):
            tries = with_comments_kept(excerpt.lines, edited, excerpt.place(step.place))
            edited = next((each for each in tries if _reads_alike(each, edited)), edited)
        lines, item_lines = excerpt.restored(edited)
        return replace(self, lines=lines, values=after(step, self.values), item_lines=item_lines)

    def _why_refused(self, excerpt: Excerpt, step: Change) -> ReadOnly | None:
        nodes = excerpt.root.along(excerpt.place(step.place))
        is_written = len(nodes) > len(step.place)
        # To add, take out or move a member changes what holds it, but not what it repeats.
        is_merged = isinstance(step, Remove | Rename | Move) and not is_written
        is_own = isinstance(step, Put) or is_merged
        refusal = self._why_shared(excerpt, step.place if is_own else step.place[:-1])
        if not refusal and is_written and isinstance(step, Put | Remove):
            return why_needed(nodes[-1])
        return refusal

    def _edited(self, excerpt: Excerpt, step: Change) -> Lines:
        """The first attempt that the loader reads as intended, and with no more warnings if any."""
        old, most = _load(excerpt.lines)
        wanted, sound = after(step, old), []
        for attempt in attempts(excerpt.lines, step, self.encoding):
            try:
                read, warnings = _load(attempt)
            except Fault:
                continue
            if read == wanted:
                if warnings <= most:
                    return attempt
                sound.append(attempt)
        if sound:
            return sound[0]
        raise why_misread(excerpt.root, step)


def _load(lines: Lines) -> tuple[Value, int]:
    """The values, and how many warnings there are."""
    warnings: list[Diagnostic] = []
    value = parse_yaml(lines.text, "", warnings)
    return {} if value is None else plain(value), len(warnings)


def _reads_alike(one: Lines, other: Lines) -> bool:
    try:
        return one is other or _load(one)[0] == _load(other)[0]
    except Fault:
        return False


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
