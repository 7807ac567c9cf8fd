"""The fields of a map that the painter in page/maps writes."""

from cardgen.games.shared.maps.schema import Map
from cardgen.model.entries import Model

_PAINTED = (
    "source", "plan", "levels", "legend", "grid", "walls", "doors", "windows", "ramps", "starts",
)  # fmt: skip


def is_painted(model: type[Model], name: str) -> bool:
    return issubclass(model, Map) and name in _PAINTED
