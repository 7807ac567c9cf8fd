"""The folders that ship with cardgen, in a checkout and in a wheel, and that of its cache."""

import os
from importlib.util import find_spec
from pathlib import Path

from cardgen.assets.program import IS_APP

PACKAGE = Path(__file__).resolve().parent.parent

# A wheel carries these inside the package; a checkout keeps them beside it.
_HOME = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parent
CONTENT = _HOME / "content"
TEMPLATES = _HOME / "templates"
LANGUAGES = PACKAGE / "languages"
GAME_PACKAGES = PACKAGE / "games"
APP_DIGEST = PACKAGE / "app-digest.txt"  # only in the app: a digest of all that it was built from


def cache_folder() -> Path:
    from platformdirs import user_cache_path

    return Path(os.environ.get("CARDGEN_CACHE") or user_cache_path("cardgen", appauthor=False))


def package_folder(name: str) -> Path:
    """Find a data package without importing it: some take a while to import."""
    if IS_APP:  # it holds only their data
        return PACKAGE.with_name(name)
    spec = find_spec(name)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"the package {name} is not installed", name=name)
    return Path(spec.origin).parent


BUNDLED = "cardgen:"  # starts the name of a set in `CONTENT`
