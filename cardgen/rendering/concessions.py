"""What a face gives up, rather than fail: its name's line breaks, and wide type in tight places."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from cardgen.model.pieces import Face
from cardgen.model.printed.drawings import Rendered

_NO_ROOM = {"does-not-fit", "name-too-long", "text-clipped", "text-near-cut"}
_SHORT_TITLE = 60  # characters, which every back holds


def with_concessions(face: Face, render: Callable[[Face], Rendered]) -> Rendered:
    """A concession that does not help is not made."""
    best = render(face)
    for plainer in _plainer(face):
        if not any(_lack(best)):
            break
        best = min(best, render(plainer), key=_lack)
    return best


def _lack(rendered: Rendered) -> tuple[int, int]:
    severities = [each.severity for each in rendered.findings if each.code in _NO_ROOM]
    return severities.count("error"), len(severities)


def _plainer(face: Face) -> Iterator[Face]:
    if face.look.display_fonts or face.look.text_fonts:
        yield (face := replace(face, look=replace(face.look, cramped=True)))
    if isinstance(name := face.context.get("name"), str) and "\n" in name:
        yield replace(face, context={**face.context, "name": name.replace("\n", " ")})
    title = str(face.context.get("set_title", ""))
    if "art_fills" in face.context and len(title) > _SHORT_TITLE:  # It is a back.
        short = title[: _SHORT_TITLE - 1].rstrip() + "…"
        yield replace(face, context={**face.context, "set_title": short})
