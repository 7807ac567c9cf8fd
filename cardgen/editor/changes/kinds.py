"""Renames and deletes a kind that a set declares."""

from collections.abc import Iterator

from cardgen.checking.defaults import DEFAULTS
from cardgen.checking.header import reserved_keys
from cardgen.checking.kinds.names import section_name
from cardgen.checking.own_rules.declarations import EXTEND
from cardgen.editor.changes.neighbours import Neighbours, form_name, title
from cardgen.editor.changes.plan import Plan
from cardgen.editor.changes.table_settings import settings_put
from cardgen.editor.sets.editables import entries, kinds, spelled
from cardgen.editor.sets.opened import OpenSet
from cardgen.model.diagnostics import CardgenError, Fault, quote
from cardgen.model.kinds import CUSTOM
from cardgen.model.written.values import Fields, fold
from cardgen.rewriting.changes import Change, Place, Put, Remove, Rename


def section_called(opened: OpenSet, key: str) -> str:
    """The name of the section that a key means: `Dark Spells` is `dark_spells`."""
    sections = opened.card_set.game.sections if opened.card_set else ()
    return next((each.name for each in sections if fold(each.name) == fold(key)), key)


def sharing(around: Neighbours, name: str) -> tuple[list[OpenSet], list[str]]:
    """The open set and those that get this section from it, and the files that cannot be read."""
    users, broken = around.users()
    own = around.home.section(name)
    alike = (
        each
        for each in users
        if own and (other := each.section(name)) and bool(other.kind) == bool(own.kind)
    )
    return [around.home, *alike], broken


class DeclaredKind:
    def __init__(self, around: Neighbours, name: str) -> None:
        self.around, home = around, around.home
        if not home.card_set or name not in kinds(home):
            raise CardgenError(f"the kind {quote(name)} is no longer there")
        self.place, self.section = spelled(home.top, CUSTOM, name)[0], section_called(home, name)
        self.sets, self.broken = sharing(around, self.section)

    def entries(self) -> list[str]:
        return list(map(form_name, entries(self.around.home, self.section)))

    def users(self) -> list[str]:
        return [f"The set {title(each)}" for each in self.sets[1:] if any(self._places(each))]

    def delete(self, plan: Plan) -> None:
        """Its entries in this set go with it. A spreadsheet's file stays."""
        home, places = self.around.home, []
        for place in (*self._places(home), self.place):
            parent = spelled(home.top, str(place[0]))[1]
            is_last = len(place) > 1 and isinstance(parent, Fields) and len(parent) == 1
            places.append(place[:1] if is_last else place)
        changes: list[Change] = list(map(Remove, places))
        if (self.place[:1] in places) and spelled(home.top, "game")[1] is None:
            changes.insert(0, Put(("game",), CUSTOM))  # with no kind, a set must name its game
        plan.must(home, changes)

    def rename(self, plan: Plan, to: str) -> None:
        self._check(to)
        for opened in self.sets:
            changes: list[Change] = [Rename(place, to) for place in self._places(opened)]
            if sheet := self._sheet_named_for_it(opened):
                changes.insert(0, settings_put(opened, self.section, {"sheet": sheet}))
            if opened is self.around.home:
                plan.must(opened, [*changes, Rename(self.place, to)])
            else:
                plan.may(opened, [(f"The set {title(opened)}", each) for each in changes])
        for file in self.broken:
            plan.leave(file, "it cannot be read, so any use of the old name stays")

    def _check(self, to: str) -> None:
        for opened in self.sets:
            assert opened.card_set
            game = opened.card_set.game
            names = (*reserved_keys(game), *opened.top, *kinds(opened))
            names += tuple(each.name for each in game.sections)
            try:
                section_name(to, [each for each in names if fold(each) != fold(self.section)])
            except Fault as fault:
                taken = f"{title(opened)} has {quote(to)} already; choose another name"
                unfit = "a name is a letter, and then letters, digits and spaces"
                raise CardgenError(taken if fault.finding.code == "name-taken" else unfit) from None

    def _places(self, opened: OpenSet) -> Iterator[Place]:
        parents = [(key,) for key in (DEFAULTS, EXTEND) if not opened.section(key)]
        for parent in ((), *parents):
            place, value = spelled(opened.top, *parent, self.section)
            if value is not None:
                yield place

    def _sheet_named_for_it(self, opened: OpenSet) -> str | None:
        """A worksheet that was chosen by the kind's name must now be asked for."""
        if not (table := opened.table(self.section)) or table.sheets:
            return None
        sheets = (each.table.file.sheet for each in opened.listed[self.section].columns)
        return next((each for each in sheets if each and fold(each) == fold(self.section)), None)
