"""Records on disk that may vanish at any time. No trouble with the disk is an error."""

import sqlite3
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

MOST_BYTES = 512 * 2**20
_KEPT_SHARE = 0.8  # of the most, after a clear-out
_MOST_UNSAVED = 2 * 2**20
_PATIENCE = 3  # seconds to wait for another build's write
_FRESH = 60 * 60  # seconds for which a record's date of use is left as it is
_PASSING = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_FULL)
_SETUP = """
PRAGMA auto_vacuum = FULL;
PRAGMA synchronous = OFF;
CREATE TABLE IF NOT EXISTS records (key TEXT PRIMARY KEY, used INTEGER, crc INTEGER, data BLOB);
"""


class DiskStore:
    def __init__(self, file: Path) -> None:
        self._file = file
        self._now = int(time.time())
        self._unsaved: dict[str, bytes] = {}
        self._unsaved_bytes = 0
        self._used: set[str] = set()
        self._database: sqlite3.Connection | None = None
        self._may_replace = True
        self._open()

    def get(self, key: str) -> bytes | None:
        if key in self._unsaved or not self._database:
            return self._unsaved.get(key)
        with self._guarded():
            query = "SELECT used, crc, data FROM records WHERE key = ?"
            for used, crc, data in self._database.execute(query, (key,)).fetchall():
                if isinstance(data, bytes) and crc == _check(key, data):
                    if not isinstance(used, int) or self._now - used > _FRESH:
                        self._used.add(key)
                    return data
        return None

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Holds one lock for many reads, which is several times quicker."""
        self._run("BEGIN")
        try:
            yield
        finally:
            if self._database and self._database.in_transaction:
                self._run("COMMIT")

    def put(self, key: str, data: bytes) -> None:
        self._unsaved[key] = data
        self._unsaved_bytes += len(data)
        if self._unsaved_bytes > _MOST_UNSAVED:
            self._save()

    def close(self) -> None:
        self._save()
        self._disconnect()

    def _save(self) -> None:
        rows = [(key, self._now, _check(key, data), data) for key, data in self._unsaved.items()]
        used = [(self._now, key) for key in self._used]
        self._unsaved, self._unsaved_bytes, self._used = {}, 0, set()
        if (database := self._database) and (rows or used):
            with self._guarded(), database:
                database.execute("BEGIN IMMEDIATE")
                database.executemany("INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?)", rows)
                database.executemany("UPDATE records SET used = ? WHERE key = ?", used)
                _clear_out(database)

    def _run(self, statement: str) -> None:
        if self._database:
            with self._guarded():
                self._database.execute(statement)

    def _open(self) -> None:
        with self._guarded():
            self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._database = sqlite3.connect(self._file, timeout=_PATIENCE, isolation_level=None)
            self._database.executescript(_SETUP)

    def _disconnect(self) -> None:
        if self._database:
            self._database.close()
        self._database = None

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        """A damaged file is replaced, once. After other trouble the run goes on without it."""
        try:
            yield
        except (OSError, UnicodeError, sqlite3.Error) as problem:
            self._disconnect()
            code = getattr(problem, "sqlite_errorcode", 0) & 0xFF
            if self._may_replace and not isinstance(problem, OSError) and code not in _PASSING:
                self._may_replace = False
                with suppress(OSError):
                    self._file.unlink()
                    self._open()


def _check(key: str, data: bytes) -> int:
    return zlib.crc32(data, zlib.crc32(key.encode()))


def _clear_out(database: sqlite3.Connection) -> None:
    """Past the limit, drop what has gone unused the longest."""
    (size,) = database.execute(
        "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    ).fetchone()
    if size <= MOST_BYTES:
        return
    rows = database.execute(
        "SELECT rowid, length(data) FROM records ORDER BY used, rowid"
    ).fetchall()
    excess = sum(length or 0 for _, length in rows) * (1 - _KEPT_SHARE * MOST_BYTES / size)
    for row, length in rows:
        if excess <= 0:
            break
        database.execute("DELETE FROM records WHERE rowid = ?", (row,))
        excess -= length or 0
