"""How the derived stats read."""

from cardgen.model.sets import StatDisplay

_ODDS = {
    "success": StatDisplay(unit="chance"),
    "lost_turn": StatDisplay(unit="chance"),
    "wound_chance": StatDisplay("Chance to wound", across="Armour Class", steps=0),
}
_CHARGES = {
    f"{table}.{column}": reading
    for table in ("charge", "charge_outdoors")
    for column, reading in _ODDS.items()
}
READINGS = {"characters": _CHARGES, "items": _CHARGES}
