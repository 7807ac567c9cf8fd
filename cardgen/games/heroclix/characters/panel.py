"""The panel at a card's foot. Its `rows` of labels and values are for a set's own template."""

from collections.abc import Iterator, Sequence

from cardgen.games.heroclix.characters import schema
from cardgen.games.heroclix.characters.dial import click_runs
from cardgen.games.heroclix.characters.schema import Character
from cardgen.games.heroclix.rules import carry, innocents, objects
from cardgen.games.shared.blocks import Shown
from cardgen.model.markup import Rich, literal, symbol
from cardgen.model.pieces import Block
from cardgen.model.sets import Derived
from cardgen.model.words import Words

_SAY = "heroclix.characters"
_MOST_SPEEDS_LISTED = 12  # a longer dial shows only the penalty


def derived_panel(entry: Character, derived: Derived, sentences: list[str], words: Words) -> Block:
    data = {"sentences": tuple(sentences), "rows": tuple(_rows(entry, derived, words))}
    return Block("heroclix/derived.html", data, at_foot=True, on_back=True)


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
