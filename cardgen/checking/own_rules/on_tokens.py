"""Which added fields and derived values get a place on a token, with a warning for the rest."""

from collections.abc import Iterator, Sequence
from typing import Any

from cardgen.model.diagnostics import has_errors, quote, warning
from cardgen.model.kinds import FLAG, LINE, NUMBER, KindField, OwnValue
from cardgen.model.sets import CardSet, Record, Section
from cardgen.model.written.values import Text


def place_on_tokens(card_set: CardSet) -> None:
    if has_errors(card_set.diagnostics):
        return
    for section in card_set.game.sections:
        records = [each for each in card_set.records if each.section is section]
        if not (added := dict(_added(section, records))):
            continue
        kind = section.kind
        placed: Sequence[KindField] = ()
        if kind and kind.is_token:
            placed = card_set.on_tokens[kind.name] = kind.with_room((*kind.fields, *added))
            if kind.template or kind.back_template:
                continue
        elif kind or any(_has_card(each, card_set) for each in records):
            continue
        if any(each.template for each in section.additions):
            continue
        room = kind.room if kind else f"these `{section.name}` print no card"
        for field, key in added.items():
            if field not in placed:
                message = f"{room}, so {quote(key)} is not printed"
                hint = "give the section a `template` that places it, or give it `show: false`"
                finding = warning("not-printed", message, hint=hint)
                card_set.diagnostics.append(finding.at(key.position))


def _added(
    section: Section[Any], records: Sequence[Record[Any]]
) -> Iterator[tuple[KindField, Text]]:
    for addition in section.additions if records else ():
        yield from ((field, key) for field, key in addition.fields.items() if field.shown)
        for value in addition.values:
            results = [each.derived.get(value.name) for each in records if each.entry.show_derived]
            if value.shown and (types := set(map(type, results)) - {type(None)}):
                yield _as_field(value, types), Text(value.name, value.position)


def _as_field(value: OwnValue, types: set[type]) -> KindField:
    """All the entries decide its type, so that it has the same place on each."""
    type_ = FLAG if bool in types else NUMBER if types <= {int, float} else LINE
    return KindField(value.name, "", value.label, type_, many=list in types, shown=True)


def _has_card(record: Record[Any], card_set: CardSet) -> bool:
    return any(piece.has_panel for piece in record.pieces(card_set))
