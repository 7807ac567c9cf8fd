"""The JSON that the page gets, with lengths in points and messages in the page's words.

tools/pages/preview.d.ts declares the same shapes for the page's type check.
"""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from cardgen.assets.program import with_typed_command
from cardgen.files.access import shown
from cardgen.formats.services import SERVICES
from cardgen.formats.svg_paths import closed_path, open_path
from cardgen.model.diagnostics import CardgenError, Diagnostic
from cardgen.model.pieces import BLEED, Shape
from cardgen.model.prices import Price
from cardgen.model.printed.drawings import Printable
from cardgen.model.printed.sheets import Sheet
from cardgen.model.sets import Record, StatDisplay
from cardgen.pipeline.printouts import Printout
from cardgen.pipeline.selection import distinct
from cardgen.preview.live.counting import is_second_part, whole_pieces
from cardgen.preview.live.downloads import Download
from cardgen.preview.live.fitting_sheets import FittingSheets, why_one_sided
from cardgen.preview.live.one_set import LivePiece, LiveSet
from cardgen.preview.page_words import buttons, plain_hint, plain_message
from cardgen.preview.stats import stats_of
from cardgen.preview.summary import summary_json
from cardgen.sheets.impose import takes_a_label

Json = dict[str, object]
_OF_A_PRICE = "points", "estimate", "low", "high", "verdict", "reasons", "doubts", "unlike", "scale"
_AROUND_CARET = 120  # characters of a long source line


def set_json(live: LiveSet) -> Json:
    card_set = live.card_set
    readings = card_set.game.displays if card_set else {}
    fighters = [each for each in card_set.records if each.section.duels] if card_set else []
    unprinted_ids = distinct([f"{record.id}:unprinted" for record, _ in live.unprinted])
    return {
        "name": live.source.name,
        "file": shown(live.source.path),
        "title": card_set.title if card_set else live.source.name,
        "game": card_set.game.title if card_set else "",
        "game_names": [card_set.game.name, *card_set.game.other_names] if card_set else [],
        "broken": live.broken,
        "outdated": live.is_outdated,
        "has_duels": len(fighters) > 1,
        "pieces": [
            piece_json(each, readings.get(each.section, {})) | _form_json(live, each.record)
            for each in live.pieces
        ],
        "unprinted": [
            _entry_json(record, prices, readings.get(record.section.name, {}))
            | _form_json(live, record)
            | {"id": id}
            for id, (record, prices) in zip(unprinted_ids, live.unprinted, strict=True)
        ],
        "summary": summary_json(live),
        "faults": [fault_json(fault) | {"piece": piece} for fault, piece in live.faults],
    }


def _form_json(live: LiveSet, record: Record[Any]) -> Json:
    """Says which of the editor's forms holds the entry."""
    index = live.index_of(record)
    at = {"part": "entry", "name": record.section.name, "index": index}
    return {"at": None if index is None else at}


def fault_json(fault: Diagnostic) -> Json:
    line, caret = (fault.source or "").rstrip(), fault.caret
    before, after = line[:caret][-_AROUND_CARET:], line[caret:][:_AROUND_CARET]
    source = [before, after] if line.strip() else None
    return fault.as_json() | {
        "message": plain_message(fault),
        "hint": fault.hint and for_page(plain_hint(fault.hint, fault.code)),
        "source": source,
        "fixes": list(buttons(fault)),
    }


def _choice_fault_json(fault: Diagnostic) -> Json:
    """A fault that the print choices cause may name them in its message too."""
    return fault_json(fault) | {"message": for_page(fault.message)}


def report_json(made: Download) -> Json:
    hints = (each.hint or "" for each in made.warnings if each.code == "not-exported")
    taker = SERVICES[made.target].name if made.target in SERVICES else "a cutting machine"
    why = (for_page(hint).replace("it takes", f"{taker} takes", 1) for hint in hints)
    return {
        "pieces": made.pieces,
        "left_out": [
            each._asdict() | {"errors": list(map(_choice_fault_json, each.errors))}
            for each in made.left_out
        ],
        "why": list(dict.fromkeys(why)),
        "one_sided": made.one_sided,
        "faults": list(map(fault_json, made.faults)),
    }


def sheets_json(made: FittingSheets, ids: Sequence[str]) -> list[Json]:
    """Gives each kind's PDF. A kind of which nothing fits has only its faults."""
    kinds = {
        each.kind: _printout_json(each, id) for each, id in zip(made.printouts, ids, strict=True)
    }
    for piece in made.too_large:
        kinds.setdefault(piece.kind, {"id": "", "kind": piece.kind, "sheets": []})
    return [
        each
        | {
            "pieces": whole_pieces(made.printed, kind),
            "too_large": [
                p.name for p in made.too_large if p.kind == kind and not is_second_part(p)
            ],
            "faults": [_choice_fault_json(fault) for of, fault in made.why if of == kind],
        }
        for kind, each in kinds.items()
    ]


def _printout_json(printout: Printout, id: str) -> Json:
    sheets = list(map(_sheet_json, printout.sheets, (*printout.sheets[:1], *printout.sheets)))
    return {
        "id": id,
        "kind": printout.kind,
        "one_sided": why_one_sided(printout),
        "sheets": sheets,
    }


def piece_json(piece: LivePiece, readings: Mapping[str, StatDisplay]) -> Json:
    printable = piece.printable
    return {
        **_entry_json(piece.record, piece.prices, readings),
        **drawings_json(printable),
        "id": printable.id,
        "kind": printable.kind,
        "is_second_part": is_second_part(printable),
        "copies": printable.copies,
        "shape": _shape_json(printable.shape),
        "outline": _outline_json(printable.shape),
        "back_outline": _outline_json(printable.shape.behind),
        "derived": piece.derived,
        "takes_label": takes_a_label(printable),
    }


def drawings_json(printable: Printable) -> Json:
    return {
        "faces": [face.id for face in printable.faces],
        "back": printable.back and printable.back.id,
    }


def _entry_json(
    record: Record[Any], prices: Sequence[Price], readings: Mapping[str, StatDisplay]
) -> Json:
    """An entry is known by where it is written, since two may share a name and an id."""
    file, line, column = record.written.position
    return {
        "entry": f"{record.section.name}:{line}:{column}:{record.id}",
        "name": record.name,
        "section": record.section.name,
        "place": f"{file}:{line}",
        "stats": stats_of(record.derived, readings),
        "prices": [{key: getattr(price, key) for key in _OF_A_PRICE} for price in prices],
    }


def _sheet_json(sheet: Sheet, before: Sheet) -> Json:
    pieces = () if sheet.map else (*sheet.placements, *sheet.backs)  # a map has its own marks
    shapes = list(dict.fromkeys(each.shape for each in pieces))
    first, *_ = pieces or sheet.placements or before.placements  # the back of a sheet may be empty
    return {
        "width": sheet.width,
        "height": sheet.height,
        "shape": _shape_json(first.shape),
        "backs": not sheet.placements,
        "cuts": [each.box for each in pieces],
        "outlines": list(map(_outline_json, shapes)),
        "spots": [each.spot._asdict() | {"outline": shapes.index(each.shape)} for each in pieces],
    }


@lru_cache(maxsize=256)
def _outline_json(shape: Shape) -> Json:
    """SVG paths about the piece's centre."""
    return {
        "cut": closed_path(shape.outline()),
        "safe": closed_path(shape.outline(-shape.safe)),
        "bleed": closed_path(shape.outline(BLEED)[:1]),
        "fold": open_path(shape.folds),
    }


def _shape_json(shape: Shape) -> Json:
    size = {"width": shape.width, "height": shape.height}
    return {**size, "round": shape.round, "safe": shape.safe, "bleed": BLEED}


_FIELDS = {
    "--paper": "Paper", "--bleed": "Bleed", "--offset": "Printer offset", "--dpi": "Pixels an inch",
    "--labels": "Round labels", "--base-url": "Web address", "--duplex": "Two-sided",
    "--fold": "Fold and glue",
}  # fmt: skip
_ADVICE = {
    "; print the rest with `cardgen build`": "; download the rest as PDF sheets",
    ", or pass --allow with": ", or stop this command and run it again, passing --allow with",
}
# Quoted text is passed over, as it is the user's.
_FLAG = re.compile(r"`[^`]*`|--[a-z-]+")


def for_page(message: str) -> str:
    """Rewords a message, because the page has fields where the command line has flags."""
    advice, fits, papers = message.rpartition("it fits with `--paper ")
    if fits:
        message = f"{advice}it fits on the paper `{papers.replace('`--paper ', '`')}"
    for said, better in _ADVICE.items():
        message = message.replace(said, better)
    return with_typed_command(_FLAG.sub(lambda flag: _FIELDS.get(flag[0], flag[0]), message))


def explained(problem: Exception) -> str:
    """An exception's message for the page, followed by the hint of its first error."""
    faults = problem.diagnostics if isinstance(problem, CardgenError) else []
    hint = next((fault.hint for fault in faults if fault.severity == "error"), None)
    message = str(problem).replace(": error: ", ": ", 1)  # the page says that it is one
    return for_page(f"{message}; {hint}" if hint else message)
