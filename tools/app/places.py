"""Where the build reads and writes."""

from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
WORK = ROOT / "build" / "app"  # kept between builds, which makes the next one quicker
DIST = ROOT / "dist"
APP = DIST / "cardgen"


class Entry(NamedTuple):
    """A line of one of PyInstaller's tables. A link's source is its target."""

    name: str
    source: str
    kind: str


class Refused(SystemExit):
    """The app would be incomplete, or would hold what it must not."""


def written(name: str, data: bytes) -> Path:
    """A file in the work folder. PyInstaller reads its date, which only a change moves."""
    path = WORK / "made" / name
    if not path.is_file() or path.read_bytes() != data:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    return path
