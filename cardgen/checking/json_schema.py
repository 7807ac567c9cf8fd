"""The JSON Schema of a set, from the same models that check one. Draft 7, which editors read."""

import re
from collections.abc import Mapping
from typing import Any

from pydantic_core import PydanticUndefined

from cardgen.checking.defaults import DEFAULTS, DEFAULTS_KEY
from cardgen.checking.header import Header
from cardgen.checking.kinds.declarations import (
    DEFAULT_KEY,
    FIELDS_KEY,
    KINDS_KEY,
    MOST_FIELDS,
    MOST_KINDS,
    FieldDeclaration,
    KindDeclaration,
)
from cardgen.checking.looks.symbols import SYMBOLS, SYMBOLS_KEY
from cardgen.checking.own_rules.declarations import (
    CHECKS_KEY,
    DERIVED_KEY,
    EXTEND,
    EXTEND_KEY,
    CheckDeclaration,
    ExtensionDeclaration,
    ValueDeclaration,
)
from cardgen.model import limits
from cardgen.model.entries import Counted, Entry, Model
from cardgen.model.fields import ValueType
from cardgen.model.glossary import GLOSSARY, GLOSSARY_KEY
from cardgen.model.kinds import CHECKS, CUSTOM, DERIVED
from cardgen.model.layouts import LAYOUTS, LAYOUTS_KEY, Layout
from cardgen.model.sets import Game, Section
from cardgen.model.structure import Slot, slots

Schema = dict[str, Any]

_OWN_KEY = "^[xX]-"
_MERGE_KEY = "<<"
_TEXT: Schema = {"type": ["string", "number", "boolean", "null"]}  # YAML's idea of `No` and `007`
_SPELLINGS = (("defense", "defen[sc]e"), ("armou?r", "armou?r"), ("(col|flav)ou?r", r"\1ou?r"))
_FROM: Schema = {**_TEXT, "description": "An entry to start from, in this set or a used one."}
_SPREADSHEET: Schema = {
    "type": "object",
    "description": "A spreadsheet with one entry in each row.",
    "properties": {
        "file": {"type": "string", "description": "A CSV, TSV, XLSX, ODS or JSON file."},
        "sheet": {"type": ["string", "number", "array"], "description": "The worksheets to read."},
        "encoding": {"type": ["string", "number"], "description": "A text file's code page."},
        "columns": {"type": "object", "description": "Which field each heading stands for."},
        "art_folder": {"type": "string", "description": "Where bare picture names are found."},
    },
    "required": ["file"],
    "additionalProperties": False,
}


def set_schema(games: Mapping[str, Game]) -> Schema:
    header = _properties(Header)
    header["game"] = {"description": header["game"]["description"], "enum": list(games)}
    header[CUSTOM] = _named(KINDS_KEY, _kind(KindDeclaration), MOST_KINDS)
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "cardgen set",
        "description": "Cards and tokens for one game.",
        "type": "object",
        "properties": header,
        "anyOf": [{"required": [key]} for key in ("game", CUSTOM, "use")],
        "allOf": [
            {
                "if": {
                    "properties": {"game": {"const": name}},
                    "required": [] if name == CUSTOM else ["game"],
                },
                "then": {"$ref": f"#/definitions/{name}"},
            }
            for name in games
        ],
        "definitions": {
            "spreadsheet": _SPREADSHEET,
            "declared": _declared_section(),
            EXTEND: _named(EXTEND_KEY, _kind(ExtensionDeclaration), MOST_KINDS),
            LAYOUTS: _named(LAYOUTS_KEY, _or_empty(_object(Layout)), limits.LIST_LENGTH),
            **{name: _game(game) for name, game in games.items()},
        },
    }


def _game(game: Game) -> Schema:
    properties: Schema = dict.fromkeys((*slots(Header), CUSTOM), True) | _properties(game.settings)
    for name in slots(game.settings):
        either = [properties[name], {"$ref": "#/definitions/declared"}]  # a kind may have its name
        properties[name] = {"description": properties[name]["description"], "anyOf": either}
    properties |= {section.name: _section(section) for section in game.sections}
    properties[DEFAULTS] = {"description": DEFAULTS_KEY}
    if EXTEND not in properties:  # a kind may have its name
        either = [{"$ref": f"#/definitions/{each}"} for each in (EXTEND, "declared")]
        properties[EXTEND] = {"description": EXTEND_KEY, "anyOf": either}
    if LAYOUTS not in properties:
        either = [{"$ref": f"#/definitions/{each}"} for each in (LAYOUTS, "declared")]
        properties[LAYOUTS] = {"description": LAYOUTS_KEY, "anyOf": either}
    if GLOSSARY not in properties:
        text = {"type": ["string", "number", "boolean"], "minLength": 1}
        either = [_named(GLOSSARY_KEY, text, limits.GLOSSARY), {"$ref": "#/definitions/declared"}]
        properties[GLOSSARY] = {"description": GLOSSARY_KEY, "anyOf": either}
    properties[SYMBOLS] = {"description": SYMBOLS_KEY}
    closed = _closed(properties, game.settings)
    known = {"anyOf": [{"pattern": pattern} for pattern in closed["patternProperties"]]}
    return {
        "title": game.title,
        **closed,
        "additionalProperties": {"$ref": "#/definitions/declared"},
        # Only `custom` and `use` can bring further sections, and a schema cannot tell which.
        "if": {"anyOf": [{"required": [CUSTOM]}, {"required": ["use"]}]},
        "else": {"propertyNames": known, "properties": _properties(game.settings)},
        "allOf": [
            {"if": {"required": [DEFAULTS]}, "else": {"properties": _required(game)}},
            {
                "if": {"anyOf": [{"required": [EXTEND]}, {"required": ["use"]}]},
                "else": {"properties": _unextended(properties, game)},
            },
        ],
    }


def _unextended(properties: Schema, game: Game) -> Schema:
    """Moves each section's ban on other fields to a rule for sets that cannot add fields."""
    bans = {}
    for section in (each for each in game.sections if not each.kind):
        entry = properties[section.name]["anyOf"][0]["items"]
        del entry["additionalProperties"]
        known = [{"enum": ["from"]}, *({"pattern": each} for each in entry["patternProperties"])]
        bans[section.name] = {"items": {"propertyNames": {"anyOf": known}}}
    return bans


def _kind(model: type[Model]) -> Schema:
    field = _also(FieldDeclaration, default={"description": DEFAULT_KEY})
    short = field["properties"]["type"], {"type": "array", "items": _TEXT}
    fields = _named(FIELDS_KEY, {"anyOf": [field, *short]}, MOST_FIELDS)
    value, check = _nested(ValueDeclaration), _nested(CheckDeclaration)
    listed = {"type": "array", "items": check, "maxItems": limits.RULES}
    rules = {
        DERIVED: _named(DERIVED_KEY, value, limits.RULES),
        CHECKS: {"description": CHECKS_KEY, "anyOf": [listed, check]},
    }
    return _or_empty(_also(model, fields=fields, **rules))


def _also(model: type[Model], **more: Schema) -> Schema:
    return _closed(_properties(model) | more, model)


def _named(description: str, each: Schema, most: int) -> Schema:
    return {
        "description": description,
        "type": ["object", "null"],
        "patternProperties": {_OWN_KEY: True},
        "additionalProperties": each,
        "maxProperties": most,
    }


def _declared_section() -> Schema:
    entry = {"type": "object", "properties": _properties(Entry) | {"from": _FROM}}
    return _entries(f"The entries of a kind that is declared under `{CUSTOM}`.", entry)


def _section(section: Section[Any]) -> Schema:
    entry = _closed(_properties(section.model), section.model)
    entry["properties"]["from"] = _FROM
    for field in section.kind.fields if section.kind else ():  # `Hit Points` is checked too
        entry["patternProperties"][f"^{_loosely(field.name)}$"] = entry["properties"][field.name]
    return _entries(section.description, entry)


def _required(game: Game) -> Schema:
    """Where fields are filled in, by `defaults` or by a section, cardgen says which are missing."""
    sections = (section for section in game.sections if not section.fill_in)
    return {section.name: {"items": _requiring(section.model)} for section in sections}


def _entries(description: str, entry: Schema) -> Schema:
    return {
        "description": description,
        "anyOf": [
            {"type": "array", "items": entry},
            {"type": ["string", "null"], "description": "The path of a spreadsheet."},
            {"$ref": "#/definitions/spreadsheet"},
        ],
    }


def _object(model: type[Model]) -> Schema:
    return _closed(_properties(model), model) | _requiring(model)


def _requiring(model: type[Model]) -> Schema:
    required = [name for name, slot in slots(model).items() if slot.required]
    # `from`, a merge key or another spelling may supply what seems to be missing.
    only_plain_keys = {"anyOf": [{"enum": list(slots(model))}, {"pattern": _OWN_KEY}]}
    rule = {"if": {"propertyNames": only_plain_keys}, "then": {"required": required}}
    return rule if required else {}


def _closed(properties: Schema, model: type[Model]) -> Schema:
    others = (word for base in model.__mro__ for word in vars(base).get("other_names", ()))
    words = dict.fromkeys(map(_loosely, (*properties, *others)))
    return {
        "type": "object",
        "properties": properties,
        "patternProperties": {_OWN_KEY: True, f"^({_MERGE_KEY}|{'|'.join(words)})$": True},
        "additionalProperties": False,
    }


def _loosely(word: str) -> str:
    """A pattern for a field's name with a capital, spaces or hyphens, and in either spelling."""
    pattern = re.sub(r"[\W_]+", " ", word).strip()
    for spelling, either in _SPELLINGS:
        pattern = re.sub(spelling, either, pattern)
    parts = (f"[{part[0]}{part[0].upper()}]{part[1:]}" for part in pattern.split())
    return "[ _-]?".join(parts)


def _properties(model: type[Model]) -> Schema:
    properties = {}
    for name, slot in slots(model).items():
        properties[name] = {"description": slot.description, **_field(slot)}
        default = model.model_fields[slot.attribute].default
        if default is not PydanticUndefined and isinstance(default, str | int | float):
            properties[name]["default"] = default
    return properties


def _field(slot: Slot) -> Schema:
    one = _scalar(slot.holds) if isinstance(slot.holds, ValueType) else _nested(slot.holds)
    if slot.many:
        in_one_text = [_TEXT] if isinstance(slot.holds, ValueType) else [_TEXT, {"type": "object"}]
        as_pairs = [one] if isinstance(slot.holds, Counted) else []
        return {"anyOf": [{"type": "array", "items": one}, *in_one_text, *as_pairs]}
    return one if slot.required else _or_empty(one)


def _scalar(value_type: ValueType) -> Schema:
    return dict(value_type.json_schema or _TEXT)


def _nested(model: type[Model]) -> Schema:
    if not any("expand" in vars(base) for base in model.__mro__[: model.__mro__.index(Model)]):
        return _object(model)
    return {"anyOf": [_object(model), _TEXT, {"type": "object", "maxProperties": 1}]}


def _or_empty(schema: Schema) -> Schema:
    if "anyOf" in schema:
        return {**schema, "anyOf": [*schema["anyOf"], {"type": "null"}]}
    kinds = schema.get("type", [])
    kinds = [kinds] if isinstance(kinds, str) else kinds
    return {**schema, "type": [*kinds, "null"]} if kinds and "null" not in kinds else schema
