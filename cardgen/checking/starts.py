"""Copies a bundled layout with a section's own fields in its places.

A place is a box with one of the names below, and the boxes whose names start with its name.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import yaml

from cardgen.assets.folders import TEMPLATES
from cardgen.model import limits
from cardgen.model.lengths import MM
from cardgen.model.pieces import Shape
from cardgen.model.structure import CONTENT

Written = dict[str, Any]

_UPRIGHT = ("spell", "creature", "numbers", "unit", "scroll", "full-art")
_ON_ITS_SIDE, _TOKENS, _BACKS = ("event", "index-card"), ("token",), ("back",)
_CORNER, _SUBTITLE, _BODY, _FOOTER = "corner", "subtitle", "body", "footer"
_STAT = re.compile(r"stat \d")
_COST = re.compile(r"(\w+_)?(cost|price|coste|precio)|mana|energy|points|pts|level|gold|cmc")
_CATEGORY = re.compile(
    r"(\w+_)?(sub)?(type|tipo)s?|kind|class|category|faction|rarity|school|suit|tribe|element"
    r"|race|species|traits|tags|keywords"
)
_LEAST_SIZE, _LEAST_FOR_RULES = 6.0, 7.0


@dataclass(frozen=True)
class Column:
    """A field or a derived value to print."""

    name: str  # as expressions know it
    label: str
    kind: str  # text, long, number, picture, list or flag
    footer: bool = False
    values: tuple[str, ...] = ()  # those that must fit, if they are known


@dataclass(frozen=True)
class Start:
    name: str
    title: str
    about: str
    written: Written  # the whole layout
    brief: Written  # the same, as its changes to the bundled one
    holds_all: bool  # whether each column has a place, and its values are sure to fit there


def starts_for(columns: Iterable[Column], shape: Shape, back: bool = False) -> list[Start]:
    """The starts that suit a piece of this shape, the best first."""
    names = _TOKENS if shape.is_token else _ON_ITS_SIDE if shape.width > shape.height else _UPRIGHT
    given = list(columns)
    fillings = [_Filling(name, given) for name in (_BACKS if back else names)]
    fillings.sort(key=lambda each: (not each.start.holds_all, each.numbers_left))
    return [each.start for each in fillings]


@cache
def _bundled(name: str) -> tuple[str, str, Written]:
    """The file's first line gives its title, and says what it is."""
    text = (TEMPLATES / "layouts" / f"{name}.yaml").read_text(encoding="utf-8")
    title, _, about = text.splitlines()[0].removeprefix("# ").partition(": ")
    return title, about, yaml.safe_load(text)


class _Filling:
    def __init__(self, name: str, columns: Sequence[Column]) -> None:
        title, about, layout = _bundled(name)
        self._boxes: dict[str, Written] = {box["name"]: box for box in layout["boxes"]}
        self._changes: dict[str, Written | None] = {}
        self._names = {each.name for each in columns}
        self._left = [each for each in columns if each.name not in CONTENT]
        self._fits = all(
            self._hold(each.name, each.values)
            for each in columns
            if each.name in ("name", "flavor")
        )
        self._place_numbers()
        self._place_subtitle()
        self._place_footer()
        self.numbers_left = sum(each.kind == "number" for each in self._left)
        self._place_body()
        boxes = [
            {**box, "at": list(box["at"])} | change if "at" in box else box | change
            for key, box in self._boxes.items()
            if (change := self._changes.get(key, {})) is not None
        ]
        brief = {"from": name, "boxes": list(self._differences())}
        holds_all = self._fits and not self._left
        self.start = Start(name, title, about, {**layout, "boxes": boxes}, brief, holds_all)

    def _place_numbers(self) -> None:
        stats = [name for name in self._boxes if _STAT.fullmatch(name)]
        numbers = [each for each in self._left if each.kind == "number" and not each.footer]
        numbers.sort(key=lambda each: not _COST.fullmatch(each.name))
        for place in [_CORNER] * (_CORNER in self._boxes) + stats:
            is_for_cost = place == _CORNER and bool(stats)
            suitable = (
                each
                for each in numbers
                if each in self._left
                and (_COST.fullmatch(each.name) or not is_for_cost)
                and self._hold(place, each.values, least=9)
                and (f"{place} label" not in self._boxes or self._holds_label(place, each))
            )
            if not (column := next(suitable, None)):
                self._drop(place)
                continue
            self._left.remove(column)
            for name in self._group(place):
                self._changes[name] = {"when": f"{column.name} is not none"}
            self._changes[place] = {"text": _filled(column.name)}
            if label := self._changes.get(f"{place} label"):
                label["text"] = _label(column)

    def _holds_label(self, place: str, column: Column) -> bool:
        return self._hold(f"{place} label", [_label(column)])

    def _place_subtitle(self) -> None:
        """It has no labels, so it takes only values that say what they are."""
        if _SUBTITLE not in self._boxes:
            return
        parts: list[str] = []
        longest: list[str] = []
        for each in list(self._left):
            is_flag = each.kind == "flag"
            if each.footer or not (
                is_flag or (each.kind == "text" and _CATEGORY.fullmatch(each.name))
            ):
                continue
            if any(re.search(r"[*\\]", value) for value in each.values):
                continue  # once joined, these would be read as markup
            words = _label(each) if is_flag else max(each.values, key=_width, default="")
            if len(parts) < 3 and self._hold(_SUBTITLE, [" · ".join([*longest, words])]):
                parts.append(f"{each.name} and {words!r}" if is_flag else each.name)
                longest.append(words)
                self._left.remove(each)
        if not parts:
            self._drop(_SUBTITLE)
            return
        for name in self._group(_SUBTITLE):
            self._changes[name] = {"when": " or ".join(parts)}
        is_plain = len(parts) == 1 and parts[0].isidentifier()
        self._changes[_SUBTITLE] = {"text": _filled(parts[0]) if is_plain else _joined(parts)}

    def _place_footer(self) -> None:
        column = next((each for each in self._left if each.footer), None)
        if column and _FOOTER in self._boxes:
            self._left.remove(column)
            given = f"{column.name} is not none"
            parts = (f"{_label(column)!r} if {given}", column.name, f"'·' if {given}", "set_title")
            self._changes[_FOOTER] = {"text": " ".join(map(_filled, parts))}

    def _place_body(self) -> None:
        if _BODY not in self._boxes:
            return
        printed = [each for each in self._left if each.kind != "picture"]
        printed.sort(key=lambda each: each.kind == "long")
        self._left = [each for each in self._left if each.kind == "picture"]
        if not printed:
            self._drop(_BODY)
            return
        text = "\n".join(map(_paragraph, printed))
        self._changes[_BODY] = {"text": text}
        lines = sum(map(self._most_lines, printed)) + _PARAGRAPH_GAP * (len(printed) - 1)
        _, height = self._room(_BODY)
        self._fits &= lines * _LEAST_FOR_RULES * _LEADING <= height
        self._fits &= len(text) <= limits.EXPRESSION_LENGTH

    def _most_lines(self, column: Column) -> float:
        lead = "" if column.name == "text" else f"{_label(column)}: "
        width = self._room(_BODY)[0] / _LEAST_FOR_RULES
        return max((_lines(lead + each, width) for each in column.values), default=0)

    def _group(self, place: str) -> list[str]:
        return [name for name in self._boxes if name == place or name.startswith(f"{place} ")]

    def _drop(self, place: str) -> None:
        self._changes |= dict.fromkeys(self._group(place))

    def _room(self, name: str) -> tuple[float, float]:
        """A side that varies is written `{{ 20 if flavor else 26 }}`."""

        def side(value: object) -> float:
            if match := re.fullmatch(r"\{\{ (\S+) if (\w+) else (\S+) \}\}", str(value)):
                value = match[1] if match[2] in self._names else match[3]
            return float(str(value)) * MM

        *_, width, height = self._boxes[name]["at"]
        return side(width), side(height)

    def _hold(self, name: str, values: Iterable[str], least: float = _LEAST_SIZE) -> bool:
        if name not in self._boxes:
            return not any(values)
        width, height = self._room(name)
        return all(_lines(each, width / least) * least * _LEADING <= height for each in values)

    def _differences(self) -> Iterable[Written]:
        for name, box in self._boxes.items():
            change = self._changes.get(name, {})
            if change is None:
                # A bundled box hides by itself, unless the section has the field that it reads.
                reads = re.match(r"\{\{ (\w+)", box.get("text", ""))
                read = reads[1] if reads else box["when"].split()[0]
                if read in self._names:
                    yield {"name": name, "when": False}
            elif changed := {key: each for key, each in change.items() if box.get(key) != each}:
                yield {"name": name, **changed}


def _label(column: Column) -> str:
    """It loses the signs that would be read as markup or as an expression."""
    return " ".join(re.sub(r"[*{}`\\]", "", column.label).split()) or column.name


def _filled(expression: str) -> str:
    return f"{{{{ {expression} }}}}"


def _joined(parts: Sequence[str]) -> str:
    return _filled(f"[{', '.join(parts)}] | select | join(' · ')")


def _paragraph(column: Column) -> str:
    name, label = column.name, _label(column)
    if name == "text":
        return _filled(name)
    if column.kind == "flag":
        return _filled(f"{f'**{label}**'!r} if {name}")
    heading = f"**{label}:**"
    given = f"{name} is not none" if column.kind == "number" else name
    return f"{_filled(f'{heading!r} if {given}')} {_filled(name)}"


# No face is drawn here, so these measures err on the wide side of the bundled fonts.
_LEADING, _PARAGRAPH_GAP = 1.22, 0.35
_EMS: Mapping[str, float] = {
    **dict.fromkeys(" .,:;'!|iljI·", 0.25), **dict.fromkeys("ftr()-", 0.36),
    **dict.fromkeys("mwMW%@—", 0.78), **dict.fromkeys("{}", 0.6),
}  # fmt: skip


def _width(text: str) -> float:
    def ems(letter: str) -> float:
        if unicodedata.east_asian_width(letter) in "WF" or unicodedata.category(letter) == "So":
            return 1.3
        return _EMS.get(letter) or (0.49 if letter.isascii() and not letter.isupper() else 0.58)

    return sum(map(ems, text))


def _lines(text: str, width: float) -> float:
    """How many lines a text takes in so many ems. A word that is wider than that never fits."""
    paragraphs = text.splitlines()
    lines = _PARAGRAPH_GAP * max(len(paragraphs) - 1, 0)
    for paragraph in filter(str.strip, paragraphs):
        used = width
        for word in map(_width, paragraph.split()):
            if word > width:
                return float("inf")
            used += _EMS[" "] + word
            if used > width:
                lines, used = lines + 1, word
    return lines
