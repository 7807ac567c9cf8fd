"""The files that each target makes of a rendered set."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote as escaped

from cardgen.assets.emoji import CREDIT, LICENCE
from cardgen.files.access import shown
from cardgen.formats.autofill import orders
from cardgen.formats.export_plan import ExportPlan
from cardgen.formats.face_images import plan_face_images
from cardgen.formats.images import ImageJob, make_png
from cardgen.formats.services import SERVICES, SIZES, plan_service_cards
from cardgen.formats.tts.saved_object import plan_saved_object
from cardgen.model.diagnostics import Diagnostic, quote, warning
from cardgen.model.pieces import KINDS
from cardgen.model.printed.drawings import Printable
from cardgen.pipeline.export.options import ExportOptions
from cardgen.pipeline.export.targets.cut import cut_files
from cardgen.pipeline.marked_backs import marked_backs
from cardgen.pipeline.rendered_sets import Progress, RenderedSet

# Like `map`: the results come in order, and only a few may be held before they are asked for.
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
    faults: list[Diagnostic] = field(default_factory=list)
    left_out: Sequence[Printable] = ()
    orders: list[tuple[str, bytes]] = field(default_factory=list)  # named from the set's folder

    @property
    def pieces(self) -> list[Printable]:
        left_out = {each.id for each in self.left_out}
        return [each for each in self.rendered.printables if each.id not in left_out]

    def files(self, map_images: MapImages, progress: Progress) -> Iterator[tuple[str, bytes]]:
        """Named from the target's folder, and made only as they are asked for."""
        if not self.rendered.printables:
            return
        if self.target == "cut":
            pages = [each for each in self.rendered.printables if each.kind == "tables"]
            self._leave_out(pages, "pieces that are cut out")
            made = cut_files(self.rendered, self.options.paper, self.options.dpi, self.faults)
        else:
            made = self._drawn(self._plan(), map_images, progress)
        if first := next(made, None):
            yield first
            yield from made
            if any(each.stock_art for each in self.pieces):
                yield "CREDITS.txt", f"{CREDIT}\n{LICENCE}\n".encode()

    def _plan(self) -> ExportPlan:
        card_set, pieces, dpi = self.rendered.card_set, self.rendered.printables, self.options.dpi
        if self.target == "png":
            return plan_face_images(pieces, card_set.title, dpi)
        self.faults += marked_backs(self.rendered)
        if self.target == "tts":
            if self.options.zip and not self.options.base_url:
                self._ask_for_address()
            return plan_saved_object(pieces, card_set.source.name, card_set.title, dpi, self._url)
        plan = plan_service_cards(pieces, card_set.title, SERVICES[self.target])
        self._leave_out(plan.left_out, f"plain cards of a standard size ({', '.join(SIZES)})")
        self.orders += orders(plan, self.folder)
        if plan.unordered:
            self._warn(
                "not-ordered",
                "the order for mpc-autofill leaves out "
                + ", ".join(quote(each.name) for each in plan.unordered),
                "that tool orders only poker cards; upload these yourself, "
                f"from the folder of their size in `{self.folder}`",
            )
        return plan

    def _drawn(
        self, plan: ExportPlan, map_images: MapImages, progress: Progress
    ) -> Iterator[tuple[str, bytes]]:
        images = plan.distinct_images()
        task = f"{self.rendered.card_set.source.name} to {self.target}"
        progress(task, 0, len(images))
        made = map_images(make_png, [job for job, _ in images])
        for done, ((_, names), png) in enumerate(zip(images, made, strict=True), 1):
            yield from ((name, png) for name in names)
            progress(task, done, len(images))
        yield from plan.texts.items()

    def _url(self, name: str) -> str:
        path = f"{self.rendered.card_set.source.name}/{self.folder}/{name}"
        if self.options.base_url:
            return f"{self.options.base_url}/{escaped(os.fsencode(path))}"
        # The game writes a local path as it is, so only what would end or change it is escaped.
        local = (self.output.resolve() / path).as_posix().removeprefix("/")
        return "file:///" + re.sub("[%#?]", lambda match: escaped(match[0]), local)

    def _leave_out(self, pieces: Sequence[Printable], takes: str) -> None:
        """One warning for each kind, however many pieces it has."""
        self.left_out = pieces
        for kind in dict.fromkeys(each.kind for each in pieces):
            names = [quote(each.name) for each in pieces if each.kind == kind]
            listed = ", ".join(names[:3]) + (f" and {len(names) - 3:,} more" if names[3:] else "")
            noun = _NOUNS[kind] + "s" * (len(names) > 1)
            self._warn(
                "not-exported",
                f"`{self.target}` leaves out the {noun} {listed}",
                f"it takes only {takes}; print the rest with `cardgen build`",
            )

    def _ask_for_address(self) -> None:
        path = shown(self.rendered.card_set.source.path)
        named = f'"{path}"' if " " in path else path
        self._warn(
            "no-web-address",
            f"the saved object in `{self.folder}.zip` cannot find its images on another computer",
            "put the output folder on the web, and give its address: "
            f"`cardgen export {named} --to tts --zip --base-url https://example.com/cards`; "
            "or have each player follow the zip's README.txt",
        )

    def _warn(self, code: str, message: str, hint: str) -> None:
        self.faults.append(warning(code, message, hint=hint).at(self.rendered.card_set.position))
