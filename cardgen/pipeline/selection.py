"""Which pieces of a set are printed, and the id that each one goes by."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from cardgen.games.shared.own_pictures import pieces_of
from cardgen.model.diagnostics import UsageError, quote, suggest
from cardgen.model.pieces import Piece
from cardgen.model.sets import CardSet, Record, reference_key


class Chosen(NamedTuple):
    id: str  # no other piece of the set has it
    record: Record[Any]
    piece: Piece
    copies: int


def choose(card_set: CardSet, only: Sequence[str] = ()) -> list[Chosen]:
    """Every piece that has copies, or those that `only` names, even if their `copies` is 0."""
    every = every_piece(card_set)
    if not only:
        return [each for each in every if each.copies]
    wanted = set(map(reference_key, only))
    return [
        each._replace(copies=each.copies or each.piece.copies)
        for each in every
        if wanted & _keys(each)
    ]


def every_piece(card_set: CardSet) -> list[Chosen]:
    pieces = [
        (record, piece) for record in card_set.records for piece in pieces_of(record, card_set)
    ]
    # Skipped entries are numbered too, so that `copies: 0` renames no other piece.
    ids = distinct(["-".join(filter(None, (record.id, piece.part))) for record, piece in pieces])
    return [
        Chosen(id, record, piece, min(copies, 1) if piece.once else copies * piece.copies)
        for id, (record, piece) in zip(ids, pieces, strict=True)
        for copies in [record.entry.copies]
    ]


def split_ids(only: Sequence[str], card_sets: Iterable[CardSet]) -> tuple[str, ...]:
    """Part each text at its commas, except those within an entry's id or name."""
    # For each key, the commas that its entry is written with.
    commas: Counter[str] = Counter()
    for each in (each for card_set in card_sets for each in every_piece(card_set)):
        for key in _keys(each):
            commas[key] = max(commas[key], each.id.count(","), each.record.name.count(","))
    ids: list[str] = []
    for text in only:
        parts = list(_parts(text, commas))
        all_known = all(reference_key(part) in commas for part in parts)
        ids += parts if parts and (all_known or reference_key(text) not in commas) else [text]
    return tuple(ids)


def _parts(text: str, commas: Counter[str]) -> Iterator[str]:
    parts = [part.strip() for part in text.split(",") if part.strip()]
    most = max(commas.values(), default=0)
    while parts:
        runs = range(min(most + 1, len(parts)), 1, -1)
        length = next((n for n in runs if commas[reference_key(",".join(parts[:n]))]), 1)
        yield ",".join(parts[:length])
        del parts[:length]


def refuse_unknown(only: Sequence[str], card_sets: Iterable[CardSet]) -> None:
    card_sets = list(card_sets)
    found = {key for each in card_sets for chosen in choose(each, only) for key in _keys(chosen)}
    for id in only:
        if reference_key(id) not in found:
            ids = dict.fromkeys(record.id for each in card_sets for record in each.records)
            hint = suggest(id, ids, most=12)
            raise UsageError(f"--only: no entry has the id {quote(id)}" + f"; {hint}" * bool(hint))


def _keys(chosen: Chosen) -> set[str]:
    return {reference_key(chosen.id), reference_key(chosen.record.id)}


def distinct(ids: Sequence[str]) -> list[str]:
    """Number each repeat, `-2` onwards, passing over ids that other entries have."""
    taken = {id.casefold() for id in ids}
    numbers: Counter[str] = Counter()
    result = []
    for id in ids:
        key = id.casefold()
        numbers[key] += 1
        if numbers[key] == 1:
            result.append(id)
            continue
        while f"{key}-{numbers[key]}" in taken:
            numbers[key] += 1
        result.append(f"{id}-{numbers[key]}")
    return result
