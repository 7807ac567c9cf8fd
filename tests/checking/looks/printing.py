"""Builds a small set, and reads back what was printed."""

from pathlib import Path

import pypdfium2 as pdfium
from PIL import Image

import cardgen
from tests.support import color_counts, run, write_set

WARES = "custom: {wares: {fields: {text: text, cost: line}}}\n"
MAGENTA, CYAN = (255, 0, 255), (0, 255, 255)
UNIT = "life: 4, move: 5, range: 1, attack: 3, defense: 3, points: 90, size: medium, height: 5"


def picture(name, size=(100, 100), color=MAGENTA):
    Image.new("RGB", size, color).save(name)


def build(text, *options, file="cards.pdf"):
    ran = run("build", write_set(".", text), "-j1", *options)
    assert (ran.code, ran.err) == (0, ""), ran.err
    return Path("output/set", file)


def exported(text, *options):
    """Each picture by its name, at 100 dpi."""
    ran = run("export", write_set(".", text), "--to=png", "--dpi=100", "-j1", *options)
    assert ran.code == 0, ran.err
    return {path.stem: Image.open(path).convert("RGB") for path in Path("output").rglob("*.png")}


def share(image, color):
    return color_counts(image)[color] / (image.width * image.height)


def faults(text):
    return cardgen.validate(write_set(".", text), quick=True)


def places(pdf, *words):
    """Where each word starts, in points from the left and from the top."""
    with pdfium.PdfDocument(pdf) as document:
        text = document[0].get_textpage()
        boxes = [text.get_charbox(text.search(w).get_next()[0], loose=True) for w in words]
        return [(box[0], -box[1]) for box in boxes]
