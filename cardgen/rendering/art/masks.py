"""Finds which of a picture's pixels are its figure, where that can be told."""

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageStat

from cardgen.model.lengths import INCH
from cardgen.pdf.document import single_page
from cardgen.pdf.raster import rasterise
from cardgen.rendering.art.pictures import OpenedPicture, Raster, Vector
from cardgen.rendering.art.svg.picture import DrawnSvg

_SIDE = 500  # pixels
_ROUGH = 200  # pixels, at which a photo is parted from its ground
_CONTRAST = 30  # of 255: less is noise or shading
_FAINT = 12  # of 255: more, outside the figure, is a shadow or a texture
_MOST_FAINT = 0.03  # of the figure's area
_MOST_STRAY = 0.03  # of the figure's area, in patches apart from it
_MOST_RAGGED = 0.04  # of the figure's area: what smoothing its outline may change
_RIM = 0.04  # of a side: the strip that must be plain ground
_MOST_IN_RIM = 0.03
_LEAST_FIGURE = 0.02  # of the picture
_LEAST_FILL, _MOST_FILL = 0.2, 0.92  # of its bounds: less is scraps, and more is a framed picture


def pixels_of(picture: OpenedPicture, zoom: float = 1) -> Image.Image:
    """The picture in RGBA, at a size that is enough for a silhouette."""
    side = round(_SIDE * zoom)
    if isinstance(picture, Vector):
        page = single_page(picture.drawing, picture.width, picture.height)
        dpi = round(side * INCH / max(picture.width, picture.height))
        return rasterise(page, dpi=dpi, transparent=True)
    assert isinstance(picture, Raster | DrawnSvg)
    return _reduced(picture.pixels(), side).convert("RGBA")


def figure_mask(image: Image.Image) -> Image.Image | None:
    """What is not transparent, else what stands out from a plain ground. None if neither tells."""
    alpha = image.getchannel("A")
    if not (box := alpha.getbbox()):
        return None
    if _share(alpha.crop(box).point(lambda value: 255 * (value > 8))) < _MOST_FILL:
        return alpha
    if not (found := _standing_out(_reduced(image.crop(box).convert("RGB"), _ROUGH))):
        return None
    mask = Image.new("L", image.size)
    smooth = found.filter(ImageFilter.GaussianBlur(0.8)).resize(alpha.crop(box).size)
    mask.paste(smooth.point(lambda value: min(max(4 * value - 384, 0), 255)), box)
    return mask


def _standing_out(image: Image.Image) -> Image.Image | None:
    width, height = image.size
    sides = Image.new("RGB", (2, height))  # the ground may shade from top to bottom, and across
    sides.paste(image, (0, 0))
    sides.paste(image.crop((width - 1, 0, width, height)), (1, 0))
    ground = sides.resize(image.size, Image.Resampling.BILINEAR)
    red, green, blue = ImageChops.difference(image, ground).split()
    contrast = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    mask = contrast.filter(ImageFilter.MedianFilter(3)).point(lambda v: 255 * (v > _CONTRAST))
    across, down = 1 + round(_RIM * width), 1 + round(_RIM * height)
    rims = (0, 0, across, height), (width - across, 0, width, height), (0, 0, width, down)
    if any(_share(mask.crop(rim)) > _MOST_IN_RIM for rim in rims):
        return None
    # What the figure encloses is part of it, though it has the ground's colour.
    mask = mask.filter(ImageFilter.MaxFilter(3)).filter(ImageFilter.MinFilter(3))
    for corner in (0, 0), (width - 1, 0):
        ImageDraw.floodfill(mask, corner, 1)
    mask = mask.point(lambda value: 255 * (value != 1))
    if _share(mask) < _LEAST_FIGURE or not _is_clean(mask, contrast):
        return None
    return mask if _LEAST_FILL < _share(mask.crop(mask.getbbox())) < _MOST_FILL else None


def _is_clean(mask: Image.Image, contrast: Image.Image) -> bool:
    """Whether it is one smooth shape on an even ground. Players aim at it, so a doubt is a no."""
    area = _share(mask)
    faint = contrast.filter(ImageFilter.MedianFilter(3)).point(lambda v: 255 * (v > _FAINT))
    if (
        _share(ImageChops.subtract(faint, mask.filter(ImageFilter.MaxFilter(3))))
        > _MOST_FAINT * area
    ):
        return False
    if (
        _share(ImageChops.difference(mask, mask.filter(ImageFilter.MedianFilter(3))))
        > _MOST_RAGGED * area
    ):
        return False
    rest = mask.copy()
    while (before := _share(rest)) >= (1 - _MOST_STRAY) * area:
        y, x = divmod(rest.tobytes().index(255), rest.width)
        ImageDraw.floodfill(rest, (x, y), 0)
        if before - _share(rest) >= (1 - _MOST_STRAY) * area:
            return True
    return False


def _reduced(image: Image.Image, side: int) -> Image.Image:
    scale = min(1, side / max(image.size))
    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    return image.resize(size, reducing_gap=2)


def _share(mask: Image.Image) -> float:
    return ImageStat.Stat(mask).mean[0] / 255
