"""One object for each font and drawing, however many workers or cache records supply it."""

from typing import Any, TypeVar, cast
from weakref import WeakValueDictionary

from cardgen.model.printed.drawings import Drawing, Typeface

Shared = TypeVar("Shared", Drawing, Typeface)

_alive: WeakValueDictionary[str, Any] = WeakValueDictionary()


def intern(item: Shared) -> Shared:
    return cast(Shared, _alive.setdefault(item.id, item))
