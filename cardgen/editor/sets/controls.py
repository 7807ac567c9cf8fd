"""Chooses the control that a form shows for each field of a model.

A new control takes two steps: return its `type` from `_control` here, and add the component that
draws it to `CONTROLS` in page/form/fields.js.
"""

import re
from collections.abc import Iterable
from typing import Any

from cardgen.assets.folders import BUNDLED
from cardgen.assets.fonts import FAMILIES
from cardgen.checking.header import Header
from cardgen.checking.kinds.declarations import TYPE
from cardgen.checking.layouts.reading import bundled_layouts
from cardgen.checking.used_sets import bundled_sets
from cardgen.editor.sets.form_models import FROM, KEY, VALUE, form_slots, is_flag, keyed
from cardgen.editor.sets.form_words import TYPE_LABELS, words_for
from cardgen.editor.sets.painted import is_painted
from cardgen.games.heroclix.characters.dial_cells import DialCell
from cardgen.games.heroclix.rules.powers import COLOR_OF, ROW_OF
from cardgen.loading.languages import languages
from cardgen.model.dial_grid import INKS
from cardgen.model.entries import Entry, Model
from cardgen.model.fields import ValueType, read_color
from cardgen.model.laid_pieces import NO_LAYOUT, SIDES
from cardgen.model.looks import readable_on
from cardgen.model.references import ANY_KIND, sections_among
from cardgen.model.sets import CardSet
from cardgen.model.structure import Slot, is_declared, slots
from cardgen.model.written.values import Text, fold, texts_in

Json = dict[str, Any]
_MOST_SUGGESTIONS = 2000
_NEVER_ALIKE = ("name", "id", "title", "real_name", "identity")
_ADVANCED = ("template", "back_template", "encoding", "as_typed")
_ON_PIECE = ("focus", "zoom", "target_point")  # these are dragged on the piece itself
_IN_SIGHT = ("slot", "choices")  # a group never folds these away
# No item of these lists holds a comma, so one that is typed starts the next item.
_WORD_LISTS = (
    "choices", "keywords", "team_abilities", "improved_movement", "improved_targeting", "grants",
)  # fmt: skip


def form(model: type[Model], card_set: CardSet, section: str = "") -> list[Json]:
    """Describes each field to the page. `section` is the one that the form is about, if any."""
    # A kind may have the name of a setting, and then the key at the top is the kind's.
    taken = [each.name for each in card_set.game.sections] if issubclass(model, Header) else []
    shown = (slot for name, slot in form_slots(model).items() if name not in taken)
    return [_field(slot, model, card_set, section) for slot in shown]


def _field(slot: Slot, model: type[Model], card_set: CardSet, section: str) -> Json:
    info = model.model_fields.get(slot.attribute)
    default = info.default if info else None
    words = words_for(slot, model)
    field: Json = {
        "name": slot.name,
        "label": words.label or None,
        "about": words.about,
        "advanced": slot.name in _ADVANCED and not is_declared(slot),
        "on_piece": (slot.name in _ON_PIECE and not is_declared(slot))
        or is_painted(model, slot.name),
        "in_sight": slot.name in _IN_SIGHT,
        "required": slot.required,
        "many": slot.many,
        "common": issubclass(model, Entry) and slot.attribute in (*Entry.model_fields, FROM),
        "default": _as_text(default) if isinstance(default, str | int | float) else None,
    }
    if slot.name in keyed(model):
        key = {"name": KEY, "label": "name", "type": "line", "required": True}
        key |= {} if isinstance(slot.holds, ValueType) else {"type": "declared"}
        if isinstance(slot.holds, ValueType):
            rest = [{"name": VALUE, **_control(slot, slot.holds, model), "required": True}]
            rest[0] |= {"label": "What it does"} if slot.holds.is_prose else {}
        else:
            rest = form(slot.holds, card_set, section)
        return field | {"type": "group", "fields": [key, *rest], "keyed": True}
    if not isinstance(slot.holds, ValueType):
        return field | {"type": "group", "fields": form(slot.holds, card_set, section)}
    field |= _control(slot, slot.holds, model)
    if slot.name in SIDES and issubclass(model, Entry) and not is_declared(slot):
        known = (*(each.name for each in card_set.layouts.values()), *bundled_layouts(), NO_LAYOUT)
        return field | {"type": "choice", "options": list(dict.fromkeys(map(str, known)))}
    if field["type"] == "formula":
        field["names"] = _formula_names(card_set, section)
    if field["type"] == "line":
        names = dict.fromkeys(_suggestions(slot, model, card_set, section))
        field["suggestions"] = list(names)[:_MOST_SUGGESTIONS]
        field["splits"] = slot.name in _WORD_LISTS
        targets = _targets(slot, card_set, section)
        takes_kinds = isinstance(slot.holds, ValueType) and ANY_KIND in slot.holds.refers_to
        offered = [each.name for each in card_set.game.sections if takes_kinds or not each.kind]
        field["refers_to"] = [name for name in targets if name in offered and slot.description]
    return field


def _as_text(value: str | float) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _control(slot: Slot, value_type: ValueType, model: type[Model]) -> Json:
    schema = value_type.json_schema
    if value_type.write is DialCell.written:
        return {"type": "clicks", "powers": _powers_of(slot.name)}
    if value_type.is_prose and is_painted(model, slot.name):
        return {"type": "block"}
    if value_type is TYPE:
        return {"type": "choice", "options": value_type.choices, "labels": TYPE_LABELS}
    if value_type.expects == "an expression":
        return {"type": "formula"}
    if value_type.choices:
        # A list of dice may hold one several times, and a list of pieces may not.
        return {
            "type": "ticks" if slot.name == "pieces" else "choice",
            "options": value_type.choices,
        }
    if is_flag(value_type):
        return {"type": "flag"}
    if value_type.expects == "a point":
        return {"type": "point"}
    if value_type.read is read_color:
        return {"type": "color"}
    is_listed = issubclass(model, Entry) and slot.name in model.picture_fields()
    if is_listed or (value_type.expects.endswith("path") and "picture" in slot.description.lower()):
        return {"type": "picture"}
    if re.match("a (whole )?number", value_type.expects):
        bounds = {"least": schema.get("minimum"), "most": schema.get("maximum")}
        return {"type": "number", "takes": value_type.expects, **bounds}
    return {"type": "prose" if value_type.is_prose else "line", "takes": value_type.expects}


def _suggestions(slot: Slot, model: type[Model], card_set: CardSet, section: str) -> Iterable[str]:
    """The entries that a field may refer to, or else what the set's other entries have there."""
    assert isinstance(slot.holds, ValueType)
    if slot.name == "language":
        return languages()
    if "bundled family" in slot.description:
        return FAMILIES
    if slot.name == "use":
        return (BUNDLED + each for each in bundled_sets() if each.startswith(card_set.game.name))
    if isinstance(examples := slot.holds.json_schema.get("examples"), list):
        return examples
    records = [record for each in (card_set, *card_set.used) for record in each.records]
    if targets := _targets(slot, card_set, section):
        return (str(record.name) for record in records if record.section.name in targets)
    if slot.name in _NEVER_ALIKE or not issubclass(model, Entry):
        return ()
    alike = (each.written.get(slot.name) for each in records if each.section.name == section)
    texts: Iterable[Text] = (text for value in alike if value for _, text in texts_in(value))
    return sorted(map(str, texts))


def _targets(slot: Slot, card_set: CardSet, section: str) -> list[str]:
    """The sections that a field refers to, by its type or else by its name."""
    if slot.name == FROM:
        return [section]
    if isinstance(slot.holds, ValueType) and slot.holds.refers_to:
        return sections_among(slot.holds.refers_to, card_set.game)
    names = (each.name for each in card_set.game.sections)
    return [name for name in names if name in (slot.name, f"{slot.name}s")]


def _formula_names(card_set: CardSet, section: str) -> list[str]:
    """The names that the game gives a formula. The page adds those that the form declares."""
    found = next(
        (each for each in card_set.game.sections if fold(each.name) == fold(section)), None
    )
    if found is None or found.kind:
        return []
    records = [each for each in card_set.records if each.section.name == found.name]
    own = {value.name for each in found.additions for value in each.values}
    fields = (
        slot.name
        for slot in slots(found.model).values()
        if not (is_declared(slot) or slot.attribute in Entry.model_fields)
    )
    stats = (name for each in records[:1] for name in (*each.derived, *each.entry.in_expressions()))
    return [name for name in dict.fromkeys((*fields, *stats)) if name not in own]


def _powers_of(row: str) -> list[dict[str, str]]:
    fills = {power: INKS[color] for power, color in COLOR_OF.items() if ROW_OF[power] == row}
    return [{"name": name, "fill": fill, "ink": readable_on(fill)} for name, fill in fills.items()]
