"""What may be written in a booklet's entry, its checks, and its pages."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Any, ClassVar
from weakref import WeakKeyDictionary

from pydantic import Field

from cardgen.files.text import known_encoding
from cardgen.model import limits
from cardgen.model.diagnostics import Fault, Finding, error, has_errors
from cardgen.model.entries import PIECES, Entry, piece
from cardgen.model.fields import FileName, Flag, Line, ValueType, choice, read_text
from cardgen.model.pieces import Piece
from cardgen.model.sets import CardSet, Record, Section

if TYPE_CHECKING:
    from cardgen.games.shared.booklets.manuscripts import Manuscript

Markdown = Annotated[
    str,
    ValueType(
        lambda text: read_text(text, limits.ENTRY_TEXT_LENGTH),
        "text",
        is_text=True,
        is_prose=True,
        is_markdown=True,
    ),
]
_BINDING = choice(
    "plain",
    "folded",
    also={"pages": "plain", "none": "plain"}
    | dict.fromkeys(("fold", "staple", "stapled", "saddle", "saddle stitch"), "folded"),
)


class Booklet(Entry):
    name: Line = Field(description="The booklet's title.")
    pieces: list[Annotated[str, piece("booklet")]] = PIECES
    subtitle: Line | None = Field(None, description="A line under the title.")
    file: FileName | None = Field(None, description="A Markdown file's path, relative to the set.")
    text: Markdown | None = Field(None, description="Its text in Markdown, in place of `file`.")
    binding: Annotated[str, _BINDING] = Field(
        "plain", description="Whole pages, or half-size pages to fold and staple."
    )
    cover: Flag | None = Field(
        None, description="Whether the title has a page of its own. Default: if it is folded."
    )
    contents: Flag | None = Field(
        None, description="Whether it lists its headings. Default: if it has five or more."
    )
    encoding: Annotated[str, ValueType(known_encoding, "a code page")] | None = Field(
        None, description="The code page of a `file` that is not Unicode. Default: windows-1252."
    )

    other_names: ClassVar = {"markdown": "file", "source": "file"}


# A set is read anew when any of its files changes, and then has new records.
_READ: "WeakKeyDictionary[Record[Any], Manuscript]" = WeakKeyDictionary()


def _manuscript(record: Record[Booklet], card_set: CardSet) -> "Manuscript":
    # Imported late, since most sets need no Markdown parser.
    from cardgen.games.shared.booklets.manuscripts import read_manuscript

    if record not in _READ:
        _READ[record] = read_manuscript(record, card_set)
    return _READ[record]


def _can_be_read(entry: Booklet, card_set: CardSet) -> Iterator[Finding]:
    if entry.file and entry.text:
        message = "this booklet has both a `file` and a `text`"
        yield error("bad-value", message, "text", hint="keep one of them")
        return
    if not (entry.file or entry.text):
        hint = "name a Markdown file in `file`, or type its words in `text`"
        yield error("missing-field", "this booklet has no `file` and no `text`", hint=hint)
        return
    record = next(each for each in card_set.records if each.entry is entry)
    field = ("file" if entry.file else "text",)
    try:
        manuscript = _manuscript(record, card_set)
    except Fault as fault:
        yield replace(fault.finding, field=field, position=fault.position)
        return
    yield from manuscript.findings
    if not (manuscript.nodes or has_errors(manuscript.findings)):
        yield error("missing-field", "this booklet has no words", *field, hint="write some")


def _pieces(record: Record[Booklet], card_set: CardSet) -> list[Piece]:
    from cardgen.games.shared.booklets.pages import booklet_face

    return [Piece("booklets", booklet_face(record, _manuscript(record, card_set), card_set))]


BOOKLETS = Section(
    "booklets",
    "Rule booklets and handouts, written in Markdown.",
    Booklet,
    _pieces,
    checks=(_can_be_read,),
)
