"""Lists the built-in templates, and copies one for a set to edit."""

import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from cardgen.assets.folders import TEMPLATES
from cardgen.files.writing import writing
from cardgen.loading.discovery import SET_SUFFIXES
from cardgen.model.diagnostics import UsageError, quote, suggest
from cardgen.model.kinds import CUSTOM
from cardgen.model.looks import OWN_TEMPLATES
from cardgen.pipeline.options import Request
from cardgen.pipeline.run import Run

_NAMED = re.compile(r"""(?:include |extends |picture\()["']([^"']+)["']""")
_PURPOSE = re.compile(r"\{#\s*(.*?)(?:\.\s|\s*#\})", re.DOTALL)


def built_in() -> dict[str, str]:
    """Each template's name, and the first sentence of its comment. The shared ones come first."""
    paths = sorted(TEMPLATES.rglob("*.html"), key=lambda p: (p.parent != TEMPLATES / "shared", p))
    purposes = {_name(path): _PURPOSE.match(path.read_text("utf-8")) for path in paths}
    return {name: found[1] if found else "" for name, found in purposes.items()}


def copy_template(wanted: str, beside: Path) -> Iterator[tuple[Path, bool]]:
    """Each file that the template needs, and whether it was written: one that is there stays."""
    if not beside.exists():
        raise UsageError(f"there is no set or folder {quote(beside, 120)}")
    name = _resolve(wanted, _design_of(beside))
    folder = (beside if beside.is_dir() else beside.parent) / OWN_TEMPLATES
    for file in dict.fromkeys(_needed(f"{name}.html")):
        yield folder / file, write_new(folder / file, (TEMPLATES / file).read_bytes())


def _name(path: Path) -> str:
    return path.relative_to(TEMPLATES).with_suffix("").as_posix()


def _design_of(path: Path) -> str:
    """The folder of the game's own templates, if the path is a set's."""
    run = Run(Request((path,))) if path.suffix in SET_SUFFIXES and path.is_file() else None
    card_set = run.open(run.sources[0], []) if run else None
    return card_set.look.design if card_set and card_set.look.design != CUSTOM else "shared"


def _resolve(wanted: str, design: str) -> str:
    names = built_in()
    key = wanted.lower().replace("\\", "/").replace("-", "_").removesuffix(".html")
    if f"shared/{key}" in names:
        return f"{design}/{key}" if f"{design}/{key}" in names else f"shared/{key}"
    matches = [name for name in names if f"/{name}".endswith(f"/{key}")]
    if len(matches) == 1:
        return matches[0]
    short = matches or [PurePosixPath(name).name for name in names]
    hint = suggest(key, short, most=8) or "`cardgen template` lists them"
    raise UsageError(f"{quote(wanted)} does not name one template; {hint}")


def _needed(file: str) -> Iterator[str]:
    path = TEMPLATES / file
    yield file
    if path.suffix == ".html" and path.with_suffix(".css").is_file():
        yield from _needed(f"{_name(path)}.css")
    for named in _NAMED.findall(path.read_text("utf-8")):
        yield from _needed(named)


def write_new(path: Path, content: bytes) -> bool:
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.is_symlink() or path.exists():
            return False
        path.touch(exist_ok=False)
        try:
            path.write_bytes(content)
        except OSError:
            path.unlink()  # or the next try would keep half a file as the user's own
            raise
    return True
