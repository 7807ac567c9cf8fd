"""The generated reminder cards. The language holds their sentences, the rules their numbers."""

from collections.abc import Iterator
from functools import partial

from cardgen.games.heroclix.geometry import diagrams
from cardgen.games.heroclix.glossary import EDITION
from cardgen.games.heroclix.rules import abilities, carry, innocents, objects
from cardgen.games.shared.blocks import heading, panel, paragraph, point, step, table
from cardgen.games.shared.diagrams import overleaf
from cardgen.games.shared.reminders import Generated, reminders
from cardgen.model.markup import Rich
from cardgen.model.pieces import Block
from cardgen.model.sets import CardSet
from cardgen.model.words import Words

_INNOCENTS = "heroclix.reminders.innocents"
_CARRY = "heroclix.reminders.carry"
_ABILITIES = "heroclix.reminders.abilities"


def _say(words: Words, card: str, key: str, **values: object) -> Rich:
    return words.rich(f"{card}.{key}", **values)


def _innocents(card_set: CardSet) -> Iterator[Block]:
    words = card_set.words
    say = partial(_say, words, _INNOCENTS)
    dice = f"{innocents.DICE}d{innocents.DIE_SIDES}"
    yield paragraph(say("evasion", dice=dice))
    yield point("innocent", say("how_many", most=innocents.USUAL_MOST_ON_BOARD))
    yield point("dice", say("mix"))
    yield point("sight", say("no_obstacle"))
    yield point("move", say("moving"))
    yield _capture_chances(words)
    yield heading(words(f"{_INNOCENTS}.captors"), opens_face=True)
    yield point("attack", say("capture"))
    penalty = words.number(-innocents.CAPTOR_SPEED_PENALTY)
    yield point("speed", say("captor", speed=penalty, passengers=carry.HOLDING_PASSENGERS))
    yield point("defense", say("human_shield"))
    yield point("star", say("protector"))
    yield point("damage", say("rescue"))
    yield point("next", say("release"))


def _capture_chances(words: Words) -> Block:
    usual = innocents.USUAL_EVASIONS
    chances = (words.percent(float(100 * innocents.capture_chance(each))) for each in usual)
    return table(
        [words("heroclix.evasion"), *map(str, usual)],
        [[words(f"{_INNOCENTS}.chance"), *chances]],
        first_column=46,
    )


def _carry(card_set: CardSet) -> Iterator[Block]:
    words = card_set.words
    say = partial(_say, words, _CARRY)
    each, most = (words.number(-n) for n in (carry.PENALTY_EACH, carry.MOST_PENALTY))
    yield diagrams.carrying(words)
    yield step(1, say("pick", n=carry.BASIC_PASSENGERS))
    yield step(2, say("move", each=each, most=most))
    yield step(3, say("place"))
    yield overleaf(point("passenger", say("passenger", none=carry.HOLDING_PASSENGERS)))
    yield diagrams.speed_lost(words)
    yield panel(
        words(f"{_CARRY}.symbols"),
        [
            (say("wing"), say("wing_gives", n=carry.WING_PASSENGERS)),
            (say("older"), say("older_gives", n=carry.OLDER_ABILITY_PASSENGERS)),
            (say("holding"), say("holding_gives", n=carry.HOLDING_PASSENGERS)),
        ],
    )


def _abilities(card_set: CardSet) -> Iterator[Block]:
    words = card_set.words
    say = partial(_say, words, _ABILITIES)
    yield heading(words(f"{_ABILITIES}.everyone"))
    yield point("speed", say("move"))
    yield point("attack", say("close"))
    yield point("range", say("range"))
    yield point("passenger", say("carry", speed=words.number(-carry.PENALTY_EACH)))
    yield point("damage", say("close_destroy", damage=abilities.DESTROY_DAMAGE))
    yield point("target", say("range_destroy"))
    yield paragraph(say("combining"))
    yield heading(words(f"{_ABILITIES}.no_vehicles"), opens_face=True)
    yield point("load", say("pick_up"))
    yield point("attack", say("close_object"))
    yield point("throw", say("range_object", range=objects.LEAST_THROW_RANGE))
    sizes = words.either(words(f"heroclix.size.{size}") for size in abilities.HIDING_SIZES)
    yield point("sight", say("hide", sizes=sizes))
    yield _object_damage(words)


def _object_damage(words: Words) -> Block:
    weights = objects.WEIGHTS.values()
    return table(
        [words(f"{_ABILITIES}.damage"), *(words(f"heroclix.weight.{w}") for w in objects.WEIGHTS)],
        [
            [words(f"{_ABILITIES}.swung"), *(f"+{each.close_bonus}" for each in weights)],
            [words(f"{_ABILITIES}.thrown"), *(str(each.thrown_damage) for each in weights)],
        ],
        first_column=46,
    )


REMINDERS = reminders(
    Generated("innocents", _INNOCENTS, _innocents, "innocent", "🙋🏽"),
    Generated("carry", _CARRY, _carry, "passenger", "🦸🏾‍♀️"),
    Generated("inherent-abilities", _ABILITIES, _abilities, "trait", "💪"),
    edition=EDITION,
)
