"""Works out a set's own values for each entry, and holds each entry against its own checks."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter
from time import perf_counter, thread_time
from typing import Any

from cardgen.checking.own_rules.jinja_environment import RuleSandbox
from cardgen.checking.own_rules.operations import BadExpression
from cardgen.checking.own_rules.outcomes import breach, failing_turn, value_of
from cardgen.checking.own_rules.rule import Rule, Turn
from cardgen.checking.own_rules.variables import KnownNames, Scope, readable
from cardgen.model import limits
from cardgen.model.diagnostics import Diagnostic, Fault, error, has_errors
from cardgen.model.entries import Entry, Unread
from cardgen.model.kinds import FLAG, LINE, NUMBER, KindField, OwnCheck, OwnValue
from cardgen.model.laid_pieces import SIDES
from cardgen.model.sets import CardSet, Record, Section
from cardgen.model.structure import slots
from cardgen.model.written.values import Text, fold
from cardgen.sandbox import SECONDS

_FAILED = object()


def run_own_rules(card_set: CardSet, has_stats: bool) -> None:
    """A set with errors has no stats of its game's, so only a kind's sound entries are tried."""
    faults = card_set.diagnostics
    told = {each.position for each in faults if each.severity == "error"}
    run = _Run(faults)
    for section in card_set.game.sections:
        if section.additions:
            records = [each for each in card_set.records if each.section is section]
            sound = list(filter(_is_whole, records)) if has_stats or section.kind else []
            run.over(section, sound)
    for rule in run.rules:
        if rule.source.position not in told:  # by a set that this one uses
            faults += rule.faults()
    _place_on_tokens(card_set)


def _is_whole(record: Record[Entry]) -> bool:
    return vars(record.entry).keys() >= record.section.model.model_fields.keys()


def _badly_declared(section: Section[Entry]) -> set[str]:
    if not section.kind:
        return set()
    added = (field for each in section.additions for field in each.fields)
    sound = {field.name for field in (*section.kind.fields, *added)}
    return slots(section.model).keys() - slots(Entry).keys() - sound


class _Run:
    """The sandbox limits each entry's time. `seconds` limits a run of slow entries too."""

    def __init__(self, faults: list[Diagnostic]) -> None:
        self.faults, self.seconds, self.results = faults, float(SECONDS), 0
        self.sandbox = RuleSandbox()
        self.rules: list[Rule] = []

    def over(self, section: Section[Entry], records: Sequence[Record[Entry]]) -> None:
        self.first = records[0] if records else None
        stats = list(dict.fromkeys(name for each in records for name in each.derived))
        stats += self.first.entry.in_expressions() if self.first else ()
        self.names = KnownNames(section, stats if records or section.kind else None)
        values = dict(self._values(section, stats))
        order = self._in_order(values)
        checks = [self._check(check) for each in section.additions for check in each.checks]
        unread = {*values, *_badly_declared(section)}
        earned = (len(order) + len(checks)) * limits.RULE_MILLISECONDS / 1000
        if not self._has_room(len(records), len(order) + len(checks), section):
            return
        for record in records:
            started = thread_time()
            self.sandbox.start()
            scope, worked_out = Scope(record, unread), dict.fromkeys(values)
            for name in order:
                if (value := self._tried(value_of, values[name], scope)) is not _FAILED:
                    scope[name] = readable(value)
                    worked_out[name] = list(value) if isinstance(value, list) else value
            record.derived = {**record.derived, **worked_out}
            for check, rule, message in checks:
                if isinstance(turn := self._tried(failing_turn, rule, scope), Turn):
                    said = message and self._tried(Rule.at, message, scope, turn)
                    self.faults.append(breach(check, rule, turn, scope, said))
            self.seconds = min(self.seconds + earned - (thread_time() - started), SECONDS)
            if self.seconds < 0 and any(each.expression for each in self.rules):
                self._give_up(record)

    def _has_room(self, entries: int, expressions: int, section: Section[Entry]) -> bool:
        self.results += entries * expressions
        if self.results <= limits.RULE_RESULTS or not entries * expressions:
            return True
        message = (
            f"{entries:,} entries with {expressions} expressions each bring this set to "
            f"{self.results:,} results; the limit is {limits.RULE_RESULTS:,}"
        )
        finding = BadExpression(message, "split the entries into several sets")
        self.faults.append(finding.at(section.additions[-1].position))
        return False

    def _values(self, section: Section[Entry], stats: list[str]) -> Iterator[tuple[str, Rule]]:
        taken = set(map(fold, (*slots(section.model), *stats)))
        # As a field does, a value hides these, which are newer than some sets.
        taken -= {fold(name) for name in SIDES if name in section.model.model_fields}
        for value in (value for each in section.additions for value in each.values):
            if value.source is None:
                yield value.name, Rule(value.name, Text("", value.position))
            elif fold(value.name) in taken:
                message = f"`{section.name}` have `{value.name}` already"
                hint = f"call this value `my_{value.name}`, say, and give it a `label`"
                self.faults.append(error("name-taken", message, hint=hint).at(value.position))
            else:
                yield value.name, self._rule(f"`{value.name}`", value.source)
            taken.add(fold(value.name))

    def _check(self, check: OwnCheck) -> tuple[OwnCheck, Rule, Rule | None]:
        said = check.message
        message = self._rule("this message", said, is_message=True) if said else None
        return check, self._rule("this check", check.require), message

    def _rule(self, title: str, source: Text, is_message: bool = False) -> Rule:
        self.rules.append(rule := Rule(title, source))
        try:
            with suppress(Unread):
                rule.compile(self.names, self.sandbox, is_message)
        except Fault as fault:
            rule.fail(fault, self.first)
        return rule

    def _in_order(self, values: dict[str, Rule]) -> list[str]:
        """Orders the values so that each comes after those that it reads."""
        reads = {name: each.read for name, each in values.items() if each.expression}
        while True:
            try:
                return [name for name in TopologicalSorter(reads).static_order() if name in reads]
            except CycleError as circle:
                names = circle.args[1][::-1]
            message = "it goes in a circle: " + " → ".join(f"`{name}`" for name in names)
            fault = BadExpression(message, "work one of them out from the fields")
            values[names[0]].fail(fault, self.first)
            del reads[names[0]]

    def _tried(self, work: Callable[..., Any], rule: Rule, scope: Scope, *more: object) -> Any:
        started = perf_counter()  # the processor's clock takes longer to read than most rules run
        try:
            return work(rule, scope, *more)
        except Unread:
            return _FAILED
        except Fault as fault:
            rule.fail(fault, scope.record)
            self.sandbox.start()  # the next rule is not to blame for this one's time
            return _FAILED
        finally:
            rule.seconds += perf_counter() - started

    def _give_up(self, record: Record[Entry]) -> None:
        slowest = max(self.rules, key=lambda each: each.seconds)
        if not slowest.has_failed:
            message = "the set's expressions have used up their time, and this one took the most"
            slowest.fail(BadExpression(message, "look for a long range or list"), record)
        for each in self.rules:
            each.expression = None


def _place_on_tokens(card_set: CardSet) -> None:
    if has_errors(card_set.diagnostics):
        return
    for section in card_set.game.sections:
        records = [each for each in card_set.records if each.section is section]
        if (kind := section.kind) and kind.is_token:
            added = _added(section, records)
            card_set.on_tokens[kind.name] = kind.with_room((*kind.fields, *added))


def _added(section: Section[Any], records: Sequence[Record[Any]]) -> Iterator[KindField]:
    for addition in section.additions if records else ():
        yield from addition.fields
        for value in addition.values:
            results = [each.derived.get(value.name) for each in records if each.entry.show_derived]
            if value.shown and (types := set(map(type, results)) - {type(None)}):
                yield _as_field(value, types)


def _as_field(value: OwnValue, types: set[type]) -> KindField:
    """All the entries decide its type, so that it has the same place on each."""
    type_ = FLAG if bool in types else NUMBER if types <= {int, float} else LINE
    return KindField(value.name, "", value.label, type_, many=list in types, shown=True)
