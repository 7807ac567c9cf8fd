"""Where a picture goes when its box shows only a part: around the focus, or around the head."""

from math import ceil, floor

from cardgen.rendering.art.heads import Subject
from cardgen.rendering.art.pictures import Area

_BANDS = 4  # cards differ in the height of their art, and share an image if it is stored in bands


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
    left = min(max(0, -whole.left / whole.width), 1)
    right = max(min(1, (box.width - whole.left) / whole.width), left)
    bands = ceil(_BANDS * zoom)
    first = min(max(0, floor(-whole.top / whole.height * bands)), bands - 1)
    last = max(min(bands, ceil((box.height - whole.top) / whole.height * bands)), first + 1)
    return Area(left, first / bands, right - left, (last - first) / bands)
