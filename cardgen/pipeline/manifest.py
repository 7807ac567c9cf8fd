"""The record of the files that one job wrote for one set."""

import json
from dataclasses import asdict, dataclass
from hashlib import sha256
from pathlib import Path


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
    """None if it is missing or damaged: then no file is known to be ours."""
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
