"""The diagnostics page and the pages that it links list the source's codes, and no others."""

import ast
import re
from collections import defaultdict

import pytest

from tests.support import ROOT

PAGE = ROOT / "docs" / "reference/diagnostics.md"
CODE = re.compile(r"[a-z]+(-[a-z]+)*")
SEVERITIES = {
    "error": {"error"},
    "Fault": {"error"},
    "warning": {"warning"},
    "warn": {"warning"},
    "_warn": {"warning"},
}


def literals(node):
    if isinstance(node, ast.IfExp):
        return literals(node.body) | literals(node.orelse)
    text = node.value if isinstance(node, ast.Constant) else None
    return {text} if isinstance(text, str) and CODE.fullmatch(text) else set()


def hyphened(node):
    return {code for code in literals(node) if "-" in code}


def codes_in(node):
    """Each code that a node names, with its severities where they are plain to see."""
    if isinstance(node, ast.keyword) and node.arg == "code":
        yield from ((code, set()) for code in literals(node.value))
    if isinstance(node, ast.FunctionDef):
        for argument, default in zip(node.args.kwonlyargs, node.args.kw_defaults, strict=True):
            if argument.arg == "code" and default:
                yield from ((code, set()) for code in literals(default))
    if isinstance(node, ast.Call) and node.args:
        called = set(re.findall(r"\w+", ast.unparse(node.func)))
        severities = {each for name in called for each in SEVERITIES.get(name, ())}
        if severities:
            yield from ((code, severities) for code in literals(node.args[0]))
        elif called & {"Finding", "Diagnostic", "__init__"} or is_code_and_message(node):
            yield from ((code, set()) for each in node.args[:2] for code in hyphened(each))


def is_code_and_message(call):
    first, *rest = call.args
    return isinstance(first, ast.Constant) and rest and ast.unparse(rest[0]) == "message"


@pytest.fixture(scope="module")
def in_source():
    found = defaultdict(set)
    for path in (ROOT / "cardgen").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            for code, severities in codes_in(node):
                found[code] |= severities
    return found


@pytest.fixture(scope="module")
def in_docs():
    text = PAGE.read_text(encoding="utf-8")
    for page in re.findall(r"\(([\w./-]+\.md)#checks\)", text):
        checks = (PAGE.parent / page).read_text(encoding="utf-8").split("\n## Checks\n")[1]
        text += checks.split("\n## ")[0]
    found = defaultdict(set)
    for row in re.findall(r"^\| (`.*?) \| ((?:error|warning).*)", text, re.MULTILINE):
        for code in re.findall(r"`([a-z-]+)`", row[0]):
            found[code] |= set(re.findall("error|warning", row[1]))
    return found


def test_every_code_is_documented(in_source, in_docs):
    assert sorted(in_source.keys() - in_docs.keys()) == []


def test_every_documented_code_exists(in_source, in_docs):
    assert sorted(in_docs.keys() - in_source.keys()) == []


def test_the_docs_give_each_severity(in_source, in_docs):
    assert [code for code in in_docs if not in_source.get(code, set()) <= in_docs[code]] == []
