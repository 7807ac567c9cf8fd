"""No hint, message or description on the page speaks of a file's keys or of the command line."""

import ast
import re

import pytest

from cardgen.assets.folders import PACKAGE
from cardgen.games import GAMES
from cardgen.preview.page_json import for_page
from cardgen.preview.page_words import plain_hint
from tests.editor.conftest import user  # noqa: F401

YAML = re.compile(
    r"`[a-z_]+: [^`]*`|\bx-|\bdash\b|\bindent|(?<!\w)--[a-z]|YAML|`(true|false)`|`[\[{]\w+[,:] "
)
# These are about a file's own syntax, or only a command says them.
OF_FILES = (
    "loading/yaml", "loading/json", "loading/discovery", "loading/settings", "checking/typos",
    "checking/normalising", "checking/defaults", "kinds/suggested_set", "maps/plans",
)  # fmt: skip
OF_SHAPE = re.compile(
    r"with no dash|takes (lines|`|a worksheet)|`field: value`|a line such|`- name"
)


def sentences(node):
    """Each text in the source, less docstrings and descriptions. A value put into one is `word`."""
    if isinstance(node, ast.JoinedStr):
        yield "".join(e.value if isinstance(e, ast.Constant) else "word" for e in node.values)
    elif isinstance(node, ast.Constant):
        yield str(node.value)
    elif getattr(node, "arg", "") != "description" and not (
        isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    ):
        for child in ast.iter_child_nodes(node):
            yield from sentences(child)


def test_the_hints_in_the_source():
    folders = ("checking", "loading", "games", "files", "own_kinds")
    paths = (path for each in folders for path in (PACKAGE / each).rglob("*.py"))
    shown = [
        for_page(plain_hint(text))
        for path in paths
        if not any(each in path.as_posix() for each in OF_FILES)
        for text in sentences(ast.parse(path.read_bytes()))
        if " " in text.strip() and not OF_SHAPE.search(text)
    ]
    assert len(shown) > 500
    assert [text for text in shown if YAML.search(text)] == []


def abouts(fields):
    for each in fields:
        yield each.get("about") or ""
        yield from abouts(each.get("fields") or ())


@pytest.mark.parametrize("game", GAMES)
def test_the_descriptions_of_fields(user, folder, game):  # noqa: F811
    (folder / "set.yaml").write_text(f"game: {game}\n")
    editor = user(".")
    forms = [(), editor.arrange("declare", {"part": "kind", "name": "coins"})["at"]]
    for section in GAMES[game].sections:
        forms += ({"part": part, "name": section.name} for part in ("defaults", "extend"))
        forms.append(editor.arrange("add", (section.name, 0))["at"])
    said = {text for at in forms for text in abouts(editor.form(at)["fields"])}
    assert len(said) > 20
    assert [text for text in said if YAML.search(text)] == []


@pytest.mark.parametrize(
    "hint, plain",
    [
        ("give that power `slot: attack`", "set that power's Slot to Attack"),
        ("write `unit: squad`, or `figures: 1`", "set Unit to Squad, or set Figures to 1"),
        ("keep this name and add `super_strength: true`", "keep this name and tick Super strength"),
        ("did you mean `note: one`?", "did you mean `note: one`?"),
    ],
)
def test_an_order_names_the_field_as_the_form_does(hint, plain):
    assert plain_hint(hint) == plain
