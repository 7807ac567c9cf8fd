"""What a special power or a trait gives: by `grants`, by its name, or in so many words."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from cardgen.games.heroclix.characters.power_names import known_power, read_power
from cardgen.games.heroclix.rules import carry
from cardgen.games.heroclix.rules.powers import LEADERSHIP, SPECIAL, SUPER_STRENGTH
from cardgen.model.diagnostics import Fault
from cardgen.model.written.values import fold

_STOP = "STOP"  # STOP is no standard power, but cards grant it like one
_PASSENGER = re.compile(r"(?:passengers?|pasajeros?)(\d\d?)")
_OLDER_CARRY = f"{carry.PASSENGER}{carry.OLDER_ABILITY_PASSENGERS}"
_ABILITIES = {
    "stop": _STOP,
    **dict.fromkeys(("carry", "carryability"), _OLDER_CARRY),
    **dict.fromkeys(("flight", "flightability", "wing", "wingsymbol", "vuelo"), carry.FLIGHT),
}

# The powers on which a derived value depends. Short forms are left out: `Strength` may be anything.
_SPELLINGS = {
    LEADERSHIP: re.compile(r"\b(?:leadership|liderazgo)\b", re.IGNORECASE),
    SUPER_STRENGTH: re.compile(r"\bs[uú]per[\s-]?(?:strength|fuerza)\b", re.IGNORECASE),
}
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_BETWEEN_NAMES = re.compile(r"[,;/&+]|\b(?:and|y)\b", re.IGNORECASE)

_SENTENCE_END = re.compile(r"[.!?;\n]|//")
_VERB = re.compile(
    r"\b(?:(?P<gives>(?:can|may)(?: also)? use|has|have|gains?|gets?|grants?|gives?|possess(?:es)?"
    r"|puede usar|tiene|gana|obtiene|otorga)"
    r"|use[sd]?|using|for|with|without|loses?|ignores?|usan?|usar|use|con|sin|pierde)\b"
)
_NOT_ITSELF = re.compile(
    r"(?<!this )(?<!this team )(?<!este )(?<!esta )\b(?:character|figure|personaje|figura)s?\b"
    r"|\b(?:friends?|all(?:y|ies)|enem(?:y|ies)|opponents?|who|aliados?|enemigos?|rival(?:es)?)\b"
    r"|\b(?:not?|never|nunca)\b|n['\u2019]t\b"
)

_SENTENCES = re.compile(r"[.!?\n]")
# After one of these, the sentences that follow may hold only at times, or for someone else.
_CONDITION = re.compile(
    r":(?!\s*\d)|\b(?:if|when(?:ever)?|while|once|until|choose|give|during|roll"
    r"|si|cuando|mientras|vez|hasta|elige|durante|tira)\b",
    re.IGNORECASE,
)
_HAS = re.compile(
    r"(?:^| )(?:(?:can|may)(?: also)? use|has|gains|possesses|puede usar|tiene) ", re.IGNORECASE
)
_ITSELF = ("", "he", "she", "it", "thischaracter", "estepersonaje", fold("él"), "ella")


class Statement(NamedTuple):
    """A power's text, taken apart."""

    gives: tuple[str, ...]
    rest: str  # the sentences that are more than a list of what it gives


def _ability(text: str) -> str | None:
    key = fold(text).removeprefix("the")
    if match := _PASSENGER.fullmatch(key):
        return f"{carry.PASSENGER}{int(match[1])}"
    return _ABILITIES.get(key)


def read_grant(text: str) -> str:
    if ability := _ability(text):
        return ability
    if fold(text).startswith(("passenger", "pasajero")):
        message = "Passenger needs a number from 0 to 99"
        raise Fault("unknown-power", message, "write it as in `Passenger:2`")
    if (power := read_power(text)) == SPECIAL:
        raise Fault("unknown-power", "only standard powers are granted", "name one, such as Quake")
    return power


@lru_cache(maxsize=4096)
def stated(text: str, owner: str) -> Statement:
    """A sentence gives what it only lists: `Stealth, Passenger:2.` or `She can use Flight.`"""
    gives, rest = [], []
    for part in text.replace("*", "").split("//"):
        is_conditional = False
        for sentence in filter(str.strip, _SENTENCES.split(part)):
            if not is_conditional and (listed := _listed(sentence, owner)):
                gives += listed
            else:
                rest.append(sentence)
                is_conditional = is_conditional or bool(_CONDITION.search(sentence))
    return Statement(tuple(gives), "\n".join(rest))


def _listed(sentence: str, owner: str) -> list[str]:
    *subject, names = _HAS.split(sentence.strip(), maxsplit=1)
    if subject and fold(subject[0]) not in (*_ITSELF, fold(owner)):
        return []
    parts = [part for part in _BETWEEN_NAMES.split(names) if part.strip()]
    found = [_ability(part) or known_power(part) for part in parts]
    if None in found:
        return []
    # A short form such as `Strength` may be anything.
    spelt_out = {power for part in parts for power in named(part)}
    return [each for each in found if each and (each in spelt_out or each not in _SPELLINGS)]


def named(name: str) -> Iterator[str]:
    """A name such as `Leadership (Police only)` names a power; `Deft Leadership` does not."""
    for part in _BETWEEN_NAMES.split(_ASIDE.sub("", name)):
        for power, spelling in _SPELLINGS.items():
            if (match := spelling.search(part)) and fold(match[0]) == fold(part):
                yield power


def claimed(text: str) -> Iterator[str]:
    """Finds the powers that a text seems to give its character, not those it only speaks of."""
    sentences = _SENTENCE_END.split(text.casefold())
    for power, spelling in _SPELLINGS.items():
        parted = (spelling.split(sentence, maxsplit=1) for sentence in sentences)
        if any(_gives(*parts) for parts in parted if len(parts) > 1):
            yield power


def _gives(before: str, after: str) -> bool:
    """The last verb before a power's name decides, with its subject. A bare list has neither."""
    if after.startswith(" roll"):
        return False
    verbs = list(_VERB.finditer(before))
    if verbs and not verbs[-1]["gives"]:
        return False
    subject = before[: verbs[-1].start()] if verbs else before
    return not _NOT_ITSELF.search(subject.rpartition(",")[2])
