"""`fit` and `art` let a template take part in fitting. See docs/reference/templates.md."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field

from markupsafe import Markup

from cardgen.assets.emoji import EMOJI
from cardgen.model.pieces import Art

MARKER = "data-fit"
SMALLEST_TYPE = 6
ART_URL = "art:"


@dataclass(frozen=True)
class Sizes:
    largest: float
    smallest: float

    @classmethod
    def within_reason(cls, largest: float, smallest: float) -> "Sizes":
        floor = min(max(float(smallest), SMALLEST_TYPE), 200)
        return cls(min(max(float(largest), floor), 200), floor)

    def steps(self) -> list[float]:
        """From the largest down, by half points."""
        count = int((self.largest - self.smallest) * 2 - 1e-6) + (self.largest > self.smallest)
        return [*(self.largest - step / 2 for step in range(count)), self.smallest]


@dataclass(frozen=True)
class Adjustment:
    """What fitting chose for one attempt. A size that it has not chosen is the largest."""

    size: float | None = None
    art: bool = True
    texts: dict[str, float] = field(default_factory=dict)


class Fit:
    """Each marker gives the attributes for one element, and notes what the template allows."""

    def __init__(self, adjustment: Adjustment) -> None:
        self._adjustment = adjustment
        self._body: Sizes | None = None
        self._texts: dict[str, Sizes] = {}
        self._least_art = 0.0
        self.art = adjustment.art

    def body(self, largest: float = 9.5, smallest: float = 6.5) -> Markup:
        self._body = Sizes.within_reason(largest, smallest)
        return _marker("body", self._adjustment.size or self._body.largest)

    def text(self, name: str, largest: float, smallest: float = 6.5, arc: float = 0) -> Markup:
        if not name.isidentifier():
            raise ValueError(f"fit.text takes a one-word name, not {name!r}")
        self._texts[name] = sizes = Sizes.within_reason(largest, smallest)
        curve = f"@{float(arc)}" if arc else ""
        return _marker(f"text:{name}{curve}", self._adjustment.texts.get(name, sizes.largest))

    def block(self, index: int) -> Markup:
        return _marker(f"block:{int(index)}")

    def spare(self, least: float = 0) -> Markup:
        self._least_art = float(least)
        return _marker("spare")

    def allowed(self) -> tuple[Sizes | None, dict[str, Sizes], float]:
        return self._body, self._texts, self._least_art

    @staticmethod
    def curves(text: str) -> bool:
        """Whether text can go on an arc: its letters stand apart, and run left to right."""
        return not EMOJI.search(text) and not any(
            unicodedata.bidirectional(char) in ("R", "AL") or "\u0900" <= char <= "\u1bff"
            or unicodedata.category(char).startswith("M")
            for char in text
        )  # fmt: skip


def _marker(name: str, size: float | None = None) -> Markup:
    style = f' style="font-size:{size:g}pt"' if size else ""
    return Markup(f'{MARKER}="{name}"{style}')


@dataclass(frozen=True)
class ArtBox:
    """The margin, in points, around art that is shown whole."""

    art: Art
    top: float = 0
    side: float = 0
    bottom: float = 0
    round: bool = False  # whether it is seen through a circle as wide as its box
    stands: bool = False  # whether it stands on the bottom margin, and does not float


class ArtBoxes:
    """Gives each use of art a URL, behind which it knows how to fill its box."""

    def __init__(self) -> None:
        self.by_url: dict[str, object] = {}  # an ArtBox, or a picture that is ready to draw

    def url(self, art_box: object) -> str:
        url = f"{ART_URL}{len(self.by_url)}"
        self.by_url[url] = art_box
        return url


class ArtSource:
    def __init__(
        self, art: Art, art_boxes: ArtBoxes, has_clear_ground: Callable[[], bool] = bool
    ) -> None:
        self._art, self._art_boxes, self._has_clear_ground = art, art_boxes, has_clear_ground
        self.given = art
        self.is_picture = bool(art.files) and not art.stock  # a file of the user's own

    @property
    def is_cutout(self) -> bool:
        """Whether it is the user's own figure on a transparent ground, and is shown whole."""
        return self.is_picture and self._art.fit != "cover" and self._has_clear_ground()

    def src(
        self,
        top: float = 0,
        side: float = 0,
        bottom: float = 0,
        round: bool = False,
        stands: bool = False,
    ) -> str:
        margins = float(top), float(side), float(bottom)
        return self._art_boxes.url(ArtBox(self._art, *margins, round, stands))

    def __str__(self) -> str:
        return self.src()
