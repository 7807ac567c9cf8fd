"""Markdown as nodes. It takes what Word and Google Docs export too, and HTML stays text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from cardgen.assets.symbols import SYMBOLS
from cardgen.model import limits
from cardgen.model.booklets import Node
from cardgen.model.diagnostics import Fault, Finding, closest, error, quote, warning
from cardgen.model.fields import read_text
from cardgen.model.markup import literal, may_open_and_close, symbol
from cardgen.model.positions import Position
from cardgen.model.sets import CardSet
from cardgen.model.written.values import fold

_FRONT_MATTER = re.compile(r"\A(---|\+\+\+) *\n[\w-]+ *[:=].*?\n(?:\1|\.\.\.) *$", re.S | re.M)
_EMBEDDED = re.compile(r"(?<=[(< ])data:image/[\w.+-]{1,20};base64,[\w+/=]+")
_FOOTNOTE = re.compile(r"^(?=\[\^[^\]\n]{1,40}\]:)", re.M)  # it would pass for a link's address
_SYMBOL = re.compile(r"(?<!\{)\{([^\W\d][\w -]{0,30})\}(?!\})")
_ATTRIBUTES = re.compile(r"\{(?:#[^\s{}]{1,200}|(?:width|height)=[^{}]{1,200})\}")
_SPAN = re.compile(r"\[([^\[\]]{1,1000})\]\{\.[\w .-]{1,60}\}")
_SPACED_PICTURE = re.compile(
    r'!\[([^\[\]]{0,1000})\]\(((?:[^()<>"\n]|\([^()\n]{0,99}\)){1,400}?)(?: "([^"\n]{0,400})")?\)'
)
_STARS = re.compile(r"\*+")
_TAG = re.compile(r"<!--|</[a-zA-Z]\w*>|<(?:img|br|hr)\b")
_ALIGNED = re.compile(r"[|+\u2500-\u257f].*\n.*[|+\u2500-\u257f]")
_WIDEST_PLAN, _MOST_CELLS = 48, 8_000  # letters; each is a box to lay out
_BULLETS = "•–·"


def _own_syntax(state: StateInline, silent: bool) -> bool:
    """Reads symbols, stars in sums, addresses with spaces and other programs' attributes."""
    source, start, end = state.src, state.pos, state.posMax
    if match := _STARS.match(source, start, end):
        before, after = source[start - 1 : start] or " ", source[match.end() :][:1] or " "
        in_sum = before.isdigit() and after.isdigit()
        if not in_sum and any(may_open_and_close(before, len(match[0]), after)):
            return False
        if not silent:
            state.pending += match[0]
    elif match := _SYMBOL.match(source, start, end):
        if not silent:
            state.push("symbol", "", 0).content = match[1]
    elif (match := _SPACED_PICTURE.match(source, start, end)) and " " in match[2].strip():
        if not silent:
            token = state.push("image", "img", 0)
            token.attrs = {"src": match[2].strip(), "title": match[3] or ""}
            token.children = []
            state.md.inline.parse(match[1], state.md, state.env, token.children)
    elif match := _SPAN.match(source, start, end):
        if not silent:
            state.pos, state.posMax = match.span(1)
            state.md.inline.tokenize(state)
            state.posMax = end
    elif not (match := _ATTRIBUTES.match(source, start, end)):
        return False
    state.pos = match.end()
    return True


def _refuse_too_much(state: StateCore) -> None:
    """Runs before the spans are read, which is the slow part. A fault's line counts from 0."""
    if len(state.tokens) > 3 * limits.BOOKLET_BLOCKS:  # most blocks open, hold text and close
        most = f"{limits.BOOKLET_BLOCKS:,} paragraphs, list items and cells"
        fault = too_long(f"this booklet is past the limit of {most}")
        fault.position = Position("", 0)
        raise fault
    for token in state.tokens:
        if token.type == "inline" and token.map and len(token.content) > limits.TEXT_LENGTH:
            message = f"this paragraph is past the limit of {limits.TEXT_LENGTH:,} characters"
            hint = "put an empty line between paragraphs"
            raise Fault("text-too-long", message, hint, Position("", token.map[0]))


class _Parser(MarkdownIt):
    """No address is ever followed, so each is kept as it was typed."""

    def validateLink(self, url: str) -> bool:
        return True

    def normalizeLink(self, url: str) -> str:
        return url


@cache
def _parser() -> MarkdownIt:
    parser = _Parser("commonmark", {"html": False, "maxNesting": 2 * limits.NESTING})
    parser.enable(["table", "strikethrough"])
    parser.inline.ruler.before("emphasis", "cardgen", _own_syntax)
    parser.core.ruler.before("inline", "limits", _refuse_too_much)
    return parser


class MarkdownReader:
    """`start` is where the first line stands. With `one_place`, as in a cell, all stand there."""

    def __init__(self, card_set: CardSet, start: Position, one_place: bool = False) -> None:
        self.card_set, self.start, self.one_place = card_set, start, one_place
        self.findings: list[Finding] = []
        self._embedded: dict[str, str] = {}
        self._lines: list[str] = []
        self._said: set[str] = set()
        self._cells = _MOST_CELLS
        self._line = 0  # from 0, in the text

    def position(self, line: int) -> Position:
        """Where a node's line is."""
        return self.start if self.one_place else Position(self.start.file, line)

    def report(self, finding: Finding, line: int) -> None:
        self.findings.append(replace(finding, position=self.position(line)))

    def read(self, text: str) -> tuple[Node, ...]:
        try:
            tokens = _parser().parse(self._prepared(text))
            return tuple(self._blocks(iter(tokens), 0))
        except Fault as fault:
            self._line = fault.position.line if fault.position else self._line
            self.report(fault.finding, self._here)
            return ()

    @property
    def _here(self) -> int:
        return self.start.line + (0 if self.one_place else self._line)

    def _prepared(self, text: str) -> str:
        """Every line keeps its number."""

        def set_aside(match: re.Match[str]) -> str:
            self._embedded[key := f"data:{len(self._embedded)}"] = match[0]
            return key

        text = _EMBEDDED.sub(set_aside, text)
        if len(text) > limits.BOOKLET_LENGTH:
            most = limits.BOOKLET_LENGTH
            raise too_long(f"this booklet has {len(text):,} characters; the limit is {most:,}")
        if text.count("\n") > limits.BOOKLET_LINES:
            raise too_long(f"this booklet is past the limit of {limits.BOOKLET_LINES:,} lines")
        text = _FRONT_MATTER.sub(lambda match: "\n" * match[0].count("\n"), text)
        # Word leaves these two where a line or a page was broken by hand.
        for number, line in enumerate(text.replace("\v", " ").replace("\f", " ").split("\n")):
            self._line = number
            self._lines.append(read_text(line, limits.TEXT_LENGTH))
        return _FOOTNOTE.sub(r"\\", "\n".join(self._lines))

    def _blocks(self, tokens: Iterator[Token], lists: int) -> Iterator[Node]:
        for token in tokens:
            if token.nesting < 0:
                return
            self._line = token.map[0] if token.map else self._line
            line = self._here
            if token.level > limits.NESTING:
                message = f"lists and quotes are nested past the limit of {limits.NESTING} levels"
                raise Fault("booklet-too-long", message, "use fewer levels")
            if token.type == "inline":
                yield from self._spans(token.children or ())
            elif token.type in ("fence", "code_block"):
                rows = token.content.rstrip("\n").expandtabs(4)
                yield Node("plan" if self._is_drawn(rows) else "pre", line, text=literal(rows))
            elif token.type == "hr":
                yield Node("hr", line)
            else:
                is_list = token.tag in ("ul", "ol")
                children = tuple(self._blocks(tokens, lists + is_list))
                if is_list:
                    children = tuple(_marked(children, token, lists))
                if token.tag == "tr":
                    self._check_row(len(children), line)
                if token.tag == "p" or re.fullmatch(r"h\d", token.tag):
                    yield from _around_figures(token.tag, line, children)
                else:
                    align = str(token.attrs.get("style", "")).removeprefix("text-align:")
                    yield Node(token.tag, line, children, value=align)

    def _is_drawn(self, text: str) -> bool:
        """Whether the letters of a block must line up, as those of a map's plan do."""
        rows = text.split("\n")
        widest = max(map(len, rows))
        lines_up = min(map(len, rows)) == widest or _ALIGNED.search(text)
        if len(rows) < 2 or widest > _WIDEST_PLAN or not lines_up or len(text) > self._cells:
            return False
        self._cells -= len(text)
        return True

    def _check_row(self, columns: int, line: int) -> None:
        cells = escapedSplit(self._lines[self._line].lstrip("> \t").strip().removeprefix("|"))
        if lost := " ".join(cells[columns:]).strip():
            message = f"this row has more cells than the head, so {quote(lost)} has no place"
            hint = "add a column to the head, or write \\| for a bar within a cell"
            self.report(error("wrong-shape", message, hint=hint), line)

    def _spans(self, tokens: Sequence[Token]) -> Iterator[Node]:
        bold = italic = struck = 0
        address, linked = "", ""
        for token in tokens:
            words, line = "", self._here
            match token.type:
                case "strong_open" | "strong_close":
                    bold += token.nesting
                case "em_open" | "em_close":
                    italic += token.nesting
                case "s_open" | "s_close":
                    struck += token.nesting
                case "softbreak" | "hardbreak":
                    words = " " if token.type == "softbreak" else "\n"
                    self._line += 1
                case "code_inline":
                    linked += token.content
                    yield Node("code", line, text=literal(token.content))
                case "link_open":
                    address, linked = str(token.attrs["href"]), ""
                case "link_close":
                    words = _after_link(address, linked)
                case "image":
                    source = str(token.attrs["src"])
                    caption = tuple(self._spans(token.children or ()))
                    if title := str(token.attrs.get("title", "")):
                        caption = (Node("text", line, text=literal(title)),)
                    yield Node("figure", line, caption, value=self._embedded.get(source, source))
                case "symbol" if self._is_symbol(token.content):
                    name = fold(token.content)
                    yield Node("text", line, text=symbol(name, self.card_set.symbols.get(name)))
                case "symbol":
                    words = f"{{{token.content}}}"
                case _:
                    words = token.content
                    self._note_html(words)
            if words:
                linked += words
                text = literal(words, bold=bold > 0, italic=italic > 0)
                yield Node("s" if struck else "text", line, text=text)

    def _is_symbol(self, name: str) -> bool:
        card_set, typed = self.card_set, f"{{{name}}}"
        if fold(name) in SYMBOLS or fold(name) in card_set.symbols:
            return True
        if typed in card_set.look.as_typed or typed in self._said:
            return False
        self._said.add(typed)
        message, plain = f"there is no symbol {typed}", "write \\{ for a plain brace"
        if near := closest(name, [*SYMBOLS, *card_set.symbols]):
            finding = error("unknown-symbol", message, hint=f"write {{{near}}}, or {plain}")
        else:
            hint = f"give it a picture under the set's `symbols`, or {plain}"
            finding = warning("unknown-symbol", f"{message}, so it is printed as typed", hint=hint)
        self.report(finding, self._here)
        return False

    def _note_html(self, words: str) -> None:
        if "html" not in self._said and (tag := _TAG.search(words)):
            self._said.add("html")
            message = f"{quote(tag[0])} is HTML, and a booklet prints HTML as typed"
            hint = "write it in Markdown, or remove it"
            self.report(warning("foreign-markup", message, hint=hint), self._here)


def too_long(message: str) -> Fault:
    return Fault("booklet-too-long", message, "split it into several booklets")


def _after_link(address: str, words: str) -> str:
    """Paper cannot be clicked, so a web address follows its words."""
    scheme, _, rest = unquote(address).partition(":")
    rest = rest.strip("/")
    is_wanted = scheme.lower() in ("http", "https", "mailto") and words.strip()
    return f" ({rest})" if is_wanted and rest not in unquote(words) else ""


def _marked(items: Sequence[Node], opening: Token, depth: int) -> Iterator[Node]:
    for number, item in enumerate(items, int(opening.attrs.get("start", 1))):
        mark = f"{number}." if opening.tag == "ol" else _BULLETS[depth % len(_BULLETS)]
        yield item._replace(value=mark)


def _around_figures(kind: str, line: int, spans: Sequence[Node]) -> Iterator[Node]:
    """Pictures leave their paragraph, and those with no words between them stand in a row."""
    in_row, marked = False, []
    for span in spans:
        in_row = span.kind == "figure" or (in_row and not span.words.strip())
        marked.append((in_row, span))
    for is_row, group in groupby(marked, lambda each: each[0]):
        nodes = tuple(span for _, span in group if not is_row or span.kind == "figure")
        node = Node("figures" if is_row else kind, line, nodes)
        if is_row or node.words.strip():
            yield node
