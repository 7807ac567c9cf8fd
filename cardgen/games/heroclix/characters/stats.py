"""What the rules derive from a character, and the panel that prints it."""

from collections.abc import Callable, Iterator, Sequence

from cardgen.games.heroclix.characters import schema
from cardgen.games.heroclix.characters.dial import click_runs
from cardgen.games.heroclix.characters.schema import Character
from cardgen.games.heroclix.rules import abilities, carry, innocents, objects
from cardgen.games.heroclix.rules.powers import SUPER_STRENGTH
from cardgen.games.shared.blocks import Shown
from cardgen.model.markup import Rich, literal, symbol
from cardgen.model.pieces import Block
from cardgen.model.sets import CardSet, Derived
from cardgen.model.words import Words

_SAY = "heroclix.characters"
_MOST_SPEEDS_LISTED = 12  # a longer dial shows only the penalty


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


def derived_panel(entry: Character, derived: Derived, words: Words) -> Block:
    return Block(
        "heroclix/derived.html", {"rows": tuple(_rows(entry, derived, words))}, at_foot=True
    )


def _rows(entry: Character, derived: Derived, words: Words) -> Iterator[tuple[Shown, Shown]]:
    live = schema.live_clicks(entry)

    def on(clicks: Sequence[int]) -> str:
        if not clicks or clicks == live:
            return words(f"{_SAY}.every_click" if clicks else f"{_SAY}.never")
        return words.count(f"{_SAY}.clicks", len(clicks), list=click_runs(clicks))

    if load := derived["passengers"]:
        yield from _carrying(_whom(entry, derived, words), load, derived["carry_speed"], words)
    else:
        yield words(f"{_SAY}.carries_label"), words(f"{_SAY}.nobody")
    if derived["captor_speed"] is not None:
        speeds = _slowed(innocents.CAPTOR_SPEED_PENALTY, derived["captor_speed"], words)
        yield words(f"{_SAY}.captor"), speeds
    yield words(f"{_SAY}.destroys"), on(derived["destroy_clicks"])
    if reach := derived["throw_range"]:
        light = words(f"{_SAY}.at_range", attacks=_attacks("light", words), range=reach)
        yield words(f"{_SAY}.light"), symbol("damage") + literal(f" {light}")
    if strong := derived["heavy_object_clicks"]:
        label = "heavy_always" if strong == live else "heavy"
        heavy = symbol("damage") + literal(f" {_attacks('heavy', words)}")
        yield words(f"{_SAY}.{label}", clicks=on(strong)), heavy


def _carrying(
    whom: str, load: int, speeds: Sequence[int | None], words: Words
) -> Iterator[tuple[Shown, Shown]]:
    """One who carries several may carry fewer, so the step comes before the full load."""
    penalty = carry.speed_penalty(load)
    if load == 1:
        yield whom, _slowed(penalty, speeds, words)
        return
    each, most = (words.number(-n) for n in (carry.PENALTY_EACH, carry.MOST_PENALTY))
    yield whom, symbol("speed") + literal(words(f"{_SAY}.step", each=each, most=most))
    if len(speeds) <= _MOST_SPEEDS_LISTED:
        counted = penalty // carry.PENALTY_EACH
        label = "loaded_or_more" if load > counted else "loaded"
        yield words(f"{_SAY}.{label}", n=counted), _slowed(penalty, speeds, words)


def _whom(entry: Character, derived: Derived, words: Words) -> str:
    load, sizes = derived["passengers"], derived["carry_sizes"]
    largest = words(f"heroclix.size.{sizes[-1]}")
    if sizes[-1] == entry.size:
        largest = words(f"{_SAY}.wingless", size=largest)
    if len(sizes) == 1:
        return words(f"{_SAY}.carries", n=load, sizes=largest)
    return words(f"{_SAY}.carries_up_to", n=load, size=largest)


def _slowed(penalty: int, speeds: Sequence[int | None], words: Words) -> Rich:
    text = words.number(-penalty)
    if len(speeds) <= _MOST_SPEEDS_LISTED:
        text += ": " + "\u00a0".join("–" if each is None else str(each) for each in speeds)
    return symbol("speed") + literal(text)


def _attacks(weight: str, words: Words) -> str:
    held = objects.WEIGHTS[weight]
    return words(f"{_SAY}.object_attacks", bonus=held.close_bonus, damage=held.thrown_damage)
