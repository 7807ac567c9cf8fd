"""The list that a PDF carries of its pieces, from which `--since` tells what has changed.

It names no file, paper or bleed. Later versions must still read it: add keys, and change none.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field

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


class PieceList(BaseModel):
    """A PDF of changes lists the pieces that it did not need to print, too."""

    job: Job
    kind: PieceKind
    two_sided: bool
    sets: Annotated[list[SetPieces], Field(fail_fast=True)]

    def encode(self) -> bytes:
        return self.model_dump_json().encode()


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
