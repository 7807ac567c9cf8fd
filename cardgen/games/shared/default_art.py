"""Stock art that fits an entry with no `art`, picked by the words that describe it."""

import re
from collections.abc import Mapping

from cardgen.model.values import slug

_OF = re.compile("-(?:of|del?)-")


class DefaultArt:
    """Emoji, each with the words that call for it."""

    def __init__(self, words_by_picture: Mapping[str, str]) -> None:
        self._by_word = {
            word: picture
            for picture, words in words_by_picture.items()
            for word in slug(words).split("-")
        }

    def fitting(self, *phrases: str | None) -> str | None:
        """From the first phrase that has one. Its last word wins, as a `Bus Stop Sign` is a sign,
        but not what follows `of`: a `Ring of the Sword` is a ring."""
        for phrase in phrases:
            head = _OF.split(slug(phrase or ""))[0]
            for word in reversed(head.split("-")):
                for form in (word, word.removesuffix("s"), word.removesuffix("es")):
                    if form in self._by_word:
                        return self._by_word[form]
        return None
