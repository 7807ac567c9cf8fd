"""The `png` target: one image for each face, and a manifest."""

from collections import Counter
from collections.abc import Sequence
from math import floor, sqrt

from cardgen.formats.export_plan import ExportPlan
from cardgen.formats.file_names import file_stems, numbered
from cardgen.formats.images import ImageJob
from cardgen.model import limits
from cardgen.model.lengths import INCH
from cardgen.model.pieces import Shape
from cardgen.model.printed.drawings import Drawing, Printable
from cardgen.pipeline.export.set_export import Export, Files


def files(export: Export) -> Files:
    title = export.rendered.card_set.title
    return export.draw(plan_face_images(export.pieces, title, export.options.dpi))


def plan_face_images(printables: Sequence[Printable], title: str, dpi: int) -> ExportPlan:
    plan = ExportPlan()
    shared = _shared_backs(printables)
    pieces = []
    for piece, stem in zip(printables, file_stems([each.id for each in printables]), strict=True):
        own_dpi = min(dpi, _most_dpi(piece.shape)) if piece.kind == "maps" else dpi
        front, *continuations = (
            plan.add(f"{numbered(stem, number)}.png", _job(face, piece.shape, own_dpi))
            for number, face in enumerate(piece.faces, 1)
        )
        back = piece.back and plan.add(
            shared.get(piece.back.id, f"{stem}_back.png"), _job(piece.back, piece.shape.behind, dpi)
        )
        width, height = plan.images[front].cell
        pieces.append(
            {
                "id": piece.id,
                "name": piece.name,
                "kind": piece.kind,
                "copies": piece.copies,
                "front": front,
                "continuations": continuations,
                "back": back,
                "round": piece.shape.round,
                "pixels": [width, height],
                **({"dpi": own_dpi} if own_dpi < dpi else {}),
                "inches": [round(piece.shape.width / INCH, 4), round(piece.shape.height / INCH, 4)],
            }
        )
    plan.add_json("manifest.json", {"title": title, "dpi": dpi, "pieces": pieces})
    return plan


def _job(face: Drawing, shape: Shape, dpi: int) -> ImageJob:
    return ImageJob((face,), shape, dpi, cut_out=not shape.is_rectangle)


def _most_dpi(shape: Shape) -> int:
    """A large map gets fewer dots an inch, so that its picture stays one that programs open."""
    width, height = shape.width / INCH, shape.height / INCH
    most = sqrt(0.999 * limits.IMAGE_PIXELS / (width * height))  # each side may be rounded up
    return max(floor(min(most, limits.IMAGE_SIDE / max(width, height))), 1)


def _shared_backs(printables: Sequence[Printable]) -> dict[str, str]:
    """A file name for each back that several pieces have."""
    uses = Counter((each.kind, each.back.id) for each in printables if each.back)
    names: dict[str, str] = {}
    numbers: Counter[str] = Counter()
    for (kind, back), count in uses.items():
        if count > 1:
            numbers[kind] += 1
            names[back] = f"backs/{numbered(kind, numbers[kind])}.png"
    return names
