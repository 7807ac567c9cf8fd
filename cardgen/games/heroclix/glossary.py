"""The standard powers and the abilities that a set's figures use, with what each does."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from cardgen.games.heroclix.characters.dial import power_name
from cardgen.games.heroclix.characters.grants import named, stated
from cardgen.games.heroclix.characters.power_names import known_power
from cardgen.games.heroclix.characters.schema import Character, SpecialPower, cells
from cardgen.games.heroclix.rules.carry import FLIGHT, PASSENGER
from cardgen.games.heroclix.rules.powers import COLOR_OF, ROW_OF, ROWS
from cardgen.games.shared.power_text import is_sentence
from cardgen.model.dial_grid import INKS
from cardgen.model.glossary import Glossary, Term
from cardgen.model.sets import CardSet, Record
from cardgen.model.words import Words
from cardgen.model.written.values import slug

EDITION = "heroclix.powers.edition"

_SAY = "heroclix.powers"
_LABELS = "heroclix.characters"
_ABILITIES = (
    "flight", "swim", "passenger", "indomitable", "sharpshooter", "autonomous", "stop",
    "tiny", "giant", "colossal",
)  # fmt: skip
_IMPROVED = ("improved_movement", "improved_targeting")
_SHORT_NAMES = ("Energy Shield", "Psychic Blast", "Penetrating Blast", "Phasing", "Earthbound")


def standard_powers(
    records: Sequence[Record[Any]], own: Sequence[Term], card_set: CardSet
) -> Iterator[Term]:
    """`own` are the glossary's powers that these entries use, whose texts may name others."""
    words = card_set.words
    figures = [each.entry for each in records if isinstance(each.entry, Character)]
    texts = [term.text for term in own]
    texts += (_said(power) for figure in figures for power in figure.powers)
    objects = (each for each in records if each.section.name == "objects" and not each.section.kind)
    texts += (getattr(each.entry, "text", None) or "" for each in objects)
    names = _names(tuple(power_name(power, words) for power in ROW_OF))
    used = {term.text for text in set(texts) for term, _, _ in names.named_in(text)}
    used.update(power for figure in figures for power in _of_figure(figure))
    for row in ROWS:
        for power in (each for each in ROW_OF if ROW_OF[each] == row and each in used):
            color = COLOR_OF[power]
            house_rule = card_set.glossary.find(power)  # its English name serves in any language
            yield Term(
                power_name(power, words),
                house_rule.text if house_rule else words(f"{_SAY}.does.{slug(power)}"),
                words(f"{_LABELS}.row.{row}"),
                row,
                INKS[color],
                words(f"{_SAY}.color.{slug(color)}"),
            )
    group = words(f"{_SAY}.abilities")
    for key in (each for each in _ABILITIES if each in used):
        yield Term(words(f"{_SAY}.{key}.name"), words(f"{_SAY}.{key}.text"), group)
    for field in _IMPROVED:
        written = {slug(name) for figure in figures for name in getattr(figure, field)}
        yield from _improved(field, written, words)


def _said(power: SpecialPower) -> str:
    """A bare `Charge of the Guard` is a title, and a bare `It can use Charge.` is a rule."""
    return power.text or (power.name if is_sentence(power.name) else "")


def _improved(field: str, written: set[str], words: Words) -> Iterator[Term]:
    """These fields are free text, so each is known by its English name or by its label."""
    prefix = f"{_SAY}.{field}."
    plain = {each.removeprefix("ignores-").removesuffix("-terrain") for each in written}
    for key in (each.removeprefix(prefix) for each in words.phrases if each.startswith(prefix)):
        label = words.phrases.get(f"{_LABELS}.terrain.{key}") or words(f"{_SAY}.label.{key}")
        if plain & {key, slug(label)}:
            yield Term(label.capitalize(), words(prefix + key), words(f"{_LABELS}.{field}"))


@lru_cache(maxsize=8)
def _names(translated: tuple[str, ...]) -> Glossary:
    """Each way to spell a standard power out, with the power as its text."""
    spellings = (
        *zip(translated, ROW_OF, strict=True),
        *((name, known_power(name) or "") for name in (*ROW_OF, *_SHORT_NAMES)),
    )
    return Glossary(Term(name, power) for name, power in spellings)


def _of_figure(figure: Character) -> Iterator[str]:
    yield from (cell.power for row in ROWS for cell in cells(figure, row) if cell.power)
    given: list[str] = []
    for power in figure.powers:  # a trait that costs points needs its explanation too
        given += (*power.grants, *named(power.name), *stated(power.name, "").gives)
        given += stated(power.wording(), figure.name).gives
    yield from given
    flags = {
        "flight": figure.movement == "wing" or FLIGHT in given,
        "swim": figure.movement == "dolphin",
        "passenger": figure.passenger is not None or any(PASSENGER in each for each in given),
        "indomitable": figure.indomitable,
        "sharpshooter": figure.sharpshooter,
        "autonomous": getattr(figure, "autonomous", False),
        "stop": "STOP" in given,
        figure.size: True,
    }
    yield from (key for key, has in flags.items() if has)
