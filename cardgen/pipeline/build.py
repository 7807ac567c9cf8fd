"""The way from sets to results. A set with an error never stops the others."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from cardgen.files.access import shown
from cardgen.formats.piece_list import Job
from cardgen.model.diagnostics import Diagnostic, Fault, has_errors
from cardgen.model.positions import Position
from cardgen.model.written.sources import Source
from cardgen.pipeline.map_printouts import refused_maps
from cardgen.pipeline.options import sheet_options
from cardgen.pipeline.output import OutputFolder
from cardgen.pipeline.printouts import Printout, impose_sets
from cardgen.pipeline.rendered_sets import (
    Progress,
    RenderedSet,
    marked_backs,
    no_progress,
    render_set,
)
from cardgen.pipeline.reprints.since import Since
from cardgen.pipeline.results import BuiltFile, BuiltSet, Change, LoadedSet
from cardgen.pipeline.run import Run, describe
from cardgen.pipeline.session import RenderSession
from cardgen.sheets.options import SheetOptions

MERGED = "merged"  # the name, and so the folder, of what several sets share


def build_sets(
    run: Run,
    options: SheetOptions,
    progress: Progress = no_progress,
    *,
    merge: bool = False,
    since: Path | None = None,
) -> list[BuiltSet]:
    """One result for each set. With `merge` they have no files, and one more result holds those."""
    output = OutputFolder(run.request.output)
    earlier = None if since is None else Since(since, run, options.two_sided, merge)
    with RenderSession(run.request) as session:
        built = list(_Builder(run, options, earlier, output, session).build(merge, progress))
    # After an error, the files of a renamed set may be the only good ones that the user has.
    if not (merge or earlier or run.request.only or has_errors(run.diagnostics)):
        output.remove_deleted_sets(run.paths)
    if earlier and not run.request.only and all(path.is_dir() for path in run.paths):
        run.report(earlier.missing_sets())
    return built


@dataclass(frozen=True)
class _Builder:
    run: Run
    options: SheetOptions
    since: Since | None
    output: OutputFolder
    session: RenderSession

    def build(self, merge: bool, progress: Progress) -> Iterator[BuiltSet]:
        run, options, since, render = self.run, self.options, self.since, self.session.render
        sources, to_merge = _without_label_file(run.sources, options), []
        job, only, backs = self._job("build"), run.request.only, options.two_sided
        self.session.expect(sources)
        for source in sources:
            faults = list(options.labels.warnings if options.labels else ())
            faults += since.warnings if since else ()
            files: tuple[BuiltFile, ...] = ()
            changes: tuple[Change, ...] = ()
            card_set = run.open(source, faults)  # loading, checking, games
            spared = since.most_maps_spared() if since else 0
            refused = refused_maps(card_set, only, options, spared) if card_set else []
            faults += refused
            if card_set and not refused:
                rendered = render_set(  # rendering
                    card_set, faults, progress, backs=backs, only=only, render=render
                )
                faults += marked_backs(rendered) if backs else ()
                if since and not has_errors(faults):
                    rendered, changes = since.changed(rendered, faults)
                printouts = impose_sets([rendered], options, faults, render, job)  # sheets
                if not merge:
                    files = self._publish(printouts, source, job, faults)  # formats
                elif not has_errors(faults):
                    to_merge.append(rendered)
            yield BuiltSet(source.name, source.path, files, run.report(faults), changes)
        if to_merge:
            yield self._merge(to_merge)

    def _merge(self, sets: list[RenderedSet]) -> BuiltSet:
        faults: list[Diagnostic] = []
        job = self._job("all")
        printouts = impose_sets(sets, self.options, faults, self.session.render, job, merged=True)
        files = self._publish(printouts, Source(self.output.path, MERGED, ()), job, faults)
        return BuiltSet(MERGED, self.output.path / MERGED, files, self.run.report(faults))

    def _job(self, whole: Job) -> Job:
        return "changed" if self.since else "only" if self.run.request.only else whole

    def _publish(
        self, printouts: list[Printout], source: Source, job: Job, faults: list[Diagnostic]
    ) -> tuple[BuiltFile, ...]:
        """Each job has file names of its own, so that none replaces a set's full PDFs."""
        if has_errors(faults):
            return ()
        prefix = "" if job == "build" else f"{job}-"
        pdfs = ((f"{prefix}{each.kind}.pdf", each.pdf()) for each in printouts)
        self.output.spare(self.since.used if self.since else ())
        try:
            paths = self.output.publish(source, job, pdfs)
        except Fault as fault:
            faults.append(fault.at(Position(shown(source.path))))
            return ()
        files = tuple(
            BuiltFile(path, each.kind, each.pieces, len(each.sheets), each.advice)
            for path, each in zip(paths, printouts, strict=True)
        )
        faults += self.since.leftovers(self.output.path / source.name, files) if self.since else ()
        return files


def _without_label_file(sources: list[Source], options: SheetOptions) -> list[Source]:
    """A user's label file may lie among the sets, and is YAML too."""
    file = options.labels and os.path.realpath(options.labels.file)
    return [each for each in sources if os.path.realpath(each.path) != file]


def validate_sets(run: Run, quick: bool, progress: Progress = no_progress) -> list[Diagnostic]:
    with RenderSession(run.request) as session:
        session.expect(() if quick else run.sources)
        for source in run.sources:
            faults: list[Diagnostic] = []
            card_set = run.open(source, faults)
            if card_set and not quick:
                rendered = render_set(card_set, faults, progress, backs=True, render=session.render)
                faults += marked_backs(rendered)
                impose_sets([rendered], sheet_options(duplex="long"), faults, session.render)
            run.report(faults)
    return run.diagnostics


def load_sets(run: Run) -> list[LoadedSet]:
    """The sets that have no error."""
    loaded = []
    for source in run.sources:
        faults: list[Diagnostic] = []
        card_set = run.open(source, faults)
        reported = run.report(faults)
        if card_set:
            loaded.append(describe(card_set, reported))
    return loaded
