"""The names that a declared kind and its fields may have."""

import re
import unicodedata
from collections.abc import Iterable

from cardgen.checking.normalising import is_users_own
from cardgen.model import limits
from cardgen.model.diagnostics import Fault, quote
from cardgen.model.structure import CONTENT
from cardgen.model.written.values import Fields, Text, Value, fold, is_blank

# Every layout and reference goes by these, so no declared field can hide them.
ENTRY_KEYS = (*CONTENT, "from")

# No template can do without these, nor a token's without `value`. A field hides any other variable.
TEMPLATE_VARIABLES = frozenset({
    "shape", "bleed", "palette", "fonts", "language", "low_ink", "readable_on", "mix", "picture",
    "icon", "blocks", "block", "marker", "page", "continues", "backdrop", "ornament", "subtitle",
    "corner", "symbol", "set_title", "game_title", "continued_label", "continues_label", "pattern",
    "emblem", "art_fills", "pt", "fit",
})  # fmt: skip
_JINJA_WORDS = frozenset({
    "true", "false", "none", "and", "or", "not", "in", "is", "if", "else", "loop", "self", "super",
})  # fmt: skip


def named_items(value: Value, what: str, most: int, layout: str) -> list[tuple[Text, Value]]:
    if is_blank(value):
        return []
    if not isinstance(value, Fields):
        raise Fault("wrong-shape", f"`{what}` takes `name: …` lines", layout, value.position)
    pairs = [
        (key if isinstance(key, Text) else Text(key, inner.position), inner)
        for key, inner in value.items()
        if not is_users_own(key)
    ]
    if len(pairs) > most:
        message = f"`{what}` has {len(pairs):,} items; the limit is {most}"
        raise Fault("list-too-long", message, "remove some", value.position)
    return pairs


def variable_name(key: str, is_token: bool) -> str:
    """Gives a field's name in templates and expressions: `Hit Points` is `hit_points`."""
    name = _plain_name(key, "field")
    rename = f"call it `my_{name}`, say, and add `label: {label_from(key)}` to print the word"
    if fold(key) in map(fold, ENTRY_KEYS):
        message = f"every entry has {quote(key)} already"
        raise Fault("name-taken", message, f"remove it here. For a field of your own, {rename}")
    if name in TEMPLATE_VARIABLES | _JINJA_WORDS or (is_token and name == "value"):
        raise Fault("name-taken", f"`{name}` has a meaning of its own in a template", rename)
    return name


def section_name(key: str, taken: Iterable[str]) -> str:
    name = _plain_name(key, "kind")
    if clash := next((each for each in taken if fold(each) == fold(key)), None):
        message = f"this set has `{clash}` already, so no kind can have that name"
        raise Fault("name-taken", message, f"call it `my_{name}`, say")
    return name


def label_from(key: str) -> str:
    words = " ".join(key.replace("_", " ").split())
    return words[:1].upper() + words[1:]


def _plain_name(key: str, what: str) -> str:
    name = "_".join(re.split("[ _-]+", unicodedata.normalize("NFC", key.strip(" _-")).lower()))
    if len(key) > limits.NAME_LENGTH or not name.isidentifier() or fold(name) != fold(key):
        hint = "use a letter, then letters, digits and spaces. To print other signs, add a `label`"
        raise Fault("bad-declaration", f"{quote(key)} cannot be the name of a {what}", hint)
    return name
