"""Lifts a figure off its photo, with an edge that holds none of the ground's colour."""

from PIL import Image, ImageChops, ImageFilter

from cardgen.cutouts.finding import HALF, Figure

_SOFTNESS = 32  # levels of the mask, on each side of the outline, over which the figure fades
_FADE = [min(255, max(0, (level - HALF + _SOFTNESS) * 128 // _SOFTNESS)) for level in range(256)]
_RIM = 1.5  # of the model's pixels, which is about how far its outline strays


def lifted(photo: Image.Image, figure: Figure) -> Image.Image:
    """The whole frame, in which nothing is left of the ground, even under the clear pixels."""
    part = photo.crop(figure.window)
    alpha = figure.mask.resize(part.size, Image.Resampling.BICUBIC).point(_FADE)
    rim = max(1.5, _RIM * max(part.size) / max(figure.mask.size))
    part = _without_halo(part, alpha, rim)
    part.putalpha(alpha)
    frame = Image.new("RGBA", photo.size)
    frame.paste(part, figure.window[:2], alpha.point(lambda level: 255 * (level > 0)))
    return frame


def _without_halo(part: Image.Image, alpha: Image.Image, rim: float) -> Image.Image:
    """Paints the rim, where figure and ground are mixed, in the colours just inside it."""
    inner = alpha.filter(ImageFilter.BoxBlur(rim)).point(lambda level: max(0, level - 240) * 17)
    spread = part.convert("RGBA")
    spread.putalpha(inner)
    spread = spread.convert("RGBa").filter(ImageFilter.GaussianBlur(rim)).convert("RGBA")
    # A blade too thin to have an inside keeps its own colours.
    near_inside = spread.getchannel("A").point(lambda level: min(255, max(0, level - 4) * 32))
    repainted = ImageChops.multiply(ImageChops.invert(inner), near_inside)
    return Image.composite(spread.convert("RGB"), part, repainted)
