"""How the derived stats read."""

from cardgen.model.sets import Reading

_ODDS = {
    "success": Reading(unit="chance"),
    "lost_turn": Reading(unit="chance"),
    "wound_chance": Reading("Chance to wound", across="Armour Class", steps=0),
}
_CHARGES = {
    f"{table}.{column}": reading
    for table in ("charge", "charge_outdoors")
    for column, reading in _ODDS.items()
}
READINGS = {"characters": _CHARGES, "items": _CHARGES}
