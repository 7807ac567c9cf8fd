"""The formulas, checks and templates that read a section's field or derived value."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.checking.own_rules.declarations import CheckDeclaration, ValueDeclaration
from cardgen.editor.changes.jinja_names import Variable
from cardgen.editor.changes.neighbours import Neighbours
from cardgen.editor.sets.editables import Editable, FormAddress, editable_at, spelled
from cardgen.editor.sets.form_values import shaped
from cardgen.editor.sets.opened import OpenSet
from cardgen.files.access import confine, read_bytes
from cardgen.model import limits
from cardgen.model.diagnostics import Fault
from cardgen.model.entries import Model
from cardgen.model.kinds import CHECKS, DERIVED
from cardgen.model.sets import Section
from cardgen.model.structure import slots
from cardgen.model.written.values import Fields, Items, Text, Value, fold
from cardgen.rewriting.changes import Place

_QUOTED_FILE = re.compile(r"""["']([^"'\n]{1,200}\.(?:html|css))["']""")
_MOST_TEMPLATES = 500


class Formula(NamedTuple):
    called: str
    place: Place
    text: str
    is_expression: bool  # else it is a message


class Template(NamedTuple):
    path: Path
    data: bytes
    text: str
    doubt: str  # why the name may mean something else here


def declarations(opened: OpenSet, section: str) -> Iterator[Editable]:
    for at in FormAddress(part="kind", name=section), FormAddress(part="extend", name=section):
        if (editable := editable_at(opened, at)) and editable.as_written:
            yield editable


def formulas(opened: OpenSet, section: str) -> Iterator[Formula]:
    for each in declarations(opened, section):
        place, derived = spelled(each.written, DERIVED)
        for key, value in derived.items() if isinstance(derived, Fields) else ():
            within = (*each.place, *place, str(key))
            yield from _parts(f"The formula {key}", within, value, ValueDeclaration)
        place, checks = spelled(each.written, CHECKS)
        if isinstance(checks, Items):
            for index, value in enumerate(checks):
                within = (*each.place, *place, index)
                yield from _parts(f"Check {index + 1}", within, value, CheckDeclaration)
        elif checks:
            yield from _parts("The check", (*each.place, *place), checks, CheckDeclaration)


def _parts(called: str, place: Place, value: Value, model: type[Model]) -> Iterator[Formula]:
    if isinstance(value, Text):
        yield Formula(called, place, str(value), True)
    elif isinstance(value, Fields):
        for name, key in shaped(value, model)[1].items():
            if name in ("value", "require", "message") and isinstance(value[key], Text):
                yield Formula(called, (*place, key), str(value[key]), name != "message")


def value_names(section: Section[Any]) -> list[str]:
    return [value.name for each in section.additions for value in each.values]


def names_in(section: Section[Any]) -> list[str]:
    model: type[Model] = section.model
    return [*value_names(section), *slots(model)]


def templates(
    around: Neighbours, sets: Sequence[OpenSet], name: str, variable: Variable
) -> Iterator[Template]:
    """The sets' own templates that read the variable, less those of other sections alone."""
    folders = {f: s for s in sets if s.card_set for f in s.card_set.look.template_folders}
    for folder, owner in folders.items():
        files = _read(folder, owner)
        texts = {key: data.decode(errors="surrogateescape") for key, data in files.items()}
        if not (found := [key for key, text in texts.items() if variable.is_in(text)]):
            continue
        paths = {each.source.path.resolve() for each in sets}
        own, others, rivals = set[str](), set[str](), set[str]()
        for opened in (*sets, *around.in_folder(owner.source.path.parent)):
            for section in opened.card_set.game.sections if opened.card_set else ():
                reached = _reached(section, folder, texts)
                if fold(section.name) == fold(name) and opened.source.path.resolve() in paths:
                    own |= reached
                elif any(map(variable.is_meant, names_in(section))):
                    rivals |= reached
                else:
                    others |= reached
        for key in found:
            if key in own or key not in others | rivals:
                doubt = "another section with a field of that name prints with it" * (key in rivals)
                doubt = doubt if key in own else "it is not clear which pieces it prints"
                yield Template(folder / key, files[key], texts[key], doubt)


def _read(folder: Path, owner: OpenSet) -> dict[str, bytes]:
    files = {}
    for path in sorted((*folder.rglob("*.html"), *folder.rglob("*.css")))[:_MOST_TEMPLATES]:
        with suppress(Fault):  # drawing reports it
            real = confine(path, owner.source.roots)
            files[path.relative_to(folder).as_posix()] = read_bytes(real, limits.FILE_BYTES)
    return files


def _reached(section: Section[Any], folder: Path, texts: dict[str, str]) -> set[str]:
    """The section's templates, their style sheets, and all that those include or extend."""
    named = [each.template for each in section.additions if folder in each.template_folders]
    if (kind := section.kind) and folder in kind.template_folders:
        named += kind.template, kind.back_template
    waiting = [each for name in named if name for each in (name, f"{name[:-5]}.css")]
    seen: set[str] = set()
    while waiting:
        if (key := waiting.pop()) not in seen:
            seen.add(key)
            waiting += _QUOTED_FILE.findall(texts.get(key, ""))
    return seen
