"""Finds the figure in a photo, with a closer look at a small one, or says that there is none."""

from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter

from cardgen.cutouts.patches import number_patches

Box = tuple[int, int, int, int]

# Levels of a mask, which runs from 0 for the ground to 255 for the figure.
_MAYBE, HALF, _SURE = 48, 128, 208
# Doubt is the number of undecided pixels for each pixel of the figure.
_SOME_DOUBT = 0.3
_MOST_DOUBT = 1.5  # within an empty border, as around spokes or feathers
_MOST_SPREAD_DOUBT = 0.7  # where the haze reaches the border
_MOST_COVER = 0.92  # of the photo
_MOST_BORDER = 0.7  # of the photo's edge
_LEAST_COVER = 0.004  # of what the model looked at
_SPECK = 0.03  # of the largest patch
_THICKNESSES = (0.015, 0.01, 0.007, 0.004)  # of the mask's side, around a solid pixel
_MARGIN = 0.3  # of a figure's length, around it in a closer look
_BODY_MARGINS = (0.9, 1.8, 0.3)  # likewise where only its thickest part was seen, the best first
_MOST_LOOKS = 2
_WORTH_A_LOOK = 0.45  # the most of the photo that a closer look takes in
_LEAST_WINDOW = 64  # pixels


class NoFigure(Exception):
    """Its text says what the photo shows instead."""


class Figure(NamedTuple):
    window: Box  # the part of the photo that the mask covers
    mask: Image.Image


def find_figure(photo: Image.Image, mask_of: Callable[[Image.Image], Image.Image]) -> Figure:
    mask = mask_of(photo)
    flaw = _flaw(mask)
    whole = Figure((0, 0, *photo.size), _tidied(mask))
    # Around a small figure the model takes a textured ground for a haze, and loses fine detail.
    sights = [] if flaw else [(whole.mask.point(_above(HALF)).getbbox(), _MARGIN)]
    if flaw or _doubt(mask) > _SOME_DOUBT:
        body = _solid_part(mask)
        sights += [(body, margin) for margin in _BODY_MARGINS]
    windows = (_window(seen, mask.size, photo.size, margin) for seen, margin in sights if seen)
    for window in islice(filter(None, windows), _MOST_LOOKS):
        close = mask_of(photo.crop(window))
        if _flaw(close) or _doubt(close) > _SOME_DOUBT:
            continue
        figure = Figure(window, _tidied(close))
        if not _runs_out(figure, photo.size) and (flaw or _keeps(whole, figure)):
            return figure
    if flaw:
        raise NoFigure(flaw)
    return whole


def _above(level: int) -> list[int]:
    return [255 * (value >= level) for value in range(256)]


def _flaw(mask: Image.Image) -> str | None:
    levels = np.asarray(mask)
    cover = (levels >= HALF).mean()
    border = np.concatenate([levels[0], levels[-1], levels[:, 0], levels[:, -1]])
    if cover > _MOST_COVER or (border >= HALF).mean() > _MOST_BORDER:
        return "it shows no ground around a figure"
    if cover < _LEAST_COVER:
        return "nothing stands out from the ground"
    most = _MOST_SPREAD_DOUBT if (border >= _MAYBE).mean() > 0.1 else _MOST_DOUBT
    is_faint = (levels >= _SURE).mean() < cover / 4
    if _doubt(mask) > most or is_faint or _is_sprawl(mask):
        return "a figure cannot be told from the ground"
    return None


def _doubt(mask: Image.Image) -> float:
    counts = mask.histogram()
    return sum(counts[_MAYBE:_SURE]) / max(1, sum(counts[HALF:]))


def _is_sprawl(mask: Image.Image) -> bool:
    """Whether it is thin lines that reach every side, as the joints of a tiled table do."""
    figure = mask.point(_above(HALF))
    if figure.getbbox() != (0, 0, *mask.size):
        return False
    thick = np.asarray(figure.filter(ImageFilter.BoxBlur(max(mask.size) / 100))) >= _SURE
    return bool(np.count_nonzero(thick) < np.count_nonzero(np.asarray(figure)) / 3)


def _solid_part(mask: Image.Image) -> Box | None:
    """Where the model is sure of more than a line or a dot."""
    for share in _THICKNESSES:
        solid = np.asarray(mask.filter(ImageFilter.BoxBlur(share * max(mask.size)))) >= _SURE
        if solid.any():
            break
    else:
        return None
    # The thickest part is the body, and the limbs are what is nearly as solid and joins it.
    limbs = np.asarray(mask.filter(ImageFilter.BoxBlur(share * max(mask.size) / 2))) >= _SURE
    numbers = number_patches(limbs)
    sizes = np.bincount(numbers[solid & limbs], minlength=numbers.max() + 1)
    return Image.fromarray(limbs & (sizes > sizes.max() / 3)[numbers]).getbbox()


def _window(seen: Box, mask: tuple[int, int], photo: tuple[int, int], margin: float) -> Box | None:
    """The part of the photo around what was seen in the mask, unless that is most of it."""
    left, top, right, bottom = (n * photo[i % 2] / mask[i % 2] for i, n in enumerate(seen))
    length = max(right - left, bottom - top)
    # The model takes a square, so a slender figure gets more room at its sides.
    across, down = (
        margin * length + max(0, length * 0.7 - side) / 2 for side in (right - left, bottom - top)
    )
    left, top = max(0, round(left - across)), max(0, round(top - down))
    right, bottom = min(photo[0], round(right + across)), min(photo[1], round(bottom + down))
    width, height = right - left, bottom - top
    if min(width, height) < _LEAST_WINDOW or width * height > _WORTH_A_LOOK * photo[0] * photo[1]:
        return None
    return left, top, right, bottom


def _runs_out(figure: Figure, photo: tuple[int, int]) -> bool:
    """Whether the window cuts through the figure, where the photo itself goes on."""
    inside = np.asarray(figure.mask) >= HALF
    sides = inside[:, 0], inside[0], inside[:, -1], inside[-1]
    ends = zip(sides, figure.window, (0, 0, *photo), strict=True)
    return any(side.any() and at != end for side, at, end in ends)


def _keeps(whole: Figure, close: Figure) -> bool:
    """Whether the closer look keeps the figure, as it may take the base for the ground."""
    scales = [mask / photo for mask, photo in zip(whole.mask.size, whole.window[2:], strict=True)]
    left, top, right, bottom = (round(n * scales[i % 2]) for i, n in enumerate(close.window))
    placed = Image.new("L", whole.mask.size)
    placed.paste(close.mask.resize((max(1, right - left), max(1, bottom - top))), (left, top))
    before, after = np.asarray(whole.mask) >= _SURE, np.asarray(placed) >= _MAYBE
    return bool(np.count_nonzero(before & after) >= 0.93 * np.count_nonzero(before))


def _tidied(mask: Image.Image) -> Image.Image:
    """The mask without stray specks, and without holes that the model only half believes in."""
    levels = np.array(mask)
    figure = levels >= HALF
    # A faint shaft still joins a spear's head to the figure.
    patches = number_patches(levels >= _MAYBE)
    sizes = np.bincount(patches[figure], minlength=patches.max() + 1)
    levels[(sizes < _SPECK * sizes.max())[patches]] = 0
    gaps = number_patches(levels < _SURE)
    is_ground = np.bincount(gaps[levels < _MAYBE], minlength=gaps.max() + 1) > 0
    levels[~is_ground[gaps]] = 255
    # A crumb that hangs on by a faint shadow is a speck too.
    parts = number_patches(levels >= HALF * 3 // 4)
    sizes = np.bincount(parts[figure], minlength=parts.max() + 1)
    sizes[0] = 0
    levels[(parts > 0) & (sizes < _SPECK / 20 * sizes.max())[parts]] = 0
    return Image.fromarray(levels)
