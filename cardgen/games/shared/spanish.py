"""Choices that a set may write in English or in Spanish."""

from collections.abc import Mapping
from dataclasses import replace

from cardgen.model.diagnostics import Fault, suggest
from cardgen.model.fields import ValueType, choice
from cardgen.model.written.values import slug


def bilingual(
    spanish: Mapping[str, str], also: Mapping[str, str] | None = None, code: str = "unknown-choice"
) -> ValueType:
    """`spanish` gives each choice its Spanish words, parted by spaces. Hints list the first."""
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
