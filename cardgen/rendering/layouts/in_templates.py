"""`paint` gives a template one box of a layout as a picture, for what CSS cannot draw."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from cardgen.assets.emoji import stock_pictures
from cardgen.model.diagnostics import quote
from cardgen.model.layouts import LEAST_SIZE, PAINTS, PlacedBox
from cardgen.model.looks import OWN_TEMPLATES
from cardgen.model.markup import Rich, literal
from cardgen.model.pieces import BLEED, Art
from cardgen.rendering.art.pictures import FillsItsBox
from cardgen.rendering.engine.canvas import PX, Canvas
from cardgen.rendering.fitting.markers import ArtSource
from cardgen.rendering.layouts.painter import Painter

_NUMBERS = ("size", "outline_width", "stroke_width", "radius", "opacity", "rotate")
_OTHERS = ("shape", "bold", "italic", "align", "valign", "fit", "font")
_COLOR = re.compile("#[0-9a-fA-F]{6}")
_FAR = 10_000  # points


@dataclass(frozen=True)
class PaintedBox(FillsItsBox):
    """Its element covers the whole body, as the box may run on into the bleed."""

    painter: Painter
    box: PlacedBox

    def draw(self, canvas: Canvas, width: float, height: float, style: object) -> None:
        box, findings = self.box, canvas.shared.report.findings
        if box.shape != "line" and min(box.width, box.height) <= 0:
            return
        known = len(findings)
        canvas.transform(a=1 / PX, d=1 / PX, e=BLEED / PX, f=BLEED / PX)
        self.painter.paint_all(canvas, [box])
        findings[known:] = [replace(each, field=()) for each in findings[known:]]


def painted_box(painter: Painter, template: Path, settings: Mapping[str, Any]) -> PaintedBox:
    """A setting that is none keeps its default. A fault here is one of the template's line."""
    given = {key: each for key, each in settings.items() if each is not None}
    shape, whole = painter.face.shape, "at" not in given
    x, y, width, height = map(_number, given.pop("at", (0, 0, shape.width, shape.height)))
    for key, value in given.items():
        if key in _NUMBERS:
            given[key] = max(_number(value), LEAST_SIZE if key == "size" else -_FAR)
        elif key in PAINTS and not _COLOR.fullmatch(str(value)):
            raise ValueError(f"`{key}` takes a colour such as #1a2b3c, not {quote(str(value))}")
        elif key == "picture":
            given[key] = _art(value, template)
        elif key == "text":
            given[key] = value if isinstance(value, Rich) else literal(str(value))
        elif key not in (*PAINTS, *_OTHERS):
            raise ValueError(f"paint takes no `{key}`")
    if given.get("font", "text") not in painter.templates.fonts:
        raise ValueError("`font` takes a name in `fonts`, such as display")
    return PaintedBox(painter, PlacedBox(0, "", x, y, width, height, whole, **given))


def _number(value: Any) -> float:
    if not abs(number := float(value)) <= _FAR * 72:
        raise ValueError(f"paint cannot take the number {value}")
    return number


def _art(source: object, template: Path) -> Art | None:
    """A path starts beside the `templates` folder. Opening it keeps to what the set may read."""
    if isinstance(source, ArtSource):
        return source.given
    if (text := str(source).strip()).lower() in ("", "none"):
        return None
    if stock := stock_pictures(text):
        return Art(stock[:2], stock=True)
    folder = next((each for each in template.parents if each.name == OWN_TEMPLATES), template)
    return Art((folder.parent / text.replace("\\", "/"),))
