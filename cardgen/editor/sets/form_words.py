"""What a form calls a field, where the reference's words are those of a file."""

from collections.abc import Mapping
from typing import NamedTuple

from cardgen.checking.kinds.declarations import LISTS, FieldDeclaration, KindDeclaration
from cardgen.checking.own_rules.declarations import (
    CheckDeclaration,
    ExtensionDeclaration,
    ValueDeclaration,
)
from cardgen.editor.sets.form_models import FROM
from cardgen.model.entries import Entry, Model
from cardgen.model.kinds import CHOICE, FLAG, LINE, NUMBER, PICTURE, TEXT, WHOLE
from cardgen.model.structure import Slot, is_declared


class Words(NamedTuple):
    label: str = ""
    about: str = ""


_TEMPLATE = "A design of your own: the name of a file in the folder “templates” beside the set."
_RULES = {
    "derived": Words("Formulas", "Numbers that are worked out from an entry’s fields."),
    "template": Words(about=_TEMPLATE),
}
_BY_MODEL: Mapping[type[Model], Mapping[str, Words]] = {
    Entry: {
        FROM: Words("Based on"),
        "id": Words("ID", "A short name that tells apart two entries with the same name."),
        "pieces": Words(about="What to print for it, and how many of each."),
        "art": Words(about="A photo or a drawing, or one or two pictures from the stock art."),
        "focus": Words(about="The middle of the crop, across and down. Or drag the picture."),
        "zoom": Words(about="How far to close in on the picture: 2 shows half its width."),
        "layout": Words(about="The design of its front. Make one in the Design view."),
        "back_layout": Words(about="The design of its back."),
        "show_derived": Words(about="Untick it to leave off what the rules work out."),
    },
    KindDeclaration: _RULES
    | {
        "shuffled": Words(about="Untick it for reference cards, whose text may run on behind."),
        "back_template": Words(about="A design of your own for the back, from the same folder."),
    },
    ExtensionDeclaration: _RULES,
    FieldDeclaration: {
        "type": Words(
            about="What goes in the field. A line is a few words, such as a faction. "
            "A text is sentences of rules, with bold, italics and symbols."
        ),
        "choices": Words(about="The words to choose from. A comma or Enter starts the next."),
        "show": Words(about="Untick it to keep the field off the piece, as a note of your own."),
        "footer": Words(about="Tick it to print the field at the foot of a card."),
    },
    ValueDeclaration: {
        "value": Words("Formula"),
        "show": Words(about="Untick it to keep the result off the piece."),
    },
    CheckDeclaration: {"require": Words("Must be true")},
}
# These are for a field of any model, by its name.
_BY_NAME = {
    "hp": Words("HP"),
    "use": Words("Uses the sets", "Other sets whose entries this one may name, such as items."),
    "against": Words(
        "Price against",
        "The file or folder of figures whose points you trust. It may be this set's own file.",
    ),
    "capitals": Words(about="Untick it to print names and labels as you type them."),
    "symbols": Words(about="Small pictures of your own, which Insert a symbol puts in a text."),
    "glossary": Words(about="Powers that you write once. Any card may then give just the name."),
    "generals": Words(about="The colour of each general’s band. Any other general gets its own."),
}
_TYPES = {
    LINE: "Line (a few words)",
    TEXT: "Text (sentences of rules)",
    WHOLE: "Whole number",
    NUMBER: "Number (such as 1.5)",
    FLAG: "Yes or no",
    CHOICE: "Choice (one of your words)",
    PICTURE: "Picture",
}
TYPE_LABELS = _TYPES | {name: "List of yes or no" for name, one in LISTS.items() if one == FLAG}


def words_for(slot: Slot, model: type[Model]) -> Words:
    own = (each.get(slot.name) for base, each in _BY_MODEL.items() if issubclass(model, base))
    found = next(filter(None, own), _BY_NAME.get(slot.name, Words()))
    if is_declared(slot):
        return Words(found.label if slot.name == "hp" else "")
    return Words(found.label, found.about or slot.description)
