"""Where a picture goes when its box shows only a part: around the focus, or around the head."""

from math import ceil, floor

from cardgen.rendering.art.pictures import Area
from cardgen.rendering.art.subjects import Subject

_GRID = 8  # stored parts are rounded out, so that near crops share one image


def scaled(whole: Area, factor: float) -> Area:
    return whole._replace(width=whole.width * factor, height=whole.height * factor)


def around_focus(whole: Area, focus: tuple[float, float], room: Area) -> Area:
    left = room.left + room.width / 2 - focus[0] * whole.width
    return whole._replace(left=left, top=room.top + room.height / 2 - focus[1] * whole.height)


def around_head(whole: Area, subject: Subject, room: Area) -> Area:
    """The figure in the middle if it fits, or else its top; in the least room, its face."""
    middle = around_focus(whole, (subject.x, (subject.top + subject.bottom) / 2), room)
    face = around_focus(whole, (subject.x, (2 * subject.top + subject.chest) / 3), room)
    from_top = room.top - subject.top * whole.height
    return middle._replace(top=max(middle.top, min(from_top, face.top)))


def filling(whole: Area, part: Area, room: Area) -> Area:
    """Moved as little as makes a share of it fill the room, or centred where it is too small."""

    def moved(start: float, length: float, room_start: float, room_length: float) -> float:
        spare = room_length - length
        if spare > 0:
            return room_start + spare / 2 - start
        return min(max(start, room_start + spare), room_start) - start

    left, top = whole.left + part.left * whole.width, whole.top + part.top * whole.height
    return whole._replace(
        left=whole.left + moved(left, part.width * whole.width, room.left, room.width),
        top=whole.top + moved(top, part.height * whole.height, room.top, room.height),
    )


def part_seen(whole: Area, box: Area, zoom: float) -> Area:
    """The share of the picture that has to be stored."""
    steps = ceil(_GRID * zoom)

    def span(start: float, length: float, box_length: float) -> tuple[float, float]:
        first = min(max(0, floor(-start / length * steps)), steps - 1)
        last = max(min(steps, ceil((box_length - start) / length * steps)), first + 1)
        return first / steps, (last - first) / steps

    left, width = span(whole.left, whole.width, box.width)
    top, height = span(whole.top, whole.height, box.height)
    return Area(left, top, width, height)
