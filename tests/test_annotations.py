"""From Python 3.14, an annotation is evaluated once its whole class body has run."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
FUNCTIONS = ast.FunctionDef, ast.AsyncFunctionDef


def names_in(*nodes):
    found = (each for node in nodes if node for each in ast.walk(node))
    return {each.id for each in found if isinstance(each, ast.Name)}


def bound_by(statement):
    if isinstance(statement, (*FUNCTIONS, ast.ClassDef)):
        return {statement.name}
    if isinstance(statement, ast.AnnAssign) and statement.value:
        return names_in(statement.target)
    return names_in(*getattr(statement, "targets", ()))


def annotations_of(statement):
    if isinstance(statement, FUNCTIONS):
        arguments = (each for each in ast.walk(statement.args) if isinstance(each, ast.arg))
        return statement.returns, *(each.annotation for each in arguments)
    return (getattr(statement, "annotation", None),)


def hidden_names(source):
    """The names that an annotation uses, and that its class binds then or afterwards."""
    hidden = []
    for owner in ast.walk(ast.parse(source)):
        later = set()
        for statement in reversed(owner.body) if isinstance(owner, ast.ClassDef) else ():
            later |= bound_by(statement)
            used = names_in(*annotations_of(statement))
            hidden += (f"{owner.name}.{name}" for name in sorted(used & later))
    return hidden


@pytest.mark.parametrize(
    ("body", "hidden"),
    [
        ("a: Annotated[int, ranged(1)]\n def ranged(self): ...", ["A.ranged"]),
        ("date: date = None", ["A.date"]),
        ("def a(self, b: set[int]): ...\n set = 1", ["A.set"]),
        ("def list(self) -> list[int]: ...", ["A.list"]),
        ("Size = int\n a: Size", []),
        ("set: str\n a: set[int]", []),
    ],
)
def test_a_hidden_name_is_found(body, hidden):
    assert hidden_names(f"class A:\n {body}") == hidden


@pytest.mark.slow
def test_no_class_hides_a_name_from_its_own_annotations():
    files = (path for folder in ("cardgen", "tools") for path in (ROOT / folder).rglob("*.py"))
    assert [(path, name) for path in files for name in hidden_names(path.read_bytes())] == []
