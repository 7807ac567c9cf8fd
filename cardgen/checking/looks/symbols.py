"""The `symbols` of a set: pictures of its own that text holds as `{name}`."""

from dataclasses import replace

from cardgen.checking.art import find_art
from cardgen.model import limits
from cardgen.model.diagnostics import Fault, error, quote, reporting, too_many_items
from cardgen.model.markup import OwnSymbol, Symbols, is_symbol_name
from cardgen.model.sets import CardSet
from cardgen.model.written.values import Fields, Text, Value, fold, is_blank

SYMBOLS = "symbols"
SYMBOLS_KEY = "Pictures that text holds as `{name}`: for each name, a path or an emoji."
_EXAMPLE = "write a line for each, with no dash, as in `gem: icons/gem.svg`"


def add_symbols(card_set: CardSet, written: Value | None) -> None:
    """A set's own symbols hide those of the sets that it uses, which hide the game's."""
    lent = {name: each for used in card_set.used[::-1] for name, each in _own(used.symbols).items()}
    own = {} if written is None else _read(card_set, written)
    card_set.symbols = {**card_set.symbols, **lent, **own}
    roots = card_set.look.roots
    bundled = (each.file for each in lent.values() if not any(map(each.file.is_relative_to, roots)))
    card_set.look = replace(card_set.look, roots=(*roots, *bundled))


def brought_along(card_set: CardSet, lender: CardSet) -> Symbols:
    """Gives the symbols that a borrowed entry keeps, if two used sets share a symbol's name."""
    lent = [each for used in card_set.used for each in _own(used.symbols).values()]
    return {
        name: each
        for name, each in _own(lender.symbols).items()
        if each != card_set.symbols[name] and card_set.symbols[name] in lent
    }


def _own(symbols: Symbols) -> dict[str, OwnSymbol]:
    return {name: each for name, each in symbols.items() if isinstance(each, OwnSymbol)}


def _read(card_set: CardSet, written: Value) -> dict[str, OwnSymbol]:
    faults = card_set.diagnostics
    if not isinstance(written, Fields):
        message = f"`{SYMBOLS}` gives each symbol's name and its picture"
        faults.append(error("wrong-shape", message, hint=_EXAMPLE).at(written.position))
        return {}
    if len(written) > limits.LIST_LENGTH:
        faults.append(
            too_many_items(SYMBOLS, len(written), limits.LIST_LENGTH).at(written.position)
        )
        return {}
    symbols: dict[str, OwnSymbol] = {}
    for key, value in written.items():
        try:
            name = _name(key, symbols)
        except Fault as fault:
            faults.append(fault.at(written.position_of(key)))
            continue
        # A faulty symbol keeps its name, so that the texts that use it get no errors.
        symbols[fold(name)] = OwnSymbol(name, card_set.source.path)
        with reporting(faults, value.position):
            if not isinstance(value, Text) or is_blank(value):
                raise Fault("wrong-shape", f"the symbol {quote(name)} takes one picture", _EXAMPLE)
            file, *more = find_art(value, card_set.source.roots).files
            if more:
                raise Fault("bad-art", "a symbol takes one emoji, not two")
            symbols[fold(name)] = OwnSymbol(name, file)
    return symbols


def _name(key: str, taken: Symbols) -> str:
    name = str(key).strip("{} ")
    if not is_symbol_name(name):
        hint = "use a letter, then up to 30 letters, digits, spaces and hyphens"
        raise Fault("bad-value", f"{quote(key)} cannot be the name of a symbol", hint)
    if fold(name) in taken:
        message = f"{quote(key)} is the same name as {quote(taken[fold(name)].label)}"
        raise Fault("duplicate-key", message, "rename one: letter case and spaces do not count")
    return name
