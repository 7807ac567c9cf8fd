"""Finds the picture that an entry names."""

from collections.abc import Sequence
from pathlib import Path

from cardgen.assets.emoji import stock_pictures
from cardgen.files.access import confine_written
from cardgen.files.pictures import inspect_picture
from cardgen.model.diagnostics import Fault, quote
from cardgen.model.pieces import Art
from cardgen.model.values import Text


def find_art(written: Text, roots: Sequence[Path]) -> Art:
    """A path starts at the file that it was written in, even if `from` brought it here."""
    text = written.strip()
    if stock := stock_pictures(text):
        if len(stock) > 2:
            raise Fault("bad-art", "art takes one emoji, or two: a figure and its prop")
        return Art(stock, stock=True)
    if not any(char in text for char in "./\\"):
        raise Fault(
            "bad-art",
            f"{quote(text)} is neither an emoji that we have a picture for nor an image file",
            "paste an emoji such as 🚌, or give a path such as art/bus.png",
        )
    path = confine_written(text, Path(written.position.file).parent, roots)
    inspect_picture(path)
    return Art((path,))
