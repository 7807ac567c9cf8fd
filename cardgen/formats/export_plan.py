"""What a target plans before any image is drawn: its files, and the fronts and backs in them."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen.formats.file_names import file_stems, numbered
from cardgen.formats.images import ImageJob
from cardgen.model.printed.drawings import Drawing, Printable


@dataclass
class ExportPlan:
    """The images and texts that a target will write, by their paths from its folder."""

    images: dict[str, ImageJob] = field(default_factory=dict)
    texts: dict[str, bytes] = field(default_factory=dict)
    left_out: list[Printable] = field(default_factory=list)  # what the target cannot take
    order: list[tuple[str, str]] = field(default_factory=list)  # each copy's front and back
    unordered: list[Printable] = field(default_factory=list)  # cards that `order` cannot hold

    def add(self, name: str, job: ImageJob) -> str:
        self.images[name] = job
        return name

    def add_json(self, name: str, data: object) -> None:
        self.texts[name] = json.dumps(data, indent=2).encode() + b"\n"

    def distinct_images(self) -> list[tuple[ImageJob, list[str]]]:
        """Each image that must be drawn, and the files that hold it."""
        by_key: dict[object, tuple[ImageJob, list[str]]] = {}
        for name, job in self.images.items():
            by_key.setdefault(job.key, (job, []))[1].append(name)
        return list(by_key.values())


class FrontAndBack(NamedTuple):
    piece: Printable
    number: int  # from 1; a long text takes more than one
    stem: str
    front: Drawing
    back: Drawing | None

    @property
    def name(self) -> str:
        return self.piece.name if self.number == 1 else f"{self.piece.name} ({self.number})"

    @property
    def back_id(self) -> str | None:
        return self.back.id if self.back else None


def pairs_of(printables: Sequence[Printable]) -> list[FrontAndBack]:
    stems = file_stems([each.id for each in printables])
    return [
        FrontAndBack(piece, number, numbered(stem, number), front, back)
        for piece, stem in zip(printables, stems, strict=True)
        for number, (front, back) in enumerate(piece.pairs(two_sided=True), 1)
    ]
