"""The way from sets to results. A set with an error never stops the others."""

from cardgen.model.access import shown
from cardgen.model.diagnostics import Diagnostic, Fault, Position, has_errors
from cardgen.model.sets import Source
from cardgen.pipeline.documents import lay_out
from cardgen.pipeline.options import sheet_options
from cardgen.pipeline.output import OutputFolder
from cardgen.pipeline.pieces import Progress, no_progress, render_set
from cardgen.pipeline.reading import Run, describe
from cardgen.pipeline.results import BuiltFile, BuiltSet, LoadedSet
from cardgen.sheets.options import SheetOptions


def build_set(
    run: Run, source: Source, options: SheetOptions, output: OutputFolder, progress: Progress
) -> BuiltSet:
    faults: list[Diagnostic] = []
    files = []
    if card_set := run.open(source, faults):  # loading, checking, games
        rendered = render_set(card_set, faults, progress)  # rendering
        documents = lay_out(rendered, options, faults)  # sheets
        if not has_errors(faults):
            pdfs = ((each.file_name, each.pdf()) for each in documents)  # formats
            try:
                paths = output.publish(source, "build", pdfs)
            except Fault as fault:
                faults.append(fault.at(Position(shown(source.path))))
            else:
                files = [
                    BuiltFile(path, each.kind, each.pieces, len(each.sheets))
                    for path, each in zip(paths, documents, strict=True)
                ]
    return BuiltSet(source.name, source.path, tuple(files), run.report(faults))


def build_sets(run: Run, options: SheetOptions, progress: Progress = no_progress) -> list[BuiltSet]:
    output = OutputFolder(run.request.output)
    built = [build_set(run, source, options, output, progress) for source in run.sources]
    # After an error, the files of a renamed set may be the only good ones that the user has.
    if not has_errors(run.diagnostics):
        output.remove_deleted_sets(run.paths)
    return built


def validate_sets(run: Run, quick: bool, progress: Progress = no_progress) -> list[Diagnostic]:
    for source in run.sources:
        faults: list[Diagnostic] = []
        card_set = run.open(source, faults)
        if card_set and not quick:
            lay_out(render_set(card_set, faults, progress), sheet_options(), faults)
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
