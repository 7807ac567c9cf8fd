"""The sheets and downloads of a preview. They are made as `build` and `export` make them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from cardgen.files.writing import writing
from cardgen.formats.archive import write_zip
from cardgen.model.diagnostics import CardgenError, Diagnostic
from cardgen.pipeline.api import raise_errors
from cardgen.pipeline.build import build_sets
from cardgen.pipeline.export.exporter import export_sets
from cardgen.pipeline.export.options import ExportOptions
from cardgen.pipeline.printouts import Printout, impose_sets
from cardgen.pipeline.rendered_sets import no_progress, render_set
from cardgen.pipeline.results import ExportedTarget
from cardgen.pipeline.run import Run
from cardgen.pipeline.session import RenderSession
from cardgen.preview.live.sets import LiveSets
from cardgen.sheets.options import SheetOptions


class LeftOut(NamedTuple):
    """What an export's target does not take of one set."""

    set: str
    whole: bool
    pieces: Sequence[tuple[str, str, int]]  # the name, kind and copies of each


@dataclass(frozen=True)
class Download:
    name: str
    data: bytes
    warnings: Sequence[Diagnostic]
    pieces: int  # copies included
    left_out: Sequence[LeftOut]
    faults: Sequence[Diagnostic]  # the others that bear on this download


def sheets_of(live: LiveSets, name: str, options: SheetOptions, low_ink: bool) -> list[Printout]:
    """Lays out the sheets of one set, as it was when it could last be read."""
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
    live: LiveSets, name: str | None, options: SheetOptions | ExportOptions, low_ink: bool
) -> Download:
    """The files of one set or of all, in a zip if there are several."""
    with TemporaryDirectory(prefix="cardgen-") as scratch:
        output = live.request.output if _names_local_files(options) else Path(scratch, "output")
        run = live.run()
        of_no_set = run.diagnostics  # each about a file that is passed over
        run.request = replace(run.request, output=output, low_ink=low_ink)
        run.sources = [each for each in run.sources if name in (None, each.name)]
        run.paths = []  # so that nothing in the output folder is taken for a deleted set's
        paths, pieces, left_out = _write(live, run, options)
        files = {path.relative_to(output).as_posix(): path for path in paths}
        own = [each for each in run.diagnostics if each not in of_no_set]
        raise_errors(own)
        if not files:
            why = (f"{f.message}; {f.hint}" for f in own if f.code == "not-exported")
            raise CardgenError(": ".join(["nothing to download", *islice(why, 1)]))
        (title, path), *others = files.items()
        if others:
            target = options.targets[0] if isinstance(options, ExportOptions) else "pdf"
            title, path = f"{name or 'cardgen'}-{target}.zip", Path(scratch, "all.zip")
            with writing(path):
                write_zip(path, files)
        on_page = {fault for each in live.sets.values() for fault, _ in each.faults}
        faults = [each for each in own if each not in on_page and each.code != "not-exported"]
        faults += () if name else of_no_set
        return Download(title.replace("/", "-"), path.read_bytes(), own, pieces, left_out, faults)


def _names_local_files(options: SheetOptions | ExportOptions) -> bool:
    """A saved object holds the paths of its images, so those must stay where they are written."""
    return isinstance(options, ExportOptions) and "tts" in options.targets and not options.base_url


def _write(
    live: LiveSets, run: Run, options: SheetOptions | ExportOptions
) -> tuple[list[Path], int, list[LeftOut]]:
    """Writes the files. Returns them, how many pieces they hold, and the pieces left out."""
    if isinstance(options, SheetOptions):
        built = [file for each in build_sets(run, options) for file in each.files]
        return [file.path for file in built], sum(file.pieces for file in built), []
    made = [(each.name, target) for each in export_sets(run, options) for target in each.targets]
    paths = [path for _, target in made for path in (*target.files, *target.orders)]
    left_out = [_left_out(live, name, target) for name, target in made if target.left_out]
    return paths, sum(target.pieces for _, target in made), left_out


def _left_out(live: LiveSets, name: str, target: ExportedTarget) -> LeftOut:
    pieces = live.sets[name].pieces if name in live.sets else []
    known = {each.printable.id: each.printable for each in pieces}
    named = [
        (known[id].name, known[id].kind, known[id].copies) if id in known else (id, "", 1)
        for id in target.left_out
    ]
    return LeftOut(name, not target.files, named)
