"""Kinds of field that several games have, and ways of reading them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations, pairwise, permutations
from typing import Annotated, Any

from pydantic import Field

from cardgen.model.diagnostics import Fault, quote, suggest
from cardgen.model.fields import ValueType, choice
from cardgen.model.lengths import INCH, parse_length
from cardgen.model.written.values import slug


def bilingual(
    spanish: Mapping[str, str], also: Mapping[str, str] | None = None, code: str = "unknown-choice"
) -> ValueType:
    """`spanish` gives each choice its Spanish words, parted by spaces. A hint lists the first."""
    meanings = {word: option for option, words in spanish.items() for word in words.split()}
    unaccented = {slug(word): option for word, option in meanings.items()}
    value_type = choice(*spanish, also={**meanings, **unaccented, **(also or {})}, code=code)
    usual = ", ".join(words.split()[0] for words in spanish.values())

    def read(text: str) -> object:
        try:
            return value_type.read(text)
        except Fault as fault:
            hint = suggest(text, [*spanish, *meanings], most=0)
            hint = hint or f"choose from: {', '.join(spanish)}; or in Spanish: {usual}"
            raise Fault(code, fault.finding.message, hint) from None

    return replace(value_type, read=read)


SMALLEST, _LARGEST = 19 * INCH / 25.4, 7 * INCH


def inches(length: float) -> str:
    return f"{length / INCH:.4g}in"


def _read_token_size(text: str) -> float:
    if not SMALLEST - 1e-6 <= (size := parse_length(text)) <= _LARGEST + 1e-6:
        message = f"a token of {quote(text)} is too small for a name, or too large for a page"
        raise Fault("out-of-range", message, "give a width from 19mm (0.75in) to 7in")
    return size


TokenSize = Annotated[
    float, ValueType(_read_token_size, "a length, such as 25mm", {"type": "string"}, inches)
]
TOKEN_SIZE: Any = Field(None, description="The width of its `token`. Default: to suit the map.")


_WORD = re.compile(r"(?<![^\s(])-?\d+(?:\.\d+)?|\d+(?:\.\d+)?|[^\s\d,;:/()\[\]–—-]+")
_JOINING = ("of", "de", "x", "×")
_MOST_WORDS = 5


def word_partings(text: str, fields: Sequence[str]) -> Iterator[dict[str, str]]:
    """Every way to share a few words among fields. Each field takes one run of them, or none."""
    words = [word for word in _WORD.findall(text) if word.lower() not in _JOINING]
    if not 0 < len(words) <= _MOST_WORDS:
        return
    for count in range(len(fields), 0, -1):
        for cuts in combinations(range(1, len(words)), count - 1):
            runs = [" ".join(words[start:end]) for start, end in pairwise((0, *cuts, None))]
            for chosen in permutations(fields, count):
                yield dict(zip(chosen, runs, strict=True))
