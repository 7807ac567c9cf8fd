"""Renders the one entry of a set, and gives back each face as a PDF of its own."""

import json
from dataclasses import replace
from typing import NamedTuple

from cardgen.checking.sets import SetLoader
from cardgen.games import GAMES
from cardgen.loading.reader import FileReader
from cardgen.model.pieces import BLEED
from cardgen.model.written.sources import Source
from cardgen.pdf.document import single_page
from cardgen.rendering.batch import render_faces
from tests.support import write_set


class Drawn(NamedTuple):
    pdfs: list
    findings: tuple

    @property
    def codes(self):
        return [finding.code for finding in self.findings]


def front_of(folder, section, **entry):
    text = json.dumps({"game": "heroclix", section: [entry]}, ensure_ascii=False)
    source = Source(write_set(folder, text), "set", (folder.resolve(),))
    card_set, faults = SetLoader(FileReader(), GAMES).open(source)
    assert not [fault for fault in faults if fault.severity == "error"]
    (record,) = card_set.records
    return next(iter(record.section.pieces(record, card_set))).front


def draw(face):
    (rendered,) = render_faces([face])
    size = face.shape.width + 2 * BLEED, face.shape.height + 2 * BLEED
    return Drawn([single_page(each, *size) for each in rendered.drawings], rendered.findings)


def shared(face):
    """The face without its game's design, so that a test knows where things are."""
    return replace(face, look=replace(face.look, design=""))


def card(folder, **entry):
    return draw(shared(front_of(folder, "reminders", **{"name": "Rule", "text": "Text."} | entry)))


def token(folder, **entry):
    return draw(shared(front_of(folder, "innocents", **{"name": "Doctor", "evasion": 4} | entry)))
