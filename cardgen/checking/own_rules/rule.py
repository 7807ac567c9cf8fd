"""One expression, tried on entry after entry. However many it fails for, it has one fault."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from jinja2 import Undefined, UndefinedError

from cardgen.checking.own_rules.compiling import Expression
from cardgen.checking.own_rules.jinja_environment import RuleSandbox
from cardgen.checking.own_rules.operations import LEFT_OUT, BadExpression
from cardgen.checking.own_rules.variables import KnownNames, Scope
from cardgen.model.diagnostics import Diagnostic, Fault, quote
from cardgen.model.entries import Several, Unread
from cardgen.model.sets import Record
from cardgen.model.written.values import Text
from cardgen.sandbox import Runaway

_SECONDS_TO_COUNT = 0.5  # spent on finding how many more entries a faulty one fails for
UNKNOWN = Undefined()  # what comes of reckoning with a value that is left out


class Turn(NamedTuple):
    """One point value, click or level of an entry, for which a rule is tried in its turn."""

    by: str = ""
    place: int = 0

    def values(self, names: Sequence[str], scope: Scope) -> Mapping[str, object]:
        """Each of several values in its turn. Where there is only one, it holds for all."""
        lists = {name: scope[name] for name in names if isinstance(scope[name], Several)}
        return {
            name: each[0] if len(each) == 1 else (each[self.place :] or [LEFT_OUT])[0]
            for name, each in lists.items()
            if len(each) < 2 or each.by == self.by
        }


_ONCE = (Turn(),)


@dataclass(eq=False)
class Rule:
    title: str
    source: Text
    expression: Expression | None = None  # none once it is of no more use
    seconds: float = 0
    _fault: Fault | None = None
    _first: Record[Any] | None = None
    _others: int = 0
    read: Sequence[str] = ()
    singly: Sequence[str] = ()

    def compile(self, names: KnownNames, sandbox: RuleSandbox, is_message: bool) -> None:
        self.expression = Expression(self.source, names, sandbox, is_message)
        self.read, self.singly = self.expression.read, self.expression.singly

    @property
    def has_failed(self) -> bool:
        return self._fault is not None

    def turns(self, scope: Scope) -> Sequence[Turn]:
        if not scope.has_several:
            return _ONCE
        lists = [(name, scope[name]) for name in self.singly]
        lists = [pair for pair in lists if isinstance(pair[1], Several) and len(pair[1]) > 1]
        if not lists:
            return _ONCE
        (name, first), *others = lists
        for other, each in others:
            if each.by != first.by:
                message = f"`{name}` goes by {first.by}, and `{other}` by {each.by}"
                hint = f"take one value of either, as in `{other}|max` or `{other}[0]`"
                raise BadExpression(message, hint)
        return [Turn(first.by, place) for place in range(max(len(each) for _, each in lists))]

    def at(self, scope: Scope, turn: Turn) -> Any:
        if not self.expression:
            raise Unread(self.title)
        try:
            single = turn.values(self.singly, scope) if scope.has_several else {}
            return self.expression(scope, single)
        except UndefinedError:
            return UNKNOWN

    def fail(self, fault: Fault, record: Record[Any] | None) -> None:
        if isinstance(fault, Runaway):
            self.expression = None  # each further entry would take as long
            hint = "look for a power, a range or a repetition that is far larger than a card needs"
            fault = BadExpression(f"it {fault.cause}", hint)
        if self._fault:
            self._others += 1
        else:
            self._fault, self._first = fault, record
        if self.seconds > _SECONDS_TO_COUNT:
            self.expression = None

    def faults(self) -> Iterator[Diagnostic]:
        if self._fault:
            whose = ""
            if self._first:
                file, line, _ = self._first.written.position
                place = f"line {line}" if file == self.source.position.file else f"{file}:{line}"
                whose = f" for {quote(self._first.name)} ({place})"
            if self._others:
                whose += f" and {'' if self.expression else 'at least '}{self._others:,} more"
            found = self._fault.finding
            message = f"{self.title} fails{whose}: {found.message}"
            yield BadExpression(message, found.hint).at(self.source.position)
