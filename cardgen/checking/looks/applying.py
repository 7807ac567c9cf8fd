"""A set's own colours, fonts, card size and templates."""

import os
from dataclasses import replace
from pathlib import Path

from cardgen.assets.fonts import FontFile
from cardgen.checking.art import find_art
from cardgen.checking.looks.fields import LookFields
from cardgen.checking.looks.finished import as_frame
from cardgen.checking.looks.fonts import bundled_family, own_family
from cardgen.model.diagnostics import error, reporting, warning
from cardgen.model.looks import OWN_TEMPLATES, Colors
from cardgen.model.sets import CardSet
from cardgen.model.written.values import Fields, Text, Value, fold


def apply_look(card_set: CardSet, look: LookFields | None, written: Value | None) -> None:
    _find_templates(card_set)
    if look is None or not isinstance(written, Fields):
        return
    card_set.colors = Colors(look.color, look.accent)
    card_set.card_shape = look.size or card_set.card_shape
    card_set.look = replace(card_set.look, capitals=look.capitals, as_typed=tuple(look.as_typed))
    if isinstance(frame := written.get("frame"), Text) and fold(frame) != "none":
        card_set.frame_position = frame.position
        with reporting(card_set.diagnostics, frame.position):
            card_set.frame = as_frame(find_art(frame, card_set.source.roots))
    if isinstance(fonts := written.get("fonts"), Fields):
        display, text = (_family(card_set, fonts, role) for role in ("display", "text"))
        card_set.look = replace(card_set.look, display_fonts=display, text_fonts=text)


def _family(card_set: CardSet, fonts: Fields, role: str) -> tuple[FontFile, ...]:
    written = fonts.get(role)
    if not isinstance(written, Fields):
        return ()
    if len(written) == 1 and (bundled := bundled_family(written["regular"])):
        return bundled
    family = own_family(written, card_set.source.roots, card_set.diagnostics)
    missing = " or ".join(f"`{style}`" for style in ("bold", "italic") if style not in written)
    if family and missing and role == "text":
        message = f"the text font has no {missing} file, so such text will not stand out"
        hint = "give `regular`, `bold` and `italic` a file each; it may be the same one"
        card_set.diagnostics.append(warning("plain-font", message, hint=hint).at(written.position))
    return family


def _find_templates(card_set: CardSet) -> None:
    source = card_set.source
    folder = Path(os.path.realpath(source.path.parent / OWN_TEMPLATES))
    if not os.path.isdir(folder):  # noqa: PTH112 (Path.is_dir raises where it may not look)
        return
    if any(folder.is_relative_to(root) for root in source.roots):
        card_set.look = replace(card_set.look, template_folders=(folder,))
    else:
        message = f"`{OWN_TEMPLATES}` leads outside the folders that this set may read"
        hint = "move the folder beside the set, or pass --allow with it"
        card_set.diagnostics.append(
            error("outside-folder", message, hint=hint).at(card_set.position)
        )
