"""How the derived stats read."""

from cardgen.model.sets import Reading

_FIGURE = {
    "passengers_by_click": Reading("Passengers by click", across="click", steps=1),
    "carry_speed": Reading("Speed when fully loaded", across="click", steps=1),
    "captor_speed": Reading("Speed with a captive", across="click", steps=1),
}
READINGS = {
    "characters": _FIGURE,
    "bystanders": _FIGURE,
    "scenarios": {"by_evasion": Reading("Innocents", across="evasion")},
}
