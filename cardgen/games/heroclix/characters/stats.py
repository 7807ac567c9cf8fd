"""What the rules derive from a character."""

from collections.abc import Callable

from cardgen.games.heroclix.characters import schema
from cardgen.games.heroclix.characters.schema import Character
from cardgen.games.heroclix.rules import abilities, carry, innocents, objects
from cardgen.games.heroclix.rules.powers import SUPER_STRENGTH
from cardgen.model.sets import CardSet, Derived


def passenger_symbol(entry: Character) -> int | None:
    wing = carry.WING_PASSENGERS if entry.movement == "wing" else None
    return carry.passenger_value(each for each in (entry.passenger, wing) if each is not None)


def derive(entry: Character, card_set: CardSet) -> Derived:
    passenger = passenger_symbol(entry)
    load = carry.passengers(entry.size, passenger)
    damages = enumerate(schema.dial_row(entry, "damage"), 1)
    has_hands = not entry.vehicle

    def speeds(slowed: Callable[[int], int]) -> list[int | None]:
        row = schema.dial_row(entry, "speed")
        return [None if cell.value is None else slowed(cell.value) for cell in row]

    return {
        "clicks": schema.last_click(entry),
        "carry_sizes": list(carry.carry_sizes(entry.size, passenger)),
        "passengers": load,
        "carry_speed": speeds(lambda speed: carry.carry_speed(speed, load)),
        "captor_speed": speeds(innocents.captor_speed) if has_hands else None,
        "destroy_clicks": [n for n, cell in damages if abilities.can_destroy(cell.value or 0)],
        "throw_range": objects.throw_range(entry.range) if has_hands else None,
        "heavy_object_clicks": schema.clicks_with(entry, SUPER_STRENGTH) if has_hands else [],
        "inherent_abilities": list(abilities.inherent_abilities(entry.size, entry.vehicle)),
        "starts_with_leadership": schema.starts_with_leadership(entry),
    }
