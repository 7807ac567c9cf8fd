"""Writes a set's layout out as a template and its style sheet."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.checking.layouts.reading import bundled_layouts
from cardgen.loading.discovery import SET_SUFFIXES
from cardgen.model.diagnostics import Diagnostic, UsageError, quote
from cardgen.model.laid_pieces import pieces_with_layouts
from cardgen.model.looks import OWN_TEMPLATES
from cardgen.model.pieces import Piece
from cardgen.model.sets import CardSet, Record
from cardgen.model.written.values import fold, slug
from cardgen.pipeline.options import Request
from cardgen.pipeline.run import Run
from cardgen.scaffold.templates import built_in, write_new


class LayoutTemplate(NamedTuple):
    files: list[tuple[Path, bool]]  # each with whether it was written: one that is there stays
    advice: list[str]


class _Use(NamedTuple):
    record: Record[Any]
    piece: Piece
    is_back: bool


def layout_template(name: str, beside: Path) -> LayoutTemplate | None:
    """Gives None if the name is no layout's. A layout of the set's hides a built-in template."""
    is_template = any(fold(name) in map(fold, (each, Path(each).name)) for each in built_in())
    if not (beside.is_file() and beside.suffix in SET_SUFFIXES):
        if fold(name) in map(fold, bundled_layouts()) and not is_template:
            raise UsageError(f"name the set too, as in `cardgen template {name} SET.yaml`")
        return None
    run, faults = Run(Request((beside,))), list[Diagnostic]()
    if not (card_set := run.open(run.sources[0], faults)):
        if is_template:
            return None
        raise UsageError(f"{quote(beside, 120)} has errors; `cardgen validate` lists them")
    layout = card_set.layouts.get(fold(name))
    if not layout or (layout.bundled and is_template):
        return None
    if not (use := next(_uses(card_set, fold(name)), None)):
        raise UsageError(f"no entry has `layout: {layout.name}`, so its fields are not known")

    from cardgen.scaffold.layouts.writing import write_layout  # Jinja is slow to load

    face = use.piece.front
    shape = face.shape.behind if use.is_back else face.shape
    html, css, notes = write_layout(layout, card_set, use.record, shape)
    stem = beside.parent / OWN_TEMPLATES / (slug(layout.name) or "layout")
    paths = [stem.with_suffix(".html"), stem.with_suffix(".css")]
    # Half of a pair would be styled by a sheet that was written for another.
    if there := [(path, False) for path in paths if path.exists() or path.is_symlink()]:
        return LayoutTemplate(there, ["Nothing was written. Move or rename that to write it anew."])
    files = [
        (path, write_new(path, text.encode()))
        for path, text in zip(paths, (html, css), strict=True)
    ]
    return LayoutTemplate(files, [*_advice(use, layout.name, paths[0].name), *notes])


def _uses(card_set: CardSet, key: str) -> Iterator[_Use]:
    for record in (each for each in card_set.records if key in each.placed):
        for piece in pieces_with_layouts(record, card_set):
            if key in piece.layouts:
                yield _Use(record, piece, piece.layouts[0] != key)


def _advice(use: _Use, name: str, file: str) -> Iterator[str]:
    section, side = use.record.section, "back_" * use.is_back
    if use.piece.part or (use.is_back and not section.kind):
        yield (
            f"A set cannot name a template for this face of `{section.name}`. To use it, remove "
            f"`{side}layout: {name}`, and move both files to `{OWN_TEMPLATES}/{_own(use)}` with "
            "their own endings. Every such face of the sets in this folder then takes it."
        )
        return
    yield f"To use it, remove `{side}layout: {name}` from `{section.name}`, and add:"
    yield f"  {'custom' if section.kind else 'extend'}:"
    yield f"    {section.name}:"
    yield f"      {side}template: {file}"


def _own(use: _Use) -> str:
    """The game's version of the face, as a copy of a shared one would turn its design off."""
    from cardgen.rendering.templates.loader import Templates

    face = (use.piece.back if use.is_back else None) or use.piece.front
    return Templates(face.look).designed(face.template).removesuffix(".html")
