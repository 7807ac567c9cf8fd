"""The labels and generated text of one language."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from string import Template

from cardgen.model.diagnostics import CardgenError
from cardgen.model.markup import Rich, rich


@dataclass(frozen=True)
class Words:
    """Phrases by dotted key. A phrase takes its numbers as `$name`."""

    language: str
    phrases: Mapping[str, str]
    english_file: Path  # where a missing phrase belongs

    def __call__(self, key: str, /, **values: object) -> str:
        phrase = self.phrases.get(key)
        if phrase is None:
            raise CardgenError(f"there is no label `{key}`\nAdd it to {self.english_file}")
        return Template(phrase).safe_substitute(values) if values else phrase

    def rich(self, key: str, /, **values: object) -> Rich:
        return rich(self(key, **values))

    def count(self, key: str, n: float, /, **values: object) -> str:
        """A phrase that has a `one` and an `other` form, with `$n` filled in."""
        return self(f"{key}.{'one' if n == 1 else 'other'}", n=self.number(n), **values)

    def number(self, value: float, digits: int = 1) -> str:
        text = f"{value:z.{digits}f}"
        text = text.rstrip("0").rstrip(".") if digits else text
        return text.replace(".", self("shared.decimal_mark")).replace("-", "−")

    def percent(self, value: float, digits: int = 0) -> str:
        return self("shared.percent", n=self.number(value, digits))

    def either(self, items: Iterable[str]) -> str:
        return self._join("shared.either", list(items))

    def both(self, items: Iterable[str]) -> str:
        return self._join("shared.both", list(items))

    def _join(self, key: str, items: list[str]) -> str:
        if len(items) < 2:
            return "".join(items)
        before = self.phrases.get(f"{key}_variant_before")
        if before and re.match(before, items[-1], re.IGNORECASE):
            key += "_variant"  # Spanish "y" becomes "e" before an i sound
        return self(key, first=", ".join(items[:-1]), last=items[-1])
