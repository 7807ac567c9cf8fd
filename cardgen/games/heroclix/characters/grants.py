"""The standard powers that a special power or a trait gives by its name, or claims in its text."""

import re
from collections.abc import Iterator

from cardgen.games.heroclix.rules.powers import LEADERSHIP, SUPER_STRENGTH
from cardgen.model.written.values import fold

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


def named(name: str) -> Iterator[str]:
    """As by `Leadership (Police only)` or `Leadership and Perplex`, not by `Deft Leadership`."""
    for part in _BETWEEN_NAMES.split(_ASIDE.sub("", name)):
        for power, spelling in _SPELLINGS.items():
            if (match := spelling.search(part)) and fold(match[0]) == fold(part):
                yield power


def claimed(text: str) -> Iterator[str]:
    """Those that a text seems to give its own character, not those that it only speaks of."""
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
