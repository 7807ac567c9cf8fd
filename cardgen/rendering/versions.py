"""Chooses between a face and its fuller or plainer versions, by drawing them."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from cardgen.assets.fonts import DISPLAY, title_family
from cardgen.model.pieces import Face
from cardgen.model.printed.drawings import Rendered
from cardgen.rendering.fitting.measures import NO_ROOM_CODES

_SHORT_TITLE = 60  # characters, which every back holds


def fullest(face: Face, render: Callable[[Face], Rendered]) -> Rendered:
    """The version that says most, and costs no face, no art, no look and no fault."""
    plain = render(replace(face, fuller=()))
    known = {each.code for each in plain.findings}
    for blocks, context in face.fuller if plain.drawings else ():
        full = render(replace(face, fuller=(), blocks=blocks, context={**face.context, **context}))
        codes = {each.code for each in full.findings}
        is_sound = codes <= known and _lack_of_room(full) <= _lack_of_room(plain)
        if is_sound and len(full.drawings) == len(plain.drawings) and full.keeps >= plain.keeps:
            return full
    return plain


def best_version(face: Face, render: Callable[[Face], Rendered]) -> Rendered:
    """Tries plainer versions of a face that lacks room, and keeps one only if it helps."""
    best = render(face)
    for plainer in _plainer_versions(face):
        if not any(_lack_of_room(best)):
            break
        other = render(plainer)
        best = min(best, replace(other, keeps=(False, *other.keeps[1:])), key=_lack_of_room)
    return best


def _lack_of_room(rendered: Rendered) -> tuple[int, int]:
    severities = [each.severity for each in rendered.findings if each.code in NO_ROOM_CODES]
    return severities.count("error"), len(severities)


def _plainer_versions(face: Face) -> Iterator[Face]:
    if face.look.display_fonts or face.look.text_fonts or title_family(face.look.design) != DISPLAY:
        yield (face := replace(face, look=replace(face.look, cramped=True)))
    if isinstance(name := face.context.get("name"), str) and "\n" in name:
        yield replace(face, context={**face.context, "name": name.replace("\n", " ")})
    title = str(face.context.get("set_title", ""))
    if "art_fills" in face.context and len(title) > _SHORT_TITLE:  # It is a back.
        short = title[: _SHORT_TITLE - 1].rstrip() + "…"
        yield replace(face, context={**face.context, "set_title": short})
    if not face.look.template_folders:  # A game's design may have less room than the shared one.
        yield replace(face, look=replace(face.look, design=""))
