"""The parser's complaints in a player's words. The first row that fits is used."""

from typing import Literal, NamedTuple


class Hint(NamedTuple):
    """The parser stops on a line, inside something whose opening may be further up.

    Beside the parser's own words, `complaint` may find "runs on" (plain text took in a line
    with a colon) and "bullet" (a field's name starts with one).
    """

    complaint: str  # a pattern to find in the parser's words
    looks_at: Literal["line", "line to stop", "opening line", "opening"]
    typed: str  # a pattern for the start of that text; its group, if any, is the place to show
    message: str
    advice: str


IN_QUOTES = "put all of the text in quotes"
_FIELD = r"[ -]*+(?:[^\s\"'\[{][^:]{0,59}: +)?+"  # all that comes before a line's value
_NO_FIELD = "simple key|runs on"
_BULLET = r" *+(-(?=[^\W\d]|\{)|[–—•·]|\*(?= ))"
_DASH = r"this `\1` does not start an entry", "start it with `- `: a plain hyphen, then a space"
_ASKEW = (
    "this line does not line up with the lines above it",
    "an entry's fields start in one column, and so do a list's dashes. "
    "If this line is right, look above for a stray space or a missing `- `",
)
_COLON = "a colon and a space inside text start a new field in YAML"

HINTS = [
    Hint("", "opening line", r"((?:```|~~~)\w{0,9}|\[/?code\]) *$",
         r"\1 marks code on a web page, and is no part of a set",
         "delete this line, and the one like it at the other end"),
    Hint("escape|hexdecimal", "line", "", 'inside "double quotes" a backslash starts a code',
         "use 'single quotes', or write the backslash twice"),
    Hint("quoted scalar", "opening", r".*[”“’] *$", "this quote is never closed",
         "a curly quote does not close it: end it with a straight one"),
    Hint("quoted scalar", "opening", "", "this quote is never closed", "add the closing quote"),
    Hint("", "line", r"[ -]*+(\t)", "this line is indented with a tab",
         "indent with plain spaces only, on every line"),
    Hint("tab|any token", "line to stop", r".*(\t)$", "YAML allows no tab here", "use a space"),
    Hint(_NO_FIELD, "opening line", _BULLET, *_DASH),
    Hint("bullet|block|alias|mapping values", "line", _BULLET, *_DASH),
    Hint(_NO_FIELD, "opening line", r"[ -]*+[^\W\d][\w ]{0,30}(:)[^\s/\\]",
         "there is no space after this colon", "write it as `field: value`"),
    Hint(_NO_FIELD, "opening line",
         r"[ -]*+([a-z_-]{1,30}|Name|\w{1,30}(?= *[=;：\d\[]))\b(?!.*:( |$))",
         r"there is no colon after `\1`", r"write `\1: `. If this is text, indent it further"),
    Hint("simple key", "opening", "",
         "this line is neither a `field: value` nor indented as part of the text above",
         "put `: ` after a field's name, indent text past its field, or start a note with `#`"),
    Hint("flow", "opening", r"(\[(?!.*\])|\{(?!.*\}))", r"this `\1` is not closed",
         "add the closing bracket, or a missing comma"),
    Hint("flow", "line to stop", r".*[,\[{] *(,)$", "there is nothing before this comma",
         "remove it, or write the value that is missing"),
    Hint("flow", "line", "", "inside brackets, YAML cannot tell where this value ends",
         "put a comma between fields, and quotes around text that holds , : [ ] { or }"),
    Hint("document start", "opening line", r" ++(\w)",
         "this line does not line up with the lines below it", "remove the spaces before it"),
    Hint("block|document start", "line to stop", r" *+(\S)$", *_ASKEW),
    Hint("runs on", "line", r" *+(- |[a-z_]+:)", *_ASKEW),
    Hint("", "line to stop", _FIELD + r"([*{\[&!@`%|>?,\]}])",
         r"YAML gives a `\1` at the start of text its own meaning",
         IN_QUOTES + ', as in "**Bold** words"'),
    Hint("", "line to stop", _FIELD + "[\"'].", "this text goes on after its closing quote",
         IN_QUOTES + " of the other kind"),
    Hint("mapping values", "line", _FIELD + "[“‘„«]", _COLON,
         'curly quotes do not count: put the text in "straight" ones'),
    Hint("mapping values", "line", "", _COLON,
         IN_QUOTES + ". If this is a field or an item, give it a line like the others"),
    Hint("sequence entries", "line", "", "YAML takes this `-` as the start of a list",
         f'start a list on the next line. If this is text, {IN_QUOTES}, as in "-"'),
]  # fmt: skip
