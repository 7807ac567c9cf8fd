"""Finds words that were read in the wrong encoding, by cardgen or by an earlier program."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import replace

from cardgen.files.text import EXAMPLES, USUAL_CODE_PAGE
from cardgen.model.diagnostics import Diagnostic, Finding, error, quote, warning
from cardgen.model.fixes import SetOption, TableOption
from cardgen.model.written.sources import Decoding
from cardgen.model.written.values import Text, Value, texts_in

_WORD = re.compile(r"[\w\x80-\U0010ffff]+")
# How Windows-1252 shows the letters of Mac Roman and of Central Europe: `CafŽ`, `Ma³y`.
_SIGN_FOR_A_LETTER = re.compile("[a-z][ŽŠŸ]|[A-Za-z][‡ˆ‰³¹¿£¥¾][a-z]")
_ACCENTS_IN_A_ROW = re.compile("[À-ÖØ-öø-ÿ][À-ÿ]{2}")
_SEVERAL_BYTES = re.compile(r"[^\x00-\x7f]{2}|[ÃÂ] ")
_UNPRINTED = re.compile("id|art|file|x-.*", re.IGNORECASE)


def garbled_text(value: Value, decoding: Decoding, *, is_table: bool) -> Iterator[Diagnostic]:
    """Gives at most one message. A user who names a file's encoding vouches for its words."""
    is_unicode, named = decoding
    encoding = "utf-8" if is_unicode or named else USUAL_CODE_PAGE
    if named and codecs.lookup(named).name == ("utf-8" if is_unicode else "cp1252"):
        return
    texts = [
        text
        for path, text in texts_in(value)
        if not text.isascii() and not any(_UNPRINTED.fullmatch(str(step)) for step in path)
    ]
    check = _misread if encoding == USUAL_CODE_PAGE else _saved_garbled
    if not texts or not (found := check(texts)):
        return
    finding, text = found
    place = "beside the table's `file`, or with --encoding" if is_table else "at the top of the set"
    hint = f"{finding.hint}. If it is right as it stands, write `encoding: {encoding}` {place}"
    if finding.severity == "error" and not named:
        key = ("encoding",)
        edit = TableOption(key, encoding) if is_table else SetOption(key, encoding)
        summary = f"adds `encoding: {encoding}`, so that garbled words print as they stand"
        finding = finding.upgraded_by(summary, edit)
    yield replace(finding, hint=hint).at(text.position)


def _saved_garbled(texts: list[Text]) -> tuple[Finding, Text] | None:
    for text in texts:
        if "\ufffd" in text:
            word = next(word for word in _WORD.findall(text) if "\ufffd" in word)
            message = f"{quote(word)} has lost a character to a program that misread its encoding"
            return error("garbled-text", message, hint="type it again"), text
        if mended := _mended(text):
            message = f"{mended}: a program once opened this text in the wrong encoding"
            hint = "type it again, or open the original file as UTF-8 and save it anew"
            return error("garbled-text", message, hint=hint), text
    return None


def _misread(texts: list[Text]) -> tuple[Finding, Text]:
    from ftfy.badness import is_bad

    words = [(word, text) for text in texts for word in _WORD.findall(text) if not word.isascii()]
    for text in texts:
        if mended := _mended(text):
            strays = (quote(word) for word, _ in words if not _is_utf8(word))
            message = f"{mended}: this file is UTF-8, but for a stray character in another encoding"
            hint = f"delete the one in {next(strays, 'a comment or an unused column')}, "
            return error("garbled-text", message, hint=hint + "and save the file as UTF-8"), text
    # Another alphabet gives words that are all accents, which ftfy often lets pass.
    letters = "".join(word for word, _ in words)
    is_foreign = 3 * sum(map(str.isascii, letters)) < len(letters)
    bad = (
        (word, text)
        for word, text in words
        if is_bad(word)
        or _SIGN_FOR_A_LETTER.search(word)
        or (is_foreign and _ACCENTS_IN_A_ROW.search(word))
    )
    word, text = (first := next(bad, None)) or words[0]
    message = f"this file is not Unicode, so it is read as Windows-1252, which gives {quote(word)}"
    hint = f"save the file again as UTF-8, or name its code page as `encoding`, such as {EXAMPLES}"
    if first:
        return error("garbled-text", message, hint=hint), text
    return warning("not-unicode", message, hint=f"if that is wrong, {hint}"), text


def _mended(text: str) -> str | None:
    """Says what the text was before its UTF-8 was read as a code page, if it was."""
    if not _SEVERAL_BYTES.search(text):  # most sets need not wait for ftfy's import
        return None
    from ftfy import fix_encoding
    from ftfy.badness import is_bad

    if not is_bad(text):
        return None
    for word in (*filter(is_bad, _WORD.findall(text)), text):
        if (meant := fix_encoding(word)) != word:
            return f"{quote(word)} seems to be {quote(meant)}, garbled"
    return None


def _is_utf8(word: str) -> bool:
    return "\ufffd" not in word.encode(USUAL_CODE_PAGE, "replace").decode(errors="replace")
