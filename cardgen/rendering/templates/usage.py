"""What a face's templates read, as far as their source tells."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from jinja2 import Environment, meta, nodes

from cardgen.assets.folders import TEMPLATES
from cardgen.model.diagnostics import Fault
from cardgen.model.looks import Look
from cardgen.model.pieces import Face
from cardgen.rendering.templates.loader import Templates
from cardgen.sandbox import Bounded

_ANY = "*"  # as a template's name: one that is worked out; as a key: the whole value
_MOST_TEMPLATES = 500
_ENDS_IN_PLUS = re.compile(r"\+\s{0,9}(<[^<>]{1,99}>\s{0,9}){0,3}\Z")


class TemplateUsage(NamedTuple):
    own: bool = False  # whether any is the set's own; the fields below describe only those
    paths: frozenset[tuple[str, str]] = frozenset()  # each variable, with a key that is read
    tested: frozenset[str] = frozenset()  # the variables that it can do without
    writes_plus: bool = False  # as in `+{{ bonus }}`
    others: frozenset[str] = frozenset()  # what it includes, extends or imports
    changed: bool = False  # whether any differs from the built-in one of its name

    def keys(self, name: str) -> set[str]:
        """The keys of a variable that are read. It is empty if the variable is never read."""
        return {key for each, key in self.paths if each == name}


class UsageFinder:
    """Finds and remembers usage for one run, in which templates are taken not to change."""

    def __init__(self) -> None:
        self._templates = lru_cache(maxsize=None)(Templates)
        self._of = lru_cache(maxsize=None)(self._together)

    def of(self, face: Face) -> TemplateUsage:
        if not face.look.template_folders:
            return TemplateUsage()
        template = self._templates(face.look).designed(face.template)
        return self._of(face.look, frozenset((template, *(b.template for b in face.blocks))))

    def _together(self, look: Look, names: Iterable[str]) -> TemplateUsage:
        templates, own = self._templates(look), []
        waiting, seen, changed = set(names), set(), False
        while waiting:
            seen.add(name := waiting.pop())
            if name == _ANY:
                waiting |= set(islice(_every_own(look), _MOST_TEMPLATES))
            # Drawing the face reports a template that cannot be read.
            with suppress(Fault, OSError, ValueError):
                if name != _ANY and templates.find(name):
                    usage = _read(templates.get_source(_PARSER, name)[0])
                    waiting |= usage.others
                    if templates.is_own(name):
                        own.append(usage)
                        changed |= _differs(templates, name)
            waiting -= seen
        return TemplateUsage(
            bool(own),
            frozenset(path for each in own for path in each.paths),
            frozenset(name for each in own for name in each.tested),
            any(each.writes_plus for each in own),
            changed=changed,
        )


def _differs(templates: Templates, name: str) -> bool:
    ours = TEMPLATES / name
    source = templates.get_source(_PARSER, name)[0]
    return not ours.is_file() or source.splitlines() != ours.read_text("utf-8").splitlines()


def _every_own(look: Look) -> Iterator[str]:
    for folder in look.template_folders:
        yield from (path.relative_to(folder).as_posix() for path in sorted(folder.rglob("*.html")))


_PARSER, _SANDBOX = Environment(), Bounded()


@lru_cache(maxsize=256)
def _read(source: str) -> TemplateUsage:
    try:
        tree = _PARSER.parse(source)
        # The sandbox's own tree, in which Jinja works out no constant past the limits.
        free = meta.find_undeclared_variables(_SANDBOX.parse(source))
        tests = (each for each in tree.find_all((nodes.Test, nodes.Filter)) if _is_guard(each))
        tested = frozenset(each.name for test in tests for each in test.find_all(nodes.Name))
        paths = frozenset(path for path in _paths(tree) if path[0] in free)
        return TemplateUsage(True, paths, tested, _writes_plus(tree), frozenset(_others(tree)))
    except Exception:  # a user's template can raise anything
        return TemplateUsage()


def _is_guard(node: nodes.Node) -> bool:
    return getattr(node, "name", "") in ("defined", "undefined", "default", "d")


def _paths(tree: nodes.Template) -> Iterator[tuple[str, str]]:
    whole = Counter(each.name for each in tree.find_all(nodes.Name))
    for node in tree.find_all((nodes.Getattr, nodes.Getitem)):
        assert isinstance(node, nodes.Getattr | nodes.Getitem)
        key = node.attr if isinstance(node, nodes.Getattr) else getattr(node.arg, "value", None)
        if isinstance(node.node, nodes.Name) and isinstance(key, str):
            whole[node.node.name] -= 1
            yield node.node.name, key
    yield from ((name, _ANY) for name in +whole)


def _others(tree: nodes.Template) -> Iterator[str]:
    for node in tree.find_all((nodes.Extends, nodes.Include, nodes.Import, nodes.FromImport)):
        named = getattr(node, "template", None)
        if isinstance(named, nodes.Const):
            yield str(named.value)
        elif not (isinstance(named, nodes.Getattr) and named.attr == "template"):  # a block's
            yield _ANY


def _writes_plus(tree: nodes.Template) -> bool:
    texts = [each.data for each in tree.find_all(nodes.TemplateData)]
    texts += [str(each.value) for each in tree.find_all(nodes.Const)]
    return any(_ENDS_IN_PLUS.search(text[-400:]) for text in texts)
