"""Tells each unknown key of a section once, however many entries have it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from cardgen.model.diagnostics import Diagnostic, quote, warning
from cardgen.model.entries import Model
from cardgen.model.positions import Position


@dataclass
class _Key:
    first: Diagnostic
    is_slip: bool = False
    entries: set[Position] = field(default_factory=set)


class UnknownKeys:
    def __init__(self) -> None:
        self.entry = Position("")  # the one being read
        self._keys: dict[tuple[type[Model], str], _Key] = {}

    def __len__(self) -> int:
        return len(self._keys)

    def add(self, model: type[Model], key: str, fault: Diagnostic, is_slip: bool) -> None:
        known = self._keys.setdefault((model, key), _Key(fault))
        if is_slip and not known.is_slip:
            known.first, known.is_slip = fault, True
        known.entries.add(self.entry)

    def faults(self, set_file: str) -> Iterator[Diagnostic]:
        """A key that is no slip is a collection's own, if it recurs or stands in a JSON list."""
        for (_, key), known in self._keys.items():
            first, count = known.first, len(known.entries)
            where = f"; {count:,} entries have it" if count > 1 else ""
            if known.is_slip or (count == 1 and first.file == set_file):
                yield replace(first, message=first.message + where)
            else:
                message = f"the key {quote(key)} is no field, so it is not used{where}"
                finding = warning("unused-key", message, hint=first.hint)
                yield finding.at(Position(first.file, first.line, first.column))
