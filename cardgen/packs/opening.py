"""Opens a stranger's pack into a new folder, all or nothing."""

import io
import os
import re
import shutil
import stat
import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import chain, count
from pathlib import Path
from secrets import token_hex
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from cardgen.files.access import shown
from cardgen.files.writing import cause_of, writing
from cardgen.loading.discovery import SET_SUFFIXES
from cardgen.model import limits
from cardgen.model.diagnostics import CardgenError, UsageError, quote
from cardgen.packs import names
from cardgen.packs.settings import made_safe

_PIECE = 2**20
_INDEX_BYTES = 8 * 2**20  # room for the most files, each with a long name
_ENCRYPTED, _UTF8 = 0x1, 0x800  # a zip's flags
_PROGRAMS = (b"MZ\x90", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe", b"#!/")
_LITTER = re.compile(r"(^|/)(__MACOSX(/|$)|\._|(\.DS_Store|Thumbs\.db|desktop\.ini|Icon\r)$)", re.I)
_DAMAGE = BadZipFile, zlib.error, struct.error, EOFError, ValueError, NotImplementedError
_DAMAGED = "it is damaged, or did not arrive whole; ask for it again"
_MOST_NAMED = 5


@dataclass(frozen=True)
class OpenedPack:
    """The new folder, and the names of the files in it. `set` is the one that was packed."""

    folder: Path
    set: Path | None
    files: tuple[str, ...]
    notes: tuple[str, ...]


class _Bounded(io.BufferedReader):
    """`ZipFile` reads its whole index at once, however many files that lists."""

    def read(self, size: int | None = -1) -> bytes:
        if size and size > _INDEX_BYTES:
            names.check_count(limits.PACK_FILES + 1)
        return super().read(size)


def new_folder(pack_name: str, within: Path) -> Path:
    """A folder that is not there yet, named after a pack's file."""
    stem = re.sub(r"(\.cardgen)?( ?\(\d+\))?(\.zip)?$", "", pack_name, flags=re.I)
    stem = re.sub(r"[^\w .,'()&+-]+", "-", stem)[:60].strip(". -") or "set"
    try:
        names.check_names([stem], ())
    except names.Refusal:
        stem = f"set-{stem}"
    tried = chain([stem], (f"{stem}-{number}" for number in count(2)))
    return next(within / each for each in tried if not os.path.lexists(within / each))


def open_pack(file: Path, folder: Path | None = None, called: str | None = None) -> OpenedPack:
    if not os.path.isfile(file):  # noqa: PTH113 (Path's raises on some paths)
        raise UsageError(f"there is no file {file}")
    folder = folder or new_folder(file.name, Path())
    _expect_new(folder)
    try:
        with _archive(file) as archive:
            files, folders, left_out = _contents(archive)
            with _staged(folder) as stage:
                written, notes = _extract(archive, files, folders, stage, left_out)
                if not any(name.lower().endswith(SET_SUFFIXES) for name in written):
                    raise names.Refusal("it holds no set")
            first = archive.comment.removeprefix(names.MARK).decode(errors="replace")
    except names.Refusal as fault:
        name = called or shown(file)
        raise CardgenError(f"{name} was not opened, and nothing was written: {fault}") from None
    if left_out:
        notes.append(f"Left out, as no set needs them: {_listed(left_out)}.")
    return OpenedPack(folder, folder / first if first in written else None, (*written,), (*notes,))


def _listed(items: list[str]) -> str:
    more = f" and {len(items) - _MOST_NAMED:,} more" if len(items) > _MOST_NAMED else ""
    return ", ".join(quote(each, 120) for each in items[:_MOST_NAMED]) + more


def _expect_new(folder: Path) -> None:
    if os.path.lexists(folder) or os.path.lexists(os.path.realpath(folder)):
        raise CardgenError(f"{folder} is there already, and a pack opens only into a new folder")


@contextmanager
def _archive(path: Path) -> Iterator[ZipFile]:
    try:
        file = _Bounded(io.FileIO(path))
    except OSError as problem:
        raise names.Refusal(cause_of(problem)) from None
    with file:
        names.check_size(os.fstat(file.fileno()).st_size)
        is_zip = file.read(2) == b"PK"
        try:
            archive = ZipFile(file)
        except (*_DAMAGE, OSError):
            foreign = "it is no pack, which is a zip file such as `cardgen pack` writes"
            raise names.Refusal(_DAMAGED if is_zip else foreign) from None
        with archive:
            yield archive


def _contents(archive: ZipFile) -> tuple[dict[str, ZipInfo], list[str], list[str]]:
    """The files and folders to write, and the files to leave out. Only the index is read."""
    entries = archive.infolist()
    names.check_count(len(entries))
    names.check_size(sum(each.file_size for each in entries))
    files, folders, left_out = [], [], []
    for entry in entries:
        written = _name(entry)
        names.check_inside(written)
        name = "/".join(part for part in written.split("/") if part not in ("", "."))
        _check_entry(entry, name)
        if not name or _LITTER.search(name):
            continue
        if written.endswith("/"):
            folders += [] if names.is_hidden(name) else [name]
        elif names.is_hidden(name):
            left_out.append(name)
        else:
            files.append((name, entry))
    names.check_names((name for name, _ in files), folders)
    if not any(name.lower().endswith(SET_SUFFIXES) for name, _ in files):
        raise names.Refusal("it is a zip file, but holds no set (a .yaml or .yml file)")
    # A person zips a folder, and not what is in it.
    top = files[0][0].partition("/")[0] + "/"
    is_ours = archive.comment.startswith(names.MARK)
    if is_ours or not all(name.startswith(top) for name, _ in files):
        top = ""
    inner = [name.removeprefix(top) for name in folders if name.startswith(top)]
    return {name.removeprefix(top): entry for name, entry in files}, inner, left_out


def _name(entry: ZipInfo) -> str:
    name = entry.orig_filename if "\0" in entry.orig_filename else entry.filename
    if not entry.flag_bits & _UTF8:
        with suppress(UnicodeError):  # macOS writes UTF-8, and does not say so
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")  # as some of Windows' own tools write it


def _check_entry(entry: ZipInfo, name: str) -> None:
    if entry.flag_bits & _ENCRYPTED:
        cause = "it is locked with a password; ask for one without"
    elif stat.S_IFMT(entry.external_attr >> 16) not in (0, stat.S_IFREG, stat.S_IFDIR):
        cause = f"{quote(name, 120)} is a link or a device, and a pack holds only plain files"
    elif entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # others unpack without a bound
        cause = "it is compressed in an unusual way; ask for an ordinary zip file"
    elif entry.file_size > limits.IMAGE_BYTES:
        cause = f"{quote(name, 120)} is larger than the limit of {limits.IMAGE_BYTES // 2**20} MB"
    else:
        return
    raise names.Refusal(cause)


@contextmanager
def _staged(folder: Path) -> Iterator[Path]:
    """A hidden folder, which takes the new one's name once it is whole."""
    real = Path(os.path.realpath(folder))
    with writing(folder):
        stage = next(filter(Path.exists, real.parents)) / f".cardgen-{token_hex(4)}"
        stage.mkdir()
        try:
            yield stage
            _expect_new(folder)
            real.parent.mkdir(parents=True, exist_ok=True)
            stage.rename(real)
        finally:
            shutil.rmtree(stage, ignore_errors=True)


def _extract(
    archive: ZipFile, files: dict[str, ZipInfo], folders: list[str], top: Path, left_out: list[str]
) -> tuple[list[str], list[str]]:
    written, notes = [], []
    for name, entry in sorted(files.items()):
        data = _read(archive, entry) if names.kind_of(name) else None
        if data is not None and names.is_settings(name):
            data, dropped = made_safe(data) if len(data) <= _PIECE else (None, [])
            if dropped:
                notes.append(f"Only settings for printing were kept, and not {_listed(dropped)}.")
        if data is None or data.startswith(_PROGRAMS):
            left_out.append(name)
            continue
        (top / name).parent.mkdir(parents=True, exist_ok=True)
        with (top / name).open("xb") as file:  # with the user's usual mode, so it cannot be run
            file.write(data)
        written.append(name)
    for name in folders:
        (top / name).mkdir(parents=True, exist_ok=True)
    return written, notes


def _read(archive: ZipFile, entry: ZipInfo) -> bytes:
    """Unpacks no more than the size that the index states, and then checks that it was true."""
    try:
        with archive.open(entry) as stream:
            data = b"".join(iter(lambda: stream.read(_PIECE), b""))
    except (*_DAMAGE, OSError, OverflowError):
        raise names.Refusal(_DAMAGED) from None
    if len(data) != entry.file_size:
        raise names.Refusal(_DAMAGED)
    return data
