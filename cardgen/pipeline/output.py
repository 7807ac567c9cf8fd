"""The output folder. Files arrive whole or not at all, and only our own are ever removed."""

import errno
import json
import os
import shutil
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from hashlib import file_digest, sha256
from pathlib import Path
from uuid import uuid4

from cardgen.files.access import shown
from cardgen.files.writing import cause_of
from cardgen.formats.archive import write_zip
from cardgen.model.diagnostics import CardgenError, Fault
from cardgen.model.written.sources import Source

STATE = ".cardgen"
_STAGING = "staging-"
_ABANDONED_AFTER = 24 * 60 * 60  # seconds; a younger staging folder may be another build's
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


@dataclass(frozen=True)
class Manifest:
    set: str
    job: str  # such as `build` or `export png`; each job replaces only its own files
    source: str  # the set's file, from the folder that it is named from
    files: dict[str, str]  # the path from the output folder -> SHA-256
    # The way from the output folder to that folder, so that both can move together. It is a hash,
    # since the output folder gets shared and the way may pass through a user's name.
    home: str = ""

    def encode(self) -> bytes:
        return json.dumps(asdict(self), indent=1, sort_keys=True).encode()


def manifest_name(set_name: str, job: str) -> str:
    return sha256(json.dumps([set_name, job]).encode()).hexdigest()[:24] + ".json"


def read_manifest(path: Path) -> Manifest | None:
    """Gives None for a missing or damaged manifest. No file is then known to be ours."""
    try:
        if not path.is_file():
            return None
        manifest = Manifest(**json.loads(path.read_bytes()))
        texts = (
            manifest.set,
            manifest.job,
            manifest.source,
            manifest.home,
            *manifest.files.values(),
        )
    except (OSError, ValueError, TypeError, AttributeError, RecursionError):
        return None
    return manifest if all(isinstance(text, str) for text in texts) else None


class OutputFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._root = Path(os.path.realpath(path))
        self._state = self._root / STATE
        self._sets: set[str] = set()
        self._written: set[tuple[int, int]] = set()
        self._refuse_if_unwritable()

    def publish(
        self,
        source: Source,
        job: str,
        files: Iterable[tuple[str, bytes]],
        archive: str | None = None,
    ) -> list[Path]:
        """Make these, named from the set's folder, the only files that the job has there.

        `archive` names one more file, a zip of the others, which is made unless there are none.
        """
        self._sets.add(source.name)
        with _writing(self._root / source.name), self._staging() as staging:
            hashes = self._stage(staging, source.name, files)
            if archive and hashes:
                name = f"{source.name}/{archive}"
                with _writing(self._root / name):
                    hashes[name] = self._stage_zip(staging, source.name, list(hashes))
            file = source.path.parent.resolve() / source.path.name
            depth = source.name.count("/") + 1
            home, below = Path(*file.parts[:-depth]), "/".join(file.parts[-depth:])
            self._commit(staging, Manifest(source.name, job, below, hashes, self._way_to(home)))
        return [self.path / name for name in hashes]

    def spare(self, paths: Iterable[Path]) -> None:
        """Marks files that may be replaced, but must never be removed as stale."""
        for path in paths:
            with suppress(OSError):
                self._written.add(_identity(path))

    def remove_deleted_sets(self, searched: Sequence[Path]) -> None:
        """Remove what was written for sets that are gone from the searched folders."""
        folders = [path.resolve() for path in searched if path.is_dir()]
        below = (Path(each) for folder in folders for each, _, _ in os.walk(folder))
        above = (each for folder in folders for each in folder.parents)
        homes = {self._way_to(each): each for each in (*below, *above)}
        for path in sorted(self._state.glob("*.json")):
            manifest = read_manifest(path)
            if manifest is None or manifest.set in self._sets or manifest.home not in homes:
                continue
            source = Path(os.path.normpath(homes[manifest.home] / manifest.source))
            if any(map(source.is_relative_to, folders)) and not os.path.lexists(source):
                self._remove_unchanged(manifest.files)
                with suppress(OSError):
                    path.unlink()

    @contextmanager
    def _staging(self) -> Iterator[Path]:
        """Avoids `tempfile`: on Windows, files moved out of its folders stay closed to others."""
        self._prepare(self._state / "manifest")
        self._sweep_staging()
        folder = self._state / (_STAGING + uuid4().hex[:12])
        folder.mkdir()
        try:
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)

    def _stage(
        self, staging: Path, set_name: str, files: Iterable[tuple[str, bytes]]
    ) -> dict[str, str]:
        hashes: dict[str, str] = {}
        for index, (name, data) in enumerate(files):
            with _writing(self._root / set_name / name):
                (staging / str(index)).write_bytes(data)
            hashes[f"{set_name}/{name}"] = sha256(data).hexdigest()
        return hashes

    def _stage_zip(self, staging: Path, set_name: str, names: Sequence[str]) -> str:
        path = staging / str(len(names))
        inside = (name.removeprefix(f"{set_name}/") for name in names)
        write_zip(path, {name: staging / str(index) for index, name in enumerate(inside)})
        return _hash(path)

    def _commit(self, staging: Path, manifest: Manifest) -> None:
        record = self._state / manifest_name(manifest.set, manifest.job)
        with _writing(record):
            (staging / "manifest").write_bytes(manifest.encode())
        targets = [self._root / name for name in manifest.files]
        # Whatever can be known to fail does so before the first file is replaced.
        for target in targets:
            self._prepare(target)
        for index, target in enumerate(targets):
            (staging / str(index)).replace(target)
            self._written.add(_identity(target))
        if earlier := read_manifest(record):
            stale = earlier.files.keys() - manifest.files.keys()
            self._remove_unchanged({name: earlier.files[name] for name in stale})
        (staging / "manifest").replace(record)

    def _prepare(self, target: Path) -> None:
        if not self._holds(target):
            raise _unwritable(target.parent, "it leads out of the output folder")
        if target.is_dir() and not target.is_symlink():
            raise _unwritable(target, "a folder has that name")
        target.parent.mkdir(parents=True, exist_ok=True)

    def _holds(self, path: Path) -> bool:
        """Whether it lies in the output folder once links to folders are followed."""
        if ".." in path.parts or not path.is_relative_to(self._root):
            return False
        return Path(os.path.realpath(path.parent)).is_relative_to(self._root)

    def _remove_unchanged(self, files: Mapping[str, str]) -> None:
        for name, expected in files.items():
            path = self._root / name
            with suppress(OSError, ValueError):
                if not self._holds(path) or path.is_symlink() or not path.is_file():
                    continue
                # Where letter case is ignored, an old name can stand for a new file.
                if _identity(path) in self._written or _hash(path) != expected:
                    continue
                path.unlink()
                for folder in path.relative_to(self._root).parents[:-1]:
                    (self._root / folder).rmdir()  # fails, and so stops, unless it is empty

    def _sweep_staging(self) -> None:
        """Clear up after builds that were killed."""
        for folder in self._state.glob(_STAGING + "*"):
            with suppress(OSError):
                if time.time() - folder.lstat().st_mtime > _ABANDONED_AFTER:
                    shutil.rmtree(folder)

    def _way_to(self, folder: Path) -> str:
        with suppress(ValueError):  # on another drive, the way is the whole path
            folder = Path(os.path.relpath(folder, self._root))
        return sha256(os.fsencode(folder.as_posix())).hexdigest()

    def _refuse_if_unwritable(self) -> None:
        """Fail before the slow work, and create nothing yet."""
        nearest = next(filter(os.path.lexists, (self._root, *self._root.parents)), self._root)
        if not nearest.is_dir():
            cause = f"{shown(nearest)} is not a folder"
        elif not os.access(nearest, os.W_OK | os.X_OK):
            cause = "permission denied"
        else:
            return
        raise CardgenError(f"cannot write to {self.path}: {cause}; choose another folder with -o")


def _identity(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_dev, status.st_ino


def _hash(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    """Blames the file that the user asked for, and not its staged copy."""
    try:
        yield
    except OSError as problem:
        place = Path(problem.filename2 or path)
        raise _unwritable(place, cause_of(problem), full=problem.errno in _NO_ROOM) from None


def _unwritable(path: Path, cause: str, *, full: bool = False) -> Fault:
    remedy = "make room for it" if full else "close any program that has it open"
    message = f"cannot write {shown(path)}: {cause}"
    return Fault("unwritable-output", message, f"{remedy}, or choose another folder with -o")
