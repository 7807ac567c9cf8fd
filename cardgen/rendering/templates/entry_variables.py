"""What a set's own template may read of its entry. A face holds only those that it does read."""

from dataclasses import dataclass

from cardgen.model.markup import Rich, Symbols, rich

ENTRY_VARIABLES = "entry", "derived", "number", "total", "markup"


@dataclass(frozen=True)
class ReadMarkup:
    symbols: Symbols

    def __call__(self, text: object) -> Rich:
        if isinstance(text, Rich):
            return text
        return rich("" if text is None else str(text), self.symbols)
