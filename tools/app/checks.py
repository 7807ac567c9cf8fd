"""What a finished app must not hold, looked for in its files."""

import os
import re
from pathlib import Path
from urllib.parse import urlsplit

from tools.app.places import ROOT, Refused

MOST_BYTES = 150_000_000

_GPL_NAME = re.compile(r"(lib|_)?(x26[45]|readline|history|gdbm|jbig|lzo)[-.\d_]")
_LIBRARY = re.compile(r"\.(so|dll|pyd|dylib)(\.|$)")
# These are in the libraries' own code, so they show under any name, and if linked into another.
_GPL_CODE = {
    b"x265 (build %d)": "x265",
    b"x264 - core %d": "x264",
    b"rl_gnu_readline_p": "readline",
}


def check_folder(app: Path) -> None:
    private = _private_words()
    problems = []
    for path in sorted(path for path in app.rglob("*") if path.is_file()):
        name = path.relative_to(app)
        if _LIBRARY.search(path.name):
            data = path.read_bytes()
            held = [library for mark, library in _GPL_CODE.items() if mark in data]
            if named := _GPL_NAME.match(path.name):
                held.append(named[2])
            if held:
                problems.append(f"{name} holds {held[0]}, which is under the GPL")
        elif name.parts[0] in ("licences", "README.txt") or path.parent.suffix == ".dist-info":
            data = path.read_bytes()
            problems += [f"{name} names {word}" for word in private if word.encode() in data]
    if problems:
        raise Refused("\n".join(problems))


def check_size(archive: Path) -> None:
    if (size := archive.stat().st_size) >= MOST_BYTES:
        raise Refused(f"{archive.name} has {size:,} bytes, and the limit is {MOST_BYTES:,}")


def _private_words() -> list[str]:
    """The builder's folders and private registries are no business of a user's."""
    folders = [f"{folder}{os.sep}" for folder in (Path.home(), ROOT) if folder.name]
    settings = ("PIP_INDEX_URL", "PIP_EXTRA_INDEX_URL", "NPM_CONFIG_REGISTRY")
    hosts = {urlsplit(url).netloc for name in settings for url in os.environ.get(name, "").split()}
    public = {"", "pypi.org", "registry.npmjs.org"}
    return [*folders, *(host.rpartition("@")[2] for host in hosts - public)]
