"""Lets one app run for each user. A lock says that it runs, and a record says where."""

import json
import os
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from time import monotonic, sleep
from urllib.parse import urlsplit

from filelock import FileLock, Timeout

from cardgen.launcher.state import read_json, state_folder, write_private
from cardgen.model.diagnostics import CardgenError

_RECORD = "running.json"
_PATIENCE = 60  # seconds for the other one to start, to stop or to answer
_BETWEEN_TRIES = 0.1


@contextmanager
def other_app() -> Iterator[str | None]:
    """The address of the app that runs. If there is none, this process is the app meanwhile.

    The system frees the lock when a process dies, so a crash leaves nothing in the way.
    """
    lock, end = FileLock(state_folder() / "running.lock"), monotonic() + _PATIENCE
    while not _takes(lock):
        if address := _answering():
            yield address
            return
        if monotonic() > end:
            raise CardgenError(
                "another cardgen is running, but does not answer.\n"
                "End it in your system's list of running programs, or restart the computer."
            )
        sleep(_BETWEEN_TRIES)
    try:
        _forget()
        yield None
    finally:
        _forget()
        lock.release()


def _takes(lock: FileLock) -> bool:
    try:
        lock.acquire(blocking=False)
    except Timeout:
        return False
    return True


def _forget() -> None:
    with suppress(OSError):
        (state_folder() / _RECORD).unlink()


def record(address: str) -> None:
    write_private(_RECORD, json.dumps({"address": address, "pid": os.getpid()}))


def _answering() -> str | None:
    with suppress(ValueError, OSError, HTTPException, CardgenError):
        found = read_json(_RECORD)
        if isinstance(found, dict) and isinstance(address := found.get("address"), str):
            _ask(address, "state", {}, 2)
            return address
    return None


def hand_over(address: str, path: Path) -> str:
    """Has the app that runs open a path, and gives the address that shows it."""
    page = _ask(address, "drop", {"path": str(path)}, _PATIENCE)["page"]
    return address.replace("/#", f"{page}#")


def _ask(address: str, name: str, data: object, seconds: float) -> dict[str, str]:
    parts = urlsplit(address)
    key = {"Cardgen-Key": parts.fragment.removeprefix("key=")}
    with closing(HTTPConnection("127.0.0.1", parts.port, timeout=seconds)) as connection:
        connection.request("POST", f"/app/{name}", json.dumps(data), key)
        answer = connection.getresponse()
        text = answer.read().decode(errors="replace")
    if answer.status != 200:
        raise CardgenError(text)
    return dict(json.loads(text))
