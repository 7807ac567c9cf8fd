"""Watches the sets' folders, and reports the files that are saved."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event, Thread

from watchfiles import Change, watch

from cardgen.loading.discovery import SET_SUFFIXES

_QUIET = 20  # milliseconds without a change that end a save
_LONGEST_SAVE = 400
_WAKE = 100
_NEVER_READ = (
    "~", "#", ".swp", ".swx", ".tmp", ".bak", ".pyc", ".pdf", ".zip", ".log", ".crdownload",
)  # fmt: skip
# The cache may lie in a watched folder, and reading a set again writes to it.
_CACHE = (".sqlite", ".sqlite-journal", ".sqlite-wal", ".sqlite-shm")


Named = Callable[[str], bool]  # whether a set names a file or a folder


def _unnamed(name: str) -> bool:
    return False


@contextmanager
def watching(
    folders: Sequence[Path],
    output: Path,
    on_change: Callable[[set[Path]], None],
    on_failure: Callable[[Exception], None],
    is_named: Named = _unnamed,
) -> Iterator[None]:
    """Watches in a thread of its own. No change is missed once the context is entered."""
    started, stop = Event(), Event()
    written = output.resolve()

    def follow_these(places: dict[Path, tuple[int, int]]) -> None:
        """Watches until a folder is replaced, because a watch stays with the old folder."""
        real, is_new = list(places), started.is_set()
        for changes in watch(
            *real, watch_filter=None, debounce=_LONGEST_SAVE, step=_QUIET, stop_event=stop,
            rust_timeout=_WAKE, yield_on_timeout=True, ignore_permission_denied=True,
        ):  # fmt: skip
            started.set()
            paths = saved_files(changes, real, written, is_named)
            if is_new:  # anything may have changed while nothing was watched
                paths, is_new = paths | {folder.resolve() for folder in folders}, False
            if paths:
                on_change(paths)
            # A new folder may get the number of the one that was deleted.
            if any((Change.deleted, str(each)) in changes for each in real):
                return
            if _places(folders) != places:
                return

    def follow() -> None:
        try:
            while not stop.is_set():
                try:
                    follow_these(places := _places(folders))
                except FileNotFoundError:
                    if _places(folders) == places:  # otherwise a folder went away; try again
                        raise
        except (OSError, RuntimeError) as problem:
            on_failure(problem)
        finally:
            started.set()

    thread = Thread(target=follow, name="watcher", daemon=True)
    thread.start()
    try:
        started.wait()
        yield
    finally:
        stop.set()
        thread.join()


def _places(folders: Sequence[Path]) -> dict[Path, tuple[int, int]]:
    """The device and inode of each folder that exists, which change if it is replaced."""
    places = {}
    for folder in folders:
        with suppress(OSError):
            status = folder.stat()
            places[folder.resolve()] = status.st_dev, status.st_ino
    return places


def saved_files(
    changes: set[tuple[Change, str]],
    folders: Sequence[Path],
    output: Path,
    is_named: Named = _unnamed,
) -> set[Path]:
    return {path for path in _lasting(changes) if _counts(path, folders, output, is_named)}


def _lasting(changes: set[tuple[Change, str]]) -> Iterator[Path]:
    """Leaves out an editor's passing files, and folders that only had a file change in them."""
    added = {name for change, name in changes if change == Change.added}
    for change, name in changes:
        path = Path(name)
        is_passing = name in added and not path.exists()
        if not is_passing and not (change == Change.modified and path.is_dir()):
            yield path


def _counts(path: Path, folders: Sequence[Path], output: Path, is_named: Named) -> bool:
    """A hidden file, an output or a text editor's own file counts only if a set names it."""
    within = [folder for folder in folders if path.is_relative_to(folder)]
    nearest = max(within, key=lambda folder: len(folder.parts), default=path.parent)
    doubtful = [part for part in path.relative_to(nearest).parts if part.startswith(".")]
    is_output = path.is_relative_to(output) and not nearest.is_relative_to(output)
    is_owner_note = path.name.startswith("~$") and path.suffix.lower() not in SET_SUFFIXES
    if is_output or is_owner_note or path.name.endswith(_NEVER_READ + _CACHE):
        doubtful.append(path.name)
    return all(map(is_named, doubtful))
