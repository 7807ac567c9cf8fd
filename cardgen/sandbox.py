"""Jinja's sandbox, with limits on the time and memory that a template or an expression may take."""

import re
from collections.abc import Callable, ItemsView, Iterable, Iterator, KeysView, ValuesView
from functools import wraps
from inspect import isgenerator
from math import prod
from time import thread_time
from typing import Any

from jinja2 import nodes, pass_context
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import Namespace
from jinja2.visitor import NodeTransformer

from cardgen.model.diagnostics import Fault, quote, suggest

SECONDS = 2  # of processor time, to fill in one template
CHARACTERS = 200_000  # in one value, and in the result
_IN_ALL = 100 * CHARACTERS  # made on the way
_NUMBER_BITS = 4096
# One call of these makes as much as the product of its arguments.
_MULTIPLYING = {
    "batch", "center", "expandtabs", "indent", "join", "ljust", "replace", "rjust", "slice",
    "to_bytes", "tojson", "translate", "urlize", "wordwrap", "zfill", "*",
}  # fmt: skip
_FORMATTING = {"%", "format", "format_map"}
_WIDE_FIELD = re.compile(r"%(\([^)]*\))?[-+ #\d.]*(\*|\d{4})|\{[^{}]*:[^{}]*(\{|\d{4})")


class Runaway(Fault):
    def __init__(self, cause: str) -> None:
        hint = "look for a loop or a repetition that is far larger than a card needs"
        super().__init__("template-error", f"the template {cause}", hint)
        self.cause = cause


def _too_large() -> Runaway:
    return Runaway(f"makes more than the limit of {CHARACTERS:,} characters")


class Values(dict[str, Any]):
    """In a template a key wins over a method, so that `entry.items` is the field."""


class _Namespace(Namespace):
    def __repr__(self) -> str:
        return "<namespace>"  # its content can grow after it was weighed


class Bounded(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(("+", "*", "**", "%"))

    def __init__(self, **options: Any) -> None:
        super().__init__(optimized=False, **options)
        del self.globals["lipsum"], self.filters["pprint"]
        self.globals["namespace"] = _Namespace
        self.filters = {name: self.watched(name, each) for name, each in self.filters.items()}
        # Taking the context keeps Jinja from running these while it compiles.
        self.filters["_weighed"] = pass_context(lambda _, value: self.weighed(value))
        self.filters["_paced"] = pass_context(lambda _, items: map(self._in_time, items))
        self.start()

    def start(self) -> None:
        self._deadline, self._left = thread_time() + SECONDS, _IN_ALL

    def compile(
        self, source: Any, name: Any = None, filename: Any = None, *args: Any, **kwargs: Any
    ) -> Any:
        # Given text, Jinja would not go through `parse`.
        is_text = isinstance(source, str)
        tree = self.parse(source, name, filename) if is_text else self._limited(source)
        return super().compile(tree, name, filename, *args, **kwargs)

    def parse(
        self, source: str, name: str | None = None, filename: str | None = None
    ) -> nodes.Template:
        return self._limited(super().parse(source, name, filename))

    def _limited(self, parsed: nodes.Template) -> nodes.Template:
        tree = _Watcher().visit(parsed)
        tree.set_environment(self)
        assert isinstance(tree, nodes.Template)
        return tree

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, Values):
            if attribute in obj:
                return obj[attribute]
            if not hasattr(obj, attribute):
                hint = suggest(attribute, obj, most=40) or "it has none"
                return self.undefined(f"the entry has no value {quote(attribute)}; {hint}")
        return super().getattr(obj, attribute)

    def join_path(self, template: str, parent: str) -> str:
        self._in_time(None)  # includes can multiply without any loop
        return template

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        given = [value for key, value in kwargs.items() if not key.startswith("_")]
        owner = getattr(getattr(function, "__wrapped__", function), "__self__", None)
        name = getattr(function, "__name__", "") if isinstance(owner, str | bytes | int) else ""
        args = _listed(args) if name == "join" else args
        self._foresee(name, (owner, *args, *given))
        return self.weighed(super().call(context, function, *args, **kwargs))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if isinstance(left, int) and isinstance(right, int):
            if operator == "**" and left.bit_length() * right > _NUMBER_BITS:
                raise _too_large()
        else:
            self._foresee(operator, (left, right))
        return self.weighed(super().call_binop(context, operator, left, right))

    def concat(self, parts: Iterable[str]) -> str:
        kept, length = [], 0
        for part in parts:
            kept.append(part)
            length += len(part)
            if length > CHARACTERS:
                if isgenerator(parts):
                    parts.throw(_too_large())  # so that the fault has the template's line
                raise _too_large()
        return "".join(kept)

    def watched(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(function)
        def watched(*args: Any, **kwargs: Any) -> Any:
            args = _listed(args) if name in ("join", "sum") else args
            self._foresee(name, (*args, *kwargs.values()))
            return self.weighed(function(*args, **kwargs))

        return watched

    def _foresee(self, name: str, arguments: tuple[object, ...]) -> None:
        """Refuse a call that would take the memory before its result could be weighed."""
        self.weighed(arguments)
        if name in _MULTIPLYING:
            sizes = (abs(each) if isinstance(each, int) else _weight(each) for each in arguments)
            if prod(sorted(size or 1 for size in sizes)[-2:]) > _IN_ALL:
                raise _too_large()
        elif name in _FORMATTING and isinstance(arguments[0], str | bytes):
            pattern = str(arguments[0])
            fields = pattern.count("{") + pattern.count("%")
            if _WIDE_FIELD.search(pattern) or fields * _weight(arguments[1:]) > _IN_ALL:
                raise _too_large()
        elif name == "round" and any(isinstance(n, int) and abs(n) > 99 for n in arguments[1:]):
            raise _too_large()

    def weighed(self, value: object) -> object:
        weight = _weight(value)
        self._left -= weight
        if weight > CHARACTERS or self._left < 0:
            raise _too_large()
        return self._in_time(value)

    def _in_time(self, value: object) -> object:
        if thread_time() > self._deadline:
            raise Runaway(f"runs for longer than the limit of {SECONDS} seconds")
        return value


def _listed(arguments: tuple[object, ...]) -> tuple[object, ...]:
    return tuple(list(each) if isinstance(each, Iterator) else each for each in arguments)


def _weight(value: object) -> int:
    """Roughly its length in print. Counting stops past the limit."""
    total, waiting = 0, [value]
    while waiting and total <= CHARACTERS:
        each = waiting.pop()
        if isinstance(each, int):
            total += 1 if each.bit_length() <= _NUMBER_BITS else CHARACTERS + 1
        elif isinstance(each, str | bytes | range):
            total += len(each)
        elif isinstance(each, list | tuple | set | dict | KeysView | ValuesView | ItemsView):
            total += len(each)
            waiting += (*each, *each.values()) if isinstance(each, dict) else each
    return total


class _Watcher(NodeTransformer):
    """Routes what Jinja would compile to plain Python through the limits."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        node = super().generic_visit(node, *args, **kwargs)
        if isinstance(node, nodes.For):
            node.iter = _through("_paced", node.iter)
        elif isinstance(node, nodes.Concat):
            node.nodes = [_through("_weighed", each) for each in node.nodes]
        builds = isinstance(node, nodes.Concat | nodes.List | nodes.Dict | nodes.Tuple)
        if builds and getattr(node, "ctx", "load") == "load":
            return _through("_weighed", node)
        return node


def _through(name: str, node: nodes.Node) -> nodes.Filter:
    return nodes.Filter(node, name, [], [], None, None, lineno=node.lineno)
