"""The ways in which a few words could be shared out among fields."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise, permutations

_WORD = re.compile(r"(?<![^\s(])-?\d+(?:\.\d+)?|\d+(?:\.\d+)?|[^\s\d,;:/()\[\]–—-]+")
_JOINING = ("of", "de", "x", "×")
_MOST_WORDS = 5


def word_partings(text: str, fields: Sequence[str]) -> Iterator[dict[str, str]]:
    """Each field takes one run of the words, in any order, or none."""
    words = [word for word in _WORD.findall(text) if word.lower() not in _JOINING]
    if not 0 < len(words) <= _MOST_WORDS:
        return
    for count in range(len(fields), 0, -1):
        for cuts in combinations(range(1, len(words)), count - 1):
            runs = [" ".join(words[start:end]) for start, end in pairwise((0, *cuts, None))]
            for chosen in permutations(fields, count):
                yield dict(zip(chosen, runs, strict=True))
