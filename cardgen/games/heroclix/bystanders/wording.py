"""What a bystander's back or card says."""

from collections.abc import Iterator

from cardgen.games.heroclix.bystanders.schema import Bystander
from cardgen.games.heroclix.characters.dial import power_name, row_symbol
from cardgen.games.heroclix.characters.schema import TRAIT, SpecialPower, cells
from cardgen.games.heroclix.characters.wording import ability_lists, power_lead, power_text
from cardgen.games.heroclix.rules.powers import COLOR_OF, ROWS
from cardgen.games.shared.blocks import paragraph
from cardgen.model.markup import Rich, Symbols, literal, symbol
from cardgen.model.words import Words

_SAY = "heroclix.characters"


def nature(entry: Bystander, words: Words) -> Iterator[str]:
    """The few words that stand on the front."""
    if entry.autonomous:
        yield words("heroclix.bystanders.autonomous")
    if entry.size != "standard":
        yield words(f"heroclix.size.{entry.size}").capitalize()


def paragraphs(entry: Bystander, words: Words, symbols: Symbols) -> list[Rich]:
    """Standard powers, special powers, and then all else that the front leaves out."""
    special = (_special_power(power, entry, words, symbols) for power in entry.powers)
    return list(filter(None, (_standard_powers(entry, words), *special, _facts(entry, words))))


def _standard_powers(entry: Bystander, words: Words) -> Rich:
    text = Rich()
    for row in ROWS:
        if (power := cells(entry, row)[0].power) in COLOR_OF:
            # A line may break between powers, but not within a name.
            name = power_name(power, words).replace(" ", "\u00a0").replace("/", "/\u2060")
            text += literal(" " if text else "") + symbol(row_symbol(entry, row))
            text += literal(f"\u00a0{name}", bold=True)
    return text


def _special_power(power: SpecialPower, entry: Bystander, words: Words, symbols: Symbols) -> Rich:
    lead = power_lead(power, words)
    text = power_text(power, words, symbols, said=f"{power.name} {power.text or ''}")
    mark = TRAIT if power.slot == TRAIT else row_symbol(entry, power.slot)
    return symbol(mark) + literal("\u00a0") + paragraph(text, lead=lead, symbols=symbols).text


def _facts(entry: Bystander, words: Words) -> Rich:
    flags = {
        "vehicle": entry.vehicle,
        "passenger": entry.passenger is not None,
        "indomitable": entry.indomitable,
        "sharpshooter": entry.sharpshooter,
    }
    lists = {"keywords": entry.keywords, **ability_lists(entry, words)}
    facts = [entry.real_name] if entry.real_name else []
    facts += (words(f"{_SAY}.{key}", n=entry.passenger) for key in flags if flags[key])
    facts += (f"{words(f'{_SAY}.{key}')}: {', '.join(lists[key])}" for key in lists if lists[key])
    return literal("\u00a0· ".join(facts)) if facts else Rich()
