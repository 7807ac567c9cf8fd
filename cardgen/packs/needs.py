"""Learns what a set needs by checking and drawing it, while the gate notes each file."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.assets.emoji import stock_folder
from cardgen.assets.folders import CONTENT, PACKAGE, TEMPLATES
from cardgen.files.access import Passage, confine, noting, read_bytes
from cardgen.files.pictures import is_svg
from cardgen.loading.discovery import SET_SUFFIXES
from cardgen.model import limits
from cardgen.model.diagnostics import Diagnostic, Fault, has_errors
from cardgen.model.pieces import Face
from cardgen.model.printed.drawings import Rendered
from cardgen.model.sets import CardSet
from cardgen.model.written.sources import Source
from cardgen.packs.names import kind_of
from cardgen.pipeline.rendered_sets import Progress, no_progress, render_set
from cardgen.pipeline.run import Run
from cardgen.pipeline.selection import every_piece
from cardgen.pipeline.session import RenderSession
from cardgen.pipeline.trusted import read_scale
from cardgen.rendering.batch import load
from cardgen.rendering.file_hashes import look_again

if TYPE_CHECKING:
    from cardgen.rendering.renderer import Renderer


@dataclass(frozen=True)
class Needs:
    passages: list[Passage]
    faults: tuple[Diagnostic, ...]


def needs_of(
    run: Run, sources: Sequence[Source], progress: Progress = no_progress, *, in_full: bool = True
) -> Needs:
    """Unless `in_full`, a set is drawn only if that may lead to more files."""
    faults: list[Diagnostic] = []
    roots = sources[0].roots
    with noting() as passages, RenderSession(run.request) as session:
        reader = _Reader(run, session, passages, progress)
        for source in sources:
            faults += reader.read(source, is_set=True, in_full=in_full)
        # The sets that came along are sets too, and must open without an error.
        done = {source.path.resolve() for source in sources}
        while more := sorted({each.real for each in _own(passages, roots) if _is_set(each)} - done):
            done.update(more)
            for path in more:
                reader.read(Source(path, path.stem, roots), is_set=False, in_full=False)
        for each in _own(passages, roots):
            if each.real.suffix == ".html":  # its style must be there, even if nothing draws it
                with suppress(Fault):
                    confine(each.asked.with_suffix(".css"), roots)
    return Needs(_own(passages, roots), run.report(faults))


def _is_set(passage: Passage) -> bool:
    return passage.real.suffix.lower() in SET_SUFFIXES and passage.real.is_file()


def _own(passages: dict[Passage, None], roots: Sequence[Path]) -> list[Passage]:
    """Leaves out what every cardgen has."""
    ours = [folder.resolve() for folder in (TEMPLATES, stock_folder(), PACKAGE)]
    content = CONTENT.resolve()

    def is_own(path: Path) -> bool:
        if path.is_relative_to(content):
            return any(root.is_relative_to(content) and path.is_relative_to(root) for root in roots)
        return not any(map(path.is_relative_to, ours))

    return [each for each in passages if is_own(each.real) or each.real in roots]


@dataclass
class _Reader:
    run: Run
    session: RenderSession
    passages: dict[Passage, None]
    progress: Progress

    def read(self, source: Source, *, is_set: bool, in_full: bool) -> list[Diagnostic]:
        loaded = self.run.loader.load(source)
        found = list(loaded.faults)
        card_set = loaded.card_set
        templates = source.path.parent / "templates"
        is_set |= card_set is not None  # a layout is YAML too
        if is_set and os.path.isdir(templates):  # noqa: PTH112 (Path's may raise)
            # The folder counts even if it is empty, as its being there changes how faces are drawn.
            self.passages[Passage(templates, templates.resolve(), is_written=True)] = None
        if card_set and has_errors(found):
            with suppress(Exception):  # a half-read entry can raise anything
                read_scale(self.run, card_set, [])
        elif card_set:
            read_scale(self.run, card_set, found)
            self._draw(card_set, found, in_full)
        if is_set and has_errors(found):  # drawing may not have reached every template
            for path in (*templates.rglob("*.html"), *templates.rglob("*.css")):
                with suppress(Fault):
                    confine(path, source.roots)
        return found

    def _draw(self, card_set: CardSet, faults: list[Diagnostic], in_full: bool) -> None:
        pieces = every_piece(card_set)
        has_templates = any(each.piece.front.look.template_folders for each in pieces)
        may_link = has_templates or any(map(_is_svg, _own(self.passages, card_set.source.roots)))
        render = self._afresh if may_link else self.session.render
        printed = [each for each in pieces if each.copies]
        if printed and (may_link or in_full):
            render_set(card_set, faults, self.progress, backs=True, render=render, chosen=printed)
        if may_link and (spare := [each._replace(copies=1) for each in pieces if not each.copies]):
            render_set(card_set, [], no_progress, backs=True, render=render, chosen=spare)
        if has_templates and pieces and self._mentions(b"low_ink", card_set):
            pale = replace(card_set, look=replace(card_set.look, low_ink=True))
            render_set(pale, [], no_progress, backs=True, render=render, chosen=every_piece(pale))

    def _mentions(self, word: bytes, card_set: CardSet) -> bool:
        paths = {each.real for each in _own(self.passages, card_set.source.roots)}
        return any(word in _bytes_of(path) for path in paths if kind_of(path.name) == "template")

    @cached_property
    def _renderer(self) -> "Renderer":
        return type(load())()

    def _afresh(self, faces: Sequence[Face]) -> Iterator[Rendered]:
        """A cache or a worker would pass the gate unseen, or look at what other sets had read."""
        look_again()
        done: dict[str, Rendered] = {}
        for face in faces:
            if (key := repr(face)) not in done:
                done[key] = self._renderer.render(face, {})
            yield done[key]


def _is_svg(passage: Passage) -> bool:
    return kind_of(passage.real.name) == "picture" and is_svg(_bytes_of(passage.real))


def _bytes_of(path: Path) -> bytes:
    try:
        return read_bytes(path, limits.FILE_BYTES)
    except Fault:
        return b""
