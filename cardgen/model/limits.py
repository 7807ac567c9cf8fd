"""Limits that keep a stranger's set from taking the machine. docs/limits.md lists them."""

FILE_BYTES = 16 * 2**20
LINES = 1_000_000
VALUES = 600_000  # in one file, with each alias counted as what it stands for
NESTING = 24
ENTRIES = 20_000
COPIES = 1_000
PIECES = 50_000  # in one set, copies included
REFERENCE_CHAIN = 16  # of `use`, and of `from`
ERRORS = 1_000  # in one set; checking stops there
WARNINGS = 20_000
NAME_LENGTH = 200
TEXT_LENGTH = 10_000
ENTRY_TEXT_LENGTH = 20_000
LIST_LENGTH = 200
IMAGE_BYTES = 64 * 2**20
IMAGE_PIXELS = 50_000_000
IMAGE_SIDE = 30_000
HEIF_PIXELS = 52_000_000  # HEIC and AVIF; a phone's "50 megapixels" are a little more
WEBP_PIXELS = 20_000_000  # its decoder holds several copies
LAYERED_JPEG_PIXELS = 36_000_000  # a progressive one is held whole, at two bytes a sample
JPEG_PIXELS = 210_000_000  # a JPEG is decoded at a fraction of its size
SVG_BYTES = 8 * 2**20
SVG_ELEMENTS = 200_000
SVG_LINKED_BYTES = 64 * 2**20  # the pictures that one shows, as resvg is given them
SVG_MEMORY = 512 * 2**20  # to draw one
SVG_SECONDS = 8  # of processor time, to draw one
