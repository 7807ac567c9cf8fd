"""Finds templates and their styles, and fills them in within Jinja's sandbox."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from functools import cache, cached_property, partial
from pathlib import Path, PureWindowsPath

from jinja2 import BaseLoader, Environment, StrictUndefined, TemplateNotFound

from cardgen.assets.folders import TEMPLATES
from cardgen.assets.fonts import DISPLAY, FALLBACK, TEXT, FontFile, title_family
from cardgen.files.access import confine, read_bytes, shown
from cardgen.files.text import decode
from cardgen.model import limits
from cardgen.model.diagnostics import Fault, Finding, error, quote
from cardgen.model.kinds import CUSTOM
from cardgen.model.looks import Look, Palette, mix, readable_on
from cardgen.model.markup import Rich, Symbols, rich
from cardgen.model.pieces import BLEED, Face, Shape
from cardgen.rendering.engine.lettering import lettering
from cardgen.rendering.file_hashes import FileHashes, file_hash, given_up, roots_of
from cardgen.rendering.stopwatch import Overtime, time_limit
from cardgen.rendering.templates.faults import (
    Origin,
    OwnFiles,
    Tracing,
    origins,
    unmatched_brace,
    with_upgrade,
)
from cardgen.rendering.templates.text_html import symbol_html, text_style, to_html
from cardgen.sandbox import Bounded, Runaway

_USUAL_LENGTH, _USUAL_TAGS = 25_000, 1_500
_LAYOUT_SECONDS = 5
_WIDE = 0.8  # labels have room for a font a quarter wider than ours
ENTRY_VARIABLES = "entry", "derived", "number", "total", "markup", "parts", "formula"
# Templates whose styles are wanted. A shape among them stands for the face's in those after it.
StyleNames = tuple[str | Shape, ...]

# The folders whose templates a game may stand in for, and how the names of its versions start.
_PREFIXES = {"shared": "", "shared/blocks": "blocks_", "custom": "custom_"}


@dataclass(frozen=True)
class ReadMarkup:
    symbols: Symbols

    def __call__(self, text: object) -> Rich:
        if isinstance(text, Rich):
            return text
        return rich("" if text is None else str(text), self.symbols)


class Templates(BaseLoader):
    """The templates of one look: the set's own first, then ours."""

    def __init__(self, look: Look) -> None:
        self.look = look
        self.folders = (*look.template_folders, TEMPLATES)
        self.roots = roots_of(look)
        self.hashes: FileHashes = {}  # each file that was read, or looked for
        self.own = OwnFiles()
        self._found: dict[str, Path | None] = {}
        self.fonts = _fonts(look)
        sandbox = Bounded if look.template_folders else Environment  # built-in ones are safe
        self._html = self._environment(sandbox, autoescape=True, finalize=to_html)
        self._css = self._environment(sandbox)

    def _environment(self, kind: Callable[..., Environment], **options: object) -> Environment:
        environment = kind(
            loader=self, trim_blocks=True, lstrip_blocks=True, undefined=StrictUndefined, **options
        )
        look = self.look
        environment.globals.update(
            bleed=BLEED, fonts=self.fonts, language=look.language, low_ink=look.low_ink,
            icon=symbol_html, readable_on=readable_on, mix=mix,
            number_scale=_narrowing(look, look.display_fonts, "0123456789"),
            wide_labels=_narrowing(look, look.text_fonts, "DEFENSE") < _WIDE,
        )  # fmt: skip
        return environment

    def find(self, name: str) -> Path | None:
        if name not in self._found:
            self._found[name] = self._search(name)
        return self._found[name]

    def _search(self, name: str) -> Path | None:
        written = PureWindowsPath(name)  # which takes either slash
        if written.anchor or ".." in written.parts:
            message = f"{quote(name)} is outside the `templates` folder"
            raise Fault("outside-folder", message, "move the file there, and name it without `..`")
        for path in (folder / name for folder in self.folders):
            self.hashes[str(path)] = file_hash(str(path), self.roots)
            if path.is_file():
                return confine(path, self.roots, name)
        return None

    def is_own(self, name: str) -> bool:
        return self.find(name) not in (None, self.roots[-1] / name)

    def designed(self, name: str) -> str:
        """The game's own version of a shared template, such as `dnd/card.html`, if it has one.

        A set that has copied a shared face keeps the shared ones, so that its edits show.
        """
        folder, _, file = name.rpartition("/")
        if folder not in _PREFIXES or not self._has_design:
            return name
        version = f"{self.look.design}/{_PREFIXES[folder]}{file}"
        return version if (TEMPLATES / version).is_file() else name

    @cached_property
    def _has_design(self) -> bool:
        if self.look.design in ("", CUSTOM):
            return False
        ours = (TEMPLATES / self.look.design).glob("*.*") if self.look.template_folders else ()
        return not any(
            self.is_own(f"{folder}/{each.name.removeprefix(prefix)}")
            for each in ours
            for folder, prefix in _PREFIXES.items()
            if each.name.startswith(prefix)
        )

    def path(self, name: str) -> Path:
        if path := self.find(name):
            return path
        raise TemplateNotFound(name)

    def get_source(
        self, environment: Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        path = self.path(template)
        text = decode(read_bytes(path, limits.FILE_BYTES), shown(path))
        if self.is_own(template):
            self.own.lines[str(path)] = text.split("\n")
        return text, str(path), lambda: True

    def html(self, face: Face, variables: Mapping[str, object]) -> str:
        given = {**face.context, **_given(face.shape, face.palette), **variables}
        return self._render(self._html, face.template, given)

    def css(self, templates: StyleNames, shape: Shape, palette: Palette) -> str:
        """The styles that stand beside these templates."""
        ours = text_style(self.fonts["text"], self.look.capitals)
        return ours + self._styles(self._css, templates, shape, palette)

    def style_findings(
        self, found: list[Finding], css: str, names: StyleNames, shape: Shape, palette: Palette
    ) -> list[Finding]:
        """What parsing `css` found, on the lines of the user's files."""

        @cache
        def traced() -> list[Origin]:
            return list(origins(self._styles(self._environment(Tracing), names, shape, palette)))

        if self.own.lines and (line := unmatched_brace(css)):
            return [self.own.unmatched(traced()[line - 1])]
        return [self.own.place(finding, traced) for finding in found]

    @contextmanager
    def watching(self, name: str, html: str) -> Iterator[None]:
        """Bounds the layout of an outsize page. Watching would slow a usual one."""
        outsize = len(html) > _USUAL_LENGTH or html.count("<") > _USUAL_TAGS
        try:
            with time_limit(_LAYOUT_SECONDS) if outsize and self.own.lines else nullcontext():
                yield
        except Overtime:
            fault = Runaway(f"takes longer to lay out than the limit of {_LAYOUT_SECONDS} seconds")
            fault.finding = self.placed(fault.finding, name)
            given_up()[self, name] = fault
            raise fault from None

    def placed(self, finding: Finding, name: str) -> Finding:
        if finding.code == "template-error" and not finding.position and self.own.lines:
            return self.own.atop(finding, self.find(name) or Path())
        return self.own.place(finding)

    def unprintable(self, name: str, problem: Exception) -> Finding:
        """The error for markup or a style on which WeasyPrint itself fails."""
        message = f"the template cannot be laid out ({type(problem).__name__}: {problem!s:.80})"
        hint = "undo the last change to it or its style"
        return self.placed(error("template-error", message, hint=hint), name)

    def _styles(
        self, environment: Environment, templates: StyleNames, shape: Shape, palette: Palette
    ) -> str:
        styles = []
        for each in templates:
            if isinstance(each, Shape):
                shape = each
            elif self.find(name := f"{each.removesuffix('.html')}.css"):
                styles.append(self._render(environment, name, _given(shape, palette)))
        return "\n".join(styles)

    def _render(self, environment: Environment, name: str, given: Mapping[str, object]) -> str:
        if runaway := given_up().get((self, name)):  # each further card would take as long
            raise runaway.with_traceback(None)
        if isinstance(environment, Bounded):
            environment.start()
        try:
            return environment.get_template(name).render(given)
        except Exception as problem:  # a user's template can raise anything
            of_entry = ENTRY_VARIABLES if "blocks" in given else ()
            fault = self.own.explain(problem, name, {*given, *environment.globals, *of_entry})
            fault.finding = with_upgrade(fault.finding, self.is_own)
            if isinstance(fault, Runaway):
                given_up()[self, name] = fault
            raise fault from None


def _given(shape: Shape, palette: Palette) -> dict[str, object]:
    return {"shape": shape, "palette": palette, "pt": partial(_points, shape.scale)}


def _points(scale: float, length: float) -> str:
    return f"{float(length) * scale:g}pt"


def _fonts(look: Look) -> dict[str, str]:
    own = *look.text_fonts, *look.display_fonts
    numbers, labels = ((), ()) if look.cramped else (look.display_fonts, look.text_fonts)
    title = () if look.cramped else (title_family(look.design),)
    return {
        "numbers": _families(*numbers, DISPLAY, FALLBACK, *own),
        "labels": _families(*labels, DISPLAY, FALLBACK, *own),
        "tables": _families(*labels, TEXT, FALLBACK, *own),
        "display": _families(*look.display_fonts, DISPLAY, FALLBACK),
        "title": _families(*look.display_fonts, *title, DISPLAY, FALLBACK),
        "text": _families(*look.text_fonts, TEXT, FALLBACK),
        "dense": _families(DISPLAY, FALLBACK, *own),
        "plain": _families(TEXT, FALLBACK, *own),
    }


def _narrowing(look: Look, family: tuple[FontFile, ...], sample: str) -> float:
    """The factor that makes a text in the set's font no wider than in ours."""
    if look.cramped or not family:
        return 1
    ours, own = (lettering(sample, each, True) for each in (DISPLAY, family))
    return min(1, max(0.5, round(ours.width / own.width, 2))) if own.is_whole and own.width else 1


def _families(*fonts: FontFile | str) -> str:
    return ", ".join(dict.fromkeys(f if isinstance(f, str) else f.family for f in fonts))
