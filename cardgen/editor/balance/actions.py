"""Answers the page's question about a saved figure. It runs beside the rendering thread."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any

from cardgen.editor.balance.search import Remedy, Search, is_fair
from cardgen.editor.balance.trials import set_after
from cardgen.editor.requests import SetRequest
from cardgen.editor.saving.edits import Edit
from cardgen.editor.sets.controls import Json
from cardgen.editor.sets.editables import Editable, editable_at
from cardgen.editor.sets.form_values import Plain, Values, form_values
from cardgen.editor.sets.opened import OpenSet
from cardgen.editor.thread import EditorThread
from cardgen.model.diagnostics import CardgenError, has_errors
from cardgen.model.fields import ValueType
from cardgen.model.sets import CardSet, Record
from cardgen.model.structure import Slot, slots
from cardgen.pipeline.balance import prices_of
from cardgen.rewriting.changes import ReadOnly

_MOST_SHOWN, _MOST_TRIED = 3, 6  # of the changes to the figure. Each try reads the set again


class Adviser:
    def __init__(self, thread: EditorThread) -> None:
        self._thread = thread

    def remedies(self, request: SetRequest) -> Json:
        opened = self._thread.ask_first(lambda: self._thread.actions.opened(request.set)).result()
        editable = editable_at(opened, request.at)
        return {"version": opened.version} | remedies_for(opened, editable)


def remedies_for(opened: OpenSet, editable: Editable | None) -> Json:
    card_set = opened.card_set
    if not card_set or has_errors(opened.faults):
        return {"remedies": [], "note": "Mend the set’s errors to see what would make it fair."}
    start = editable and editable.written.position
    record = next((each for each in card_set.records if each.written.position == start), None)
    if not (editable and record and record.section.small_changes):
        return {"remedies": [], "note": ""}
    search = Search(record, card_set, opened.is_current)
    if not search.start.prices or is_fair(search.start.prices):
        return {"remedies": [], "note": ""}
    offers = _Offers(opened, editable, card_set, record)
    points = list(offers.checked(search.new_points(), may_repeat=True))
    figures = list(islice(offers.checked(search.new_figures()), _MOST_SHOWN))
    is_too_far = not figures and all(each.verdict for each in search.start.prices)
    note = "No one or two small changes to the figure were found to be enough."
    return {"remedies": points + figures, "note": note if is_too_far else ""}


class _Offers:
    def __init__(
        self, opened: OpenSet, editable: Editable, card_set: CardSet, record: Record[Any]
    ) -> None:
        self._opened, self._editable = opened, editable
        self._card_set, self._record = card_set, record

    def checked(self, remedies: Iterable[Remedy], may_repeat: bool = False) -> Iterator[Json]:
        """Each is written to a copy of the file, read back and priced. They differ in topic."""
        taken: set[str] = set()
        fresh = (each for each in remedies if may_repeat or taken.isdisjoint(each.topics))
        for remedy in islice(fresh, _MOST_TRIED):
            if not self._opened.is_current():  # the page will ask again
                return
            if offer := self._offer(remedy):
                taken |= remedy.topics
                yield offer

    def _offer(self, remedy: Remedy) -> Json | None:
        changed, edit, after = self._values(remedy), Edit(self._opened, self._editable.at), None
        with suppress(ReadOnly, CardgenError):
            edit.change(self._editable, changed)
            after = set_after(edit)
        if not after or len(after.records) != len(self._card_set.records):
            return None
        read_back = after.records[self._card_set.records.index(self._record)]
        record = replace(self._record, entry=read_back.entry)  # a scale knows it by its place
        if not is_fair(prices := prices_of(record, self._card_set)):
            return None
        words = ", and ".join(each.words for each in remedy.changes)
        return {
            "label": words[0].upper() + words[1:],
            "changed": changed,
            "aside": remedy.why or f"estimate {' / '.join(str(each.estimate) for each in prices)}",
        }

    def _values(self, remedy: Remedy) -> Values:
        """Gives the fields as a form holds them. An item that stays keeps its spelling."""
        model, entry = self._record.section.model, self._record.entry
        given = form_values(self._record.written, model) | self._editable.values
        return {
            name: _texts(new, getattr(entry, name), given.get(name), slots(model)[name])
            for name, new in remedy.fields.items()
        }


def _texts(new: object, old: object, written: Plain, slot: Slot) -> Plain:
    write = (slot.holds.write if isinstance(slot.holds, ValueType) else None) or str
    if not (isinstance(new, list) and isinstance(old, list)):
        return str(write(new))
    spelling = dict(zip(old, written if isinstance(written, list) else (), strict=False))
    return [spelling.get(each) or str(write(each)) for each in new]
