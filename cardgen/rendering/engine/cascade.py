"""Computed styles that outlive a document, so that a set's cards work each one out once.

WeasyPrint computes a property when it is first asked for, and keeps it in the style. Here elements
with the same parent style, rules and `style` attribute share one style, whichever card they are on.
"""

import pickle
import re
from collections.abc import Hashable, Iterable
from math import inf
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from weasyprint.css import (
    ComputedStyle,
    InitialStyle,
    StyleFor,
    declaration_precedence,
    find_style_attributes,
)
from weasyprint.css.validation import preprocess_declarations
from weasyprint.html import UA_STYLESHEET

from cardgen.rendering.engine.canvas import PX
from cardgen.rendering.engine.word_widths import WordWidths

_MOST_STYLES = 6000  # about 12 kB each
_MOST_OUTLINES = 60  # for each style sheet
_STYLING_ATTRIBUTES = ("style", "lang", "id", "name")
_USUAL_PSEUDOS = ("before", "after", "first-line", "first-letter")
_SELECTS_BY_VALUE = re.compile(r"\[\s*(style|src)\b", re.IGNORECASE)

Cascaded = dict[str, tuple[object, tuple[Any, ...]]]  # a property's value, and its weight


class CssRule(NamedTuple):
    pseudo: str | None
    declarations: Any
    origin: str
    layer: float
    specificity: tuple[int, int, int]


class Matched:
    """The rules that match an element. Equal lists are one object, which is quick to look up."""

    def __init__(self, rules: list[CssRule]) -> None:
        self.rules = rules
        self.pseudos = list(dict.fromkeys(rule.pseudo for rule in rules if rule.pseudo))
        self.usual_pseudos = [each for each in self.pseudos if each in _USUAL_PSEUDOS]


class SharedStyles:
    """What all the style sheets of one renderer share, so that one limit holds for them all."""

    def __init__(self, font_config: Any) -> None:
        self.font_config = font_config
        self.matched: dict[Hashable, Matched] = {}
        self.styles: dict[Hashable, Any] = {}
        self.widths = WordWidths()


class Cascade:
    """One parsed style sheet, and what it has given so far."""

    def __init__(
        self, sheet: Any, css: str, size: tuple[float, float], shared: SharedStyles
    ) -> None:
        self._size = size
        self.sheet, self.shared, self._font_config = sheet, shared, shared.font_config
        self._sheets = [(UA_STYLESHEET, "user agent", None), (sheet, "user", None)]
        # These differ from card to card, and no usual selector looks at them.
        self._ignored = () if _SELECTS_BY_VALUE.search(css) else ("style", "src")
        self._by_outline: dict[Hashable, list[Matched]] = {}
        self._contents: dict[int, Hashable] = {}
        self._styles = shared.styles
        page = size[0] / PX, size[1] / PX  # what `vw` and `vh` refer to
        self._page_sizes = {"box": page, "area": page}

    def forget(self) -> None:
        self._styles.clear()
        self._by_outline.clear()
        self.shared.matched.clear()

    def styles(self, document: Any, targets: Any = None) -> Any:
        """What `weasyprint.css.get_all_computed_styles` gives for a `PlainHtml`."""
        if len(self._styles) > _MOST_STYLES:
            self.forget()
        if len(self._by_outline) > _MOST_OUTLINES:
            self._by_outline.clear()
        root = document.etree_element
        parents = {child: parent for parent in root.iter() for child in parent}
        computed: dict[tuple[Element, str | None], Any] = {}
        for element, matched in zip(root.iter(), self._matches(document), strict=True):
            parent = None if element is root else computed[parents[element], None]
            style = self._style(parent, matched, None, element, document.base_url)
            computed[element, None] = style
            if targets and style["anchor"]:
                targets.collect_anchor(style["anchor"])
            for pseudo in matched.pseudos if _has_marker(style) else matched.usual_pseudos:
                computed[element, pseudo] = self._style(
                    style, matched, pseudo, None, document.base_url
                )
        style_for = StyleFor.__new__(StyleFor)
        style_for._cascaded_styles, style_for._computed_styles = {}, computed
        style_for._sheets, style_for.font_config = self._sheets, self._font_config
        style_for.initial_page_sizes = dict(self._page_sizes)
        return style_for

    def _matches(self, document: Any) -> list[Matched]:
        """Selectors see only a document's outline: its elements, but not its words."""
        outline = tuple(
            (
                each.tag,
                len(each),
                not each.text,
                *(pair for pair in each.items() if pair[0] not in self._ignored),
            )
            for each in document.etree_element.iter()
        )
        if outline not in self._by_outline:
            elements = document.wrapper_element.iter_subtree()
            self._by_outline[outline] = [self._match(each) for each in elements]
        return self._by_outline[outline]

    def _match(self, element: Any) -> Matched:
        rules = [
            CssRule(
                pseudo, found, origin, inf if layer is None else sheet.layers.index(layer), rank
            )
            for sheet, origin, _ in self._sheets
            for rank, _, pseudo, (found, layer) in sheet.matcher.match(element)
        ]
        key = tuple(rule._replace(declarations=self._content(rule.declarations)) for rule in rules)
        return self.shared.matched.setdefault(key, Matched(rules))

    def _content(self, declarations: Any) -> Hashable:
        """Sheets for other palettes and blocks hold mostly the same rules, and so share styles."""
        if id(declarations) not in self._contents:
            try:
                self._contents[id(declarations)] = pickle.dumps(declarations)
            except (pickle.PicklingError, TypeError, AttributeError):
                self._contents[id(declarations)] = object()
        return self._contents[id(declarations)]

    def _style(
        self, parent: Any, matched: Matched, pseudo: str | None, element: Element | None, url: str
    ) -> Any:
        own = () if element is None else (element.tag, *map(element.get, _STYLING_ATTRIBUTES))
        # A style keeps its parent alive, and so that id. The root stands for the page and its URL.
        key = (self._size, url) if parent is None else id(parent), matched, pseudo, own
        if key not in self._styles:
            rules = [] if element is None else _own_rules(element, url)
            rules += (rule for rule in matched.rules if rule.pseudo == pseudo)
            root = InitialStyle(self._font_config) if parent is None else _root_of(parent)
            self._styles[key] = ComputedStyle(
                parent, _cascaded(rules), pseudo, root, url, self._font_config, self._page_sizes
            )
        return self._styles[key]


def _has_marker(style: Any) -> bool:
    """The browser's own sheet gives every element a marker, which only these ever use."""
    is_note = style["float"] == "footnote" or style["position"][0] == "note()"
    return is_note or "list-item" in style["display"]


def _root_of(style: Any) -> Any:
    return style if style.is_root_element else style.root_style


def _own_rules(element: Element, url: str) -> list[CssRule]:
    alone = Element(element.tag, element.attrib)
    return [
        CssRule(None, list(preprocess_declarations(url, declarations)), "author", inf, specificity)
        for specificity, _, declarations, _ in find_style_attributes(alone, False, url)
    ]


def _cascaded(rules: Iterable[CssRule]) -> Cascaded:
    cascaded: Cascaded = {}
    for rule in rules:
        for name, value, important in rule.declarations:
            weight = declaration_precedence(rule.origin, important), rule.layer, rule.specificity
            if name not in cascaded or cascaded[name][1] <= weight:
                cascaded[name] = value, weight
    return cascaded
