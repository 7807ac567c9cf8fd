"""Rewrites today's CSS, which resvg does not read, as plain styles on each element."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import Element

import tinycss2
from cssselect2 import ElementWrapper, Matcher, SelectorError, compile_selector_list

SVG = "{http://www.w3.org/2000/svg}"

# A sheet with none of these is left to resvg, which is much quicker. Hidden layers and flowed
# text need to know their styles.
_FOR_US = re.compile(
    r"var\(|@(media|supports|layer)|:(root|no?t|is|where|has|last|only|empty|first-of)"
    r"|~|[$^*]=|display|visib"
)
_ON_PAPER = re.compile(r"(only )?(all|screen|print)|\(prefers-color-scheme: ?light\)")
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)")
_PAINTS = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color")
_PAINTED = re.compile(rf"(?<![\w-])((?:{'|'.join(_PAINTS)})\s*:\s*)([^;}}!]+)")
_NEW_COLOR = re.compile(r"(?i)\(|rebeccapurple|\b(null|undefined|unset|currentcolor)\b")
_OLD_COLOR = re.compile(r"url\(.*|rgb\([\d\s,%.]+\)")
_MIX = re.compile(r"(?s)(.+?)\s*([\d.]+%)?")
_DEEPEST = 8  # variables that stand for variables
_LONGEST = 10_000  # characters of a value


def flatten_styles(root: Element) -> None:
    sheets = list(root.iter(f"{SVG}style"))
    css = "\n".join(sheet.text or "" for sheet in sheets)
    has_variables = any("var(" in value for each in root.iter() for value in each.attrib.values())
    has_flow = any(each.tag.endswith(("}flowRoot", "}foreignObject")) for each in root.iter())
    if has_variables or (css and has_flow) or _FOR_US.search(css):
        _cascade(root, css)
        for sheet in sheets:
            sheet.text = ""
    for element in root.iter():
        for key in element.attrib.keys() & _PAINTS:
            element.set(key, _color(element.attrib[key]))
        if "style" in element.attrib:
            element.set("style", _colored(element.attrib["style"]))
    for sheet in sheets:
        sheet.text = _colored(sheet.text or "")


def style_of(element: Element) -> dict[str, str]:
    """Its attributes, and over them its `style`."""
    pairs = (each.partition(":") for each in element.get("style", "").split(";"))
    return element.attrib | {key.strip(): value.strip() for key, _, value in pairs if value}


def _cascade(root: Element, css: str) -> None:
    matcher = Matcher()
    for rule in _rules(tinycss2.parse_stylesheet(css, True, True)):
        with suppress(SelectorError):  # A browser too skips such a rule.
            for selector in compile_selector_list(rule.prelude):
                matcher.add_selector(selector, _declarations(rule.content))
    variables: dict[Element | None, dict[str, str]] = {None: {}}
    styles = {}
    for wrapper in ElementWrapper.from_xml_root(root).iter_subtree():
        element, parent = wrapper.etree_element, wrapper.parent and wrapper.parent.etree_element
        matched = [each for *_, pseudo, own in matcher.match(wrapper) if not pseudo for each in own]
        declared = sorted((*matched, *_declarations(element.get("style", ""))), key=lambda d: d[2])
        style = {key: value for key, value, _ in declared}
        own = {key: style.pop(key) for key in list(style) if key.startswith("--")}
        variables[element] = known = variables[parent] | own if own else variables[parent]
        styles[element] = {key: _filled(value, known) for key, value in element.items()}
        if style or own:
            styles[element]["style"] = ";".join(
                f"{k}:{_filled(v, known)}" for k, v in style.items()
            )
    for element, attributes in styles.items():  # Selectors had to see them as they were.
        element.attrib = attributes


def _rules(rules: list[Any]) -> Iterator[Any]:
    for rule in rules:
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type == "at-rule" and rule.content:
            asks = (each.strip() for each in tinycss2.serialize(rule.prelude).lower().split(","))
            is_met = rule.lower_at_keyword == "media" and any(map(_ON_PAPER.fullmatch, asks))
            if is_met or rule.lower_at_keyword in ("supports", "layer"):
                yield from _rules(tinycss2.parse_rule_list(rule.content, True, True))


def _declarations(content: Any) -> list[tuple[str, str, bool]]:
    parsed = tinycss2.parse_blocks_contents(content, True, True) if content else ()
    found = (each for each in parsed if each.type == "declaration")
    return [(each.name, tinycss2.serialize(each.value).strip(), each.important) for each in found]


def _filled(value: str, variables: dict[str, str]) -> str:
    for _ in range(_DEEPEST):
        if "var(" in value and len(value) < _LONGEST:
            value = _VARIABLE.sub(
                lambda use: variables.get(use[1], use[2] or use[0]).strip()[:_LONGEST], value
            )
    return value


def _colored(css: str) -> str:
    return _PAINTED.sub(lambda paint: paint[1] + _color(paint[2]), css)


@lru_cache(maxsize=1024)
def _color(written: str) -> str:
    """Gives a colour as hex. What is not understood is left as it is, for resvg to report."""
    value = re.sub(r"\s(icc-color|device-cmyk)\(.*", "", written.strip())  # These follow their RGB.
    if not _NEW_COLOR.search(value) or _OLD_COLOR.fullmatch(value):
        return value
    if value.lower() == "currentcolor":
        return "currentColor"
    if value in ("null", "undefined", "unset"):  # Some editors write these for no choice.
        return "inherit"
    with suppress(ValueError, IndexError, RecursionError):
        return str(_parsed(value).convert("srgb").to_string(hex=True))
    return written


def _parsed(value: str) -> Any:
    from coloraide import Color

    call = tinycss2.parse_one_component_value(value)
    name = getattr(call, "lower_name", "")
    if name not in ("light-dark", "color-mix"):
        return Color(value)
    parts = [""]
    for token in call.arguments:
        parts += [""] if token == "," else [parts.pop() + token.serialize()]
    if name == "light-dark":
        return _parsed(parts[0].strip())
    space, *pair = (each.strip() for each in parts)
    one, other = (_MIX.fullmatch(each) for each in pair)
    if not (one and other):
        raise ValueError(value)
    share = float(other[2][:-1]) if other[2] else 100 - float((one[2] or "50%")[:-1])
    return _parsed(one[1]).mix(_parsed(other[1]), share / 100, space=space.split()[1])
