"""Renders many faces."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING

from cardgen.assets.system import pango_command
from cardgen.model.diagnostics import CardgenError
from cardgen.model.drawings import Rendered, digest
from cardgen.model.pieces import Face

if TYPE_CHECKING:
    from cardgen.rendering.renderer import Renderer


def render_faces(faces: Sequence[Face]) -> Iterator[Rendered]:
    """In order. Equal faces, as most backs are, are rendered once."""
    done: dict[str, Rendered] = {}
    for face in faces:
        key = digest(repr(face).encode())
        if key not in done:
            done[key] = _renderer().render(face)
        yield done[key]


@cache
def _renderer() -> "Renderer":
    # Importing WeasyPrint takes a second, which work that draws nothing should not pay.
    try:
        from cardgen.rendering.renderer import Renderer
    except OSError:
        raise CardgenError(
            f"WeasyPrint cannot load the Pango library. Install it with: {pango_command()}"
        ) from None
    return Renderer()
