"""The sheets and downloads of a preview. They are made as `build` and `export` make them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from cardgen.files.writing import writing
from cardgen.formats.archive import write_zip
from cardgen.model.diagnostics import CardgenError, Diagnostic, has_errors
from cardgen.model.printed.drawings import Printable
from cardgen.pipeline.api import raise_errors
from cardgen.pipeline.export.exporter import export_sets
from cardgen.pipeline.export.options import ExportOptions
from cardgen.pipeline.rendered_sets import marked_backs, no_progress, render_set
from cardgen.pipeline.run import Run
from cardgen.pipeline.session import RenderSession
from cardgen.preview.live.counting import is_second_part, whole_pieces
from cardgen.preview.live.fitting_sheets import FittingSheets, fitting_sheets, why_one_sided
from cardgen.preview.live.sets import LiveSets
from cardgen.sheets.options import SheetOptions


class LeftOut(NamedTuple):
    """What a download lacks of one set."""

    set: str
    whole: bool
    pieces: Sequence[tuple[str, str, int]]  # the name, kind and copies of each
    errors: Sequence[Diagnostic]  # there are none if the format does not take these pieces


@dataclass
class Download:
    target: str
    name: str = ""  # it stays empty if everything is left out
    data: bytes = b""
    pieces: int = 0  # copies included
    left_out: list[LeftOut] = field(default_factory=list)
    one_sided: list[tuple[str, str]] = field(default_factory=list)  # each PDF, with the reason
    warnings: Sequence[Diagnostic] = ()
    faults: Sequence[Diagnostic] = ()  # the others that bear on this download


def sheets_of(live: LiveSets, name: str, options: SheetOptions, low_ink: bool) -> FittingSheets:
    """Lays out the sheets of one set, as it was when it could last be read."""
    chosen = live.sets.get(name)
    if chosen is None or chosen.card_set is None:
        return FittingSheets()
    card_set = replace(chosen.card_set, look=replace(chosen.card_set.look, low_ink=low_ink))
    faults: list[Diagnostic] = []
    with RenderSession(live.request) as session:
        render = chosen.remembering(session.render)
        rendered = render_set(card_set, faults, no_progress, backs=options.two_sided, render=render)
        sheets = fitting_sheets(rendered, options, faults, render)
    raise_errors(faults)
    return sheets


def download(
    live: LiveSets, name: str | None, options: SheetOptions | ExportOptions, low_ink: bool
) -> Download:
    """The files of one set or of all, in a zip if there are several. What fails is left out."""
    with TemporaryDirectory(prefix="cardgen-") as scratch:
        output = live.request.output if _names_local_files(options) else Path(scratch, "output")
        run = live.run()
        of_no_set = run.diagnostics  # each about a file that is passed over
        run.request = replace(run.request, output=output, low_ink=low_ink)
        run.sources = [each for each in run.sources if name in (None, each.name)]
        run.paths = []  # so that nothing in the output folder is taken for a deleted set's
        if isinstance(options, SheetOptions):
            made, paths = _build(live, run, options)
        else:
            made, paths = _export(live, run, options)
        if not (paths or made.left_out):
            raise CardgenError("nothing to download")
        files = {path.relative_to(output).as_posix(): path for path in paths}
        if len(files) > 1:
            archive = Path(scratch, "all.zip")
            with writing(archive):
                write_zip(archive, files)
            files = {f"{name or 'cardgen'}-{made.target}.zip": archive}
        for title, path in files.items():
            made.name, made.data = title.replace("/", "-"), path.read_bytes()
    own = (each for each in run.diagnostics if each not in of_no_set)
    made.warnings = [each for each in own if each.severity != "error"]
    on_page = {fault for each in live.sets.values() for fault, _ in each.faults}
    new = (each for each in made.warnings if each not in on_page and each.code != "not-exported")
    made.faults = [*new, *(() if name else of_no_set)]
    return made


def _names_local_files(options: SheetOptions | ExportOptions) -> bool:
    """A saved object holds the paths of its images, so those must stay where they are written."""
    return isinstance(options, ExportOptions) and "tts" in options.targets and not options.base_url


def _build(live: LiveSets, run: Run, options: SheetOptions) -> tuple[Download, list[Path]]:
    made, paths, backs = Download("pdf"), [], options.two_sided
    with RenderSession(run.request) as session:
        session.expect(run.sources)
        for source in run.sources:
            faults, sheets = (
                list(options.labels.warnings if options.labels else ()),
                FittingSheets(),
            )
            if card_set := run.open(source, faults):
                render = session.render
                rendered = render_set(card_set, faults, no_progress, backs=backs, render=render)
                faults += marked_backs(rendered) if backs else ()
                sheets = fitting_sheets(rendered, options, faults, render)
            if has_errors(reported := run.report(faults)):
                pieces = [each for each in _pieces(live, source.name) if each.kind in options.kinds]
                made.left_out.append(_left_out(source.name, True, pieces, reported))
                continue
            if sheets.too_large:
                why, is_whole = run.report(each for _, each in sheets.why), not sheets.printouts
                made.left_out.append(_left_out(source.name, is_whole, sheets.too_large, why))
            for printout in sheets.printouts:
                file = f"{source.name}/{printout.kind}.pdf"
                paths.append(path := run.request.output / file)
                with writing(path):
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.write_bytes(printout.pdf())
                made.pieces += whole_pieces(sheets.printed, printout.kind)
                if reason := why_one_sided(printout):
                    made.one_sided.append((file, reason))
    return made, paths


def _export(live: LiveSets, run: Run, options: ExportOptions) -> tuple[Download, list[Path]]:
    made = Download(options.targets[0])
    paths: list[Path] = []
    for each in export_sets(run, options):
        pieces = _pieces(live, each.name)
        if not each.targets:
            made.left_out.append(_left_out(each.name, True, pieces, each.diagnostics))
        for target in each.targets:
            paths += *target.files, *target.orders
            ids = set(target.left_out)
            if ids:
                lacking = (piece for piece in pieces if piece.id in ids)
                made.left_out.append(_left_out(each.name, not target.files, lacking, ()))
            parts = (piece for piece in pieces if is_second_part(piece) and piece.id not in ids)
            made.pieces += target.pieces and target.pieces - sum(part.copies for part in parts)
    return made, paths


def _pieces(live: LiveSets, name: str) -> list[Printable]:
    return [each.printable for each in live.sets[name].pieces] if name in live.sets else []


def _left_out(
    name: str, is_whole: bool, pieces: Iterable[Printable], faults: Sequence[Diagnostic]
) -> LeftOut:
    named = [(each.name, each.kind, each.copies) for each in pieces if not is_second_part(each)]
    return LeftOut(name, is_whole, named, [each for each in faults if each.severity == "error"])
