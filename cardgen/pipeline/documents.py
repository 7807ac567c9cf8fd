"""From rendered pieces to one document of sheets for each kind."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardgen.assets.emoji import CREDIT
from cardgen.formats.pdf import sheets_pdf
from cardgen.model.diagnostics import Diagnostic, UsageError, error, has_errors
from cardgen.model.drawings import Drawing
from cardgen.model.pieces import KINDS, Kind
from cardgen.model.sets import CardSet
from cardgen.model.sheets import Sheet
from cardgen.pipeline.pieces import RenderedSet, render
from cardgen.sheets.impose import impose
from cardgen.sheets.margins import margin_faces
from cardgen.sheets.options import SheetOptions


@dataclass(frozen=True)
class Document:
    kind: Kind
    pieces: int
    sheets: Sequence[Sheet]
    margin: tuple[Drawing, Drawing]
    title: str
    language: str

    @property
    def file_name(self) -> str:
        return f"{self.kind}.pdf"

    def pdf(self) -> bytes:
        return sheets_pdf(self.sheets, self.margin, self.title, self.language)


def lay_out(
    rendered: RenderedSet, options: SheetOptions, faults: list[Diagnostic]
) -> list[Document]:
    card_set = rendered.card_set
    documents = []
    for kind in KINDS:
        printables = [each for each in rendered.printables if each.kind == kind]
        if not printables:
            continue
        margin = _margin(card_set, kind in rendered.credited, faults)
        if margin is None or has_errors(faults):
            continue
        try:
            sheets = impose(printables, options)
        except UsageError as misfit:  # the options may still suit the other sets
            faults.append(error("piece-too-large", str(misfit)).at(card_set.position))
            continue
        pieces = sum(each.copies for each in printables)
        language = card_set.words.language
        documents.append(Document(kind, pieces, sheets, margin, card_set.title, language))
    return documents


def _margin(
    card_set: CardSet, credited: bool, faults: list[Diagnostic]
) -> tuple[Drawing, Drawing] | None:
    faces = margin_faces(card_set.title, CREDIT if credited else "", card_set.words, card_set.look)
    head, foot = render(faces)
    faults += (finding.at(card_set.position) for finding in (*head.findings, *foot.findings))
    return (head.drawings[0], foot.drawings[0]) if head.drawings and foot.drawings else None
