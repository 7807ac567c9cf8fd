"""The language files. A phrase that a language lacks comes from English."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import yaml

from cardgen.assets.folders import LANGUAGES
from cardgen.model.diagnostics import Fault, quote, suggest
from cardgen.model.values import slug
from cardgen.model.words import Words

_NAMES = "shared.language_names"


def languages() -> list[str]:
    return sorted(path.stem for path in LANGUAGES.glob("*.yaml"))


@cache
def words_for(language: str) -> Words:
    """Takes `es`, `es-MX`, `Spanish` or `Español`."""
    code = slug(language).split("-")[0]
    if code not in languages():
        names = {each: slug(phrases(each).get(_NAMES, each)) for each in languages()}
        code = next((each for each in names if code in names[each].split("-")), "")
    if not code:
        message = f"cardgen has no labels in the language {quote(language)}"
        raise Fault("unknown-language", message, suggest(language, languages()))
    return Words(code, phrases("en") | phrases(code))


@cache
def phrases(code: str) -> dict[str, str]:
    text = (LANGUAGES / f"{code}.yaml").read_text(encoding="utf-8")
    return dict(_flatten(yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))))


def _flatten(tree: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
