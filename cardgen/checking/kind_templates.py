"""Finds the template that a declared kind names."""

from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from cardgen.assets.folders import TEMPLATES
from cardgen.model.access import confine_written
from cardgen.model.diagnostics import Fault, closest, quote
from cardgen.model.looks import OWN_TEMPLATES
from cardgen.model.sets import CardSet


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
    for folder in (*own, TEMPLATES):
        try:
            confine_written(name, folder, roots)
        except Fault as fault:
            if fault.finding.code != "missing-file":
                raise
        else:
            return name
    raise Fault("missing-file", f"there is no template {quote(name)}", _hint(name, own))


def _hint(name: str, folders: Sequence[Path]) -> str:
    if near := closest(name, (each.name for folder in folders for each in folder.glob("*.html"))):
        return f"did you mean `{near}`?"
    return f"put it in a folder `{OWN_TEMPLATES}` beside the set, or leave it out to use ours"
