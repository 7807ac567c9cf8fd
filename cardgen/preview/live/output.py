"""The sheets and downloads of a preview. They are made as `build` and `export` make them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from cardgen.files.writing import writing
from cardgen.formats.archive import write_zip
from cardgen.model.diagnostics import CardgenError, Diagnostic
from cardgen.pipeline.api import raise_errors
from cardgen.pipeline.build import build_sets
from cardgen.pipeline.export.exporter import export_sets
from cardgen.pipeline.export.options import ExportOptions
from cardgen.pipeline.printouts import Printout, impose_sets
from cardgen.pipeline.rendered_sets import no_progress, render_set
from cardgen.pipeline.run import Run
from cardgen.pipeline.session import RenderSession
from cardgen.preview.live.sets import LiveSets
from cardgen.sheets.options import SheetOptions


@dataclass(frozen=True)
class Download:
    name: str
    data: bytes
    warnings: Sequence[Diagnostic]


def sheets_of(live: LiveSets, name: str, options: SheetOptions, low_ink: bool) -> list[Printout]:
    """Those of the set as it last could be read."""
    chosen = live.sets.get(name)
    if chosen is None or chosen.card_set is None:
        return []
    card_set = replace(chosen.card_set, look=replace(chosen.card_set.look, low_ink=low_ink))
    faults: list[Diagnostic] = []
    with RenderSession(live.request) as session:
        render = chosen.remembering(session.render)
        rendered = render_set(card_set, faults, no_progress, backs=options.two_sided, render=render)
        printouts = impose_sets([rendered], options, faults, render)
    raise_errors(faults)
    return printouts


def download(
    live: LiveSets,
    name: str | None,
    kind: str | None,
    options: SheetOptions | ExportOptions,
    low_ink: bool,
) -> Download:
    """The files of one set or of all, in a zip if there are several. `kind` chooses among PDFs."""
    with TemporaryDirectory(prefix="cardgen-") as scratch:
        output = live.request.output if _names_local_files(options) else Path(scratch, "output")
        run = live.run()
        run.request = replace(run.request, output=output, low_ink=low_ink)
        run.sources = [each for each in run.sources if name in (None, each.name)]
        run.paths = []  # so that nothing in the output folder is taken for a deleted set's
        files = {path.relative_to(output).as_posix(): path for path in _write(run, kind, options)}
        own = [each for each in run.diagnostics if each not in live.faults]
        raise_errors(own)
        if not files:
            raise CardgenError(": ".join(["nothing to download", *(f.message for f in own[:1])]))
        (title, path), *others = files.items()
        if others:
            target = options.targets[0] if isinstance(options, ExportOptions) else "pdf"
            title, path = f"{name or 'cardgen'}-{target}.zip", Path(scratch, "all.zip")
            with writing(path):
                write_zip(path, files)
        return Download(title.replace("/", "-"), path.read_bytes(), own)


def _names_local_files(options: SheetOptions | ExportOptions) -> bool:
    """A saved object holds the paths of its images, so those must stay where they are written."""
    return isinstance(options, ExportOptions) and "tts" in options.targets and not options.base_url


def _write(run: Run, kind: str | None, options: SheetOptions | ExportOptions) -> list[Path]:
    if isinstance(options, SheetOptions):
        built = (file for each in build_sets(run, options) for file in each.files)
        return [file.path for file in built if kind in (None, file.kind)]
    targets = (target for each in export_sets(run, options) for target in each.targets)
    return [path for target in targets for path in (*target.files, *target.orders)]
