"""How the derived stats read."""

from cardgen.games.havokk.rules.sizes import SIZES
from cardgen.model.sets import StatDisplay

_PERCENT = StatDisplay(unit="percent")
_UP_TO = StatDisplay("Load up to", unit="percent")
_MOVE_KEPT = StatDisplay("Move kept", unit="percent")

READINGS = {
    "items": {
        "load": StatDisplay(unit="percent", across="carrier"),
        "body_weight.move": _MOVE_KEPT,
    },
    "characters": {
        "load": _PERCENT,
        "load_range": _PERCENT,
        "fall_damage": StatDisplay(across="height"),
        "holds.load": _PERCENT,
        "move_by_load.up_to": _UP_TO,
    },
    "encumbrance": {
        "rows": StatDisplay("Load on each carrier", "percent", "object", SIZES, is_range=True),
        "bands.up_to": _UP_TO,
        "bands.move": _MOVE_KEPT,
    },
}
