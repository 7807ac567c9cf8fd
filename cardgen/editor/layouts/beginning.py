"""Makes a layout, and gives it to a side of a section."""

from itertools import count
from typing import Any

from cardgen.checking.defaults import DEFAULTS
from cardgen.editor.changes.plan import Plan
from cardgen.editor.layouts.copying import bundled_base
from cardgen.editor.layouts.requests import KEY_OF_SIDE, BeginRequest, SideRequest, UseRequest
from cardgen.editor.saving.layout_changes import layout_as_written, layout_changes
from cardgen.editor.sets.editables import Editable, FormAddress, editable_at, spelled
from cardgen.editor.sets.form_values import Values
from cardgen.editor.sets.layout_users import layouts_used, takes_layout
from cardgen.editor.sets.layout_values import foreign_layouts, own_layouts
from cardgen.editor.sets.opened import OpenSet
from cardgen.model.diagnostics import CardgenError, has_errors, quote
from cardgen.model.laid_pieces import NO_LAYOUT, chosen_layouts
from cardgen.model.layouts import LAYOUTS
from cardgen.model.sets import Record, Section
from cardgen.model.written.values import fold
from cardgen.rewriting.changes import Change, Put


def entry_of(opened: OpenSet, request: SideRequest) -> Editable | None:
    return editable_at(opened, FormAddress(part="entry", name=request.section, index=request.index))


def record_of(opened: OpenSet, request: SideRequest) -> Record[Any] | None:
    entry, records = entry_of(opened, request), opened.card_set.records if opened.card_set else ()
    own = (each for each in records if each.section.name == request.section)
    return next(
        (each for each in own if entry and each.written.position == entry.written.position), None
    )


def layout_name(opened: OpenSet, section: Section[Any], request: SideRequest) -> str | None:
    """The layout of this side, as the set's `layouts` spells it."""
    if not takes_layout(section, key := KEY_OF_SIDE[request.side]):
        return None
    defaults = editable_at(opened, FormAddress(part="defaults", name=section.name))
    record = record_of(opened, request)
    default = defaults.shape[0].get(key) if defaults else None
    text = getattr(record.entry, key, None) if record else default
    chosen = chosen_layouts(text if isinstance(text, str) else None)
    name = chosen.get("") or chosen.get("card") or next(iter(chosen.values()), "")
    known = (*own_layouts(opened), *(key for key, _ in foreign_layouts(opened)))
    return next((each for each in known if fold(each) == fold(name)), None)


def copies_own(opened: OpenSet, section: Section[Any], request: BeginRequest) -> bool:
    """Whether the start is the layout that the side has now, and the designer cannot open."""
    name = layout_name(opened, section, request)
    return bool(name and fold(request.start or "") == fold(name) and name not in designable(opened))


def designable(opened: OpenSet) -> list[str]:
    """The set's own layouts. One that is sound and rests on a bundled one is written out first."""
    is_sound = not has_errors(opened.faults)
    return [name for name in own_layouts(opened) if not (is_sound and bundled_base(opened, name))]


def begin(
    plan: Plan, opened: OpenSet, section: Section[Any], request: BeginRequest, values: Values
) -> str:
    """A copy of the side's layout keeps its name, unless that would change another section."""
    assert opened.card_set
    key, is_copy = KEY_OF_SIDE[request.side], copies_own(opened, section, request)
    for word in (LAYOUTS, DEFAULTS):
        if opened.section(word):
            raise CardgenError(f"a kind of yours is called {quote(word)}; rename it to use layouts")
    if not takes_layout(section, key):
        raise CardgenError(f"a field of yours is called {quote(key)}; rename it to use layouts")
    others = (each for each in opened.card_set.game.sections if each is not section)
    if is_copy and not any(
        fold(request.start or "") in layouts_used(opened, each) for each in others
    ):
        layout = editable_at(opened, FormAddress(part="layout", name=request.start or ""))
        assert layout
        plan.must(opened, list(layout_changes(layout, values)))
        return layout.at.name
    name = _free_name(opened, section.name + " back" * (request.side == "back"))
    changes: list[Change] = [Put(spelled(opened.top, LAYOUTS, name)[0], layout_as_written(values))]
    entry = entry_of(opened, request)
    if entry and key in entry.values:  # a default would not reach this entry
        plan.fill(opened, entry, {key: name})
    else:
        changes.append(Put(spelled(opened.top, DEFAULTS, section.name, key)[0], name))
    plan.must(opened, changes)
    return name


def use(plan: Plan, opened: OpenSet, section: Section[Any], request: UseRequest) -> None:
    """Gives the side another of the set's layouts, or none. Every layout stays in the file."""
    key, entry = KEY_OF_SIDE[request.side], entry_of(opened, request)
    if not takes_layout(section, key):
        raise CardgenError(f"a field of yours is called {quote(key)}; rename it to use layouts")
    if request.name and request.name not in own_layouts(opened):
        raise CardgenError(f"there is no layout {quote(request.name)}")
    defaults = editable_at(opened, FormAddress(part="defaults", name=section.name))
    # A layout that the entry names, or takes from the one it is based on, outranks the default.
    is_default = defaults and (key in defaults.values or not layout_name(opened, section, request))
    if entry and (key in entry.values or not is_default):
        plan.fill(opened, entry, {key: request.name or NO_LAYOUT})
    elif defaults:
        plan.fill(opened, defaults, {key: request.name})


def _free_name(opened: OpenSet, wanted: str) -> str:
    """A name that another layout has would hide that one from its users."""
    taken = {*map(fold, own_layouts(opened)), *(fold(key) for key, _ in foreign_layouts(opened))}
    names = (wanted if number == 1 else f"{wanted} {number}" for number in count(1))
    return next(name for name in names if fold(name) not in taken)
