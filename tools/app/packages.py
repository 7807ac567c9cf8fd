"""The Python packages that cardgen needs, among all that the environment has."""

import tomllib
from importlib.metadata import Distribution, distribution, packages_distributions

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tools.app.places import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def _needed() -> dict[str, Distribution]:
    found: dict[str, Distribution] = {}
    seen = set()
    waiting = [(line, "") for line in PROJECT["dependencies"]]
    while waiting:
        line, extra = waiting.pop()
        wanted = Requirement(line)
        if wanted.marker and not wanted.marker.evaluate({"extra": extra}):
            continue
        name = canonicalize_name(wanted.name)
        found[name] = distribution(name)
        for each in ("", *wanted.extras):
            if (name, each) not in seen:
                seen.add((name, each))
                waiting += [(line, each) for line in found[name].requires or ()]
    return found


def unneeded_modules() -> list[str]:
    """A library's optional import would otherwise bring in a developer's tools."""
    wanted = {*_needed(), "cardgen", "pyinstaller", "pyinstaller-hooks-contrib"}
    return sorted(
        module
        for module, owners in packages_distributions().items()
        if module.isidentifier() and wanted.isdisjoint(map(canonicalize_name, owners))
    )
