"""Tells of saved files."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import Event, Thread

from watchfiles import Change, watch

_QUIET = 20  # milliseconds without a change that end a save
_LONGEST_SAVE = 400
_WAKE = 100
_NEVER_READ = ("~", ".swp", ".swx", ".tmp", ".bak", ".pyc", ".pdf", ".zip", ".log", ".crdownload")
# The cache may lie in a watched folder, and reading a set again writes to it.
_CACHE = (".sqlite", ".sqlite-journal", ".sqlite-wal", ".sqlite-shm")


@contextmanager
def watching(
    folders: Sequence[Path],
    output: Path,
    on_change: Callable[[set[Path]], None],
    on_failure: Callable[[Exception], None],
) -> Iterator[None]:
    """No change is missed once this is entered."""
    started, stop = Event(), Event()
    written = output.resolve()

    def follow() -> None:
        try:
            for changes in watch(
                *folders, watch_filter=None, debounce=_LONGEST_SAVE, step=_QUIET, stop_event=stop,
                rust_timeout=_WAKE, yield_on_timeout=True, ignore_permission_denied=True,
            ):  # fmt: skip
                started.set()
                if paths := saved_files(changes, folders, written):
                    on_change(paths)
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


def saved_files(
    changes: set[tuple[Change, str]], folders: Sequence[Path], output: Path
) -> set[Path]:
    return {path for path in _lasting(changes) if _counts(path, folders, output)}


def _lasting(changes: set[tuple[Change, str]]) -> Iterator[Path]:
    """Leaves out an editor's passing files, and folders that only had a file change in them."""
    added = {name for change, name in changes if change == Change.added}
    for change, name in changes:
        path = Path(name)
        is_passing = name in added and not path.exists()
        if not is_passing and not (change == Change.modified and path.is_dir()):
            yield path


def _counts(path: Path, folders: Sequence[Path], output: Path) -> bool:
    within = [folder for folder in folders if path.is_relative_to(folder)]
    nearest = max(within, key=lambda folder: len(folder.parts), default=path.parent)
    is_output = path.is_relative_to(output) and not nearest.is_relative_to(output)
    is_hidden = any(part.startswith((".", "~$", "#")) for part in path.relative_to(nearest).parts)
    return not (is_output or is_hidden or path.name.endswith(_NEVER_READ + _CACHE))
