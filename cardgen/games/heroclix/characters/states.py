"""A character's states on a virtual table: one for each click, and a KO."""

from collections.abc import Iterator

from cardgen.games.heroclix.characters import dial, pieces, schema
from cardgen.games.heroclix.characters.schema import Character
from cardgen.games.heroclix.rules.powers import COLOR_OF, ROWS, SPECIAL
from cardgen.model.dial_grid import INKS
from cardgen.model.figurines import FigureState, StateValue
from cardgen.model.glossary import term_key
from cardgen.model.looks import readable_on
from cardgen.model.markup import Rich, literal, rich
from cardgen.model.sets import CardSet
from cardgen.model.words import Words
from cardgen.model.written.values import slug

_SAY = "heroclix.characters"


def click_states(entry: Character, card_set: CardSet) -> Iterator[FigureState]:
    """A KO in the middle of a dial is a state too, so that a state's number is its click's."""
    words, live = card_set.words, set(schema.live_clicks(entry))
    _, start = schema.starting_lines(entry)[0]
    for click in range(1, schema.last_click(entry) + 2):
        if click not in live:
            ko = words(f"{_SAY}.ko")
            yield FigureState(ko, (literal(ko),), is_out=True)
            continue
        values = tuple(_value(entry, row, click, words) for row in ROWS)
        label = f"{words(f'{_SAY}.click').capitalize()} {click}"
        lines = tuple(_lines(entry, click, values, card_set))
        yield FigureState(label, lines, values, is_start=click == start)


def _value(entry: Character, row: str, click: int, words: Words) -> StateValue:
    cell, symbol = schema.cells(entry, row)[click - 1], dial.row_symbol(entry, row)
    text = "–" if cell.value is None else str(cell.value)
    if cell.power in COLOR_OF:
        color = INKS[COLOR_OF[cell.power]]
        name = dial.power_name(cell.power, words)
        return StateValue(symbol, text, name, color, readable_on(color))
    own = (each.name for each in entry.powers if each.slot == row and cell.power == SPECIAL)
    return StateValue(symbol, text, ", ".join(own))


def _lines(
    entry: Character, click: int, values: tuple[StateValue, ...], card_set: CardSet
) -> Iterator[Rich]:
    words = card_set.words
    for row, value in zip(ROWS, values, strict=True):
        said = f"{words(f'{_SAY}.row.{row}').capitalize()} {value.text}"
        line = literal(f"{said}: {value.power}" if value.power else said)
        if (standard := schema.cells(entry, row)[click - 1].power) in COLOR_OF:
            house = card_set.glossary.terms.get(term_key(value.power))
            does = house.text if house else words(f"heroclix.powers.does.{slug(standard)}")
            line += literal(". ") + rich(does, card_set.symbols)
        yield line
    reach = words(f"{_SAY}.range", n=entry.range)
    yield literal(f"{reach}, {words.count(f'{_SAY}.targets', entry.targets)}")
    if others := pieces.base_symbols(entry, words):
        yield literal(", ".join(others))
    for key, items in pieces.ability_lists(entry, words).items():
        if items:
            yield literal(f"{words(f'{_SAY}.{key}')}: {', '.join(items)}")
    for power in entry.powers:
        if click in schema.clicks_of(entry, power):
            text = pieces.power_text(power, words, card_set.symbols, said=power.text or "")
            if power.text and not power.printed_text():  # it is in the glossary
                text = rich(power.text, card_set.symbols) + literal(" " * bool(text)) + text
            yield literal(pieces.power_lead(power, words) + ": " * bool(text)) + text
    for points, start in schema.starting_lines(entry):
        if start == click:
            yield literal(words(f"{_SAY}.start", points=points, click=click))
