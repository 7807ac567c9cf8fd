"""Powers that are defined once, and how a text or a list names them."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from pydantic import Field

from cardgen.model.entries import Model
from cardgen.model.fields import Line, Prose
from cardgen.model.written.values import fold, slug

GLOSSARY = "glossary"
GLOSSARY_KEY = "Powers that are defined once and named anywhere: for each name, what it does."

_WORD = re.compile(r"[^\W_]+(?:['’](?!s\b)[^\W_]+)*")
_AMOUNT = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|</?\w+>|\b[xX×]?\d+\W*$|\bX\W*$")


class Term(NamedTuple):
    """A power and what it does. Only a game's own has the further fields."""

    name: str
    text: str
    group: str = ""  # the heading that it stands under
    symbol: str = ""
    color: str = ""
    color_name: str = ""  # which tells the colour on a grey print


class Unprinted(str):
    """A power's text from the glossary. Rules read it, and it prints only where there is room."""

    term: Term


class NamedPower(Model):
    name: Line = Field(description="The power's name.")
    text: Prose | None = Field(None, description="What it does.")

    def printed_text(self) -> str:
        return "" if isinstance(self.text, Unprinted) else self.text or ""


@lru_cache(maxsize=4096)
def term_key(name: str) -> str:
    """Letter case, accents, spaces and punctuation make no difference to a name."""
    return fold(slug(name)) or name.strip()


def without_amount(name: str) -> str:
    """`Guard 2` and `Guard (melee only)` name Guard."""
    return _AMOUNT.sub("", name).strip(" *_.")


class Glossary:
    def __init__(self, own: Iterable[Term] = (), lent: Iterable[Term] = ()) -> None:
        """Of two terms with one name, the earlier wins."""
        self.own = tuple(own)
        self.terms: dict[str, Term] = {}
        for term in (*self.own, *lent):
            self.terms.setdefault(term_key(term.name), term)
        self._lengths: dict[str, set[int]] = {}  # in words, by a name's first word
        for term in self.terms.values():
            if words := _WORD.findall(term.name):
                self._lengths.setdefault(term_key(words[0]), set()).add(len(words))

    def __bool__(self) -> bool:
        return bool(self.terms)

    def find(self, name: str) -> Term | None:
        return self.terms.get(term_key(name)) or self.terms.get(term_key(without_amount(name)))

    def named_in(self, text: str) -> Iterator[tuple[Term, re.Match[str], re.Match[str]]]:
        """Gives each name in running text, with its first and last words. The longest wins."""
        words = list(_WORD.finditer(text)) if self else []
        after = 0
        for at, first in enumerate(words):
            lengths = self._lengths.get(term_key(first[0]), ()) if at >= after else ()
            for length in sorted(lengths, reverse=True):
                last = words[min(at + length, len(words)) - 1]
                written = text[first.start() : last.end()]
                term = self.terms.get(term_key(written))
                # A lone word in small letters, as in "guard the door", is an everyday word.
                is_marked = length > 1 or text[first.start() - 1 : first.start()] in ("*", "[")
                is_parted = "." in written and "." not in (term.name if term else "")
                if term and not is_parted and (is_marked or not written[0].islower()):
                    yield term, first, last
                    after = at + length
                    break
