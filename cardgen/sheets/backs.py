"""Where a back must lie, to be behind its front once the sheet is turned over or folded."""

from dataclasses import dataclass, replace

from cardgen.model.printed.sheets import Margin, Segment, Sheet, Spot
from cardgen.sheets.options import Flip, Offset


@dataclass(frozen=True)
class Mirror:
    """One of the two lines that halve a page."""

    width: float
    height: float
    vertical: bool

    @classmethod
    def for_flip(cls, sheet: Sheet, flip: Flip) -> "Mirror":
        portrait = sheet.height >= sheet.width
        return cls(sheet.width, sheet.height, vertical=portrait == (flip == "long"))

    def behind(self, spot: Spot) -> Spot:
        """The back's spot, turned so that the tops of the front and the back meet."""
        if self.vertical:
            return Spot(self.width - spot.x, spot.y, -spot.turns % 4)
        return Spot(spot.x, self.height - spot.y, (2 - spot.turns) % 4)


def reverse_of(front: Sheet, flip: Flip, offset: Offset) -> Sheet:
    """The page that is printed behind this one, whose `backs` still lie at their fronts' spots."""
    mirror = Mirror.for_flip(front, flip)
    backs = tuple(
        each._replace(spot=mirror.behind(each.spot).moved(*offset)) for each in front.backs
    )
    margin = front.margin and _margin_behind(front.margin, mirror, offset)
    return replace(front, placements=(), backs=backs, marks=(), margin=margin)


def _margin_behind(margin: Margin, mirror: Mirror, offset: Offset) -> Margin:
    """Each strip takes the edge behind its own, and moves with the backs to stay clear of them."""

    def placed(spot: Spot) -> Spot:
        runs_up_a_side = spot.turns % 2 == 1
        x, y, _ = mirror.behind(spot) if runs_up_a_side == mirror.vertical else spot
        return Spot(x + offset.x, y + offset.y, spot.turns)

    return Margin(*map(placed, margin))


def upright(sheet: Sheet) -> Sheet:
    """The same sheet on a portrait page."""
    if sheet.height >= sheet.width:
        return sheet

    def turned(spot: Spot) -> Spot:
        return Spot(sheet.height - spot.y, spot.x, spot.turns + 1)

    return replace(
        sheet,
        width=sheet.height,
        height=sheet.width,
        placements=tuple(each._replace(spot=turned(each.spot)) for each in sheet.placements),
        backs=tuple(each._replace(spot=turned(each.spot)) for each in sheet.backs),
        marks=tuple(
            Segment(sheet.height - y1, x1, sheet.height - y2, x2) for x1, y1, x2, y2 in sheet.marks
        ),
        margin=sheet.margin and Margin(*map(turned, sheet.margin)),
    )
