"""Checks on the text of an entry."""

from collections.abc import Iterator
from dataclasses import replace

from cardgen.assets.symbols import SYMBOLS
from cardgen.model import limits
from cardgen.model.diagnostics import FieldPath, Finding, error, suggest, warning
from cardgen.model.entries import Model
from cardgen.model.fields import Reads
from cardgen.model.markup import Symbols, unknown_symbols
from cardgen.model.structure import slots
from cardgen.model.written.values import Fields, texts_in

_OTHERWISE = "give it a picture under the set's `symbols`, or write \\{ for a plain brace"


def check_text(fields: Fields, model: type[Model], symbols: Symbols) -> Iterator[Finding]:
    length = 0
    for path, text in texts_in(fields):
        length += len(text)
        if text.doubt and not text.spoilt:
            yield replace(text.doubt, field=path)
        if "{" in text and length <= limits.ENTRY_TEXT_LENGTH and _is_prose(model, path):
            for name in dict.fromkeys(unknown_symbols(text, symbols)):
                yield warning(
                    "unknown-symbol",
                    f"there is no symbol {{{name}}}, so it is printed as typed",
                    *path,
                    hint=suggest(name, [*SYMBOLS, *symbols]) or _OTHERWISE,
                )
    if length > limits.ENTRY_TEXT_LENGTH:
        limit = limits.ENTRY_TEXT_LENGTH
        yield error(
            "text-too-long",
            f"this entry has {length:,} characters; the limit is {limit:,}",
            hint="shorten it, or split it into several entries",
        )


def _is_prose(model: type[Model], path: FieldPath) -> bool:
    reads = reader_at(model, path)
    return reads is not None and reads.is_prose


def reader_at(model: type[Model], path: FieldPath) -> Reads | None:
    for step in path:
        if isinstance(step, str):
            if step not in slots(model):
                return None
            holds = slots(model)[step].holds
            if isinstance(holds, Reads):
                return holds
            model = holds
    return None
