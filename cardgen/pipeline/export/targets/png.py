"""The `png` target: one image for each face."""

from cardgen.formats.face_images import plan_face_images
from cardgen.pipeline.export.set_export import Export, Files


def files(export: Export) -> Files:
    title = export.rendered.card_set.title
    return export.draw(plan_face_images(export.pieces, title, export.options.dpi))
