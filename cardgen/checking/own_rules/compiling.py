"""Compiles the text of an expression or a message into a function of an entry's values."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from jinja2 import TemplateSyntaxError, UndefinedError, nodes
from jinja2.parser import Parser
from jinja2.visitor import NodeTransformer

from cardgen.checking.own_rules.jinja_environment import CALLED, COMPARED, FUNCTIONS, RuleSandbox
from cardgen.checking.own_rules.operations import BadExpression
from cardgen.checking.own_rules.variables import KnownNames
from cardgen.model.diagnostics import Fault, quote, suggest
from cardgen.model.entries import Unread
from cardgen.sandbox import Runaway

_OF_LISTS = {
    "count", "first", "join", "last", "len", "length", "list", "map", "max", "min", "reject",
    "reverse", "select", "sort", "sum", "unique",
}  # fmt: skip
_PLAIN = frozenset((int, bool, float, str))  # quicker to tell than an iterator
_IN_BRACES = re.compile(r"\{\{(.*)\}\}", re.DOTALL)
_QUOTED = re.compile(r"""'[^']*'|"[^"]*\"""")
_SLIPS = (
    (r"^=", "leave out the `=` at the start"),
    (r"=>|=<|[≤≥≠]|<>", "compare with `<=`, `>=` and `!=`"),
    (r"(?<![<>=!])=(?!=)", "compare with `==`"),
    (r"&|\|\||!(?!=)|\b(AND|OR|NOT)\b", "write `and`, `or` and `not`"),
    (r"[“”‘’]", "put text in straight quotes, as in 'Fire'"),
    (r"[×÷−–^]|\d ?x ?\w|\w x \w", "the signs are + - * / // % and **"),
    (r"\?|^if\b|\bIF\b", "write a choice as `2 if flying else 1`"),
    (r"\d,\d", "write a decimal with a point, as in 1.5"),
    (r"\{\{", "leave out the {{ braces }}"),
)


class Expression:
    """`read` lists the names that it uses, and `singly` those that it takes as one value."""

    def __init__(
        self, source: str, names: KnownNames, sandbox: RuleSandbox, is_message: bool
    ) -> None:
        self._sandbox, self._is_message = sandbox, is_message
        try:
            try:
                tree = (_message if is_message else _expression)(source, sandbox)
            except TemplateSyntaxError as problem:
                said = str(problem.message)[:100]
                cause = (
                    "it stops short" if "end of template" in said else f"it cannot be read: {said}"
                )
                hint = None if is_message else _slip(source)
                raise BadExpression(cause, names.respelt(source) or hint) from None
            binder = _Binder(source, names, sandbox)
            self._template = sandbox.from_string(binder.visit(tree))
        except Exception as problem:
            raise _explained(problem) from None
        self._context = self._template.new_context({}, shared=True)  # one serves every entry
        self._variables = [(variable, *key) for key, variable in binder.variables.items()]
        self.read = list(dict.fromkeys(name for name, _ in binder.variables))
        self.singly = [name for name, is_whole in binder.variables if not is_whole]

    def __call__(self, whole: Mapping[str, object], single: Mapping[str, object]) -> Any:
        context = self._context
        for variable, name, is_whole in self._variables:
            context.vars[variable] = whole[name] if is_whole or name not in single else single[name]
        try:
            parts = self._template.root_render_func(context)
            if self._is_message:
                return self._sandbox.concat(parts)
            next(parts, None)  # it prints nothing, and sets `result`
            value = context.vars["result"]
            return (
                list(value) if type(value) not in _PLAIN and isinstance(value, Iterator) else value
            )
        except Exception as problem:  # a filter can raise anything, if it is given the wrong thing
            raise _explained(problem) from None


def _explained(problem: Exception) -> Exception:
    if isinstance(problem, Fault | Unread | UndefinedError):
        return problem
    if isinstance(problem, ZeroDivisionError):
        hint = "provide for that, as in `attack / cost if cost else 0`"
        return BadExpression("it divides by zero", hint)
    if isinstance(problem, ArithmeticError | MemoryError):
        return Runaway("makes a number or a range that is far too large")
    if isinstance(problem, RecursionError | SyntaxError):
        return BadExpression("it is nested too deeply", "part it into values")
    return BadExpression(
        f"it uses a value in a way that its type does not allow ({problem!s:.100})"
    )


def _expression(source: str, sandbox: RuleSandbox) -> nodes.Template:
    braced = _IN_BRACES.fullmatch(source)
    parser = Parser(sandbox, braced[1] if braced else source, state="variable")
    tree = parser.parse_expression()
    if not parser.stream.eos:
        parser.fail(f"{quote(parser.stream.current.value)} is not expected there")
    return nodes.Template([nodes.Assign(nodes.Name("result", "store"), tree, lineno=1)], lineno=1)


def _message(source: str, sandbox: RuleSandbox) -> nodes.Template:
    tree = Parser(sandbox, source).parse()
    if not all(isinstance(each, nodes.Output | nodes.If) for each in tree.find_all(nodes.Stmt)):
        raise BadExpression("a message may hold {{ values }} and {% if %}, and no more")
    return tree


def _slip(source: str) -> str | None:
    bare = _QUOTED.sub("''", source)
    return next((hint for pattern, hint in _SLIPS if re.search(pattern, bare)), None)


class _Binder(NodeTransformer):
    """Ties each name to a field or value, and routes comparisons and calls through ours."""

    def __init__(self, source: str, names: KnownNames, sandbox: RuleSandbox) -> None:
        self.source, self.names, self.sandbox = source, names, sandbox
        self.variables: dict[tuple[str, bool], str] = {}
        self._whole: set[int] = set()  # the nodes that stand where a list belongs

    def visit_Name(self, node: nodes.Name) -> nodes.Node:
        if node.ctx != "load":
            return node
        key = self.names.meant(node.name, self.source), id(node) in self._whole
        return nodes.Name(self.variables.setdefault(key, f"v{len(self.variables)}"), "load")

    def visit_Getitem(self, node: nodes.Getitem) -> nodes.Node:
        self._whole.add(id(node.node))
        return self.generic_visit(node)

    def visit_Filter(self, node: nodes.Filter) -> nodes.Node:
        _check_known("filter", node.name, self.sandbox.filters)
        if node.name in _OF_LISTS:
            self._whole.add(id(node.node))
        return self.generic_visit(node)

    def visit_Test(self, node: nodes.Test) -> nodes.Node:
        _check_known("test", node.name, self.sandbox.tests)
        return self.generic_visit(node)

    def visit_Call(self, node: nodes.Call) -> nodes.Node:
        if not isinstance(node.node, nodes.Name):
            return self.generic_visit(node)
        name = node.node.name.lower()
        _check_known("function", name, FUNCTIONS)
        if name in _OF_LISTS and len(node.args) == 1:
            self._whole.add(id(node.args[0]))
        if node.args and name in self.sandbox.filters:  # which saves a call
            rest = node.args[1:], node.kwargs, node.dyn_args, node.dyn_kwargs
            return self.generic_visit(nodes.Filter(node.args[0], name, *rest))
        rest = node.args, node.kwargs, node.dyn_args, node.dyn_kwargs
        return self.generic_visit(nodes.Filter(nodes.Const(name), CALLED, *rest))

    def visit_Compare(self, node: nodes.Compare) -> nodes.Node:
        left, rest = node.expr, []
        for each in node.ops:
            if each.op in ("in", "notin"):
                self._whole.add(id(each.expr))
            self._spell_choices(left, each.expr)
            self._spell_choices(each.expr, left)
            left = each.expr
            rest += [nodes.Const(each.op), left]
        return self.generic_visit(nodes.Filter(node.expr, COMPARED, rest, [], None, None))

    def _spell_choices(self, field: nodes.Expr, words: nodes.Expr) -> None:
        """A misspelt choice would only ever be unequal."""
        if isinstance(field, nodes.Name):
            name = self.names.meant(field.name, self.source)
            for each in words.items if isinstance(words, nodes.List | nodes.Tuple) else [words]:
                if isinstance(each, nodes.Const) and isinstance(each.value, str):
                    each.value = self.names.choice(name, each.value)


def _check_known(what: str, name: str, known: Mapping[str, object]) -> None:
    names = sorted(each for each in known if each[0].isalpha())
    if name not in names:
        hint = suggest(name, names, most=40)
        raise BadExpression(f"there is no {what} {quote(name)}", hint)
