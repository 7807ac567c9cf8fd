"""From the name of a label stock, or a user's file, to its figures."""

import os
from pathlib import Path

from cardgen.assets.folders import PACKAGE
from cardgen.checking.models import read_model
from cardgen.checking.normalise import Normaliser
from cardgen.files.access import shown
from cardgen.loading.reader import FileReader
from cardgen.model.diagnostics import Diagnostic, Fault, UsageError, has_errors, quote, suggest
from cardgen.model.positions import Position
from cardgen.model.written.values import Fields, fold, locate
from cardgen.pipeline.results import in_order
from cardgen.sheets.labels import LabelFigures, LabelStock

_STOCKS = PACKAGE / "labels"


def label_stock(name: str) -> LabelStock:
    path, files = _find(name), FileReader()
    faults: list[Diagnostic] = []
    try:
        figures = _read(path, files, faults)
    except Fault as fault:
        faults.append(fault.at(Position(shown(path))))
    else:
        if not has_errors(faults):
            return LabelStock(path, figures, tuple(map(files.with_source, faults)))
    message = f"--labels: {shown(path)} does not describe a sheet of labels"
    raise UsageError(message, in_order(map(files.with_source, faults)))


def _find(name: str) -> Path:
    stocks = sorted(_STOCKS.glob("*.yaml"))
    if bundled := next((path for path in stocks if fold(path.stem) == fold(name)), None):
        return bundled
    if os.path.exists(name):  # noqa: PTH110 (Path.exists raises on some paths)
        return Path(name)
    hint = suggest(name, (path.stem for path in stocks))
    raise UsageError(f"--labels: {quote(name)} is neither a label stock nor a file; {hint}")


def _read(path: Path, files: FileReader, faults: list[Diagnostic]) -> LabelFigures:
    written = files.document(path, faults)
    if not isinstance(written, Fields):
        hint = f"its fields are {', '.join(LabelFigures.model_fields)}"
        raise Fault("wrong-shape", "a label file holds `field: value` pairs", hint)
    fields = Normaliser(faults).fields(written, LabelFigures)
    figures = read_model(LabelFigures, fields, faults)
    if not has_errors(faults):
        faults += (each.at(locate(fields, each.field)) for each in figures.faults())
    return figures
