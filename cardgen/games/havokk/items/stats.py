"""An item's derived stats: the load that it puts on each carrier."""

from cardgen.games.havokk.encumbrance.stats import MOVE_KEPT
from cardgen.games.havokk.items.schema import Item
from cardgen.games.havokk.rules.encumbrance import can_lift
from cardgen.games.havokk.rules.sizes import SIZES
from cardgen.model.sets import CardSet, Derived, StatDisplay


def derive(entry: Item, card_set: CardSet) -> Derived:
    table, size, weight = entry.load_table(card_set), entry.known_size(), entry.weight
    loads = needed = None
    unliftable = []
    if weight and weight.is_mass:
        mass = table.counted(weight)
        needed = [
            {"move": float(band.move), "at_least": float(band.body_weight_for(mass))}
            for band in table.moving_bands
        ]
    elif weight:
        loads = dict.fromkeys(SIZES, float(table.counted(weight)))
    elif size:
        cells = {carrier: table.cell(carrier, size) for carrier in SIZES}
        loads = {carrier: float(table.counted(cell)) for carrier, cell in cells.items()}
        unliftable = [carrier for carrier, cell in cells.items() if not can_lift(cell)]
    return {"size": size, "load": loads, "too_heavy_for": unliftable, "body_weight": needed}


DISPLAYS = {
    "load": StatDisplay(unit="percent", across="carrier"),
    "body_weight.move": MOVE_KEPT,
}
