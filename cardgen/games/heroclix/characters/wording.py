"""What a character's card and a bystander's back say alike."""

from cardgen.games.heroclix.characters.dial import power_name
from cardgen.games.heroclix.characters.schema import Character, SpecialPower
from cardgen.games.heroclix.rules.carry import PASSENGER
from cardgen.model.markup import Rich, Symbols, literal, rich, symbol
from cardgen.model.words import Words
from cardgen.model.written.values import fold, slug

_SAY = "heroclix.characters"


def range_and_targets(entry: Character, words: Words) -> Rich:
    reach = literal(f" {words(f'{_SAY}.range', n=entry.range)} ", bold=True)
    targets = literal(words.count(f"{_SAY}.targets", entry.targets), bold=True)
    return symbol("range") + reach + symbol("target") + targets


def ability_lists(entry: Character, words: Words) -> dict[str, list[str]]:
    """By the key of each list's label."""

    def terrain(names: list[str]) -> list[str]:
        return [words.phrases.get(f"{_SAY}.terrain.{slug(name)}", name) for name in names]

    return {
        "team_abilities": entry.team_abilities,
        "improved_movement": terrain(entry.improved_movement),
        "improved_targeting": terrain(entry.improved_targeting),
    }


def power_lead(power: SpecialPower, words: Words) -> str:
    if power.cost is None:
        return power.name
    return words(f"{_SAY}.cost", name=power.name, n=power.cost)


def _grant_name(grant: str, words: Words) -> str:
    if grant.startswith(PASSENGER):
        return words(f"{_SAY}.passenger", n=grant.removeprefix(PASSENGER))
    return power_name(grant, words)


def power_text(power: SpecialPower, words: Words, symbols: Symbols, said: str) -> Rich:
    """Its text, and then the standard powers that it grants and that `said` does not name."""
    text, said = rich(power.text or "", symbols), fold(said)
    names = {grant: _grant_name(grant, words) for grant in power.grants}
    unsaid = [
        name for key, name in names.items() if fold(key) not in said and fold(name) not in said
    ]
    if unsaid:
        grants = words(f"{_SAY}.grants", powers=words.both(unsaid))
        text += literal(f" {grants}" if text else grants, italic=True)
    return text
