"""The list that a PDF carries of its pieces, from which `--since` tells what has changed.

It names no file, paper or bleed, and no value that the PDF does not print.
Later versions must still read it: add keys, and change none.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import BaseModel, Field, model_validator

from cardgen.model import limits
from cardgen.model.pieces import PieceKind, Shape
from cardgen.model.printed.drawings import Printable, digest
from cardgen.pdf.paths import outline
from cardgen.pdf.syntax import numbers

Job = Literal["build", "all", "only", "changed"]


class ListedPiece(NamedTuple):
    id: str
    name: str
    copies: Annotated[int, Field(ge=1)]
    faces: str  # a hash of its cut, and of every face that even a one-sided build prints
    back: str  # a hash of its back, if that is printed


class SetPieces(BaseModel):
    title: str
    name: str = ""  # only on shared sheets: any other PDF lies in a folder of that name
    pieces: Annotated[list[ListedPiece], Field(fail_fast=True)]
    # What each piece shows of its entry. It is empty for a piece that this PDF does not print.
    values: Annotated[list[dict[str, str | list[str]]], Field(fail_fast=True)] = []

    @model_validator(mode="after")
    def _values_match(self) -> Self:
        if self.values and len(self.values) != len(self.pieces):
            raise ValueError("the values are not those of the pieces")
        return self


class PieceList(BaseModel):
    """A PDF of changes lists the pieces that it did not need to print, too."""

    job: Job
    kind: PieceKind
    two_sided: bool
    sets: Annotated[list[SetPieces], Field(fail_fast=True)]

    def encode(self) -> bytes:
        """The values give way if they would make the list too long to be read back."""
        whole = self.model_dump_json().encode()
        if len(whole) <= limits.RECORD_BYTES:
            return whole
        return self.model_dump_json(exclude={"sets": {"__all__": {"values"}}}).encode()


def list_pieces(printables: Iterable[Printable]) -> list[ListedPiece]:
    return [_listed(each) for each in printables]


def storable(text: str) -> str:
    """A file's name, and so a title, may hold bytes that are no text."""
    return text.encode(errors="replace").decode()


def _listed(piece: Printable) -> ListedPiece:
    faces, back = piece.faces, piece.back
    if back and piece.rules_on_back:
        faces, back = (*faces, back), None
    if len(faces) % 2 == 0:  # its text takes the back's place
        back = None
    key = (piece.key_text.encode(errors="replace"),) if piece.key_text else ()
    looks = digest(_cut(piece.shape), *(each.id.encode() for each in faces), *key)
    id, name = storable(piece.id), storable(piece.name)
    return ListedPiece(id, name, piece.copies, looks, back.id if back else "")


@lru_cache(maxsize=256)
def _cut(shape: Shape) -> bytes:
    return outline(shape) + b"".join(numbers(*start, *end) for start, end in shape.folds)
