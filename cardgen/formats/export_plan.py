"""What one target makes of one set, planned before any image is drawn."""

import json
from dataclasses import dataclass, field

from cardgen.formats.images import ImageJob
from cardgen.model.printed.drawings import Printable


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
