"""The font files that pieces are set in."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from cardgen.assets.folders import package_folder

# Names of our own, so that a copy of Barlow installed on the system is never picked instead.
DISPLAY = "cardgen-display"
TEXT = "cardgen-text"
FALLBACK = "cardgen-fallback"
SYMBOL = "cardgen-symbol"
FAMILIES = {
    "Barlow Condensed": DISPLAY,
    "Barlow Semi Condensed": TEXT,
    "Fira Sans Condensed": FALLBACK,
}
# The type of each game's design: its package and its one file, which stands for bold too.
_TITLE_FONTS = {
    "heroclix": ("fontpkg_lilita_one", "LilitaOne-Regular.ttf"),
    "heroscape": ("fontpkg_russo_one", "RussoOne-Regular.ttf"),
    "dnd": ("fontpkg_marcellus", "Marcellus-Regular.ttf"),
    "havokk": ("fontpkg_cinzel", "Cinzel[wght].ttf"),
}


@dataclass(frozen=True)
class FontFile:
    family: str
    path: Path
    bold: bool = False
    italic: bool = False


@cache
def bundled_fonts() -> tuple[FontFile, ...]:
    icons = package_folder("fonticon_mdi7") / "fonts" / "materialdesignicons-webfont.ttf"
    return (
        *_family(DISPLAY, "fontpkg_barlow_condensed", "BarlowCondensed", "Medium", "Bold"),
        *_family(
            TEXT, "fontpkg_barlow_semi_condensed", "BarlowSemiCondensed", "Regular", "SemiBold"
        ),
        *_family(
            FALLBACK, "fontpkg_fira_sans_condensed", "FiraSansCondensed", "Regular", "SemiBold"
        ),
        FontFile(SYMBOL, icons),
        *(
            FontFile(title_family(design), package_folder(package) / "files" / file, bold=True)
            for design, (package, file) in _TITLE_FONTS.items()
        ),
    )


def title_family(design: str) -> str:
    return f"cardgen-{design}" if design in _TITLE_FONTS else DISPLAY


def bundled_font(family: str, *, bold: bool = False) -> Path:
    return next(
        font.path
        for font in bundled_fonts()
        if (font.family, font.bold, font.italic) == (family, bold, False)
    )


def _family(family: str, package: str, stem: str, regular: str, bold: str) -> list[FontFile]:
    folder = package_folder(package) / "files"
    italic = "Italic" if regular == "Regular" else f"{regular}Italic"
    return [
        FontFile(family, folder / f"{stem}-{regular}.ttf"),
        FontFile(family, folder / f"{stem}-{italic}.ttf", italic=True),
        FontFile(family, folder / f"{stem}-{bold}.ttf", bold=True),
        FontFile(family, folder / f"{stem}-{bold}Italic.ttf", bold=True, italic=True),
    ]
