"""The way from sets to exports. A set or a target with an error never stops the others."""

from dataclasses import dataclass
from importlib import import_module

from cardgen.assets.emoji import CREDIT, LICENCE
from cardgen.files.access import shown
from cardgen.model.diagnostics import Diagnostic, Fault, has_errors
from cardgen.model.positions import Position
from cardgen.model.written.sources import Source
from cardgen.pipeline.export import TARGETS
from cardgen.pipeline.export.options import ExportOptions
from cardgen.pipeline.export.set_export import Export, Files
from cardgen.pipeline.output import OutputFolder
from cardgen.pipeline.rendered_sets import Progress, no_progress, render_set
from cardgen.pipeline.results import ExportedSet, ExportedTarget
from cardgen.pipeline.run import Run
from cardgen.pipeline.session import RenderSession


class _Abandoned(Exception):
    """A target found an error, so the files that it has made must not replace the earlier ones."""


def export_sets(
    run: Run, options: ExportOptions, progress: Progress = no_progress
) -> list[ExportedSet]:
    with RenderSession(run.request) as session:
        exporter = _Exporter(run, options, OutputFolder(run.request.output), progress, session)
        session.expect(run.sources)
        exported = [exporter.export(source) for source in run.sources]
    # After an error, the files of a renamed set may be the only good ones that the user has.
    if not (run.request.only or has_errors(run.diagnostics)):
        exporter.output.remove_deleted_sets(run.paths)
    return exported


@dataclass(frozen=True)
class _Exporter:
    run: Run
    options: ExportOptions
    output: OutputFolder
    progress: Progress
    session: RenderSession

    def export(self, source: Source) -> ExportedSet:
        faults: list[Diagnostic] = []
        targets = []
        if card_set := self.run.open(source, faults):
            only = self.run.request.only
            output, map_images = self.output.path, self.session.map_images
            rendered = render_set(
                card_set, faults, self.progress, backs=True, only=only, render=self.session.render
            )
            for target in () if has_errors(faults) else self.options.targets:
                folder = f"{target}-only" if only else target
                export = Export(
                    rendered,
                    target,
                    self.options,
                    output,
                    folder,
                    map_images,
                    self.progress,
                    self.session.render,
                )
                targets.append(self._publish(source, export))
                faults += export.faults
        written = tuple(filter(None, targets))
        return ExportedSet(source.name, source.path, written, self.run.report(faults))

    def _publish(self, source: Source, export: Export) -> ExportedTarget | None:
        job, zip_name = f"export {export.folder}", f"{export.folder}.zip"
        try:
            paths = self.output.publish(
                source, job, _files(export), zip_name if self.options.zip else None
            )
        except Fault as fault:
            export.faults.append(fault.at(Position(shown(source.path))))
            return None
        except _Abandoned:
            return None
        archive = paths.pop() if paths and self.options.zip else None
        pieces = sum(each.copies for each in export.pieces) if paths else 0
        folder = self.output.path / source.name / export.folder
        left_out = tuple(each.id for each in export.left_out)
        inside = len(paths) - len(export.orders)
        files, orders = tuple(paths[:inside]), tuple(paths[inside:])
        return ExportedTarget(export.target, folder, files, archive, pieces, orders, left_out)


def _files(export: Export) -> Files:
    """All that a target writes, named from the set's folder."""
    target = import_module(f"cardgen.pipeline.export.targets.{TARGETS[export.target]}")
    name = None
    for name, data in target.files(export) if export.pieces else ():
        yield f"{export.folder}/{name}", data
    if name and any(each.stock_art for each in export.pieces):
        yield f"{export.folder}/CREDITS.txt", f"{CREDIT}\n{LICENCE}\n".encode()
    yield from export.orders
    if has_errors(export.faults):
        raise _Abandoned
