"""Writes the calibration page."""

from pathlib import Path

from cardgen.formats.pdf import sheets_pdf
from cardgen.loading.languages import words_for
from cardgen.model.diagnostics import CardgenError, Fault
from cardgen.model.looks import Look
from cardgen.model.written.sources import Source
from cardgen.pipeline.options import Request
from cardgen.pipeline.output import OutputFolder
from cardgen.pipeline.rendered_sets import render
from cardgen.sheets.calibration import calibration_faces, calibration_sheets
from cardgen.sheets.margins import margin_faces
from cardgen.sheets.options import SheetOptions


def write_calibration(request: Request, options: SheetOptions) -> Path:
    output = OutputFolder(request.output)
    words = words_for(request.language or "en")
    look, title = Look(words.language), words("sheet.calibration.title")
    faces = (
        *calibration_faces(options, words, look),
        *margin_faces(title, "", words, look, options),
    )
    drawings = []
    for rendered in render(faces):
        if not rendered.drawings:
            raise CardgenError(f"cannot draw the page: {rendered.findings[0].message}")
        drawings.append(rendered.drawings[0])
    front, back, head, foot = drawings
    pdf = sheets_pdf(calibration_sheets(front, back, options), (head, foot), title, words.language)
    try:
        (path,) = output.publish(
            Source(output.path, ".", ()), "calibrate", [("calibration.pdf", pdf)]
        )
    except Fault as fault:
        raise CardgenError(f"{fault}; {fault.finding.hint}") from None
    return path
