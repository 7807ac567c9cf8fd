import json

import pytest
import yaml
from jsonschema import Draft7Validator

from tests.support import ROOT, run
from tools.reference import pages

BUNDLED = sorted((ROOT / "content").rglob("*.yaml"))


@pytest.fixture(scope="module")
def schema():
    ran = run("schema")
    assert (ran.code, ran.err) == (0, "")
    return json.loads(ran.out)


def accepts(schema, text):
    return Draft7Validator(schema).is_valid(yaml.safe_load(text))


def test_it_is_a_valid_schema(schema):
    Draft7Validator.check_schema(schema)


def test_the_committed_schema_and_field_reference_are_current():
    for path, text in pages().items():
        assert path.read_text(encoding="utf-8") == text, "run `make reference`"


def test_every_field_has_a_description(schema):
    def undescribed(node):
        if isinstance(node, dict):
            if "additionalProperties" in node:
                fields = node.get("properties", {}).items()
                yield from (k for k, v in fields if v is not True and not v.get("description"))
            node = list(node.values())
        for inner in node if isinstance(node, list) else ():
            yield from undescribed(inner)

    assert list(undescribed(schema)) == []


@pytest.mark.parametrize("path", BUNDLED, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_it_accepts_the_bundled_sets(schema, path):
    document = yaml.safe_load(path.read_text(encoding="utf-8"))
    assert [error.message for error in Draft7Validator(schema).iter_errors(document)] == []


@pytest.mark.parametrize(
    "section",
    [
        "innocents: [{name: No, evasion: 4, x-note: mine}]",
        "innocents: [{Name: Doctor, Evasion: 4, flavour: Calm.}]",
        "innocents: [{from: Doctor, copies: 3, art: }]",
        "innocents: people.csv",
        "innocents: {file: people.xlsx, sheet: Town, columns: {Dodge: evasion}}",
        "objects: [{name: Crate, weight: Heavy}]",
        "reminders: [{rule: carry}]",
        "custom: {spells: {fields: {a: text, b: [x, y]}}}\nspells: [{name: A, b: x}]",
        "use: kinds.yaml\nspells: spells.csv",
        "defaults: {innocents: {evasion: 4}}\ninnocents: [{name: Doctor}]",
    ],
)
def test_it_accepts_the_ways_to_write_a_section(schema, section):
    assert accepts(schema, f"game: heroclix\n{section}")


@pytest.mark.parametrize(
    "text",
    [
        "game: chess",
        "title: No Game",
        "custom: {spells: {shpae: card}}",
        "custom: {spells: {fields: {cost: numbr}}}",
        "custom: {spells: {fields: {cost: {type: number, min: low}}}}",
        "custom: {spells: }\nspells: [{name: A, copies: many}]",
        "game: heroclix\ninocents: []",
        "game: heroscape\ninnocents: []",
        "game: heroclix\ninnocents: [{name: Doctor}]",
        "game: heroclix\ninnocents: [{name: Doctor, evasoin: 4}]",
        "game: heroclix\ninnocents: [{name: Doctor, evasion: 13}]",
        "game: heroclix\nobjects: [{name: Crate, weight: middling}]",
        "game: heroclix\ninnocents: {sheet: Town}",
    ],
)
def test_it_rejects_what_cardgen_rejects(schema, text):
    assert not accepts(schema, text)
