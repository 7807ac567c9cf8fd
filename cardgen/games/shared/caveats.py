"""What a card adds where an entry's own text may overrule what the rules derive."""

import re
from collections.abc import Iterable, Iterator, Mapping

from cardgen.games.shared.powers import Power
from cardgen.model.pieces import Block
from cardgen.model.words import Words

# Each key is a phrase that names some derived values. Its pattern finds text that bears on them.
Topics = Mapping[str, re.Pattern[str]]


def topic(english: str, spanish: str) -> re.Pattern[str]:
    """Matches the start of a word in both languages, as a set's text may be in either."""
    return re.compile(rf"(?<![^\W_])(?:{english}|{spanish})", re.IGNORECASE)


def texts_of(powers: Iterable[Power], *others: str | None) -> list[str]:
    """A power's name is only a title, unless it is all that the power says."""
    return [*(power.text or power.name for power in powers), *filter(None, others)]


def touched(topics: Topics, texts: Iterable[str]) -> list[str]:
    text = "\n".join(texts).replace("*", "")
    return [key for key, words in topics.items() if words.search(text)]


def caveat(topics: Topics, texts: Iterable[str], words: Words) -> Iterator[Block]:
    """The caveat stands above the derived panel, and `show_derived` hides both."""
    if keys := touched(topics, texts):
        sentence = words("shared.text_may_change", what=words.both(map(words, keys)))
        yield Block("shared/blocks/caveat.html", {"sentence": sentence}, at_foot=True)
