"""Places the boxes of each entry's layouts, and reports each fault once."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from cardgen.checking.layouts.checks import PieceChecks, symbol_slips
from cardgen.checking.layouts.files import BoxFiles
from cardgen.checking.layouts.placing import Placer
from cardgen.checking.layouts.values import Clock, Reckoner
from cardgen.checking.own_rules.variables import Scope
from cardgen.model import limits
from cardgen.model.box_faults import BoxFaults
from cardgen.model.diagnostics import Diagnostic, Fault, error
from cardgen.model.entries import Unread
from cardgen.model.layouts import KnownLayout, PlacedBox, Varying
from cardgen.model.sets import CardSet, Record


def place_boxes(card_set: CardSet, keys: Mapping[Record[Any], Sequence[str]]) -> None:
    """`keys` are the layouts of each record."""
    run = _Run(card_set)
    try:
        for section in card_set.game.sections:
            if records := [each for each in keys if each.section.name == section.name]:
                run.over(records, keys)
    except Fault as fault:
        card_set.diagnostics.append(fault.at(card_set.position))
    card_set.diagnostics += run.faults.diagnostics()


def unreadable(card_set: CardSet, layouts: Sequence[KnownLayout]) -> Iterator[Diagnostic]:
    """Finds what no section could read. Names are left alone, as they depend on the section."""
    reckoner = Reckoner(card_set, card_set.records[:1], Clock())
    reckoner.forget_names()
    settings = {
        (key, each.position): each
        for layout in layouts
        for box in layout.boxes
        for key, each in box.settings.items()
        if not each.origin.bundled
    }
    for (key, position), setting in settings.items():
        try:
            if key in ("when", "repeat"):
                reckoner.expression(setting.value, position, lenient=True)
            for value in setting.value if key == "at" else [setting.value]:
                if isinstance(value, Varying):
                    reckoner.filling(value, position, lenient=True, as_markup=False)
        except Fault as fault:
            yield replace(fault.finding, message=f"`{key}`: {fault}", upgrade=None).at(position)


class _Run:
    def __init__(self, card_set: CardSet) -> None:
        self.card_set, self.faults = card_set, BoxFaults()
        self.clock, self.files = Clock(), BoxFiles(card_set)
        self.count = 0

    def over(self, records: list[Record[Any]], keys: Mapping[Record[Any], Sequence[str]]) -> None:
        # The editor places one entry, whose neighbours may have stats that it lacks.
        section = records[0].section
        others = (each for each in self.card_set.records if each.section is section)
        reckoner = Reckoner(self.card_set, [records[0], *others], self.clock)
        checks = PieceChecks(self.card_set, self.faults)
        placers: dict[str, list[Placer]] = {}
        for record in records:
            scope = reckoner.scope(record)
            for key in dict.fromkeys(keys[record]):
                if key not in placers:
                    placers[key] = list(self._compiled(key, reckoner, scope, checks))
                record.placed[key] = self._placed(placers[key], scope)
            checks.check(record)

    def _compiled(
        self, key: str, reckoner: Reckoner, scope: Scope, checks: PieceChecks
    ) -> Iterator[Placer]:
        prints = checks.prints[key] = {}
        for index, box in enumerate(self.card_set.layouts[key].boxes):
            if box.kind:
                placer = Placer(index, box, reckoner, self.files)
                self.card_set.diagnostics += symbol_slips(box, self.card_set)
                try:
                    with suppress(Unread):
                        placer.compile(scope)
                        for name in placer.prints:
                            prints.setdefault(name, []).append(box.settings["text"].value)
                        yield placer
                except Fault as fault:
                    self._fail(fault, placer, scope)
                    checks.has_failed = True

    def _placed(self, placers: list[Placer], scope: Scope) -> tuple[PlacedBox, ...]:
        boxes: list[PlacedBox] = []
        for placer in placers:
            if placer.fixed is not None:
                boxes += placer.fixed
            else:
                try:
                    boxes += (placed := list(placer.place(scope)))
                    self.count += len(placed)
                except Unread:
                    continue
                except Fault as fault:
                    self._fail(fault, placer, scope)
            if len(boxes) > limits.PLACED_BOXES:
                message = f"with its repeats, this face is past the limit of {limits.PLACED_BOXES}"
                finding = error("list-too-long", f"{message} boxes", hint="repeat fewer")
                self.faults.add(finding, placer.box, scope.record)
                boxes.clear()
                break
        if self.count > limits.BOXES_IN_SET:
            message = f"this set's layouts are past the limit of {limits.BOXES_IN_SET:,} boxes"
            raise Fault("too-many-values", message, "split the entries into several sets")
        return tuple(boxes)

    def _fail(self, fault: Fault, placer: Placer, scope: Scope) -> None:
        finding = replace(fault.finding, message=f"`{placer.key}`: {fault}", upgrade=None)
        self.faults.add(finding, placer.box, scope.record, placer.key)
