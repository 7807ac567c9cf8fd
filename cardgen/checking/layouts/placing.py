"""Makes a box of a layout into its placed boxes for an entry."""

from collections.abc import Callable, Iterator
from typing import Any

from cardgen.checking.layouts.files import BoxFiles
from cardgen.checking.layouts.units import bare_number
from cardgen.checking.layouts.values import OF_A_REPEAT, Getter, Reckoner, holds
from cardgen.checking.own_rules.operations import LEFT_OUT, BadExpression, described
from cardgen.checking.own_rules.variables import Scope
from cardgen.model import limits
from cardgen.model.diagnostics import Fault, quote, suggest
from cardgen.model.fields import read_text, read_whole
from cardgen.model.layouts import NO_COLOR, PAINTS, Decimals, KnownBox, PlacedBox, Setting, Varying
from cardgen.model.looks import INK
from cardgen.model.markup import rich

_STEPS = {"right": (1, 0), "left": (-1, 0), "down": (0, 1), "up": (0, -1)}
_CONTENT = ("text", "picture", "shape", "part", "at")  # with one of these empty, nothing is drawn
_NOT_PLACED = ("name", "when", "repeat", "direction", "gap")
_PLACE = ("x", "y", "width", "height")

Changes = dict[str, Any]


class Placer:
    """One box, compiled for one section. After a fault, `key` is the setting that has it."""

    def __init__(self, index: int, box: KnownBox, reckoner: Reckoner, files: BoxFiles) -> None:
        self.index, self.box, self.reckoner, self.files = index, box, reckoner, files
        self.key = ""
        self.reads: set[str] = set()
        self.prints: set[str] = set()  # those that reach its text
        self.fixed: list[PlacedBox] | None = None  # if they are the same for every entry
        self._varying: list[tuple[str, Getter]] = []
        self._controls: dict[str, Getter] = {}
        self._places_itself = False  # whether `at` goes by the index of a repeat

    def compile(self, scope: Scope) -> None:
        """`scope` is that of any entry."""
        settings, kind = self.box.settings, self.box.kind
        assert kind
        changes: Changes = {"size": 0} if kind == "part" else {}
        differs = set[str]()
        for self.key, setting in settings.items():
            self.reckoner.read.clear()
            get = self._getter(setting)
            reads = self.reckoner.read
            self.reads |= reads
            if kind == "text" and self.key in ("text", "repeat"):
                self.prints |= reads
            if self.key == "at":
                self._places_itself = any(each in reads for each in OF_A_REPEAT)
            if self.key in _NOT_PLACED:
                self._controls[self.key] = get
            elif reads or (value := get(scope)) is None:
                self._varying.append((self.key, get))
                differs |= reads - self.reckoner.given.keys()
            else:
                changes |= self._changes(value, scope)
        self._base = PlacedBox(self.index, kind, 0, 0, 0, 0, whole="at" not in settings)
        self._base = self._base.but(changes | {"constant": not (differs or kind == "part")})
        self._is_plain = settings.keys().isdisjoint(("outline", "stroke", "shape"))
        if self.reads <= self.reckoner.given.keys():
            self.fixed = list(self.place(scope))

    @property
    def shared(self) -> PlacedBox:
        """The box with only those of its settings that read nothing."""
        return self._base if self._is_plain else self._with_lines(self._base)

    def _getter(self, setting: Setting) -> Getter:
        value, position, origin = setting
        if self.key == "when" and not holds(value):
            return lambda _: False
        if self.key in ("when", "repeat"):
            return self.reckoner.expression(value, position, origin.bundled)
        if self.key != "at":
            return self._value_getter(value, setting)
        getters = [self._value_getter(each, setting) for each in value]
        return lambda scope: None if None in (at := [get(scope) for get in getters]) else at

    def _value_getter(self, value: object, setting: Setting) -> Callable[[Scope], Any]:
        if not isinstance(value, Varying):
            return lambda _: None if value == "" else value
        is_text = self.key == "text"
        fill = self.reckoner.filling(value, setting.position, setting.origin.bundled, is_text)
        if is_text:
            return lambda scope: read_text(fill(scope), limits.ENTRY_TEXT_LENGTH) or None
        known: dict[str, object] = {"": None}
        key, unit = self.key, setting.origin.unit

        def get(scope: Scope) -> object:
            if (text := fill(scope).strip()) not in known:
                known[text] = value.read(Decimals(bare_number(key, text, unit)))
            return known[text]

        return get

    def _changes(self, value: Any, scope: Scope) -> Changes:
        key, setting, record = self.key, self.box.settings[self.key], scope.record
        if key == "text":
            symbols = self.files.card_set.symbols
            return {key: rich(value, {**symbols, **record.symbols} if record.symbols else symbols)}
        if key == "at":
            return {
                name: each * setting.origin.unit for name, each in zip(_PLACE, value, strict=True)
            }
        if key == "picture":
            return {key: self.files.picture(value, setting, record)}
        if key == "font":
            return self.files.font(value, setting)
        if key == "radius":
            return {key: value * setting.origin.unit}
        if key == "part" and value not in (parts := record.section.parts):
            message = f"`{record.section.name}` have no part {quote(value)}"
            raise Fault("unknown-choice", message, suggest(value, parts) or "remove this box")
        if key in PAINTS and value == NO_COLOR:
            return {key: INK if key == "color" else None}
        return {key: value}

    def place(self, scope: Scope) -> Iterator[PlacedBox]:
        if "repeat" not in self._controls:
            if box := self._one(scope):
                yield box
            return
        counters = [each for each in OF_A_REPEAT if each in self.reckoner.given]
        try:
            drawn = 0
            for index, item in enumerate(self._items(scope), 1):
                scope.update({name: index if name == "index" else item for name in counters})
                if box := self._one(scope):
                    yield box if self._places_itself else self._moved(box, drawn, scope)
                    drawn += 1
        finally:
            scope.update(dict.fromkeys(counters, LEFT_OUT))

    def _control(self, key: str, scope: Scope) -> Any:
        self.key = key
        return self._controls[key](scope) if key in self._controls else None

    def _items(self, scope: Scope) -> Any:
        value = self._control("repeat", scope) or 0
        if isinstance(value, str):
            value = read_whole(value, -(10**9), 10**9)
        if isinstance(value, int | float) and value == value // 1:
            count, items = int(value), range(1, int(value) + 1)
        elif isinstance(value, list | tuple | range):
            count, items = len(value), value  # type: ignore[assignment]
        else:
            hint = "give a whole number, as in `level` or `round(power / 2)`, or a list"
            raise BadExpression(f"it gives {described(value)}", hint)
        if count > limits.REPEATS:
            message = f"this box is drawn {count:,} times; the limit is {limits.REPEATS}"
            raise Fault("list-too-long", message, "print the number as text")
        return items

    def _moved(self, box: PlacedBox, steps: int, scope: Scope) -> PlacedBox:
        across, down = _STEPS[self._control("direction", scope) or "right"]
        if gap := self._control("gap", scope) or 0:
            gap *= self.box.settings["gap"].origin.unit
        x = box.x + steps * across * (abs(box.width) + gap)
        y = box.y + steps * down * (abs(box.height) + gap)
        return box.but({"x": x, "y": y})

    def _one(self, scope: Scope) -> PlacedBox | None:
        if "when" in self._controls and not holds(self._control("when", scope)):
            return None
        changes: Changes = {}
        for self.key, get in self._varying:  # noqa: B020
            if (value := get(scope)) is not None:
                changes |= self._changes(value, scope)
            elif self.key in _CONTENT:
                return None
        box = self._base.but(changes) if changes else self._base
        if box.kind == "picture" and not box.picture:
            return None
        if not (box.whole or box.shape == "line") and min(box.width, box.height) <= 0:
            self.key = "at"
            if min(box.width, box.height) == 0 and "x" in changes:  # a bar that stands for 0
                return None
            hint = "`at` is x, y, width and height"
            raise Fault("bad-box", "the width and the height must be above 0", hint)
        return box if self._is_plain else self._with_lines(box)

    def _with_lines(self, box: PlacedBox) -> PlacedBox:
        """Fills in the widths of lines. A shape that is given no colour is drawn in outline."""
        settings, changes = self.box.settings, Changes()
        is_bare = box.shape and settings.keys().isdisjoint(("fill", "stroke"))
        if is_bare or (box.shape == "line" and not box.stroke):
            changes |= {"stroke": box.fill or box.color, "fill": None}
        if (box.stroke or changes) and "stroke_width" not in settings:
            changes["stroke_width"] = 1.0
        if box.outline and "outline_width" not in settings:
            changes["outline_width"] = box.size / 12
        return box.but(changes) if changes else box
