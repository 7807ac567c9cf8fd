"""Plans a saved object for Tabletop Simulator, and its images."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import Any
from zlib import crc32

from cardgen.assets.emoji import CREDIT, LICENCE
from cardgen.formats.export_plan import ExportPlan, FrontAndBack, pairs_of
from cardgen.formats.file_names import file_stems
from cardgen.formats.images import ImageJob
from cardgen.formats.tts.decks import DeckSheet, deck_sheets, named_decks, usable_dpi
from cardgen.model.lengths import INCH, MM
from cardgen.model.pieces import POKER, Shape
from cardgen.model.printed.drawings import Drawing, Printable

State = dict[str, Any]  # one thing on the table

_THUMBNAIL = 256  # pixels
_TALLEST_STACK = 10  # more copies of a token go in a bag
_THICKNESS = 0.1
# A poker card at scale 1. Other cards are as tall, and as wide as their picture makes them.
_UNSCALED = Shape(56 * MM, 80 * MM)
_TOKEN_SIDE = 3.7 * INCH  # of a Custom_Token's square picture at scale 1; an estimate
_CLEAR_BORDER = 1.04  # the game traces an outline badly where it touches the picture's edge
_CUSTOM_TOKEN = {
    "Thickness": _THICKNESS, "MergeDistancePixels": 5.0, "StandUp": False, "Stackable": False,
}  # fmt: skip
_GAP = 0.5  # in the table's units, which we take for inches
_EMPTY = ("GameMode", "Date", "Table", "Sky", "Note", "Rules", "XmlUI", "LuaScript")
_SWITCHED_ON = ("Grid", "Snap", "Autoraise", "Sticky", "Tooltip")


def plan_saved_object(
    printables: Sequence[Printable],
    name: str,
    title: str,
    dpi: int,
    url: Callable[[str], str],
) -> ExportPlan:
    """`name` is the set's, and `url` says where the game will find a planned file."""
    table = _Table(name, dpi, url)
    pairs = pairs_of(printables)
    decks = named_decks([each for each in pairs if each.piece.shape.is_card], title)
    tokens = [each for each in pairs if not each.piece.shape.is_card]
    states = [*table.decks(decks), *table.tokens(tokens)]

    plan, first = table.plan, printables[0]
    (stem,) = file_stems([name])
    saved = {"SaveName": title, **dict.fromkeys(_EMPTY, ""), "ObjectStates": states}
    plan.add_json(f"{stem}.json", saved)
    small = _THUMBNAIL / max(first.shape.width, first.shape.height) * INCH
    thumbnail = ImageJob(first.faces[:1], first.shape, small, cut_out=not first.shape.is_rectangle)
    plan.add(f"{stem}.png", thumbnail)
    return plan


class _Table:
    """Decks lie in a row, with all other pieces in rows before them."""

    def __init__(self, name: str, dpi: int, url: Callable[[str], str]) -> None:
        self.plan = ExportPlan()
        self._dpi, self._url = dpi, url
        self._urls: dict[object, str] = {}
        # The ids start from the name, so that two sets on one table are unlikely to share any.
        seed = crc32(name.encode(errors="replace"))
        self._guids = count(seed)
        self._first_key = 1 + seed % 9000
        self._sheets = 0

    def decks(self, decks: Sequence[tuple[str, Sequence[FrontAndBack]]]) -> Iterator[State]:
        left = 0.0
        for title, pairs in decks:
            shape = pairs[0].piece.shape
            width, height = shape.width / INCH, shape.height / INCH
            place = _transform(left + width / 2, height / 2, shape.height / _UNSCALED.height)
            place["scaleX"] = round(shape.height / POKER.height * POKER.width / _UNSCALED.width, 4)
            yield self._deck(pairs, title, place)
            left += width + _GAP

    def tokens(self, pairs: Sequence[FrontAndBack]) -> Iterator[State]:
        columns = max(1, math.ceil(math.sqrt(len(pairs))))
        left = near = far = 0.0
        for index, pair in enumerate(pairs):
            if index % columns == 0:
                left, near = 0, far
            shape = pair.piece.shape
            width, depth = shape.width / INCH + _GAP, shape.height / INCH + _GAP
            x, z = left + width / 2, -near - depth / 2
            left, far = left + width, max(far, near + depth)
            is_disc = shape.is_plain and shape.round
            tiles = self._tiles(pair, x, z) if is_disc else self._shaped(pair, x, z)
            if len(tiles) <= _TALLEST_STACK:
                yield from tiles
            else:
                yield self._state("Bag", pair, _transform(x, z, 0.7), ContainedObjects=tiles)

    def _deck(self, pairs: Sequence[FrontAndBack], title: str, place: State) -> State:
        sheets: State = {}
        ids: dict[str, int] = {}
        for sheet in deck_sheets(pairs, pairs[0].piece.shape, self._dpi):
            key = self._first_key + self._sheets
            sheets[str(key)] = self._sheet(sheet)
            ids |= {pair.stem: key * 100 + slot for slot, pair in enumerate(sheet.pairs)}
        cards = [
            self._card(pair, ids[pair.stem], sheets, place)
            for pair in pairs
            for _ in range(pair.piece.copies)
        ]
        if len(cards) == 1:
            return cards[0]
        return self._state(
            "DeckCustom",
            pairs[0],
            place | {"rotZ": 180.0},  # face down, so that the first card is drawn first
            Nickname=title,
            Description=_credit(*pairs),
            SidewaysCard=False,
            DeckIDs=[card["CardID"] for card in cards],
            CustomDeck=sheets,
            ContainedObjects=cards,
        )

    def _sheet(self, sheet: DeckSheet) -> State:
        self._sheets += 1
        columns, rows = sheet.fronts.grid
        return {
            "FaceURL": self._image(f"sheet-{self._sheets}", sheet.fronts),
            "BackURL": self._image(f"sheet-{self._sheets}_back", sheet.backs),
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": True,  # or else the last slot would be the face that others see
            "UniqueBack": sheet.unique_backs,
            "Type": 0,
        }

    def _card(self, pair: FrontAndBack, id: int, sheets: State, place: State) -> State:
        own = {str(id // 100): sheets[str(id // 100)]}
        return self._state(
            "Card", pair, place, Hands=True, CardID=id, SidewaysCard=False, CustomDeck=own
        )

    def _tiles(self, pair: FrontAndBack, x: float, z: float) -> list[State]:
        shape = pair.piece.shape
        dpi, name = usable_dpi(shape, self._dpi), f"tokens/{pair.stem}"
        # Opaque to the corners: the game cuts the circle, and finds the bleed at its edge.
        image = {
            "ImageURL": self._image(name, ImageJob((pair.front,), shape, dpi)),
            "ImageSecondaryURL": self._image(f"{name}_back", ImageJob((pair.back,), shape, dpi)),
            "ImageScalar": 1.0,
            "WidthScale": 0.0,
            "CustomTile": {"Type": 2, "Thickness": _THICKNESS, "Stackable": False, "Stretch": True},
        }
        scale = shape.width / INCH / 2  # a tile is two units across
        places = (_transform(x, z, scale, level) for level in range(pair.piece.copies))
        return [self._state("Custom_Tile", pair, place, CustomImage=image) for place in places]

    def _shaped(self, pair: FrontAndBack, x: float, z: float) -> list[State]:
        """The game traces what is opaque. It has one picture, so a back is a second state."""
        shape = pair.piece.shape
        # Square, so that the size does not depend on how the game fits a picture's proportions.
        side = max(shape.width, shape.height) * _CLEAR_BORDER
        dpi = usable_dpi(Shape(side, side), self._dpi)

        def token(face: Drawing, cut: Shape, ending: str, place: State) -> State:
            job = ImageJob((face,), cut, dpi, cut_out=True, frame=(side, side))
            image = {
                "ImageURL": self._image(f"tokens/{pair.stem}{ending}", job),
                "ImageSecondaryURL": "",
                "ImageScalar": 1.0,
                "WidthScale": 0.0,
                "CustomToken": _CUSTOM_TOKEN,
            }
            return self._state("Custom_Token", pair, place, CustomImage=image)

        tokens = []
        for level in range(pair.piece.copies):
            place = _transform(x, z, side / _TOKEN_SIDE, level)
            tokens.append(token(pair.front, shape, "", place))
            if pair.back:
                tokens[-1]["States"] = {"2": token(pair.back, shape.behind, "_back", place)}
        return tokens

    def _image(self, stem: str, job: ImageJob) -> str:
        if job.key not in self._urls:
            self._urls[job.key] = self._url(self.plan.add(f"images/{stem}.png", job))
        return self._urls[job.key]

    def _state(self, kind: str, pair: FrontAndBack, place: State, **more: object) -> State:
        return {
            "GUID": f"{next(self._guids) % 16**6:06x}",
            "Name": kind,
            "Transform": place,
            "Nickname": pair.name,
            "Description": _credit(pair),
            "ColorDiffuse": dict.fromkeys("rgb", 0.713235259),
            "Locked": False,
            **dict.fromkeys(_SWITCHED_ON, True),
            **more,
        }


def _credit(*pairs: FrontAndBack) -> str:
    """Each object carries its own credit, as any one of them may be shared alone."""
    return f"{CREDIT}\n{LICENCE}" if any(each.piece.stock_art for each in pairs) else ""


def _transform(x: float, z: float, scale: float, level: int = 0) -> State:
    values = {
        "posX": x, "posY": 1 + level * 2 * _THICKNESS, "posZ": z,
        "rotX": 0.0, "rotY": 180.0, "rotZ": 0.0,
        "scaleX": scale, "scaleY": 1.0, "scaleZ": scale,
    }  # fmt: skip
    return {key: round(value, 4) for key, value in values.items()}
