"""The function that `cardgen` offers to programs for cut-outs. It prints nothing."""

from os import PathLike
from pathlib import Path

from cardgen.cutouts.photos import write_cutouts
from cardgen.model.diagnostics import CardgenError
from cardgen.pipeline.options import Paths, StrPath


def cutout(photos: Paths, *, model: StrPath | None = None) -> list[Path]:
    """Write NAME-cutout.png beside each photo, unless it is there, and give the paths.

    After a photo that gives no cut-out, does the rest and raises `CardgenError`.
    """
    paths = [Path(photos)] if isinstance(photos, str | PathLike) else list(map(Path, photos))
    outcomes = list(write_cutouts(paths, None if model is None else Path(model)))
    if problems := [each.problem for each in outcomes if each.problem]:
        raise CardgenError("\n".join(problems))
    return [each.path for each in outcomes]
