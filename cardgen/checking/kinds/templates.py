"""Finds the template that a declared kind names."""

import os
import re
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from cardgen.assets.folders import TEMPLATES
from cardgen.files.access import confine_written, read_bytes
from cardgen.files.lookalikes import lookalikes
from cardgen.model import limits
from cardgen.model.diagnostics import Fault, closest, quote
from cardgen.model.hints import did_you_mean
from cardgen.model.looks import OWN_TEMPLATES
from cardgen.model.sets import CardSet

_EXTENDS = re.compile(rb"""\{%-? *extends +["']([\w/-]{1,100})\.html["']""")


def find_template(written: str, card_set: CardSet) -> str:
    """Its name among the set's templates and ours."""
    path = PurePosixPath(written.replace("\\", "/"))
    name = path.as_posix().removeprefix(f"{OWN_TEMPLATES}/")
    if path.is_absolute() or ".." in path.parts or ":" in name:
        message = f"{quote(written)} is outside the folder `{OWN_TEMPLATES}` beside the set"
        raise Fault("outside-folder", message, "move it there, and write only its name")
    own, roots = card_set.look.template_folders, (*card_set.source.roots, TEMPLATES.resolve())
    if not name.endswith(".html"):
        raise Fault("bad-value", f"{quote(written)} is not an .html file", _hint(name, own))
    name = _as_on_disk(name, (*own, TEMPLATES), roots)
    for folder in (*own, TEMPLATES):
        try:
            found = confine_written(name, folder, roots)
        except Fault as fault:
            if fault.finding.code != "missing-file":
                raise
        else:
            _check_style(name, found, (*own, TEMPLATES))
            return name
    raise Fault("missing-file", f"there is no template {quote(name)}", _hint(name, own))


def _as_on_disk(name: str, folders: Sequence[Path], roots: Sequence[Path]) -> str:
    """The renderer goes by the exact name."""
    if not any(os.path.lexists(folder / name) for folder in folders):
        for folder in folders:
            if len(alike := lookalikes(name, folder, roots)) == 1:
                return alike[0].relative_to(folder).as_posix()
    return name


def _check_style(name: str, template: Path, folders: Sequence[Path]) -> None:
    """A template does not inherit the style sheet of the one that it extends."""
    style = f"{name.removesuffix('.html')}.css"
    if any(os.path.lexists(folder / style) for folder in folders):
        return
    if parent := _EXTENDS.search(read_bytes(template, limits.FILE_BYTES)):
        line = f'{{% include "{parent[1].decode()}.css" %}}'
        message = f"{quote(name)} extends another template, but has no style sheet"
        raise Fault("missing-file", message, f"add {quote(style)} beside it, holding `{line}`")


def _hint(name: str, folders: Sequence[Path]) -> str:
    if near := closest(name, (each.name for folder in folders for each in folder.glob("*.html"))):
        return did_you_mean(name, near)
    return f"put it in a folder `{OWN_TEMPLATES}` beside the set, or leave it out to use ours"
