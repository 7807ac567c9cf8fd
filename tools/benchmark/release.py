"""The released commit, installed in an environment of its own."""

from pathlib import Path

from .environments import environment

COMMIT = "1b9f728"
_REPOSITORY = Path(__file__).resolve().parents[2]


def install(folder: Path) -> Path:
    return environment(folder, [f"git+{_REPOSITORY.as_uri()}@{COMMIT}"])
