"""The combat die, and the three versions of throwing an object."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

SIZES = ("small", "medium", "large", "huge")
DIE_FACES = {"skull": 3, "shield": 2, "blank": 1}
HERO_FIGURES = 1
USUAL_SQUAD_LIFE = 1

_RANGES = dict(zip(SIZES, (5, 4, 3, 2), strict=True))


@dataclass(frozen=True)
class Version:
    name: str
    strong_ranges: Mapping[str, int]  # by the object's size, with Super Strength
    anyones_ranges: Mapping[str, int]
    dice_by_size: Mapping[str, int] | None  # None: one die for each life that the object has left
    hits: tuple[str, ...]  # the `defender`, or `itself` and adjacent `figures` and `objects`
    needs_even_ground: bool = False  # for an object of several hexes
    needs_clear_sight: bool = False

    def ranges(self, *, super_strength: bool) -> dict[str, int]:
        return dict(self.strong_ranges if super_strength else self.anyones_ranges)

    def dice(self, size: str | None, life_left: int) -> int | None:
        """Returns the dice of a thrown object, or None if nobody can throw it."""
        if size is None or size not in self.strong_ranges:
            return None
        return self.dice_by_size[size] if self.dice_by_size else life_left


CASUAL = Version("casual", _RANGES, {}, dict(zip(SIZES, (2, 3, 4, 5), strict=True)), ("defender",))
CLASSIC = Version("classic", _RANGES, {}, None, ("itself", "figures"))
DRAFT = Version(
    "draft",
    {size: _RANGES[size] for size in SIZES if size != "huge"},
    {"small": 3},
    None,
    ("itself", "figures", "objects"),
    needs_even_ground=True,
    needs_clear_sight=True,
)
VERSIONS = {version.name: version for version in (CASUAL, CLASSIC, DRAFT)}


def mean_skulls(dice: int) -> Fraction:
    return dice * Fraction(DIE_FACES["skull"], sum(DIE_FACES.values()))
