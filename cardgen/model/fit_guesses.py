"""Guesses of what fits on a piece, made from its shape and from counts of letters.

They choose which blocks and variables a template gets, so they come before any layout.
"""

from cardgen.model.pieces import CARD_SIZES, Shape


def notes_fit_in_panel(shape: Shape, note: str) -> bool:
    """A panel cannot run on to another face, so it takes only a short note on a tall card."""
    return shape.height >= 170 and len(note) <= 80


def twelve_columns_fit(shape: Shape) -> bool:
    """Whether an upright card has room for twelve percentages side by side."""
    return shape.height > shape.width >= 175


def fits_corner(value: str) -> bool:
    return len(value) <= 8


def width_in_digits(value: str) -> float:
    """A percent sign is nearly as wide as two digits."""
    return max(len(value) + 0.8 * value.count("%"), 1)


def diagram_fits(shape: Shape, own_art: bool) -> bool:
    """A narrow card has no thumbnail, so the entry's own art needs the diagram's room."""
    return _is_as_large(shape, CARD_SIZES["mini"]) and not (own_art and shape.narrow)


def diagrams_fit_on_two_sides(shape: Shape) -> bool:
    return _is_as_large(shape, CARD_SIZES["bridge"])


def standee_art_height(width: float, own_art: bool) -> float:
    """The most height that a standee's art may take. A taller standee has a plinth under it."""
    return width * (2.4 if own_art else 1.45)


def _is_as_large(shape: Shape, least: Shape) -> bool:
    """It allows 3 pt, as a size in millimetres falls a little short of the same one in inches."""
    short, long = sorted((shape.width, shape.height))
    return short >= least.width - 3 and long >= least.height - 3
