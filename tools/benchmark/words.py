"""Invented names and rules text, at the lengths that published cards have."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

# A distribution: the share of cards at or under each value, from 0 to 1.
Quantiles = Sequence[tuple[float, int]]

_ONSETS = "b br c d dr f g gr h j k l m n p qu r s sk t th v w y z"
_VOWELS = "a a e e i o o u ae ou"
_CODAS = "ld ll m n nd r rk s sh th x"
_RANKS = "Captain Warden Old Marshal Sister Brother Baron Reeve Doctor Young"
_ADJECTIVES = "Ashen Bitter Copper Drifting Ember Hollow Lantern Patient Salted Tidal Waking Wary"
_NOUNS = "Bargain Bulwark Feint Gambit Harvest Lunge Oath Rally Snare Stride Vigil Volley"
_WHEN = (
    "Before {name} moves",
    "Once each round",
    "Whenever {name} is wounded by a neighbouring enemy",
    "While no friend stands within {number} spaces of {name}",
    "If the roll comes to {roll} or more",
    "At the close of your turn",
    "When a rival steps beside {name} from lower ground",
    "In place of a strike",
    "Should that fail",
)
_THEN = (
    "pick one enemy that {name} can see and push it back {number} spaces",
    "roll {number} more dice",
    "each friend in the same row may shift {number} spaces toward the nearest wall or shoreline",
    "heal one wound",
    "set a marker on this card, up to a limit of {number}",
    "the defender loses {number} dice, unless it is larger than {name} or stands behind cover",
    "trade places with a willing companion",
    "spend every marker here to lengthen the reach of {name} by as many spaces",
    "nothing else happens",
)
_LONGEST_SENTENCE = 220
_TRIES = 12


def pick(random: Random, words: str) -> str:
    return random.choice(words.split())


def quantile(share: float, quantiles: Quantiles) -> int:
    (below, low), (above, high) = next(pair for pair in pairwise(quantiles) if share < pair[1][0])
    return round(low + (high - low) * (share - below) / (above - below))


def name(random: Random) -> str:
    first = _word(random, 2)
    return random.choice(
        (
            first,
            f"{first} {_word(random, 1)}",
            f"{first} {_word(random, 2)}",
            f"{pick(random, _RANKS)} {first}",
            f"{first} the {pick(random, _ADJECTIVES)}",
        )
    )


def powers(random: Random, owner: str, count: int, length: int) -> list[dict[str, str]]:
    """Powers whose names and texts come to about `length` characters."""
    weights = [random.uniform(1, 3) for _ in range(count)]
    made = []
    for index, noun in enumerate(random.sample(_NOUNS.split(), count)):
        title = f"{pick(random, _ADJECTIVES)} {noun}"
        share = round(length * weights[index] / sum(weights[index:]))
        text = _text(random, owner, share - len(title))
        made.append({"name": title, "text": text})
        length -= len(title) + len(text)
    return made


def _word(random: Random, syllables: int) -> str:
    start = "".join(pick(random, _ONSETS) + pick(random, _VOWELS) for _ in range(syllables))
    return (start + pick(random, _CODAS)).capitalize()


def _text(random: Random, owner: str, length: int) -> str:
    text = ""
    while not text or length - len(text) > 20:
        count = 1 if length - len(text) > _LONGEST_SENTENCE else _TRIES
        tries = [f"{text} {_sentence(random, owner)}".strip() for _ in range(count)]
        text = min(tries, key=lambda each: abs(length - len(each)))
    return text


def _sentence(random: Random, owner: str) -> str:
    pattern = f"{random.choice(_WHEN)}, {random.choice(_THEN)}."
    return pattern.format(name=owner, number=random.randint(2, 6), roll=random.randint(8, 19))
