"""Which layouts a section's entries are drawn with."""

from typing import Any

from cardgen.editor.sets.editables import FormAddress, editable_at
from cardgen.editor.sets.opened import OpenSet
from cardgen.model.laid_pieces import SIDES, chosen_layouts
from cardgen.model.sets import Section
from cardgen.model.structure import is_declared, slots
from cardgen.model.written.values import fold, texts_in


def takes_layout(section: Section[Any], key: str) -> bool:
    """False where a field of the set's own has that name."""
    slot = slots(section.model).get(key)
    return bool(slot and not is_declared(slot))


def layouts_used(opened: OpenSet, section: Section[Any]) -> set[str]:
    """Their folded names, with those that they come `from`."""
    defaults = editable_at(opened, FormAddress(part="defaults", name=section.name))
    records = opened.card_set.records if opened.card_set else ()
    givers = [each.written for each in records if each.section.name == section.name]
    givers += [defaults.shape[0]] if defaults else []
    keys = [key for key in SIDES if takes_layout(section, key)]
    given = (each[key] for each in givers for key in keys if key in each)
    texts = {str(text) for value in given for _, text in texts_in(value)}
    waiting = {name for text in texts for name in chosen_layouts(text).values()}
    used: set[str] = set()
    while waiting:
        if fold(name := waiting.pop()) not in used:
            used.add(fold(name))
            layout = editable_at(opened, FormAddress(part="layout", name=name))
            if layout and isinstance(base := layout.values.get("from"), str):
                waiting.add(base)
    return used
