"""The inherent abilities, which a character has without a power."""

VEHICLE_ABILITIES = ("MOVE", "CLOSE", "RANGE", "Basic Carry", "CLOSE Destroy", "RANGE Destroy")
ABILITIES = (*VEHICLE_ABILITIES, "Object Pick Up", "CLOSE Object", "RANGE Object", "Hide")
DESTROY_DAMAGE = 3
HIDING_SIZES = ("tiny", "standard")


def can_destroy(damage: int) -> bool:
    return damage >= DESTROY_DAMAGE


def inherent_abilities(size: str, vehicle: bool) -> tuple[str, ...]:
    if vehicle:
        return VEHICLE_ABILITIES
    return tuple(each for each in ABILITIES if each != "Hide" or size in HIDING_SIZES)
