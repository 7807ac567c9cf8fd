"""What a card says of the derived stats: a row for what changes by click, else a sentence."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.games.heroclix.characters import schema
from cardgen.games.heroclix.characters.dial import ByClick, click_runs
from cardgen.games.heroclix.characters.schema import Character
from cardgen.games.heroclix.rules import carry, innocents, objects
from cardgen.model.sets import Derived
from cardgen.model.words import Words

_SAY = "heroclix.characters.derived"


class Said(NamedTuple):
    rows: list[ByClick]
    sentences: list[str]


def say(entry: Character, derived: Derived, words: Words, has_rows: bool) -> Said:
    """Where the dial has no room for rows, a sentence gives the rule in place of each."""
    live = schema.live_clicks(entry)
    said = Said([], [_carries(entry, derived, words)])
    speeds = list(_speeds(entry, derived, words))
    if speeds and all(_same(row, live) is not None for row, _ in speeds):
        parts = (f"{_same(row, live)} {when}" for row, when in speeds)
        said.sentences.append(words(f"{_SAY}.speed_is", speeds=words.both(parts)))
    elif has_rows:
        said.rows.extend(row for row, _ in speeds)
    else:
        said.sentences.extend(_speed_rules(derived, words))
    lifted = {"light": live, "heavy": derived["heavy_object_clicks"]}
    weights = [weight for weight, clicks in lifted.items() if clicks and derived["throw_range"]]
    for weight in weights:
        row = _hits(entry, weight, lifted[weight], words)
        if (same := _same(row, live)) is not None:
            said.sentences.append(words(f"{_SAY}.{weight}.deals", n=same))
        elif has_rows:
            said.rows.append(row)
        else:
            bonus, when = objects.WEIGHTS[weight].close_bonus, _on(lifted[weight], live, words)
            said.sentences.append(words(f"{_SAY}.{weight}.adds", n=bonus, when=when))
    if weights:
        thrown = {weight: objects.WEIGHTS[weight].thrown_damage for weight in weights}
        reach = derived["throw_range"]
        said.sentences.append(words(f"{_SAY}.{weights[-1]}.throws", range=reach, **thrown))
    clicks = derived["destroy_clicks"]
    destroys = "destroys" if clicks else "never_destroys"
    said.sentences.append(words(f"{_SAY}.{destroys}", when=_on(clicks, live, words)))
    return said


def _same(row: ByClick, live: Sequence[int]) -> int | None:
    """The value that a row has on every click, if it has but one."""
    values = {row.values[click - 1] for click in live}
    return values.pop() if len(values) == 1 else None


def _on(clicks: Sequence[int], live: Sequence[int], words: Words) -> str:
    if clicks == live:
        return words(f"{_SAY}.always")
    return words.count(f"{_SAY}.on_clicks", len(clicks), list=click_runs(clicks))


def _carries(entry: Character, derived: Derived, words: Words) -> str:
    sizes = derived["carry_sizes"]
    if not sizes:
        return words(f"{_SAY}.carries_nobody")
    whom = "tiny" if sizes == ["tiny"] else "smaller"
    whom += "_or_equal" if entry.size in sizes else ""
    return words.count(f"{_SAY}.carries_{whom}", derived["passengers"])


def _speeds(entry: Character, derived: Derived, words: Words) -> Iterator[tuple[ByClick, str]]:
    """Each step of the load, and a captor's speed, with the words that say when it holds."""
    speeds = [cell.value for cell in schema.dial_row(entry, "speed")]
    if all(speed is None for speed in speeds):
        return
    load = derived["passengers"]
    steps = carry.speed_penalty(load) // carry.PENALTY_EACH
    for carried in range(1, steps + 1):
        slowed = [None if speed is None else carry.carry_speed(speed, carried) for speed in speeds]
        n = f"{carried}–{load}" if carried == steps < load else carried
        row = ByClick(entry.movement, words(f"{_SAY}.carrying", n=n), slowed)
        yield row, words(f"{_SAY}.when_carrying", n=n)
    if derived["captor_speed"]:
        row = ByClick(entry.movement, words(f"{_SAY}.captor"), derived["captor_speed"])
        yield row, words(f"{_SAY}.when_captor")


def _speed_rules(derived: Derived, words: Words) -> Iterator[str]:
    if load := derived["passengers"]:
        yield words.count(f"{_SAY}.carry_costs", load, each=carry.PENALTY_EACH,
                          most=carry.speed_penalty(load))  # fmt: skip
    if derived["captor_speed"]:
        yield words(f"{_SAY}.captor_costs", n=innocents.CAPTOR_SPEED_PENALTY)


def _hits(entry: Character, weight: str, clicks: Sequence[int], words: Words) -> ByClick:
    """The damage of a close attack with an object."""
    bonus = objects.WEIGHTS[weight].close_bonus
    damages = [
        cell.value + bonus if click in clicks and cell.value is not None else None
        for click, cell in enumerate(schema.dial_row(entry, "damage"), 1)
    ]
    return ByClick("damage", words(f"{_SAY}.{weight}.label"), damages)
