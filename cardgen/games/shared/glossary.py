"""What the powers that a set uses do: on each card that has room, and as a list."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import ceil
from typing import Any

from cardgen.games.shared.blocks import heading, paragraph
from cardgen.model.fields import ValueType
from cardgen.model.glossary import Term, Unprinted, term_key
from cardgen.model.markup import literal, rich
from cardgen.model.pieces import Block, Face, Fuller, Piece
from cardgen.model.references import sections_among
from cardgen.model.sets import CardSet, Record
from cardgen.model.structure import values_in

_MOST_VERSIONS = 6  # each may cost a layout


def powers_used(card_set: CardSet) -> list[Term]:
    """The powers of the entries that the set prints, and of all that those refer to."""
    records = [each for each in card_set.records if getattr(each.entry, "copies", 1)]
    seen = set(records)
    lenders = {record: used for used in card_set.used for record in used.records}
    for record in records:  # the list grows on the way
        scope = lenders.get(record, card_set)
        for _, slot, value in values_in(record.entry):
            if not (isinstance(slot.holds, ValueType) and slot.holds.refers_to):
                continue
            sections = sections_among(slot.holds.refers_to, scope.game)
            found = (scope.matches(section, str(value)) for section in sections)
            new = [each for each in next(filter(None, found), []) if each not in seen]
            seen.update(new)
            records += new
    return powers_of(records, card_set)


def powers_of(records: Sequence[Record[Any]], card_set: CardSet) -> list[Term]:
    """The game's powers in its own order, and then the glossary's by name."""
    glossary = card_set.glossary
    keys = list(dict.fromkeys(term_key(term.name) for each in records for term in each.terms))
    own = {key: glossary.terms[key] for key in keys if key in glossary.terms}
    waiting = list(own.values())
    while waiting:  # one power's text may name another
        for term, _, _ in glossary.named_in(waiting.pop().text):
            if term_key(term.name) not in own:
                own[term_key(term.name)] = term
                waiting.append(term)
    game = card_set.game
    standard = list(game.powers(records, list(own.values()), card_set)) if game.powers else []
    # The glossary's text for one of the game's powers is a house rule.
    for at, term in enumerate(standard):
        if house := glossary.terms.get(key := term_key(term.name)):
            standard[at] = term._replace(text=house.text)
            own.pop(key, None)
    group = card_set.words("shared.powers.own") if standard else ""
    return [*standard, *(own[key]._replace(group=group) for key in sorted(own))]


def term_blocks(terms: Iterable[Term], card_set: CardSet) -> Iterator[Block]:
    """A paragraph for each power, under the heading of its group."""
    group, symbols = "", card_set.symbols
    for term in terms:
        if term.group != group:
            yield heading(group := term.group)
        text = rich(term.text, symbols)
        if term.color:
            lead = literal(term.name, bold=True) + literal(f" ({term.color_name}). ")
            data = {"symbol": term.symbol, "color": term.color}
            yield Block("shared/blocks/term.html", data, lead + text)
        else:
            yield paragraph(text, lead=term.name, symbols=symbols)


def in_shares(terms: Sequence[Term], letters: float) -> list[list[Term]]:
    """Parts a list into the fewest nearly equal shares of about so many letters."""
    sizes = [len(term.name) + len(term.text) + 30 for term in terms]  # a last line is part empty
    count = ceil(sum(sizes) / letters)
    shares: list[list[Term]] = [[] for _ in range(count)]
    total, before = sum(sizes), 0
    for term, size in zip(terms, sizes, strict=True):
        shares[int((before + size / 2) * count / total)].append(term)
        before += size
    return [share for share in shares if share]


def fuller_records(record: Record[Any]) -> Iterator[Record[Any]]:
    """Versions of an entry that print all its powers' texts, and then only the shorter ones."""
    by_length = sorted(record.terms, key=lambda term: len(term.text))
    counts = {ceil(len(by_length) * n / _MOST_VERSIONS) for n in range(1, _MOST_VERSIONS + 1)}
    for count in sorted(counts - {0}, reverse=True):
        chosen, entry, listed = by_length[:count], record.entry, set()
        if record.section.kind is None and (powers := list(getattr(entry, "powers", ()))):
            for at, power in enumerate(powers):
                if isinstance(text := getattr(power, "text", None), Unprinted):
                    listed.add(text.term)
                    if text.term in chosen:
                        powers[at] = power.model_copy(update={"text": str(text)})
            entry = entry.model_copy(update={"powers": powers})
        others = tuple(term for term in record.terms if term in chosen and term not in listed)
        yield replace(record, entry=entry, explained=others)


def with_fuller(piece: Piece, versions: Sequence[Piece]) -> Piece:
    """Gives each face of a piece the versions of it that the renderer tries first."""
    if (overflow := piece.overflow) and overflow.card:
        cards = [each.overflow.card for each in versions if each.overflow and each.overflow.card]
        piece = replace(piece, overflow=replace(overflow, card=with_fuller(overflow.card, cards)))
    back = piece.back and _face(piece.back, (each.back for each in versions))
    return replace(piece, front=_face(piece.front, (each.front for each in versions)), back=back)


def _face(plain: Face, versions: Iterable[Face | None]) -> Face:
    fuller: list[Fuller] = []
    for face in versions:
        if face and face.template == plain.template and face != plain:
            changed = {k: v for k, v in face.context.items() if v != plain.context.get(k)}
            if (version := Fuller(face.blocks, changed)) not in fuller:
                fuller.append(version)
    return replace(plain, fuller=tuple(fuller)) if fuller else plain
