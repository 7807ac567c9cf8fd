"""File names that are readable, valid on every system, and never the same for two pieces."""

import re
from collections import Counter
from collections.abc import Sequence

from cardgen.model.printed.drawings import digest
from cardgen.model.written.values import slug

_LONGEST = 60  # bytes; Windows allows a whole path 260 characters
_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def file_stems(ids: Sequence[str]) -> list[str]:
    """A stem for each of these different ids, whatever their order.

    A slug has no `_`, so what follows one is ours, and a caller may add `_2` or `_back`.
    """
    slugs = [slug(id) for id in ids]
    uses = Counter(map(_folded, slugs))
    plain = Counter(_folded(each) for id, each in zip(ids, slugs, strict=True) if id == each)
    return [
        _stem(id, each, shared=(plain if id == each else uses)[_folded(each)] > 1)
        for id, each in zip(ids, slugs, strict=True)
    ]


def _stem(id: str, whole: str, shared: bool) -> str:
    short = whole.encode()[:_LONGEST].decode(errors="ignore").rstrip("-")
    if shared or not short or short != whole:
        return f"{short or 'piece'}_{digest(id.encode(errors='surrogatepass'))[:10]}"
    return f"{short}_" if is_reserved(short) else short


def is_reserved(stem: str) -> bool:
    """Whether Windows keeps this slug for a device, whatever ending it is given."""
    return bool(_DEVICE.fullmatch(stem))


def _folded(name: str) -> str:
    # Some file systems compare capitals, in which a dotless i is an i.
    return name.upper().casefold()


def numbered(stem: str, number: int) -> str:
    return stem if number == 1 else f"{stem}_{number}"
