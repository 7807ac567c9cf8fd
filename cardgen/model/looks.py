"""Colours and fonts, which a face takes as inputs."""

from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from cardgen.assets.fonts import FontFile

WHITE = "#ffffff"
INK = "#16181d"
LEAST_CONTRAST = 4.5
OWN_TEMPLATES = "templates"  # the folder beside a set


def _channels(color: str) -> list[int]:
    return [int(color[start : start + 2], 16) for start in (1, 3, 5)]


def mix(color: str, other: str, share: float) -> str:
    pairs = zip(_channels(color), _channels(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def contrast(color: str, other: str) -> float:
    """The WCAG 2 contrast ratio."""

    def luminance(each: str) -> float:
        shares = [channel / 255 for channel in _channels(each)]
        r, g, b = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05

    darker, lighter = sorted((luminance(color), luminance(other)))
    return lighter / darker


@lru_cache(maxsize=256)
def readable_on(background: str) -> str:
    return next(
        color for color in (WHITE, INK, "#000000") if contrast(color, background) >= LEAST_CONTRAST
    )


@dataclass(frozen=True)
class Palette:
    band: str  # title bands and token rings
    on_band: str
    foot: str  # footers and token plinths
    on_foot: str
    main: str  # headings and rules on white or on the tint
    accent: str  # trim; never text
    tint: str  # panels
    wash: str  # behind art
    ink: str = INK
    muted: str = "#50555f"

    def low_ink(self) -> "Palette":
        return replace(
            self, band=WHITE, on_band=self.main, foot=WHITE, on_foot=self.main,
            accent=self.main, tint=WHITE, wash=WHITE,
        )  # fmt: skip


@lru_cache(maxsize=256)
def palette(color: str, accent: str = "#f5b81e") -> Palette:
    """A palette around one colour, in which all text stays readable."""
    tint = mix(color, WHITE, 0.89)
    main = color
    while contrast(main, tint) < LEAST_CONTRAST:
        main = mix(main, "#000000", 0.1)
    foot = mix(main, "#000000", 0.38)
    wash = mix(color, WHITE, 0.78)
    return Palette(color, readable_on(color), foot, WHITE, main, accent, tint, wash)


@dataclass(frozen=True)
class Colors:
    """What a set chose. It wins over the palette of a game or a kind."""

    color: str | None = None
    accent: str | None = None
    of_entry: str | None = None  # wins over `color`, on a front

    def over(self, usual: Palette) -> Palette:
        color = self.of_entry or self.color
        if not (color or self.accent):
            return usual
        return palette(color or usual.band, self.accent or usual.accent)


@dataclass(frozen=True)
class Look:
    """What all the faces of one set share."""

    language: str = "en"
    design: str = ""  # the folder of templates that stand in for the shared ones
    low_ink: bool = False
    capitals: bool = True  # whether a style may set text in capitals
    as_typed: tuple[str, ...] = ()  # what looks like a slip in markup, and is meant
    display_fonts: tuple[FontFile, ...] = ()  # the set's own, ahead of ours
    text_fonts: tuple[FontFile, ...] = ()
    template_folders: tuple[Path, ...] = ()  # the set's own, searched before ours
    roots: tuple[Path, ...] = ()  # the folders that rendering may read
    cramped: bool = False  # whether the set's fonts or the game's proved too wide for tight places
