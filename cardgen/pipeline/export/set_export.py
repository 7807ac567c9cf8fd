"""What every target is given: the rendered set, the options, and ways to draw and to warn."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cardgen.formats.export_plan import ExportPlan
from cardgen.formats.images import ImageJob, make_png
from cardgen.model.diagnostics import Diagnostic, quote, warning
from cardgen.model.pieces import KINDS
from cardgen.model.printed.drawings import Printable
from cardgen.pipeline.export.options import ExportOptions
from cardgen.pipeline.rendered_sets import Progress, Render, RenderedSet, render

Files = Iterator[tuple[str, bytes]]  # each file's path from the target's folder, and its bytes
# This works like `map`: the results come in order, and only a few are made in advance.
MapImages = Callable[[Callable[[ImageJob], bytes], Sequence[ImageJob]], Iterable[bytes]]

_NOUNS = {kind: kind.removesuffix("s") for kind in KINDS} | {"tables": "full page"}


@dataclass
class Export:
    """One set on its way to one target."""

    rendered: RenderedSet
    target: str
    options: ExportOptions
    output: Path
    folder: str  # from the set's folder
    map_images: MapImages
    progress: Progress
    render: Render = render  # for faces that no printed piece has
    faults: list[Diagnostic] = field(default_factory=list)
    left_out: Sequence[Printable] = ()
    orders: list[tuple[str, bytes]] = field(default_factory=list)  # named from the set's folder

    @property
    def pieces(self) -> list[Printable]:
        left_out = {each.id for each in self.left_out}
        return [each for each in self.rendered.printables if each.id not in left_out]

    def draw(self, plan: ExportPlan) -> Files:
        """Makes a plan's files, each only as it is asked for."""
        images = plan.distinct_images()
        task = f"{self.rendered.card_set.source.name} to {self.target}"
        self.progress(task, 0, len(images))
        made = self.map_images(make_png, [job for job, _ in images])
        for done, ((_, names), png) in enumerate(zip(images, made, strict=True), 1):
            yield from ((name, png) for name in names)
            self.progress(task, done, len(images))
        yield from plan.texts.items()

    def leave_out(self, pieces: Sequence[Printable], takes: str) -> None:
        """Gives one warning for each kind of piece that the target cannot take."""
        self.left_out = pieces
        for kind in dict.fromkeys(each.kind for each in pieces):
            names = [quote(each.name) for each in pieces if each.kind == kind]
            listed = ", ".join(names[:3]) + (f" and {len(names) - 3:,} more" if names[3:] else "")
            noun = _NOUNS[kind] + "s" * (len(names) > 1)
            self.warn(
                "not-exported",
                f"`{self.target}` leaves out the {noun} {listed}",
                f"it takes only {takes}; print the rest with `cardgen build`",
            )

    def warn(self, code: str, message: str, hint: str) -> None:
        self.faults.append(warning(code, message, hint=hint).at(self.rendered.card_set.position))
