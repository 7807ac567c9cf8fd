"""Writes each box of a layout as HTML, with a rule of its own in the style sheet."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cardgen.assets.emoji import stock_pictures
from cardgen.assets.fonts import DISPLAY, TEXT
from cardgen.checking.layouts.files import BoxFiles
from cardgen.checking.layouts.placing import Placer
from cardgen.checking.layouts.values import Clock, Reckoner, holds
from cardgen.model.laid_pieces import on_shape
from cardgen.model.layouts import PAINTS, THEME_COLORS, KnownBox, KnownLayout, PlacedBox, Varying
from cardgen.model.lengths import MM
from cardgen.model.pieces import Shape
from cardgen.model.sets import CardSet, Record
from cardgen.model.written.values import slug
from cardgen.rendering.art.pictures import Area
from cardgen.rendering.layouts.shapes import reach
from cardgen.rendering.layouts.texts import room_in
from cardgen.scaffold.layouts.expressions import Expressions, quoted

_HEAD = """{# Written from a layout. Boxes are drawn in order.
   `paint` draws what CSS cannot, such as a bleed. Its `at` is in points. #}
{% from "shared/boxes.html" import fitted with context %}
{% from "shared/part.html" import part with context %}
<html lang="{{ language }}">
<div class="cut">
"""
_STYLE_HEAD = '{% include "shared/boxes.css" %}\n\n{# Places are from the cut\'s top left. #}\n'
_GROUND = ("shape", "fill", "stroke", "stroke_width", "radius", "opacity", "rotate", "fit")
_TYPE = ("size", "font", "bold", "italic", "color", "align", "valign", "outline", "outline_width")
_ROLES = {DISPLAY: "dense", TEXT: "plain"}
_USUAL = PlacedBox(0, "", 0, 0, 0, 0)


def write_layout(
    layout: KnownLayout, card_set: CardSet, record: Record[Any], shape: Shape
) -> tuple[str, str, list[str]]:
    """Gives the template, its style sheet, and a sentence for each thing that they leave out."""
    others = (each for each in card_set.records if each.section is record.section)
    reckoner, files = Reckoner(card_set, [record, *others], Clock()), BoxFiles(card_set)
    has_breaks = any(each.printed_name != each.name for each in card_set.records)
    html, css, notes, names = [], [], [], set[str]()
    for index, known in enumerate(layout.boxes):
        if not known.kind:
            continue
        placer = Placer(index, known, reckoner, files)
        placer.compile(reckoner.scope(record))
        called = known.settings["name"].value if "name" in known.settings else ""
        only = next(iter(placer.reads)) if len(placer.reads) == 1 else known.kind
        name = (
            slug(called or placer.shared.part or placer.shared.shape or only)
            .encode("ascii", "ignore")
            .decode()
        )
        while name in names or not name:
            name += f"-{index + 1}"
        names.add(name)
        box = on_shape(placer.shared, known, shape)
        folder = card_set.source.path.parent
        writer = _BoxWriter(
            known, box, f"box-{name}", Expressions(reckoner, record, has_breaks), shape, folder
        )
        html.append("".join(writer.html()))
        css += writer.rules
        if "font" in known.settings and box.fonts and box.fonts[0].family not in _ROLES:
            notes.append(
                f"A template loads no font, so `box-{name}` is set in `fonts.display`. "
                "Name its font under `look: fonts: display`."
            )
    return _HEAD + "\n".join(("", *html, "</div>\n")), _STYLE_HEAD + "".join(css), notes


class _BoxWriter:
    def __init__(
        self,
        known: KnownBox,
        box: PlacedBox,
        name: str,
        say: Expressions,
        shape: Shape,
        folder: Path,
    ) -> None:
        self.settings, self.name, self.say, self.folder = known.settings, name, say, folder
        if box.fonts:
            box = box.but({"font": _ROLES.get(box.fonts[0].family, "display")})
        self.box, self.piece = box, shape
        made_for = (self.settings.get("at") or known).origin.size or shape
        self.scales = shape.width / made_for.width, shape.height / made_for.height
        self.varying = {key for key, each in self.settings.items() if _varies(each.value)}
        self.moves = "at" in self.varying or "repeat" in self.settings
        self.rules: list[str] = []

    def html(self) -> Iterator[str]:
        depth, closers = 0, []
        for line in self._lines():
            yield "  " * (depth + 1) + line + "\n"
            if (word := line.split()[1]) in ("if", "for") and line.startswith("{%"):
                closers.append("  " * (depth := depth + 1) + f"{{% end{word} %}}\n")
        yield from reversed(closers)

    def _lines(self) -> Iterator[str]:
        settings, say, kind = self.settings, self.say, self.box.kind
        source = settings[kind].value
        if "repeat" in settings:
            yield "{% set drawn = namespace(count=0) %}"
            yield f"{{% for item in formula.repeats({say.value(settings['repeat'].value)}) %}}"
            say.in_repeat = True
        if "when" in settings:
            when = settings["when"].value
            yield f"{{% if formula.holds({say.value(when) if holds(when) else 'false'}) %}}"
        if kind == "text":
            yield f"{{% set content = {say.text(source)} %}}"
        elif kind == "picture":
            yield f"{{% set content = {self._picture(source)} %}}"
        elif kind in self.varying:
            yield f"{{% set content = {say.setting(kind, source)} %}}"
        if kind in ("text", "picture", *self.varying):
            yield "{% if content %}"
        if self.moves:
            yield from self._place()
        yield from self._elements()
        if "repeat" in settings:
            yield "{% set drawn.count = drawn.count + 1 %}"

    def _picture(self, source: str) -> str:
        start = Path(self.settings["picture"].position.file).parent
        prefix = Path(os.path.relpath(start, self.folder)).as_posix()
        if prefix != "." and source and not (source.startswith("{{") or stock_pictures(source)):
            source = f"{prefix}/{source}"
        return self.say.picture(source) if "picture" in self.varying else quoted(source)

    def _place(self) -> Iterator[str]:
        """Sets `x`, `y`, `width` and `height`."""
        box, written = self.box, self.settings.get("at")
        if written and "at" in self.varying:
            unit = written.origin.unit
            each = (
                self.say.setting("at", n, unit) if _varies(n) else quoted(n) for n in written.value
            )
            yield f"{{% set at = [{', '.join(each)}] %}}"
            yield "{% if none not in at %}"
            units = (unit * scale for scale in self.scales * 2)
            place = [f"at[{n}] * {unit:.6g}" for n, unit in enumerate(units)]
        else:
            place = list(map(quoted, (box.x, box.y, box.width, box.height)))
        reads_index = written and any(
            word in str(each).lower() for each in written.value for word in ("index", "item")
        )
        yield f"{{% set x, y, width, height = {', '.join(place)} %}}"
        if "repeat" in self.settings and not reads_index:
            way = self._control("direction", '"right"')
            gap = self.settings.get("gap")
            for axis, side, scale, ways in (
                ("x", "width", self.scales[0], ("right", "left")),
                ("y", "height", self.scales[1], ("down", "up")),
            ):
                apart = (
                    f" + {self._control('gap', '0')} * {gap.origin.unit * scale:.6g}" if gap else ""
                )
                step = f"drawn.count * ({side} | abs{apart})"
                if "direction" in self.varying:
                    sign = f"(({way} == {quoted(ways[0])}) - ({way} == {quoted(ways[1])}))"
                    yield f"{{% set {axis} = {axis} + {sign} * {step} %}}"
                elif way.strip('"') in ways:
                    yield f"{{% set {axis} = {axis} {'+-'[way != quoted(ways[0])]} {step} %}}"

    def _setting(self, key: str) -> str:
        return self.say.setting(key, self.settings[key].value, self.settings[key].origin.unit)

    def _control(self, key: str, default: str) -> str:
        if key in self.varying:
            return f"({self._setting(key)} or {default})"
        return quoted(self.settings[key].value) if key in self.settings else default

    def _value(self, key: str) -> str:
        if key == self.box.kind and key in self.varying:
            return "content"
        if key in self.varying and key != "font":
            value = self._setting(key)
            unit = self.settings[key].origin.unit if key == "radius" else 1
            is_scaled = key in ("radius", "size", "outline_width")
            if is_scaled and (factor := unit * min(self.scales)) != 1:
                usual = quoted(getattr(self.box, key) / factor)
                return f"({value} or {usual}) * {factor:.6g}"
            return value
        value = getattr(self.box, key)
        if key == "stroke_width" and "stroke" in self.varying and key not in self.settings:
            return "1"
        if key == "outline_width" and "outline" in self.varying and key not in self.settings:
            return quoted(self.box.size / 12)
        return f"palette.{value}" if key in PAINTS and value in THEME_COLORS else quoted(value)

    def _elements(self) -> Iterator[str]:
        box = self.box
        is_drawn = box.fill or box.stroke or self.varying & {"fill", "stroke"}
        is_css = not (
            self.varying & {*_GROUND}
            or box.shape in ("hex", "line")
            or (is_drawn and (self.moves or any(reach(box, self.piece))))
        )
        if box.kind == "picture":
            yield self._painted("picture=content", _GROUND)
        elif box.kind == "text" and (box.outline or self.varying & {*_TYPE} or not is_css):
            yield self._painted("text=content", (*_TYPE, *_GROUND))
        elif box.kind == "shape" and not is_css:
            yield self._painted("", _GROUND)
        else:
            if is_drawn and not is_css:
                yield self._painted("", _GROUND)
            self.rules.append(f".cut > .{self.name} {{ {'; '.join(self._style(is_css))} }}\n")
            place = "left: {{ x }}pt; top: {{ y }}pt; width: {{ width }}pt; height: {{ height }}pt"
            style = f' style="{place}"' if self.moves else ""
            yield f'<div class="{self.name}{" italic" * box.italic}"{style}>{self._inside()}</div>'

    def _painted(self, first: str, keys: tuple[str, ...]) -> str:
        box, given = self.box, [first] if first else []
        if self.moves:
            given.append("at=[x, y, width, height]")
        elif not box.whole:
            given.append(f"at={quoted((box.x, box.y, box.width, box.height))}")
        for key in keys:
            if (value := self._value(key)) != quoted(getattr(_USUAL, key)) and value != "0":
                given.append(f"{key}={value}")
            elif value == "0" and key == "opacity":
                given.append("opacity=0")
        return f'<img class="{self.name}" src="{{{{ paint({", ".join(given)}) }}}}">'

    def _inside(self) -> str:
        box, room = self.box, room_in(self.box)
        key = quoted(self.name.replace("-", "_")) + " ~ loop.index" * self.say.in_repeat
        if box.kind == "text":
            valign = f", {quoted(box.valign)}" if box.valign != "top" else ""
            return f"{{{{ fitted({key}, formula.lines(content), {quoted(box.size)}{valign}) }}}}"
        if box.kind != "part":
            return ""
        sides = [quoted(room.width), quoted(room.height)]
        if "at" in self.varying:
            sides = [f"width - {quoted(2 * room.left)}", f"height - {quoted(2 * room.top)}"]
        blocks = "parts[content]" if "part" in self.varying else f"parts.{box.part}"
        given = [self._value("part"), blocks, *sides, f"key={key}"]
        keys = (key for key in ("size", "color", "align", "valign") if key in self.settings)
        given += (f"{key}={self._value(key)}" for key in keys)
        given += [f"font=fonts.{box.font}"] if box.font != "text" else []
        return f"{{{{ part({', '.join(given)}) }}}}"

    def _style(self, with_ground: bool) -> Iterator[str]:
        box, edge = self.box, self.box.stroke_width if self.box.stroke and with_ground else 0
        room = room_in(box)
        if box.kind == "shape":
            room = Area(edge, edge, box.width - 2 * edge, box.height - 2 * edge)
        if not self.moves:
            place = {"left": box.x, "top": box.y, "width": room.width, "height": room.height}
            yield from (f"{key}: {quoted(each / MM)}mm" for key, each in place.items())
        if with_ground and box.fill:
            yield f"background: {_color(box.fill)}"
        if edge:
            yield f"border: {quoted(edge)}pt solid {_color(box.stroke)}"
        if with_ground and (box.shape == "circle" or box.radius):
            yield "border-radius: " + (
                "50%" if box.shape == "circle" else f"{quoted(box.radius / MM)}mm"
            )
        if room.left > edge:
            yield f"padding: {quoted(room.top - edge)}pt {quoted(room.left - edge)}pt"
        if box.opacity < 1:
            yield f"opacity: {quoted(box.opacity)}"
        if box.rotate:
            yield f"transform: rotate({quoted(box.rotate)}deg)"
        if box.kind == "text":
            yield from (f"color: {_color(box.color)}",) * (box.color != _USUAL.color)
            yield from (f"font-family: {{{{ fonts.{box.font} }}}}",) * (box.font != "text")
            yield from ("font-weight: bold",) * box.bold
            yield from ("font-style: italic",) * box.italic
            yield from (f"text-align: {box.align}",) * (box.align != "left")


def _varies(value: object) -> bool:
    return any(
        isinstance(each, Varying) for each in (value if isinstance(value, list) else [value])
    )


def _color(color: str | None) -> str:
    return f"{{{{ palette.{color} }}}}" if color in THEME_COLORS else str(color)
