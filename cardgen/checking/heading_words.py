"""The words that may stand for a model's fields, as a column's heading or as an entry's key.

A *name* is a field's own, or one of the model's `other_names`. A *loose* word counts only where no
name gives its field. Add one to its game's `vocabulary.yaml`, or to the shared one for every game.
"""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from cardgen.assets.vocabulary import word_lists
from cardgen.model.entries import Model
from cardgen.model.fields import NO, YES, ValueType
from cardgen.model.structure import field_names, per_model, slots
from cardgen.model.written.values import fold, slug

_OWNER = re.compile(
    "^(?:armycard|card|unit|figure|character|hero|monster|item|object|stats?|attributes|dial|clicks"
    "|combatvalues|advanced|adv|master"
    # `Max HP` is the field, but `Max Weight` and `Total Cost` are something else.
    "|(?:max(?:imum)?|total)(?=hp|hit|health|life|wounds|spellpoints|range|move))"
)
_FILLER = re.compile(
    "(?:values?|score|rating|stat|category|filename|name|file|path|points|dice|list|advanced"
    "|adv|dela(?:unidad|carta|figura)|del(?:personaje|objeto))$"
)
_AMOUNT = re.compile("(?:values?|score|rating|points|dice)$")
_COUNT = re.compile("(?:number|numero|num|no|nr|n)?(?:of|de)(.+)|(?:number|num|no)(.+)|(.+)count")
# `Unit Count` is no number of cards.
_NEVER_GUESSED = ("id", "copies", "fit", "focus", "face", "back", "pieces")


@per_model
def heading_table(model: type[Model]) -> Mapping[str, str]:
    """Gives the field of each folded word, with the names first and then the loose words."""
    names = field_names(model)
    words = {
        spelling: names[fold(known)]
        for known, others in word_lists("shared", "headings").items()
        if fold(known) in names
        for word in others.split(", ")
        for spelling in (fold(word), fold(slug(word)))
    }
    for base in reversed(model.__mro__):
        words |= {fold(word): name for word, name in vars(base).get("loose_names", {}).items()}
    return {**names, **{word: name for word, name in words.items() if word not in names}}


@per_model
def column_words(model: type[Model]) -> Mapping[str, tuple[str, bool]]:
    """Adds the singular of each list to the table, and says of each word whether it is loose."""
    words: dict[str, tuple[str, bool]] = {}
    for names, is_loose in ((field_names(model), False), (heading_table(model), True)):
        lists = {word: name for word, name in names.items() if slots(model)[name].many}
        singulars = {re.sub("ies$", "y", w).removesuffix("s"): name for w, name in lists.items()}
        for word, name in (singulars | {**names}).items():
            words.setdefault(word, (name, is_loose))
    return words


@lru_cache(maxsize=4096)
def variant_of(word: str, model: type[Model], *, plurals: bool = True) -> str | None:
    """The field behind `cardClass`, `AdvMove`, `Point Value`, `Classes` or `No. of Figures`."""
    names, word = heading_table(model), fold(slug(word))
    if word in names:
        return names[word]
    if counted := _COUNT.fullmatch(word):
        thing = counted[counted.lastindex or 0]
        for each in (f"num{thing}", f"num{thing}s", thing, f"{thing}s", f"{thing}es"):
            if each in names and _is_number(model, names[each]):
                return names[each]
    bare = without_owner(word)
    for stem in (word, bare, _FILLER.sub("", word), _FILLER.sub("", bare)):
        for each in _forms(stem) if plurals else (stem,):
            if each in names and names[each] not in _NEVER_GUESSED:
                # `Army Points` and `Power Rating` are about their fields, and do not hold them.
                is_about = stem not in (word, bare) and _AMOUNT.search(word)
                return None if is_about and _is_words(model, names[each]) else names[each]
    return None


def answered(heading: str, text: str, value_type: ValueType) -> str | None:
    """The one of two choices that a yes or no stands for: under `Squad`, `no` is a hero."""
    if len(value_type.choices) != 2 or text.lower() not in YES | NO:
        return None
    asked = fold(heading).removeprefix("is")
    if asked not in value_type.choices:
        return None
    return (
        asked if text.lower() in YES else next(each for each in value_type.choices if each != asked)
    )


def without_owner(word: str) -> str:
    return _OWNER.sub("", word)


def _is_number(model: type[Model], name: str) -> bool:
    slot = slots(model)[name]
    kind = slot.holds.json_schema.get("type") if isinstance(slot.holds, ValueType) else None
    return kind == "integer" and not slot.many


def _is_words(model: type[Model], name: str) -> bool:
    holds = slots(model)[name].holds
    return not isinstance(holds, ValueType) or holds.is_text


def _forms(word: str) -> Iterator[str]:
    yield word
    if len(word) > 3:
        yield from (word.removesuffix("s"), word.removesuffix("es"), re.sub("ies$", "y", word))
        yield from (f"{word}s", f"{word}es", re.sub("y$", "ies", word))
