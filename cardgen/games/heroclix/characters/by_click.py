"""What a card says of the derived stats: a row for what changes by click, else a sentence."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.games.heroclix.characters import schema
from cardgen.games.heroclix.characters.dial import ByClick, click_runs
from cardgen.games.heroclix.characters.grants import stated
from cardgen.games.heroclix.characters.schema import Character
from cardgen.games.heroclix.characters.stats import passenger_values
from cardgen.games.heroclix.rules import carry, innocents, objects
from cardgen.games.shared.caveats import texts_of, topic, touched
from cardgen.model.sets import Derived
from cardgen.model.words import Words

_SAY = "heroclix.characters.derived"
_TOPICS = {
    "carrying": topic(
        r"carr(?:y|ie)|passenger|flight|fl(?:y|ies|ying|iers?)\b|wing(?:s|ed)?\b|transporter"
        r"|(?:tiny|giant|colossal)\b(?! reach)|(?:great )?size\b|vehicle|innocent",
        r"llev[ae]|transport[ae]|pasajer|vuel[aeo]n?\b|volar|alas?\b|diminut|gigante|colosal"
        r"|tamaño|vehículo|inocente",
    ),
    "objects": topic(
        r"objects?\b|s[uú]per[\s-]?strength|throw|lift|vehicle|range (?:value|of|becomes|is|\+)",
        r"objetos?\b|s[uú]per[\s-]?fuerza|arroj|levant|vehículo|alcance (?:de|es|pasa|\+)",
    ),
    "destroying": topic(r"destroy(?:s|ed|ing)?\b|smash|demolish", r"destru[iy]|derrib"),
}
# With more damage than its dial shows, it may not be too weak to destroy.
_STRENGTH = {
    "damage": topic(
        r"damage (?:value|becomes|is \d|of \d|by|\+)|\d (?:to )?(?:\w+ )?damage value"
        r"|(?<=\+)\d (?:to )?(?:\w+ )?damage|combat values|walls?\b",
        r"(?:valor de|al|su) daño|daño \+|(?<=\+)\d de daño|valores de combate|muros?\b|pared",
    ),
}


class Said(NamedTuple):
    rows: list[ByClick]
    sentences: list[str]


def say(entry: Character, derived: Derived, words: Words, has_rows: bool) -> Said:
    """Where the dial has no room for rows, a sentence gives the rule in place of each."""
    live = schema.live_clicks(entry)
    said = Said([], list(_carries(entry, words)))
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
    texts = list(_uncounted(entry))
    topics = touched(_TOPICS, texts)
    if clicks:
        said.sentences.append(words(f"{_SAY}.destroys", when=_on(clicks, live, words)))
    elif "destroying" in topics:
        topics.remove("destroying")
    elif not touched(_STRENGTH, texts):
        said.sentences.append(words(f"{_SAY}.never_destroys"))
    if topics := [each for each in topics if weights or each != "objects"]:
        what = words.both(words(f"{_SAY}.topics.{each}") for each in topics)
        said.sentences.append(words(f"{_SAY}.may_change", what=what))
    return said


def _uncounted(entry: Character) -> Iterator[str]:
    """Returns all that the card says and the derived values have not taken in."""
    yield from (*entry.improved_movement, *entry.improved_targeting, *entry.team_abilities)
    for power in entry.powers:
        if power.cost or power.grants_nothing():
            yield from (*power.grants, *texts_of([power]), *stated(power.name, "").gives)
        else:
            yield stated(power.wording(), entry.name).rest


def _same(row: ByClick, live: Sequence[int]) -> int | None:
    """Returns the value that a row has on every click, if it has but one."""
    values = {row.values[click - 1] for click in live}
    return values.pop() if len(values) == 1 else None


def _on(clicks: Sequence[int], live: Sequence[int], words: Words) -> str:
    if clicks == live:
        return words(f"{_SAY}.always")
    return words.count(f"{_SAY}.on_clicks", len(clicks), list=click_runs(clicks))


def _carries(entry: Character, words: Words) -> Iterator[str]:
    """The rule takes one sentence, or one for each group of clicks where a power changes it."""
    clicks: dict[str, list[int]] = {}
    values = passenger_values(entry)
    for click, passenger in values.items():
        clicks.setdefault(_load(entry.size, passenger, words), []).append(click)
    if len(clicks) == 1:
        yield from clicks
        return
    for sentence, some in clicks.items():
        when = _on(some, list(values), words)
        yield f"{when[0].upper()}{when[1:]}, {sentence[0].lower()}{sentence[1:]}"


def _load(size: str, passenger: int | None, words: Words) -> str:
    sizes = carry.carry_sizes(size, passenger)
    if not sizes:
        return words(f"{_SAY}.carries_nobody")
    whom = "tiny" if sizes == ("tiny",) else "smaller"
    whom += "_or_equal" if size in sizes else ""
    return words.count(f"{_SAY}.carries_{whom}", carry.passengers(size, passenger))


def _speeds(entry: Character, derived: Derived, words: Words) -> Iterator[tuple[ByClick, str]]:
    """Each step of the load, and a captor's speed, comes with words that say when it holds."""
    speeds = [cell.value for cell in schema.dial_row(entry, "speed")]
    if all(speed is None for speed in speeds):
        return
    load = derived["passengers"]
    steps = carry.speed_penalty(load) // carry.PENALTY_EACH
    for carried in range(1, steps + 1):
        slowed = [
            None if speed is None or most < carried else carry.carry_speed(speed, carried)
            for speed, most in zip(speeds, derived["passengers_by_click"], strict=False)
        ]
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
    """Gives the damage of a close attack with an object."""
    bonus = objects.WEIGHTS[weight].close_bonus
    damages = [
        cell.value + bonus if click in clicks and cell.value is not None else None
        for click, cell in enumerate(schema.dial_row(entry, "damage"), 1)
    ]
    return ByClick("damage", words(f"{_SAY}.{weight}.label"), damages)
