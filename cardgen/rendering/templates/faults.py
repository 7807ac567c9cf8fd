"""Puts a fault of a user's template or style sheet on its line."""

import re
import traceback
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from jinja2 import TemplateNotFound, TemplateSyntaxError, UndefinedError, nodes
from jinja2.exceptions import SecurityError

from cardgen.files.access import shown
from cardgen.model.diagnostics import Fault, Finding, error, suggest, warning
from cardgen.model.fixes import NewText
from cardgen.model.positions import Position
from cardgen.sandbox import Bounded

_OF_TEMPLATES = ("ignored-style", "outside-folder", "missing-file")
_PLACE_WORDS = ("index", "count", "position", "card_number", "card_count")
_MARK = re.compile("\0([^\0]+)\0(\\d+)\0")
_AT = re.compile(r" at (\d+):\d+")
_QUOTED = re.compile(r"[`']([^`']+)[`']")
_BRACE = re.compile(r"""/\*.*?\*/|"[^"\n]*"|'[^'\n]*'|[{}]""", re.DOTALL)
_IS_OWN = re.compile(r"""is_own\(\s*["']([^"']*)["']\s*\)""")
# By the template that had the name: how it was read, and what gives the same words.
_IN_PLACE_OF = {
    "by_click.html": ("block.data.numbered", "block.data.grid"),
    "derived.html": ("block.data.rows", '[("", block.data.sentences | join(" "))]'),
}


class Origin(NamedTuple):
    """One line of a filled-in style sheet, and the line that made it."""

    text: str
    file: str
    line: int


class Tracing(Bounded):
    """Marks each line that it prints with its origin, which includes and loops would hide."""

    def parse(
        self, source: str, name: str | None = None, filename: str | None = None
    ) -> nodes.Template:
        tree = super().parse(source, name, filename)
        for output in tree.find_all(nodes.Output):
            for each in output.nodes:
                if isinstance(each, nodes.TemplateData):
                    lines = enumerate(each.data.split("\n"), each.lineno)
                    each.data = "\n".join(f"\0{filename}\0{n}\0{text}" for n, text in lines)
        return tree

    def concat(self, parts: Iterable[str]) -> str:
        return "".join(parts)  # it has kept to the limit once already, without the marks


def origins(traced: str) -> Iterator[Origin]:
    for line in traced.split("\n"):
        file, number = (_MARK.findall(line) or [("", 0)])[-1]
        yield Origin(_MARK.sub("", line), file, int(number))


def unmatched_brace(css: str) -> int | None:
    """Finds the line of a lone brace, after which the parser would silently drop all rules."""
    opened = []
    for match in _BRACE.finditer(css):
        if match[0] == "{":
            opened.append(match.start())
        elif match[0] == "}":
            if not opened:
                return css.count("\n", 0, match.start()) + 1
            opened.pop()
    return css.count("\n", 0, opened[-1]) + 1 if opened else None


class OwnFiles:
    """The lines of the user's templates that have been read."""

    def __init__(self) -> None:
        self.lines: dict[str, list[str]] = {}

    def explain(self, problem: Exception, name: str, variables: Iterable[str]) -> Fault:
        fault = problem if isinstance(problem, Fault) else None
        finding = fault.finding if fault else _finding(problem, variables)
        frames = traceback.extract_tb(problem.__traceback__)
        if own := [each for each in frames if each.filename in self.lines]:
            finding = self._on(finding, own[-1].filename, own[-1].lineno or 1)
        elif not fault:
            finding = replace(finding, message=f"in `{name}`: {finding.message}")
        fault = fault or Fault(finding.code, finding.message)
        fault.finding = finding
        return fault

    def unmatched(self, origin: Origin) -> Finding:
        message = "a `{` or `}` here has no partner, so the rules after it are ignored"
        return self._on(warning("ignored-style", message), origin.file, origin.line)

    def place(self, finding: Finding, traced: Callable[[], list[Origin]] = list) -> Finding:
        """Places a finding of layout by its line in the style sheet, or else by what it quotes."""
        if not self.lines or finding.position or finding.field or finding.code not in _OF_TEMPLATES:
            return finding
        message = re.sub("^in `[^`]*`: ", "", finding.message)
        bare = replace(finding, message=_AT.sub("", message))
        word = _subject(bare.message)
        if at := _AT.search(message):
            for origin in traced()[int(at[1]) - 1 : int(at[1])]:
                if origin.file in self.lines and (word in origin.text or "Ignored" not in message):
                    return self._on(bare, origin.file, origin.line)
        for sought in filter(None, (*_QUOTED.findall(message)[:1], word)):
            for file, lines in self.lines.items():
                for number, line in enumerate(lines, 1):
                    if sought.replace(" ", "") in line.replace(" ", ""):
                        return self._on(bare, file, number)
        return finding

    def atop(self, finding: Finding, template: Path) -> Finding:
        """Puts a fault with no line at the top of the template, or of a user's file it uses."""
        file = str(template) if str(template) in self.lines else next(iter(self.lines))
        return self._on(finding, file, 1)

    def _on(self, finding: Finding, file: str, number: int) -> Finding:
        if file not in self.lines:
            return finding
        number = min(number, len(self.lines[file]))
        line = self.lines[file][number - 1]
        # Jinja knows no columns, so the caret goes to what the message names.
        subject = re.escape(_subject(finding.message))
        patterns = (rf"(?<![\w-]){subject}(?![\w-])" if subject else "$.", r"\{[{%]", r"\S", "")
        column = next(filter(None, (re.search(each, line) for each in patterns))).start() + 1
        return replace(finding, position=Position(shown(Path(file)), number, column), source=line)


def _subject(message: str) -> str:
    """What a message quotes, and of a declaration its property."""
    quoted = _QUOTED.findall(message) or [""]
    subject: str = quoted[-1] if "no attribute" in message else quoted[0]
    return subject.partition(":")[0] if message.startswith("Ignored") else subject


def _finding(problem: Exception, variables: Iterable[str]) -> Finding:
    cause, hint = str(problem)[:500], None
    if isinstance(problem, TemplateNotFound):
        cause = f"there is no template or picture `{problem.name}`"
        hint = "a name starts at the `templates` folder, as in shared/card.html"
    elif isinstance(problem, TemplateSyntaxError):
        cause = str(problem.message)
    elif isinstance(problem, SecurityError):
        hint = "a template may read its variables, but not change them or reach into Python"
    elif isinstance(problem, RecursionError):
        cause = "it includes or calls itself without end, or is nested too deeply"
    elif isinstance(problem, UndefinedError) and cause.endswith("is undefined"):
        hint = suggest(_subject(cause), sorted(variables), most=40)
        if _subject(cause) in _PLACE_WORDS and "entry" in variables:
            hint = "`number` is the entry's place in its section, and `total` how many that has"
    return error("template-error", f"the template failed: {cause}", hint=hint)


def with_upgrade(finding: Finding, is_own: Callable[[str], bool]) -> Finding:
    """Gives an error the edit that respells a name which templates can no longer read."""
    if finding.code != "template-error" or not (finding.position and finding.source):
        return finding
    old, new = _IN_PLACE_OF.get(re.split(r"[\\/]", finding.position.file)[-1], ("", ""))
    if "'is_own' is undefined" in finding.message and (call := _IS_OWN.search(finding.source)):
        old, new = call[0], str(is_own(call[1])).lower()
    elif not old or f"no attribute '{old.rpartition('.')[2]}'" not in finding.message:
        return finding
    return finding.upgraded_by(f"writes `{new}` in place of `{old}`", NewText(old, new))
