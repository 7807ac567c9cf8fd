"""The files in which the app keeps what it knows between runs. They are private to the user."""

import json
import os
from pathlib import Path
from tempfile import gettempdir, mkstemp


def state_folder() -> Path:
    from platformdirs import user_state_path

    try:
        return _private(user_state_path("cardgen", appauthor=False) / "app")
    except OSError:  # a home folder may be read-only
        owner = "" if os.name == "nt" else f"-{Path.home().name}"
        return _private(Path(gettempdir()) / f"cardgen-app{owner}")


def _private(folder: Path) -> Path:
    folder.mkdir(0o700, parents=True, exist_ok=True)
    if hasattr(os, "getuid") and folder.lstat().st_uid != os.getuid():
        raise PermissionError(f"the folder {folder} belongs to another user")
    folder.chmod(0o700)
    return folder


def write_private(name: str, text: str) -> Path:
    """Replaces the file in one step, so that no one reads half of it."""
    folder = state_folder()
    handle, new = mkstemp(dir=folder)
    try:
        with os.fdopen(handle, "w", encoding="utf-8", errors="replace") as file:
            file.write(text)
        return Path(new).replace(folder / name)
    finally:
        Path(new).unlink(missing_ok=True)


def read_json(name: str) -> object:
    """None if there is no such file. A damaged one raises ValueError."""
    try:
        return json.loads((state_folder() / name).read_bytes())
    except FileNotFoundError:
        return None
    except (OSError, RecursionError) as problem:
        raise ValueError(problem) from None
