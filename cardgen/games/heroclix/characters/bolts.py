"""A range with its targets, which a base prints as lightning bolts."""

import re
from collections.abc import Iterator

_BOLT = "[⚡🗲ϟ↯]"
_COUNTED = re.compile(
    rf"(\d+) ?(?:[/(\[x×]|, |{_BOLT}) ?(\d) ?(?:targets?|bolts?|objetivos?|{_BOLT})?[)\]]?",
    re.IGNORECASE,
)
_DRAWN = re.compile(rf"(\d*)[ /(]*((?:{_BOLT} ?)+)\)?")


def range_and_targets(text: str) -> Iterator[dict[str, str]]:
    """`6/2`, `6 (2)`, `6⚡⚡`, or the bolts alone."""
    text = " ".join(text.replace("\ufe0f", "").split())
    if counted := _COUNTED.fullmatch(text):
        yield {"range": counted[1], "targets": counted[2]}
    elif drawn := _DRAWN.fullmatch(text):
        reach = {"range": drawn[1]} if drawn[1] else {}
        yield reach | {"targets": str(len(drawn[2].replace(" ", "")))}
