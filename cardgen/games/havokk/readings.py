"""How the derived stats read."""

from cardgen.games.havokk.rules.sizes import SIZES
from cardgen.model.sets import Reading

_PERCENT = Reading(unit="percent")
_UP_TO = Reading("Load up to", unit="percent")
_MOVE_KEPT = Reading("Move kept", unit="percent")

READINGS = {
    "items": {
        "load": Reading(unit="percent", across="carrier"),
        "body_weight.move": _MOVE_KEPT,
    },
    "characters": {
        "load": _PERCENT,
        "load_range": _PERCENT,
        "fall_damage": Reading(across="height"),
        "holds.load": _PERCENT,
        "move_by_load.up_to": _UP_TO,
    },
    "encumbrance": {
        "rows": Reading("Load on each carrier", "percent", "object", SIZES, is_range=True),
        "bands.up_to": _UP_TO,
        "bands.move": _MOVE_KEPT,
    },
}
