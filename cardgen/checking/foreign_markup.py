"""Other programs' markup, which a card prints as typed."""

import re
from collections.abc import Iterable, Iterator
from html.entities import html5
from typing import Any

from cardgen.checking.texts import reader_at
from cardgen.model import limits
from cardgen.model.diagnostics import Diagnostic, quote, warning
from cardgen.model.sets import Record
from cardgen.model.written.values import Text, texts_in

_BREAK = "start a new line: in YAML under `|`, in a cell with Alt+Enter"
_BOLD, _ITALIC = "write `**bold**`", "write `*italic*`"
_NONE = "remove it: cardgen has `**bold**`, `*italic*`, `{symbols}` and new lines"
_TAGS = "u|s|del|strike|su[bp]|span|font|div|[uo]l|li|h[r1-6]|img|a|center|small|big|color|size"

# Each form, and what to write for it.
_FORMS = {
    re.compile(form): hint
    for form, hint in {
        r"(?<!\d)%n|%n(?![a-z])": _BREAK,
        r"(?<!\\)\\n": _BREAK,
        r"(?i)</?(?:br|p) ?/?>": _BREAK,
        r"(?i)\[br ?/?\]": _BREAK,
        r"(?i)<(?:b|strong)>": _BOLD,
        r"(?i)<(?:i|em)>": _ITALIC,
        rf"(?i)</(?:{_TAGS})>|<(?:hr ?/?|li)>|<(?:{_TAGS})(?: \w+)?=[^<>]{{1,200}}>": _NONE,
        r"(?i)\[b\](?=.{0,500}\[/b\])": _BOLD,
        r"(?i)\[i\](?=.{0,500}\[/i\])": _ITALIC,
        rf"(?i)\[/(?:{_TAGS}|url|list|quote)\]": _NONE,
        r"&(?:#\d{2,6}|#[xX]\w{2,5}|(?P<entity>\w{2,8}));": "type the character itself",
        r"(?<!\w)_[^\s_](?:[^_\n]{0,200}[^\s_])?_(?!\w)": _ITALIC,
        r"(?<!\w)__[^\s_](?:[^_\n]{0,200}[^\s_])?__(?!\w)": _BOLD,
        r"'{3}\w[^'\n]{0,200}'{3}": _BOLD,
        r"~~\w[^~\n]{0,200}~~": _NONE,
        r"\\textbf\{": _BOLD,
        r"\\(?:textit|emph)\{": _ITALIC,
        r"\]\(https?://": _NONE,
    }.items()
}
_SIGN = re.compile(r"[%\\<\]&_~]|'{3}")


def foreign_markup(records: Iterable[Record[Any]]) -> Iterator[Diagnostic]:
    """One warning for each form, where it first stands."""
    unseen = dict(_FORMS)
    for text, is_prose in _suspects(records):
        for form in list(unseen):
            if typed := next(filter(_is_markup, form.finditer(text)), None):
                hint = unseen.pop(form)
                if not is_prose and "entity" not in form.groupindex:
                    hint = f"this field takes no markup, so remove it. In rules text, {hint}"
                message = (
                    f"{quote(typed[0], 30)} is no markup of cardgen's, so it is printed as typed, "
                    "here and wherever else it stands"
                )
                yield warning("foreign-markup", message, hint=hint).at(text.position)


def _suspects(records: Iterable[Record[Any]]) -> Iterator[tuple[Text, bool]]:
    seen: set[str] = set()
    for record in records:
        unprinted = ("id", "art", *record.section.model.picture_fields())
        for path, text in texts_in(record.written):
            if len(text) > limits.TEXT_LENGTH or text in seen or not _SIGN.search(text):
                continue
            reads = reader_at(record.section.model, path)
            if reads and reads.is_text and path[0] not in unprinted:
                seen.add(text)
                yield text, reads.is_prose


def _is_markup(typed: re.Match[str]) -> bool:
    entity = typed.groupdict().get("entity")
    return entity is None or f"{entity};" in html5
