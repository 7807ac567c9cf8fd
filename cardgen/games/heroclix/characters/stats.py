"""The stats that the rules derive for a character."""

from collections.abc import Callable

from cardgen.games.heroclix.characters import schema
from cardgen.games.heroclix.characters.schema import Character
from cardgen.games.heroclix.rules import abilities, carry, innocents, objects
from cardgen.games.heroclix.rules.powers import SUPER_STRENGTH
from cardgen.model.sets import CardSet, Derived, StatDisplay

DISPLAYS = {
    "passengers_by_click": StatDisplay("Passengers by click", across="click", steps=1),
    "carry_speed": StatDisplay("Speed when fully loaded", across="click", steps=1),
    "captor_speed": StatDisplay("Speed with a captive", across="click", steps=1),
}


def passenger_symbol(entry: Character) -> int | None:
    wing = carry.WING_PASSENGERS if entry.movement == "wing" else None
    return carry.passenger_value(each for each in (entry.passenger, wing) if each is not None)


def passenger_values(entry: Character) -> dict[int, int | None]:
    """For each click that is not KO, the Passenger value that its symbols and powers give."""
    live = schema.live_clicks(entry)
    found = {click: [passenger_symbol(entry)] for click in live}
    for power in entry.powers:
        if given := set(map(carry.passengers_given, schema.granted(entry, power))) - {None}:
            for click in schema.clicks_of(entry, power):
                found[click] += given
    return {n: carry.passenger_value(x for x in found[n] if x is not None) for n in live}


def derive(entry: Character, card_set: CardSet) -> Derived:
    values = passenger_values(entry)
    loads = {click: carry.passengers(entry.size, value) for click, value in values.items()}
    sizes = (carry.carry_sizes(entry.size, value) for value in values.values())
    damages = enumerate(schema.dial_row(entry, "damage"), 1)
    has_hands = not entry.vehicle

    def speeds(slowed: Callable[[int, int], int]) -> list[int | None]:
        row = enumerate(schema.dial_row(entry, "speed"), 1)
        return [None if cell.value is None else slowed(cell.value, n) for n, cell in row]

    return {
        "clicks": schema.last_click(entry),
        "carry_sizes": list(carry.SIZES[: max(map(len, sizes), default=0)]),
        "passengers": max(loads.values(), default=0),
        "passengers_by_click": [loads.get(n + 1) for n in range(schema.last_click(entry))],
        "carry_speed": speeds(lambda speed, click: carry.carry_speed(speed, loads[click])),
        "captor_speed": speeds(lambda n, _: innocents.captor_speed(n)) if has_hands else None,
        "destroy_clicks": [n for n, cell in damages if abilities.can_destroy(cell.value or 0)],
        "throw_range": objects.throw_range(entry.range) if has_hands else None,
        "heavy_object_clicks": schema.clicks_with(entry, SUPER_STRENGTH) if has_hands else [],
        "inherent_abilities": list(abilities.inherent_abilities(entry.size, entry.vehicle)),
        "starts_with_leadership": schema.starts_with_leadership(entry),
    }
