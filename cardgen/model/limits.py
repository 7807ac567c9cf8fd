"""Limits that keep a stranger's set from taking the machine. docs/limits.md lists them."""

FILE_BYTES = 16 * 2**20
VALUES = 600_000  # in one file, with each alias counted as what it stands for
NESTING = 24
ENTRIES = 20_000
COPIES = 1_000
PIECES = 50_000  # in one set, copies included
REFERENCE_CHAIN = 16  # of `use`, and of `from`
NAME_LENGTH = 200
TEXT_LENGTH = 10_000
ENTRY_TEXT_LENGTH = 20_000
LIST_LENGTH = 200
IMAGE_BYTES = 64 * 2**20
IMAGE_PIXELS = 50_000_000
IMAGE_SIDE = 30_000
WEBP_PIXELS = 20_000_000  # its decoder holds several copies
LAYERED_JPEG_PIXELS = 36_000_000  # a progressive one is held whole, at two bytes a sample
JPEG_PIXELS = 210_000_000  # a JPEG is decoded at a fraction of its size
SVG_BYTES = 8 * 2**20
SVG_SHAPES = 10_000  # with each `use` counted as what it stands for
SVG_NESTING = 60
SVG_SETTINGS = 2_000_000  # attributes and styles, counted for each shape that inherits them
SVG_PATH_LENGTH = 1_000_000  # characters in one attribute or style sheet, embedded files aside
SVG_PICTURES = 200  # shown by one SVG
SVG_INNER_SVGS = 8  # of those
SVG_SECONDS = 8  # of processor time, to draw one
