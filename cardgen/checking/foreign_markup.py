"""What looks like markup and is none of ours, so that a card would print it as typed."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from cardgen.assets.symbols import SYMBOLS
from cardgen.model import limits
from cardgen.model.diagnostics import Diagnostic, Finding, closest, error, quote, warning
from cardgen.model.fixes import SetOption
from cardgen.model.hints import Hint, did_you_mean, respelt
from cardgen.model.markup import ENTITY, rich, unknown_symbols
from cardgen.model.sets import CardSet, Record
from cardgen.model.structure import value_type_at
from cardgen.model.written.values import Text, fold, texts_in

_BREAK = "start a new line: in YAML under `|`, in a cell with Alt+Enter"
_BOLD, _ITALIC = "write `**bold**`", "write `*italic*`"
_NONE = "remove it: cardgen has `**bold**`, `*italic*`, `{symbols}` and new lines"
_TAGS = "u|s|del|strike|su[bp]|span|font|div|[uo]l|li|h[r1-6]|img|a|center|small|big|color|size"

# Each form, and what to write for it. Nobody means these to be read on a card.
_CODES = {
    r"(?<!\d)%n|%n(?![a-z])|\\n|(?i:\[br ?/?\])": _BREAK,
    r"(?i)\[b\](?=.{0,500}\[/b\])|\\textbf\{": _BOLD,
    r"(?i)\[i\](?=.{0,500}\[/i\])|\\(?:textit|emph)\{": _ITALIC,
    rf"(?i)\[/(?:{_TAGS}|url|list|quote)\]": _NONE,
}
# These forms may be meant as they are typed, so they only get a warning.
_PLAIN = {
    r"(?i)</?(?:br|p) ?/?>": _BREAK,
    r"(?i)<(?:b|strong)>|'{3}\w[^'\n]{0,200}'{3}": _BOLD,
    r"(?i)<(?:i|em)>": _ITALIC,
    rf"(?i)</(?:{_TAGS})>|<(?:hr ?/?|li)>|<(?:{_TAGS})(?: \w+)?=[^<>]{{1,200}}>": _NONE,
    r"(?<!\w)_[^\s_](?:[^_\n]{0,200}[^\s_])?_(?!\w)": _ITALIC,
    r"(?<!\w)__[^\s_](?:[^_\n]{0,200}[^\s_])?__(?!\w)": _BOLD,
    r"~~\w[^~\n]{0,200}~~|\]\(https?://": _NONE,
}
_SIGN = re.compile(r"[%\\<\]_~{]|'{3}")
_ESCAPED = re.compile(rf"\\[\\<{{]|{ENTITY}")
_BADLY_BRACED = re.compile(r"(?<!\{)\{(?: +(\w+) *\}|(\w+)\b(?![\w -]*\}))")
_OTHERWISE = "give it a picture under the set's `symbols`, or write \\{ for a plain brace"


def foreign_markup(records: Iterable[Record[Any]]) -> Iterator[Diagnostic]:
    """One warning for each form that may be meant, where it first stands."""
    unseen = dict(_PLAIN)
    for _, text, is_prose in _suspects(records):
        for form, typed, finding in list(_forms(unseen, text, is_prose)):
            if unseen.pop(form, None):
                message = f"{quote(typed, 30)} is no markup here, so it is printed as typed"
                yield replace(finding, severity="warning", message=message).at(text.position)


def markup_slips(records: Iterable[Record[Any]], card_set: CardSet) -> Iterator[Diagnostic]:
    """Finds codes and unknown symbols. A warning is given only where its cause first stands."""
    allowed = {typed for each in (card_set, *card_set.used) for typed in each.look.as_typed}
    found: dict[object, tuple[str, Finding, Text]] = {}
    for record, text, is_prose in _suspects(records):
        symbols = _symbols(text, record, card_set) if is_prose and "{" in text else ()
        for form, typed, finding in (*symbols, *_forms(_CODES, text, is_prose)):
            if typed not in allowed:
                key = form if finding.severity == "warning" else (typed, text.position)
                found.setdefault(key, (typed, finding, text))
    refused = {typed for typed, finding, _ in found.values() if finding.severity == "error"}
    listed = SetOption(
        ("look", "as_typed"), (*card_set.look.as_typed, *sorted(refused)), card_set.position
    )
    for typed, finding, text in found.values():
        if finding.severity == "error":
            hint = f"{finding.hint} (or list it in `as_typed` under `look`, to print it as typed)"
            summary = f"lists {quote(typed)} in `as_typed`, so that it prints as typed"
            hint = Hint(hint).fixed_by(*finding.at(text.position).fixes)
            finding = replace(finding, hint=hint).upgraded_by(summary, listed)
        yield finding.at(text.position)


def _symbols(
    text: str, record: Record[Any], card_set: CardSet
) -> Iterator[tuple[str, str, Finding]]:
    symbols = {**card_set.symbols, **record.symbols}
    known = [*SYMBOLS, *symbols]
    for name in dict.fromkeys(unknown_symbols(text, symbols)):
        typed = f"{{{name}}}"
        message = f"there is no symbol {typed}"
        if near := closest(name, known):
            hint = Hint(f"did you mean `{near}`?").fixed_by(respelt(typed, f"{{{near}}}"))
            yield name, typed, error("unknown-symbol", message, hint=hint)
        else:
            message += ", so it is printed as typed"
            yield name, typed, warning("unknown-symbol", message, hint=_OTHERWISE)
    for typed_so in _BADLY_BRACED.finditer(_ESCAPED.sub(" ", text)):
        if fold(name := typed_so[1] or typed_so[2]) in known:
            message, hint = (
                f"{quote(typed_so[0])} is no symbol",
                did_you_mean(typed_so[0], f"{{{name}}}"),
            )
            yield name, " ".join(typed_so[0].split()), error("unknown-symbol", message, hint=hint)


def _forms(forms: dict[str, str], text: str, is_prose: bool) -> Iterator[tuple[str, str, Finding]]:
    left = str(rich(_ESCAPED.sub(" ", text))) if is_prose else text
    for form, hint in forms.items():
        if not is_prose:
            hint = f"this field takes no markup, so remove it. In rules text, {hint}"
        for typed in dict.fromkeys(re.findall(form, left)):
            message = f"{quote(typed, 30)} is no markup of cardgen's here"
            yield form, typed, error("foreign-markup", message, hint=hint)


def _suspects(records: Iterable[Record[Any]]) -> Iterator[tuple[Record[Any], Text, bool]]:
    seen: set[str] = set()
    for record in records:
        model = record.section.model
        unprinted = ("id", "art", *model.picture_fields(), *model.unprinted_fields)
        for path, text in texts_in(record.written):
            if len(text) > limits.TEXT_LENGTH or text in seen or not _SIGN.search(text):
                continue
            reads = value_type_at(model, path)
            if reads and reads.is_text and not reads.is_markdown and path[0] not in unprinted:
                seen.add(text)
                yield record, text, reads.is_prose
