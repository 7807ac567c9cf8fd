"""Sizes, reach and line of sight."""

SIZES = ("tiny", "small", "medium", "large", "colossal")
SPANISH_SIZES = {
    "tiny": "diminuto diminuta", "small": "pequeño pequeña", "medium": "mediano mediana",
    "large": "grande", "colossal": "colosal",
}  # fmt: skip
REACH = dict(zip(SIZES, (1, 1, 2, 3, 4), strict=True))
LONGEST_SIDE = {"tiny": 1, "small": 2, "medium": 3}  # the most, in units
COLOSSAL_FROM = 6
SPIRIT_PENALTY = 2


def size_of(longest_side: float) -> str:
    if longest_side >= COLOSSAL_FROM:
        return "colossal"
    return next((size for size, most in LONGEST_SIDE.items() if longest_side <= most), "large")


def sight(viewer: str, blocker: str, target: str) -> str:
    """Our suggested rule compares the blocker's size with the larger of the other two."""
    excess = SIZES.index(blocker) - max(SIZES.index(viewer), SIZES.index(target))
    return "clear" if excess < 0 else "blocked" if excess else "hindered"
