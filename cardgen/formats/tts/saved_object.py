"""Plans a saved object for Tabletop Simulator, and its images."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import count, groupby
from typing import Any
from zlib import crc32

from cardgen.assets.emoji import CREDIT, LICENCE
from cardgen.formats.export_plan import ExportPlan, FrontAndBack, pairs_of
from cardgen.formats.file_names import file_stems, numbered
from cardgen.formats.images import ImageJob
from cardgen.formats.tts.decks import MOST_PIXELS, DeckSheet, deck_sheets, named_decks, usable_dpi
from cardgen.formats.tts.descriptions import without_bbcode
from cardgen.formats.tts.things import StandingFigure, Things
from cardgen.model.lengths import INCH, MM
from cardgen.model.pieces import POKER, Shape
from cardgen.model.printed.drawings import Drawing, Printable
from cardgen.model.printed.sheets import Spot
from cardgen.pdf.document import Document
from cardgen.pdf.paths import centred_face, move_to
from cardgen.pdf.raster import pixels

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
_TILE_SIDE = 2 * INCH  # of a Custom_Tile with a square picture, at scale 1
_FIGURINE_BASE = 1.1 * INCH  # at scale 1; an estimate
_USUAL_STATURE = 1.4  # a figure's height in bases, above which its picture is enlarged
_PDF_SCALE, _PDF_ROOM = 2.0, 14.0  # the room is generous, as the game chooses a page's size
_PAGES = ("maps", "scenarios", "booklets")  # the kinds that are neither cards nor tokens
_GAP = 0.5  # in the table's units, which we take for inches
_WHITE = dict.fromkeys("rgb", 1.0)
_FIRST_PAGE = {"PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
_EMPTY = ("GameMode", "Date", "Table", "Sky", "Note", "Rules", "XmlUI", "LuaScript")
_SWITCHED_ON = ("Grid", "Snap", "Autoraise", "Sticky", "Tooltip")


def plan_saved_object(
    printables: Sequence[Printable],
    name: str,
    title: str,
    dpi: int,
    url: Callable[[str], str],
    things: Things | None = None,
) -> ExportPlan:
    """`name` is the set's, and `url` says where the game will find a planned file."""
    things = things or Things()
    table = _Table(name, dpi, url, things)
    kept = [each for each in printables if each.id not in things.replaced]
    pairs = pairs_of([each for each in kept if each.kind not in _PAGES])
    decks = named_decks([each for each in pairs if each.piece.shape.is_card], title)
    tokens = [each for each in pairs if not each.piece.shape.is_card]
    pages = [each for each in kept if each.kind in _PAGES and each.id not in things.boards]
    states = [
        *table.decks(decks),
        *table.figures(things.figures),
        *table.tokens(tokens),
        *table.boards([each for each in kept if each.id in things.boards]),
        *table.documents(pages),
    ]

    plan, first = table.plan, printables[0]
    (stem,) = file_stems([name])
    saved = {"SaveName": title, **dict.fromkeys(_EMPTY, ""), "ObjectStates": states}
    plan.add_json(f"{stem}.json", saved)
    small = _THUMBNAIL / max(first.shape.width, first.shape.height) * INCH
    thumbnail = ImageJob(first.faces[:1], first.shape, small, cut_out=not first.shape.is_rectangle)
    plan.add(f"{stem}.png", thumbnail)
    return plan


class _Table:
    """Boards lie on the left. Beside them, from far to near: documents, decks, figures, tokens."""

    def __init__(self, name: str, dpi: int, url: Callable[[str], str], things: Things) -> None:
        self.plan = ExportPlan()
        self._dpi, self._url = dpi, url
        self._urls: dict[object, str] = {}
        # The ids start from the name, so that two sets on one table are unlikely to share any.
        seed = crc32(name.encode(errors="replace"))
        self._guids = count(seed)
        self._first_key = 1 + seed % 9000
        self._sheets = 0
        self._things = things
        self._near = self._far = 0.0  # how far the rows reach, before and behind the origin

    def decks(self, decks: Sequence[tuple[str, Sequence[FrontAndBack]]]) -> Iterator[State]:
        left = 0.0
        for title, pairs in decks:
            shape = pairs[0].piece.shape
            width, height = shape.width / INCH, shape.height / INCH
            place = _transform(left + width / 2, height / 2, shape.height / _UNSCALED.height)
            place["scaleX"] = round(shape.height / POKER.height * POKER.width / _UNSCALED.width, 4)
            yield self._deck(pairs, title, place)
            left, self._far = left + width + _GAP, max(self._far, height)

    def figures(self, figures: Sequence[StandingFigure]) -> Iterator[State]:
        stems = file_stems([each.id for each in figures])
        copies = [pair for pair in zip(figures, stems, strict=True) for _ in range(pair[0].copies)]
        rooms = [(each.width / INCH * _stature(each) + 2 * _GAP,) * 2 for each, _ in copies]
        for (figure, stem), (x, z) in zip(copies, self._rows(rooms), strict=True):
            yield self._figurine(figure, stem, x, z)

    def boards(self, maps: Sequence[Printable]) -> Iterator[State]:
        """A square picture makes a square tile, which is then stretched to the map's two sides.

        So the size and the snap points do not depend on how the game fits a picture's proportions.
        """
        right = -_GAP
        for piece, stem in zip(maps, file_stems([each.id for each in maps]), strict=True):
            shape, board = piece.shape, self._things.boards[piece.id]
            side = min(MOST_PIXELS, pixels(max(shape.width, shape.height), self._dpi))
            job = ImageJob(piece.faces[:1], shape, self._dpi, squeezed_to=side)
            image = _tile_image(self._image(f"maps/{stem}", job), "", outline=0)
            place = _transform(right - shape.width / INCH / 2, 0, shape.height / _TILE_SIDE)
            place["scaleX"] = round(shape.width / _TILE_SIDE, 4)
            centres = (board.centre(each) for each, _ in board.places())
            yield self._object(
                "Custom_Tile",
                piece.name,
                _credited(board.rules, piece.stock_art),
                place,
                Locked=True,
                Tooltip=False,  # or else it would cover the map wherever the pointer rests
                CustomImage=image,
                AttachedSnapPoints=[_snap(x / shape.width, y / shape.height) for x, y in centres],
            )
            right -= shape.width / INCH + 2 * _GAP

    def documents(self, pieces: Sequence[Printable]) -> Iterator[State]:
        """A scenario or a booklet is one PDF, and so are all the plans of one map."""
        books = [list(pages) for _, pages in groupby(pieces, _book)]
        stems = file_stems([pages[0].id for pages in books])
        for index, (pages, stem) in enumerate(zip(books, stems, strict=True)):
            name = f"images/pages/{stem}.pdf"
            self.plan.texts[name] = _pdf(pages)
            x, z = (index + 0.5) * _PDF_ROOM, self._far + _PDF_ROOM / 2
            yield self._object(
                "Custom_PDF",
                pages[0].name,
                _credited("", any(each.stock_art for each in pages)),
                _transform(x, z, _PDF_SCALE),
                ColorDiffuse=_WHITE,
                CustomPDF={"PDFUrl": self._url(name), **_FIRST_PAGE},
            )

    def _rows(self, rooms: Sequence[tuple[float, ...]]) -> Iterator[tuple[float, float]]:
        """The middle of each room, in new rows before those that are there."""
        columns = max(1, math.ceil(math.sqrt(len(rooms))))
        left = start = 0.0
        for index, (width, depth) in enumerate(rooms):
            if index % columns == 0:
                left, start = 0, self._near
            self._near = max(self._near, start + depth)
            yield left + width / 2, -start - depth / 2
            left += width

    def _figurine(self, figure: StandingFigure, stem: str, x: float, z: float) -> State:
        scale = round(figure.width / _FIGURINE_BASE, 4)
        place = _transform(x, z, scale) | {"scaleY": scale}
        states = {}
        for number, pose in enumerate(figure.poses, 1):
            job = ImageJob((pose.picture,), figure.shape, usable_dpi(figure.shape, self._dpi))
            url = self._image(f"figures/{numbered(stem, number)}", job)
            image = {
                "ImageURL": url,
                "ImageSecondaryURL": url,
                "ImageScalar": _stature(figure),
                "WidthScale": 0.0,
            }
            description = _credited(pose.description, figure.stock_art)
            states[str(number)] = self._object(
                "Figurine_Custom", pose.name, description, place, CustomImage=image
            )
        # The object is the state whose number its `States` leave out.
        shown = states.pop(str(figure.start + 1))
        return shown | {"States": states} if states else shown

    def tokens(self, pairs: Sequence[FrontAndBack]) -> Iterator[State]:
        shapes = [each.piece.shape for each in pairs]
        rooms = [(each.width / INCH + _GAP, each.height / INCH + _GAP) for each in shapes]
        for pair, shape, (x, z) in zip(pairs, shapes, self._rows(rooms), strict=True):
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
            Nickname=without_bbcode(title),
            Description=_credited("", any(each.piece.stock_art for each in pairs)),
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
        image = _tile_image(
            self._image(name, ImageJob((pair.front,), shape, dpi)),
            self._image(f"{name}_back", ImageJob((pair.back,), shape, dpi)),
            outline=2,
        )
        scale = shape.width / _TILE_SIDE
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
        said = self._things.descriptions.get(pair.piece.id, "")
        return self._object(kind, pair.name, _credited(said, pair.piece.stock_art), place, **more)

    def _object(self, kind: str, name: str, said: str, place: State, **more: object) -> State:
        return {
            "GUID": f"{next(self._guids) % 16**6:06x}",
            "Name": kind,
            "Transform": place,
            "Nickname": without_bbcode(name),
            "Description": without_bbcode(said),
            "ColorDiffuse": dict.fromkeys("rgb", 0.713235259),
            "Locked": False,
            **dict.fromkeys(_SWITCHED_ON, True),
            **more,
        }


def _credited(said: str, stock_art: bool) -> str:
    """Each object carries its own credit, as any one of them may be shared alone."""
    return f"{said}\n\n{CREDIT}\n{LICENCE}".lstrip() if stock_art else said


def _book(page: Printable) -> tuple[str, str]:
    return page.kind, page.name if page.kind == "maps" else page.id


def _stature(figure: StandingFigure) -> float:
    """How much a tall figure's picture is enlarged on its base."""
    return round(min(max(figure.height / figure.width / _USUAL_STATURE, 1), 2), 2)


def _tile_image(top: str, bottom: str, outline: int) -> State:
    """The game numbers a tile's outline: 0 is a box, and 2 a circle."""
    tile = {"Type": outline, "Thickness": _THICKNESS, "Stackable": False, "Stretch": True}
    urls = {"ImageURL": top, "ImageSecondaryURL": bottom}
    return {**urls, "ImageScalar": 1.0, "WidthScale": 0.0, "CustomTile": tile}


def _snap(across: float, down: float) -> State:
    """A tile is turned half round to face the player, so its own x runs to the picture's left."""
    x, z = round(1 - 2 * across, 5), round(2 * down - 1, 5)
    return {"Position": {"x": x, "y": _THICKNESS, "z": z}}


def _pdf(pieces: Sequence[Printable]) -> bytes:
    document = Document()
    for piece in pieces:
        width, height = piece.shape.width, piece.shape.height
        content = b"%s %s" % (
            move_to(Spot(width / 2, height / 2)),
            centred_face("face", piece.shape),
        )
        for face in piece.faces:
            document.add_page(content, width, height, {"face": face})
    return document.finish()


def _transform(x: float, z: float, scale: float, level: int = 0) -> State:
    values = {
        "posX": x, "posY": 1 + level * 2 * _THICKNESS, "posZ": z,
        "rotX": 0.0, "rotY": 180.0, "rotZ": 0.0,
        "scaleX": scale, "scaleY": 1.0, "scaleZ": scale,
    }  # fmt: skip
    return {key: round(value, 4) for key, value in values.items()}
