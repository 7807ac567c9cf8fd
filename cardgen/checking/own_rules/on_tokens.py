"""Which added fields and derived values get a place on a token's front."""

from collections.abc import Iterator, Sequence
from typing import Any

from cardgen.model.diagnostics import has_errors
from cardgen.model.kinds import FLAG, LINE, NUMBER, KindField, OwnValue
from cardgen.model.sets import CardSet, Record, Section


def place_on_tokens(card_set: CardSet) -> None:
    if has_errors(card_set.diagnostics):
        return
    for section in card_set.game.sections:
        records = [each for each in card_set.records if each.section is section]
        if (kind := section.kind) and kind.is_token:
            added = _added(section, records)
            card_set.on_tokens[kind.name] = kind.with_room((*kind.fields, *added))


def _added(section: Section[Any], records: Sequence[Record[Any]]) -> Iterator[KindField]:
    for addition in section.additions if records else ():
        yield from addition.fields
        for value in addition.values:
            results = [each.derived.get(value.name) for each in records if each.entry.show_derived]
            if value.shown and (types := set(map(type, results)) - {type(None)}):
                yield _as_field(value, types)


def _as_field(value: OwnValue, types: set[type]) -> KindField:
    """All the entries decide its type, so that it has the same place on each."""
    type_ = FLAG if bool in types else NUMBER if types <= {int, float} else LINE
    return KindField(value.name, "", value.label, type_, many=list in types, shown=True)
