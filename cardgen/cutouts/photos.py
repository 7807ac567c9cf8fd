"""Takes photo files to cut-outs. The heavy libraries load only when one is made."""

import io
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple

from cardgen.cutouts.download import Progress, fetched_model, no_progress
from cardgen.cutouts.runtime import missing_runtime
from cardgen.files.access import read_bytes, shown
from cardgen.files.pictures import inspect_picture, is_svg, picture_size
from cardgen.files.writing import FileChange, change_files
from cardgen.model import limits
from cardgen.model.diagnostics import CardgenError, Fault, UsageError, quote

if TYPE_CHECKING:
    from PIL.Image import Image

_ENDING = "-cutout.png"
_LONGEST = 3000  # pixels: the full page at print resolution
_ADVICE = (
    "Photograph one figure, sharp and whole, filling half the frame or more, "
    "on a plain ground of another colour."
)
_TURN = Lock()  # two at once would take twice the memory


class Unusable(CardgenError):
    """One photo gives no cut-out, though others may."""


class Outcome(NamedTuple):
    path: Path  # of the cut-out
    is_new: bool = False
    problem: str | None = None


def cutout_path(photo: Path) -> Path:
    return photo.parent / (photo.stem + _ENDING)


def cut_out(photo: Path, *, model: Path | None = None, progress: Progress = no_progress) -> bytes:
    """A PNG of the photo's whole frame, upright, with the figure on a transparent ground."""
    _inspect(photo)
    if missing := missing_runtime():
        raise CardgenError(missing)
    from cardgen.cutouts import edges, finding, network

    with _TURN:
        with _reading():
            picture = _opened(photo)
        runner = network.Network(model or fetched_model(progress))
        try:
            figure = finding.find_figure(_flattened(picture), runner.mask)
        except finding.NoFigure as flaw:
            message = f"{quote(photo.name)} has no clear figure: {flaw}\n{_ADVICE}"
            raise Unusable(message) from None
        result = edges.lifted(picture.convert("RGB"), figure)
    if picture.mode == "RGBA":
        from PIL import ImageChops

        result.putalpha(ImageChops.darker(result.getchannel("A"), picture.getchannel("A")))
    png = io.BytesIO()
    result.save(png, "PNG")
    return png.getvalue()


def write_cutouts(
    photos: Sequence[Path], model: Path | None = None, progress: Progress = no_progress
) -> Iterator[Outcome]:
    """Writes each cut-out beside its photo. One that is there already is left as it is."""
    if model and not model.is_file():
        raise UsageError(f"there is no model at {shown(model)}")
    for photo in photos:
        if photo.is_dir():
            raise UsageError(f"{shown(photo)} is a folder; name the photos in it")
        if not photo.exists():
            raise UsageError(f"there is no file {shown(photo)}")
    owners: dict[Path, Path] = {}
    targets = {cutout_path(photo) for photo in photos}
    for photo in dict.fromkeys(photos):
        if photo in targets:
            continue  # a second run of `cardgen cutout *` also names the cut-outs of the first
        path = cutout_path(photo)
        try:
            _inspect(photo)
            if (owner := owners.setdefault(path, photo)) != photo:
                raise Unusable(
                    f"{quote(photo.name)} and {quote(owner.name)} would both give "
                    f"{quote(path.name)}\nRename one of them."
                )
            if is_new := not os.path.lexists(path):
                _write(path, cut_out(photo, model=model, progress=progress))
        except Unusable as problem:
            yield Outcome(path, problem=str(problem))
        else:
            yield Outcome(path, is_new)


def _write(path: Path, png: bytes) -> None:
    try:
        change_files([FileChange(path, None, png)])
    except CardgenError as problem:
        raise Unusable(str(problem)) from None


def _inspect(photo: Path) -> None:
    if not photo.is_file():
        raise Unusable(f"there is no file {shown(photo)}")
    with _reading():
        inspect_picture(photo)


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        raise Unusable("\n".join(filter(None, (str(fault), fault.finding.hint)))) from None


def _opened(photo: Path) -> "Image":
    from cardgen.files.pixels import decode

    data = read_bytes(photo, limits.IMAGE_BYTES)
    if not is_svg(data):
        return decode(data, photo.name, _LONGEST / max(picture_size(photo)))[0]
    from cardgen.rendering.art.svg.picture import open_drawn
    from cardgen.rendering.report import RenderReport

    real = photo.resolve()
    return open_drawn(real.as_uri(), RenderReport((real.parent,))).pixels()


def _flattened(picture: "Image") -> "Image":
    """The picture as the model should see it: what is transparent already is white."""
    from PIL import Image

    if picture.mode == "RGB":
        return picture
    return Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB")
