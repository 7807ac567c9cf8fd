"""What a designer might try on a figure that is not worth its points."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple


class SmallChange(NamedTuple):
    topic: str  # two changes that are made together never share it
    words: str  # an instruction, such as "raise attack from 3 to 4"
    fields: Mapping[str, object]  # the new values, as the entry's model holds them


def steps(field: str, value: int, least: int, most: int) -> Iterator[SmallChange]:
    """One less and one more. A value below `least`, such as no range at all, is left alone."""
    for verb, new in (("lower", value - 1), ("raise", value + 1)):
        if least <= min(value, new) and new <= most:
            yield SmallChange(field, f"{verb} {field} from {value} to {new}", {field: new})
