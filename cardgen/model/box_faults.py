"""Gathers the faults of a layout's boxes, so that a thousand entries make no flood."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import PurePath
from typing import Any

from cardgen.model.diagnostics import Diagnostic, Finding, quote
from cardgen.model.layouts import KnownBox, KnownLayout
from cardgen.model.positions import Position
from cardgen.model.sets import Record

_MOST_TOLD = 5  # different faults of one code, on one line
_MOST_NAMED = 3


@dataclass
class _Told:
    finding: Finding
    records: dict[Record[Any], None] = field(default_factory=dict)


def _height_asked(finding: Finding) -> int:
    asked = re.search(r"(\d+) mm high", str(finding.hint))
    return int(asked[1]) if asked else 0


class BoxFaults:
    def __init__(self) -> None:
        self._places: dict[tuple[Position, str, bool], dict[str, _Told]] = {}

    def add(self, finding: Finding, box: KnownBox, record: Record[Any], key: str = "") -> None:
        """`key` is the setting at fault. A bundled box is no place to look, so its entry is."""
        at = box.settings.get(key) or box
        place = at.position, finding.code, at.origin.bundled
        told = self._places.setdefault(place, {})
        if finding.message not in told and len(told) >= _MOST_TOLD:
            finding = replace(finding, message="this box has more faults of that kind", hint=None)
        same = told.setdefault(finding.message, _Told(finding))
        same.finding = max(same.finding, finding, key=_height_asked)  # one that suits them all
        same.records[record] = None

    def take(
        self, findings: Iterable[Finding], layout: KnownLayout, record: Record[Any]
    ) -> tuple[Finding, ...]:
        """Keeps the findings of rendering that name a box, and gives back the rest."""
        rest = []
        for finding in findings:
            match finding.field:
                case ("boxes", int(index), *_):
                    self.add(finding, layout.boxes[index], record)
                case _:
                    rest.append(finding)
        return tuple(rest)

    def diagnostics(self) -> Iterator[Diagnostic]:
        for (position, _, bundled), told in self._places.items():
            for each in told.values():
                first, *others = each.records
                place = first.written.position
                whose = quote(first.name)
                if not bundled:
                    where = "line " if place.file == position.file else f"{place.file}:"
                    whose += f" ({where}{place.line})"
                named = [quote(other.name) for other in others[: _MOST_NAMED - 1]]
                whose = ", ".join([whose, *named])
                if more := len(others) - len(named):
                    whose += f" and {more:,} more"
                if bundled:
                    whose += f", in the bundled layout {quote(PurePath(position.file).stem)}"
                finding = replace(each.finding, message=f"{each.finding.message}, for {whose}")
                yield finding.at(place if bundled else position)
