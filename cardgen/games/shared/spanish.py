"""Choices that a set may write in English or in Spanish."""

from collections.abc import Mapping
from dataclasses import replace

from cardgen.model.diagnostics import Fault, suggest
from cardgen.model.fields import Reads, choice
from cardgen.model.written.values import slug


def bilingual(
    spanish: Mapping[str, str], also: Mapping[str, str] | None = None, code: str = "unknown-choice"
) -> Reads:
    """`spanish` gives each choice its Spanish words, parted by spaces. Hints list the first."""
    meanings = {word: option for option, words in spanish.items() for word in words.split()}
    unaccented = {slug(word): option for word, option in meanings.items()}
    reads = choice(*spanish, also={**meanings, **unaccented, **(also or {})}, code=code)
    usual = ", ".join(words.split()[0] for words in spanish.values())

    def read(text: str) -> object:
        try:
            return reads.read(text)
        except Fault as fault:
            hint = suggest(text, [*spanish, *meanings], most=0)
            hint = hint or f"choose from: {', '.join(spanish)}; or in Spanish: {usual}"
            raise Fault(code, fault.finding.message, hint) from None

    return replace(reads, read=read)
