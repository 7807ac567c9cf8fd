"""The words that a set may use besides cardgen's own, from each game's `vocabulary.yaml`."""

from collections.abc import Mapping
from functools import cache

import yaml

from cardgen.assets.folders import GAME_PACKAGES


def vocabulary(game: str, key: str) -> dict[str, str]:
    """Gives each word in one list, with what it means."""
    lists = word_lists(game, key).items()
    return {word: meaning for meaning, words in lists for word in words.split(", ")}


def word_lists(game: str, key: str) -> Mapping[str, str]:
    """Gives one list as the file has it: each meaning, with all its words in one text."""
    return _read(game)[key]


@cache
def _read(game: str) -> dict[str, dict[str, str]]:
    text = (GAME_PACKAGES / game / "vocabulary.yaml").read_text(encoding="utf-8")
    return dict(yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)))
