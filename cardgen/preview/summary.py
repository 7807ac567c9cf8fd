"""A set's counts and curves as the page plots them."""

from cardgen.pipeline.summary import bars, spread, summarise
from cardgen.preview.live.one_set import LiveSet


def summary_json(live: LiveSet) -> list[dict[str, object]]:
    """An entry goes by the id of its first piece. One entry alone has nothing to plot."""
    ids = {each.record: each.printable.id for each in reversed(live.pieces)}
    card_set = live.card_set
    sections = summarise(card_set, lambda record: ids.get(record, "")) if card_set else []
    return [
        {
            "section": each.section,
            "entries": each.entries,
            "copies": each.copies,
            "fields": [
                {
                    "name": field.name,
                    "label": field.label,
                    "spread": spread(field),
                    "bars": [bar._asdict() for bar in bars(field)],
                }
                for field in each.fields
            ],
        }
        for each in sections
        if each.fields and each.entries > 1
    ]
