"""What the tests of exports share: plain pieces, and reading the files back."""

import json
from io import BytesIO
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from PIL import Image

from cardgen.formats.images import make_png
from cardgen.model.pieces import POKER
from cardgen.model.printed.drawings import Printable
from tests.pdf.drawings import flat_face

GREY = (90, 90, 90)


def face(color, shape=POKER):
    return flat_face(shape, [channel / 255 for channel in color])


def piece(id, *colors, back=GREY, shape=POKER, copies=1, kind=None):
    """One face of each colour."""
    faces = tuple(face(color, shape) for color in colors)
    kind = kind or ("tokens" if shape.round else "cards")
    return Printable(id, id.title(), kind, shape, copies, faces, back and face(back, shape))


def image_of(bundle, name):
    return Image.open(BytesIO(make_png(bundle.images[name])))


def only_color(image):
    """Fails unless every pixel is the same."""
    ((_, color),) = image.getcolors()
    return color


def read_json(path):
    return json.loads(Path(path).read_bytes())


def open_image(path):
    return Image.open(BytesIO(Path(path).read_bytes()))


def open_url(url):
    assert url.startswith("file:///")
    return open_image(url2pathname(urlsplit(url).path))


def card_side(card, side, open_sheet=open_url):
    """Cut a card's `FaceURL` or `BackURL` out of its sheet, as Tabletop Simulator does."""
    key, slot = divmod(card["CardID"], 100)
    sheet = card["CustomDeck"][str(key)]
    image = open_sheet(sheet[side])
    if side == "BackURL" and not sheet["UniqueBack"]:
        return image
    columns, rows = sheet["NumWidth"], sheet["NumHeight"]
    assert (image.width % columns, image.height % rows) == (0, 0)
    width, height = image.width // columns, image.height // rows
    row, column = divmod(slot, columns)
    assert row < rows
    return image.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))
