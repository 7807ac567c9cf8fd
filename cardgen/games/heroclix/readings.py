"""How the derived stats read."""

from cardgen.model.sets import StatDisplay

_FIGURE = {
    "passengers_by_click": StatDisplay("Passengers by click", across="click", steps=1),
    "carry_speed": StatDisplay("Speed when fully loaded", across="click", steps=1),
    "captor_speed": StatDisplay("Speed with a captive", across="click", steps=1),
}
READINGS = {
    "characters": _FIGURE,
    "bystanders": _FIGURE,
    "scenarios": {"by_evasion": StatDisplay("Innocents", across="evasion")},
}
