"""Finds templates and their styles, and fills them in within Jinja's sandbox."""

import traceback
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from jinja2 import BaseLoader, Environment, StrictUndefined, TemplateNotFound, TemplateSyntaxError
from jinja2.sandbox import SandboxedEnvironment

from cardgen.assets.folders import TEMPLATES
from cardgen.assets.fonts import DISPLAY, FALLBACK, TEXT, FontFile
from cardgen.model import limits
from cardgen.model.access import confine, read_bytes, shown
from cardgen.model.diagnostics import Fault, Position
from cardgen.model.looks import Look, Palette, mix, readable_on
from cardgen.model.pieces import BLEED, Face, Shape
from cardgen.rendering.inputs import Stamps, roots_of, stamp
from cardgen.rendering.text_html import TEXT_STYLE, symbol_html, to_html


class Templates(BaseLoader):
    """The templates of one look: the set's own first, then ours."""

    def __init__(self, look: Look) -> None:
        self.folders = (*look.template_folders, TEMPLATES)
        self.roots = roots_of(look)
        self.stamps: Stamps = {}  # each file that was read, or looked for
        self._found: dict[str, Path | None] = {}
        self._files: set[str] = set()
        options = {"trim_blocks": True, "lstrip_blocks": True, "undefined": StrictUndefined}
        self._html = SandboxedEnvironment(loader=self, autoescape=True, finalize=to_html, **options)
        self._css = SandboxedEnvironment(loader=self, **options)
        fonts = {
            "display": _families(look.display_fonts, DISPLAY),
            "text": _families(look.text_fonts, TEXT),
        }
        for environment in (self._html, self._css):
            environment.globals.update(
                bleed=BLEED, fonts=fonts, language=look.language, low_ink=look.low_ink,
                icon=symbol_html, readable_on=readable_on, mix=mix,
            )  # fmt: skip

    def find(self, name: str) -> Path | None:
        if name not in self._found:
            self._found[name] = self._search(name)
        return self._found[name]

    def _search(self, name: str) -> Path | None:
        for path in (folder / name for folder in self.folders):
            self.stamps[str(path)] = stamp(str(path), self.roots)
            if path.is_file():
                return confine(path, self.roots, name)
        return None

    def path(self, name: str) -> Path:
        if path := self.find(name):
            return path
        raise TemplateNotFound(name)

    def get_source(
        self, environment: Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        path = self.path(template)
        self._files.add(str(path))
        text = read_bytes(path, limits.FILE_BYTES).decode("utf-8-sig", "replace")
        return text, str(path), lambda: True

    def html(self, face: Face, variables: Mapping[str, object]) -> str:
        given = {**face.context, "shape": face.shape, "palette": face.palette, **variables}
        return self._render(self._html, face.template, given)

    def css(self, templates: Iterable[str], shape: Shape, palette: Palette) -> str:
        """The styles that stand beside these templates."""
        names = (f"{name.removesuffix('.html')}.css" for name in templates)
        given = {"shape": shape, "palette": palette}
        styles = (self._render(self._css, name, given) for name in names if self.find(name))
        return TEXT_STYLE.replace("\n", "") + "\n".join(styles)

    def _render(self, environment: Environment, name: str, given: Mapping[str, object]) -> str:
        try:
            return environment.get_template(name).render(given)
        except Fault:
            raise
        except Exception as problem:  # a user's template can raise anything
            raise self._explain(problem, name) from None

    def _explain(self, problem: Exception, name: str) -> Fault:
        frames = traceback.extract_tb(problem.__traceback__)
        places = [(each.filename, each.lineno) for each in frames if each.filename in self._files]
        position = Position(shown(Path(places[-1][0])), places[-1][1] or 1) if places else None
        if isinstance(problem, TemplateNotFound):
            cause = f"there is no template or picture `{problem.name}`"
        else:
            cause = str(problem.message if isinstance(problem, TemplateSyntaxError) else problem)
        return Fault("template-error", f"the template `{name}` failed: {cause}", None, position)


def _families(own: tuple[FontFile, ...], ours: str) -> str:
    return ", ".join(dict.fromkeys((*(font.family for font in own), ours, FALLBACK)))
