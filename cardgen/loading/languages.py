"""The language files, shared and each game's. What a language lacks comes from English."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from cardgen.assets.folders import GAME_PACKAGES, LANGUAGES
from cardgen.model.diagnostics import Fault, quote, suggest
from cardgen.model.words import Words
from cardgen.model.written.values import slug

_NAMES = "shared.language_names"


def languages() -> list[str]:
    return sorted(path.stem for path in LANGUAGES.glob("*.yaml"))


@cache
def words_for(language: str, game: str | None = None) -> Words:
    """The shared words, and one game's. Takes `es`, `es-MX`, `Spanish` or `Español`."""
    code = slug(language).split("-")[0]
    if code not in languages():
        names = {each: slug(phrases(each).get(_NAMES, each)) for each in languages()}
        code = next((each for each in names if code in names[each].split("-")), "")
    if not code:
        message = f"cardgen has no labels in the language {quote(language)}"
        raise Fault("unknown-language", message, suggest(language, languages()))
    return Words(code, phrases("en", game) | phrases(code, game), _file("en", game))


def phrases(code: str, game: str | None = None) -> dict[str, str]:
    """The shared file may hold a game's phrases too, so that a translation can be one file."""
    return _read(_file(code, None)) | _read(_file(code, game))


def _file(code: str, game: str | None) -> Path:
    return (GAME_PACKAGES / game / "languages" if game else LANGUAGES) / f"{code}.yaml"


@cache
def _read(path: Path) -> dict[str, str]:
    text = path.read_text(encoding="utf-8") if path.is_file() else ""
    return dict(_flatten(yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)) or {}))


def _flatten(tree: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
