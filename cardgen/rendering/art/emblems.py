"""The emblem that stands in for a picture: a sign or initials, on the mount of the entry's game."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from math import cos, sin, tau
from typing import NamedTuple

from cardgen.model.looks import LEAST_CONTRAST, WHITE, Palette, contrast, mix
from cardgen.rendering.art.signs import letters_path, sign_path


class _Inks(NamedTuple):
    """In low ink every fill is white and every line has the main colour."""

    ground: str  # under the sign
    rim: str
    dark: str  # a fill
    line: str
    trim: str  # a line on the ground or on a dark fill
    sign: str
    shaded: bool  # whether to add shadows, shine and texture


def emblem_svg(sign: str, initials: str, design: str, palette: Palette, low_ink: bool) -> bytes:
    inks = _inks(design, palette, low_ink)
    letters = None if sign else letters_path(initials, design)
    path = letters or sign_path(sign or "star-four-points")
    # A font's letters may overlap themselves, and a stroke gives a fine face enough weight.
    style = f'stroke="{inks.sign}" stroke-width="1"' if letters else 'fill-rule="evenodd"'
    shadow = f'<path d="{path}" fill="{inks.dark}" transform="translate(1.2 1.5)"/>'
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100">'
        f'<g stroke-linejoin="round">{_mount(design, inks)}{shadow if inks.shaded else ""}'
        f'<path d="{path}" fill="{inks.sign}" {style}/></g></svg>'
    ).encode()


def _inks(design: str, palette: Palette, low_ink: bool) -> _Inks:
    main = palette.main
    if low_ink:
        return _Inks(WHITE, WHITE, WHITE, main, main, main, shaded=False)
    dark = mix(main, "#000000", 0.55)
    if design == "heroclix" and contrast(dark, palette.accent) >= LEAST_CONTRAST:
        # A comic prints dark on bright, in flat colours.
        return _Inks(palette.accent, main, dark, dark, dark, dark, shaded=False)
    return _Inks(main, palette.accent, dark, dark, palette.accent, WHITE, shaded=True)


@lru_cache(maxsize=64)
def _mount(design: str, inks: _Inks) -> str:
    return _MOUNTS.get(design, _seal)(inks)


def _seal(inks: _Inks) -> str:
    return (
        _shape(_around([48.5, 42] * 16), inks.rim, inks.line, 1.4)
        + _disc(38, inks.ground)
        + _disc(34.5, "none", inks.sign, 0.9)
    )


def _burst(inks: _Inks) -> str:
    """A comic's explosion, whose spikes are uneven."""
    tips = (49, 42, 49, 45, 49, 41, 48, 49, 42, 49, 44)
    leans = (0.2, 0, -0.15, 0.1, 0.15, 0, -0.1, 0.2, 0.05, -0.15, 0)

    def blast(hollow: float, turned: float) -> str:
        """Each side of a spike curves inwards."""
        path, step = f"M{_at(hollow, (turned - 0.5) / len(tips))}", 1 / len(tips)
        for n, (tip, lean) in enumerate(zip(tips, leans, strict=True)):
            at = (n + turned) * step
            path += f"Q{_at(hollow + 1, at - 0.2 * step)} {_at(tip, at + lean * step)}"
            path += f"Q{_at(hollow + 1, at + 0.2 * step)} {_at(hollow, at + 0.5 * step)}"
        return path + "Z"

    behind = _shape(blast(38.5, 0.5), inks.rim, inks.line, 1.6)
    return behind + _shape(blast(32, 0), inks.ground, inks.line, 1.6)


def _hex_plate(inks: _Inks) -> str:
    """A bevelled plate with a rivet in each corner."""
    plate = _shape(_around([48.5] * 6), inks.dark, inks.line, 1.6)
    if inks.shaded:
        for side, light in ((4, 0.3), (5, 0.5), (0, 0.3)):
            corners = ((47.5, side), (47.5, side + 1), (38, side + 1), (38, side))
            bevel = "M" + " ".join(_at(radius, n / 6) for radius, n in corners) + "Z"
            plate += _shape(bevel, mix(inks.ground, WHITE, light))
    rivets = "".join(f"M{_at(43.6, n / 6)}m-1.9 0a1.9 1.9 0 1 0 0 -.01Z" for n in range(6))
    return (
        plate
        + _shape(_around([38.5] * 6), inks.ground, inks.trim, 1.8)
        + _shape(rivets, inks.rim, inks.line, 0.7)
    )


def _wax_seal(inks: _Inks) -> str:
    """A pool of wax, with the ring that the stamp pressed into it."""
    radii = (47, 50, 45, 49, 50, 45, 50, 47, 45, 50, 49, 44, 49, 47, 51, 45, 48, 50, 45, 50)
    step = 1 / len(radii)
    pairs = list(zip(radii, (*radii[1:], radii[0]), strict=True))
    pool = f"M{_at(sum(pairs[-1]) / 2 * 0.98, -step / 2)}" + "".join(
        f"Q{_at(this, n * step)} {_at((this + then) / 2 * 0.98, (n + 0.5) * step)}"
        for n, (this, then) in enumerate(pairs)
    )
    wax = mix(inks.ground, WHITE, 0.1)
    seal = _shape(pool + "Z", wax, inks.line, 1.1) + _disc(37, inks.ground, inks.line, 1.8)
    if inks.shaded:
        arcs = ((41, 0.76, 0.93), (41, 0.955, 0.97), (38.6, 0.27, 0.48))
        shine = "".join(f"M{_at(r, a)}A{r} {r} 0 0 1 {_at(r, b)}" for r, a, b in arcs)
        seal += _shape(shine, "none", mix(inks.ground, WHITE, 0.5), 1.5)
    return seal + _disc(33.5, "none", inks.trim, 0.9)


def _round_shield(inks: _Inks) -> str:
    """Planks inside a rim of two plaited strands."""
    crossings = 18
    # Each stretch of a strand comes from under one crossing, over the next, and stops at a third.
    stretch = ((39.3, -0.76), (32.6, -0.16), (49.8, 0.16), (43.1, 0.76))
    plait = "".join(
        "M{}C{} {} {}".format(*(_at(radius, (n + along) / crossings) for radius, along in stretch))
        for n in range(crossings)
    )
    shield = _disc(48.3, inks.dark, inks.line, 1.4) + _shape(plait, "none", inks.trim, 2.2)
    shield += _disc(34, inks.ground, inks.trim, 1.2)
    if inks.shaded:
        joints = "M-20 -26.5V26.5M-7 -32.5V32.5M7 -32.5V32.5M20 -26.5V26.5"
        shield += _shape(joints, "none", mix(inks.ground, inks.dark, 0.6), 0.8)
    return shield


_MOUNTS: dict[str, Callable[[_Inks], str]] = {
    "heroclix": _burst,
    "heroscape": _hex_plate,
    "dnd": _wax_seal,
    "havokk": _round_shield,
}


def _at(radius: float, turns: float) -> str:
    """A point, by its share of a turn clockwise from the top."""
    return f"{radius * sin(turns * tau):.2f},{-radius * cos(turns * tau):.2f}"


def _around(radii: Iterable[float]) -> str:
    corners = list(radii)
    return "M" + " ".join(_at(r, n / len(corners)) for n, r in enumerate(corners)) + "Z"


def _shape(path: str, fill: str, line: str = "none", width: float = 0) -> str:
    return (
        f'<path d="{path}" fill="{fill}" stroke="{line}" stroke-width="{width}" '
        'stroke-linecap="round"/>'
    )


def _disc(radius: float, fill: str, line: str = "none", width: float = 0) -> str:
    return f'<circle r="{radius}" fill="{fill}" stroke="{line}" stroke-width="{width}"/>'
