"""An encumbrance table's derived stats: all its rows and bands, the standard ones included."""

from cardgen.games.havokk.encumbrance.schema import Encumbrance
from cardgen.games.havokk.rules.sizes import SIZES
from cardgen.model.sets import CardSet, Derived, StatDisplay


def derive(entry: Encumbrance, card_set: CardSet) -> Derived:
    table = entry.as_table()
    return {
        "rows": {
            size: [[float(cell.low), float(cell.high)] for cell in row]
            for size, row in table.rows.items()
        },
        "bands": [{"up_to": float(band.up_to), "move": float(band.move)} for band in table.bands],
    }


LOAD_UP_TO = StatDisplay("Load up to", unit="percent")
MOVE_KEPT = StatDisplay("Move kept", unit="percent")
DISPLAYS = {
    "rows": StatDisplay("Load on each carrier", "percent", "object", SIZES, is_range=True),
    "bands.up_to": LOAD_UP_TO,
    "bands.move": MOVE_KEPT,
}
