"""Makes a pack: a zip of a set and all that it reads, whose bytes depend on nothing else."""

import io
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import BadZipFile, ZipFile

from cardgen.files.access import read_bytes, shown
from cardgen.files.writing import FileChange, change_files
from cardgen.formats.archive import add_file, add_folder
from cardgen.loading.settings import FILE_NAME
from cardgen.model import limits
from cardgen.model.diagnostics import CardgenError, Diagnostic, Fault, UsageError, has_errors, quote
from cardgen.model.written.sources import Source
from cardgen.model.written.tables import is_spreadsheet
from cardgen.packs import names
from cardgen.packs.needs import Needs, needs_of
from cardgen.packs.photos import has_place, without_place
from cardgen.packs.places import Places, arrange, without_absolute_paths
from cardgen.packs.settings import as_toml, settings_for
from cardgen.packs.traces import without_traces
from cardgen.pipeline.options import Request
from cardgen.pipeline.rendered_sets import Progress, no_progress
from cardgen.pipeline.run import Run

_TEXTS = (".yaml", ".yml", ".csv", ".tsv", ".json", ".svg", ".html", ".css", ".md", ".txt")
_WITH_ERRORS = (
    "The set has errors. It is packed so that someone can help you, but it will not print yet, "
    "and a file that an error kept cardgen from reaching is not in the pack."
)


@dataclass(frozen=True)
class Pack:
    """A pack that was written, and the names of the files in it."""

    path: Path
    files: tuple[str, ...]
    notes: tuple[str, ...]
    diagnostics: tuple[Diagnostic, ...]


def write_pack(request: Request, progress: Progress = no_progress) -> Pack:
    """The request's `output` is a folder, or the pack itself if it ends in `.zip`."""
    (given,) = request.paths
    if is_spreadsheet(given):
        hint = f"name it in a set, as in `characters: {given.name}`, and pack that set"
        raise UsageError(f"{given} is a spreadsheet, and a pack holds a set; {hint}")
    sources = Run(request).sources
    pack, data = make_pack(request, sources, progress, given if given.is_dir() else None)
    is_named = request.output.suffix.lower() == ".zip"
    path = request.output if is_named else request.output / pack.path
    change_files([FileChange(path, _earlier_pack(path), data)])
    return replace(pack, path=path)


def _earlier_pack(path: Path) -> bytes | None:
    if not os.path.lexists(path):
        return None
    with suppress(Fault, BadZipFile):
        data = read_bytes(path, limits.PACK_BYTES)
        if ZipFile(io.BytesIO(data)).comment.startswith(names.MARK):
            return data
    raise CardgenError(f"{shown(path)} is there already and is no pack, so it is left as it is")


def make_pack(
    request: Request,
    sources: Sequence[Source],
    progress: Progress = no_progress,
    whole_folder: Path | None = None,
) -> tuple[Pack, bytes]:
    sources = [replace(each, path=each.path.parent.resolve() / each.path.name) for each in sources]
    folder = whole_folder.resolve() if whole_folder else sources[0].path.parent
    title = (folder.name if whole_folder else sources[0].path.stem).strip(". ") or "set"
    needs = needs_of(Run(request), sources, progress)
    try:
        if not any(each.asked == sources[0].path for each in needs.passages):
            raise CardgenError(f"{title} cannot be packed, as it cannot be read", needs.faults)
        names.check_size(sum(real.stat().st_size for real in {e.real for e in needs.passages}))
        places, contents, notes = _laid_out(request, sources, needs, folder)
        contents |= _settings(request, folder)
        first = "" if whole_folder else _name_of(sources[0], places)
        data = _zipped(contents, places.folders, first)
    except (Fault, names.Refusal) as fault:
        raise CardgenError(f"{title} cannot be packed: {fault}") from None
    notes += [_WITH_ERRORS] * has_errors(needs.faults)
    return Pack(Path(title + names.ENDING), (*sorted(contents),), (*notes,), needs.faults), data


def _name_of(source: Source, places: Places) -> str:
    return f"{places.moves.get(source.path.parent, '')}/{source.path.name}".lstrip("/")


def _laid_out(
    request: Request, sources: Sequence[Source], needs: Needs, folder: Path
) -> tuple[Places, dict[str, bytes], list[str]]:
    """The copy is tried in a folder of its own before it is handed out."""
    reals = sorted({each.real for each in needs.passages if not each.real.is_dir()})
    read = {real: read_bytes(real, limits.IMAGE_BYTES) for real in reals}
    texts = [data for real, data in read.items() if real.suffix.lower() in _TEXTS]
    lost: list[Diagnostic] = []
    for gather, above in ((True, 0), (False, 0), (True, 1), (True, 2), (True, 3)):
        try:
            places = arrange(needs.passages, folder, texts, gather, above)
        except ValueError:  # the files lie on several drives
            continue
        _check_names(places)
        contents, notes = _cleaned(places, read)
        if has_errors(needs.faults):
            return places, contents, notes
        if not (lost := _errors_elsewhere(request, sources, places, contents)):
            return places, contents, notes
    cause = f" ({lost[0].message})" if lost else ""
    message = f"a path in it would lead nowhere on another computer{cause}"
    raise names.Refusal(
        f"{message}. Move that file beside the set, and write a path such as art/orc.png"
    )


def _check_names(places: Places) -> None:
    for name in places.files:
        if names.is_hidden(name):
            raise names.Refusal(f"{quote(name, 120)} is hidden; take the dot off its name")
        if names.kind_of(name) in (None, "settings file"):
            hint = "give it the usual ending of its kind, such as .png"
            raise names.Refusal(f"a pack holds no file like {quote(name, 120)}; {hint}")
    names.check_names(places.files, places.folders)


def _cleaned(places: Places, read: dict[Path, bytes]) -> tuple[dict[str, bytes], list[str]]:
    contents, notes = {}, []
    home = os.fsencode(os.path.expanduser("~/"))  # noqa: PTH111 (Path's may raise)
    for name, real in sorted(places.files.items()):
        data, called = without_traces(read[real], name), quote(name, 120)
        if real.suffix.lower() in _TEXTS:
            before, data = data, without_absolute_paths(data, name, places.moves)
            if data != before:
                notes.append(f"In the pack's copy of {called}, absolute paths were made relative.")
            if len(home) > 1 and home in data:
                notes.append(f"{called} mentions your home folder, which others will see.")
        elif names.kind_of(name) == "picture" and has_place(data, name):
            data = without_place(data)
            notes.append(
                f"{called} says where it was taken (GPS), and cardgen could not remove that."
                if has_place(data, name)
                else f"The pack's copy of {called} no longer says where it was taken (GPS)."
            )
        contents[name] = data
    return contents, notes


def _errors_elsewhere(
    request: Request, sources: Sequence[Source], places: Places, contents: dict[str, bytes]
) -> list[Diagnostic]:
    with TemporaryDirectory(prefix="cardgen-") as temporary:
        top = Path(temporary).resolve()
        for name in (*places.folders, *(name.rpartition("/")[0] for name in contents)):
            (top / name).mkdir(parents=True, exist_ok=True)
        for name, data in contents.items():
            (top / name).write_bytes(data)
        copies = [replace(e, path=top / _name_of(e, places), roots=(top,)) for e in sources]
        run = Run(replace(request, paths=tuple(each.path for each in copies), allow=()))
        faults = needs_of(run, copies, in_full=False).faults
        return [each for each in faults if each.severity == "error"]


def _settings(request: Request, folder: Path) -> dict[str, bytes]:
    settings, files = settings_for(folder)
    for key, value in (("lang", request.language), ("encoding", request.encoding)):
        if value:
            settings = {at: each for at, each in settings.items() if at[1] != key}
            settings["", key] = value
    contents = {name: read_bytes(path, limits.FILE_BYTES) for name, path in files.items()}
    return contents | ({FILE_NAME: as_toml(settings)} if settings else {})


def _zipped(contents: dict[str, bytes], folders: set[str], first: str) -> bytes:
    names.check_names(contents, folders)
    names.check_size(sum(map(len, contents.values())))
    with ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.comment = names.MARK + first.encode()
        for name in sorted(contents):
            add_file(archive, name, contents[name])
        for name in sorted(folders):
            if not any(each.startswith(f"{name}/") for each in contents):
                add_folder(archive, name)
    names.check_size(buffer.tell())
    return buffer.getvalue()
