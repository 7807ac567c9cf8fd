"""A set's own colours, fonts, card size and templates."""

import os
from dataclasses import replace
from pathlib import Path

from cardgen.checking.header import Header
from cardgen.model.diagnostics import error
from cardgen.model.looks import OWN_TEMPLATES
from cardgen.model.sets import CardSet
from cardgen.model.values import Fields


def apply_look(card_set: CardSet, header: Header, top: Fields) -> None:
    _find_templates(card_set)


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
