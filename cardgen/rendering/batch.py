"""Renders many faces."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from cardgen.assets.program import APP_REMEDY, IS_APP
from cardgen.assets.system import pango_command
from cardgen.model.diagnostics import CardgenError, has_errors
from cardgen.model.pieces import Face
from cardgen.model.printed.drawings import Rendered, digest
from cardgen.rendering.file_hashes import FileHashes, look_again, roots_of, touched

if TYPE_CHECKING:
    from cardgen.rendering.cache.faces import FaceCache
    from cardgen.rendering.renderer import Renderer

_AT_A_TIME = 8


class Drawn(NamedTuple):
    rendered: Rendered
    hashes: FileHashes | None  # the files that it depends on, or None if it must not be kept


def draw(faces: Sequence[Face]) -> list[Drawn]:
    """An error is never kept: its cause may pass, and its message names the working folder."""
    hashes: list[FileHashes] = [{} for _ in faces]
    rendered = list(map(load().render, faces, hashes))
    roots = [roots_of(face.look) for face in faces]
    read = {(path, within) for own, within in zip(hashes, roots, strict=True) for path in own}
    steady = not any(touched(*each) for each in read)
    return [
        Drawn(each, own if steady and not has_errors(each.findings) else None)
        for each, own in zip(rendered, hashes, strict=True)
    ]


def draw_here(faces: Sequence[Face]) -> Iterator[Drawn]:
    for start in range(0, len(faces), _AT_A_TIME):
        yield from draw(faces[start : start + _AT_A_TIME])


def render_faces(
    faces: Sequence[Face],
    kept: "FaceCache | None" = None,
    draw_all: Callable[[Sequence[Face]], Iterator[Drawn]] = draw_here,
) -> Iterator[Rendered]:
    """Gives the faces in order. Equal faces, such as most backs, are rendered once."""
    look_again()
    names = [digest(repr(face).encode()) for face in faces]
    distinct = dict(zip(names, faces, strict=True))
    done = kept.find(distinct) if kept else {}
    drawn = draw_all([face for name, face in distinct.items() if name not in done])
    for name in names:
        if name not in done:
            done[name], hashes = next(drawn)
            if kept and hashes is not None:
                kept.keep(name, distinct[name], done[name], hashes)
        yield done[name]


@cache
def load() -> "Renderer":
    # Importing WeasyPrint takes a second, which work that draws nothing should not pay.
    try:
        from cardgen.rendering.renderer import Renderer
    except OSError:
        remedy = APP_REMEDY if IS_APP else f"Install it with: {pango_command()}"
        raise CardgenError(f"WeasyPrint cannot load the Pango library. {remedy}") from None
    return Renderer()


def is_loaded() -> bool:
    return bool(load.cache_info().currsize)
