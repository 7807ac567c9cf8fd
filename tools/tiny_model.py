"""A model of one sum, for which red is the figure, green the ground and grey a haze."""

import struct

from PIL import Image, ImageDraw

RED, GREEN, GREY = (200, 40, 40), (40, 200, 40), (120, 120, 120)


def _number(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + _number(value >> 7)


def _message(*fields: tuple[int, int | bytes]) -> bytes:
    """Protocol Buffers, from pairs of a field's number and a number or bytes."""
    return b"".join(
        _number(tag << 3) + _number(value)
        if isinstance(value, int)
        else _number(tag << 3 | 2) + _number(len(value)) + value
        for tag, value in fields
    )


def _tensor(name: bytes, shape: tuple[int, ...], *values: float) -> bytes:
    data = struct.pack(f"<{len(values)}f", *values)
    return _message(*((1, side) for side in shape), (2, 1), (8, name), (9, data))


def _port(name: bytes, shape: tuple[int, ...]) -> bytes:
    sides = _message(*((1, _message((1, side))) for side in shape))
    return _message((1, name), (2, _message((1, _message((1, 1), (2, sides))))))


def tiny_model(side: int = 128) -> bytes:
    graph = _message(
        (1, _message((1, b"photo"), (1, b"weights"), (1, b"bias"), (2, b"mask"), (4, b"Conv"))),
        (2, b"tiny"),
        (5, _tensor(b"weights", (1, 3, 1, 1), 1, -1, 0)),
        (5, _tensor(b"bias", (1,), 0.52)),
        (11, _port(b"photo", (1, 3, side, side))),
        (12, _port(b"mask", (1, 1, side, side))),
    )
    return _message((1, 8), (7, graph), (8, _message((2, 13))))


def photo(
    box: tuple[int, int, int, int] = (60, 60, 240, 340),
    size: tuple[int, int] = (300, 400),
    ground: tuple[int, int, int] = GREEN,
) -> Image.Image:
    """A red oval with a soft edge, as a lens would give it."""
    large = Image.new("RGB", (size[0] * 2, size[1] * 2), ground)
    ImageDraw.Draw(large).ellipse([2 * n for n in box], RED)
    return large.reduce(2)
