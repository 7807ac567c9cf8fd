"""The classes that cardgen knows. Any other prints as typed and changes nothing."""

from collections.abc import Iterator
from typing import Annotated

from cardgen.model import limits
from cardgen.model.diagnostics import Finding, closest, quote, warning
from cardgen.model.fields import ValueType, read_text
from cardgen.model.written.values import fold

CLASS_ART = {
    "fighter": "⚔️", "druid": "🌿", "rogue": "🥷", "wizard": "🧙", "cleric": "🕯️", "barbarian": "🪓",
}  # fmt: skip
WITH_A_CHARGE_RULE = ("fighter", "druid", "rogue")

_SPANISH = {
    "guerrero": "fighter", "guerrera": "fighter", "druida": "druid", "pícaro": "rogue",
    "pícara": "rogue", "picaro": "rogue", "picara": "rogue", "mago": "wizard", "maga": "wizard",
    "clérigo": "cleric", "clériga": "cleric", "bárbaro": "barbarian", "bárbara": "barbarian",
}  # fmt: skip
_MEANINGS = {fold(word): name for word, name in _SPANISH.items()} | {n: n for n in CLASS_ART}
# A set may mean a class of its own by these, so they earn a warning and no rule.
_SYNONYMS = {
    "warrior": "fighter", "luchador": "guerrero", "luchadora": "guerrera", "thief": "rogue",
    fold("ladrón"): "pícaro", "ladrona": "pícara", "druidess": "druid",
}  # fmt: skip


def _read_class(text: str) -> str:
    """A Spanish word stays as typed, because it carries the character's gender."""
    line = " ".join(read_text(text, limits.NAME_LENGTH).split())
    return fold(line) if fold(line) in CLASS_ART else line


ClassName = Annotated[str, ValueType(_read_class, "a class, such as fighter", is_text=True)]


def known_class(written: str | None) -> str | None:
    return _MEANINGS.get(fold(written or ""))


def misspelt_class(written: str | None) -> Iterator[Finding]:
    if not written or known_class(written):
        return
    ruled = [word for word, name in _MEANINGS.items() if name in WITH_A_CHARGE_RULE]
    named = next((word for word in written.split() if fold(word) in ruled), None)
    named = named or _SYNONYMS.get(fold(written))
    near = closest(written, ruled)
    # Ranger is near rogue and Knight near fighter, but a slip keeps most of the letters.
    if meant := named or (near and len(set(fold(written)) ^ set(near)) <= 2 and near):
        yield warning(
            "unknown-class",
            f"{quote(written)} is no class that cardgen knows, so no class rule applies",
            "class",
            hint=f"did you mean `{meant.lower()}`? Fighters, druids and rogues charge differently",
        )
