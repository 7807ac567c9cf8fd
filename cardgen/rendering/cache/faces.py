"""Rendered faces, kept between builds. See docs/reference/cache.md.

A record is a line of JSON, then raw bytes. A face's record names its drawings and its list of
files, and a drawing's names its parts and fonts, so what faces share is stored once.
"""

import json
import os
from collections.abc import Callable, Mapping
from dataclasses import astuple, replace
from pathlib import Path
from typing import Any

from cardgen.assets.folders import cache_folder
from cardgen.files.access import shown
from cardgen.model.diagnostics import Finding
from cardgen.model.pieces import Face
from cardgen.model.positions import Position
from cardgen.model.printed.drawings import Drawing, Glyphs, Rendered, Typeface, digest
from cardgen.rendering.cache.interning import intern
from cardgen.rendering.cache.store import DiskStore
from cardgen.rendering.cache.versions import versions
from cardgen.rendering.file_hashes import FileHashes, Roots, font_hashes, roots_of, still_hold

_FILE = "faces-1.sqlite"  # the number is that of the records' format


class FaceCache:
    """The cache as one run uses it. A face is named by the digest of its repr."""

    def __init__(self) -> None:
        self._store = DiskStore(cache_folder() / _FILE)
        self._stored: set[str] = set()  # the shared records that are known to be sound
        self._typefaces: dict[str, Typeface] = {}

    def find(self, faces: Mapping[str, Face]) -> dict[str, Rendered]:
        found = {}
        drawings: dict[str, Drawing] = {}
        holding: dict[tuple[str, Roots], bool] = {}
        with self._store.reading():
            for name, face in faces.items():
                try:
                    (files, ids, findings, *rest), _ = self._read(_key(name, face))
                    roots = roots_of(face.look)
                    if (files, roots) not in holding:
                        holding[files, roots] = still_hold(self._read(files)[0], roots)
                    if holding[files, roots]:
                        own = tuple(self._drawing(id, drawings) for id in ids)
                        found[name] = Rendered(own, tuple(map(_finding, findings)), *rest)
                except (LookupError, ValueError, TypeError, AttributeError):
                    continue  # absent or damaged; drawing the face stores all of it again
        return found

    def keep(self, name: str, face: Face, rendered: Rendered, hashes: FileHashes) -> None:
        if any(each.upgrade for each in rendered.findings):
            return  # JSON would lose the kinds of its edits.
        files = digest(json.dumps(hashes, sort_keys=True).encode())
        if self._is_new(files):
            self._write(files, hashes)
        ids = [self._keep_drawing(each) for each in rendered.drawings]
        findings = [astuple(_moved(each, os.path.abspath)) for each in rendered.findings]
        self._write(_key(name, face), (files, ids, findings, rendered.stock_art, rendered.text))

    def first_sight(self, subject: str) -> bool:
        """Whether the cache has not been asked about this before, with these versions."""
        key = digest(versions().encode(), ascii(subject).encode())
        if self._store.get(key):
            return False
        self._store.put(key, b"seen")
        return True

    def close(self) -> None:
        self._store.close()

    def _drawing(self, id: str, known: dict[str, Drawing]) -> Drawing:
        if id not in known:
            (entries, part_ids, runs), stream = self._read(id)
            parts = tuple(self._drawing(each, known) for each in part_ids)
            glyphs = tuple(
                Glyphs(self._typeface(font), _glyph_ids(ids), texts) for font, ids, texts in runs
            )
            known[id] = intern(Drawing(id, entries.encode("latin-1"), stream, parts, glyphs))
            self._stored.add(id)
        return known[id]

    def _typeface(self, id: str) -> Typeface:
        if id not in self._typefaces:
            (index, variations), data = self._read(id)
            self._typefaces[id] = intern(Typeface(id, data, index, tuple(map(tuple, variations))))
            self._stored.add(id)
        return self._typefaces[id]

    def _keep_drawing(self, drawing: Drawing) -> str:
        if self._is_new(drawing.id):
            parts = [self._keep_drawing(each) for each in drawing.parts]
            runs = [
                (self._keep_typeface(each.typeface), _glyph_text(each.ids), each.texts)
                for each in drawing.glyphs
            ]
            head = drawing.entries.decode("latin-1"), parts, runs
            self._write(drawing.id, head, drawing.stream)
        return drawing.id

    def _keep_typeface(self, typeface: Typeface) -> str:
        if self._is_new(typeface.id):
            self._write(typeface.id, (typeface.index, typeface.variations), typeface.data)
        return typeface.id

    def _is_new(self, id: str) -> bool:
        new = id not in self._stored
        self._stored.add(id)
        return new

    def _read(self, key: str) -> tuple[Any, bytes]:
        record = self._store.get(key)
        if record is None:
            raise KeyError(key)
        head, _, body = record.partition(b"\n")
        return json.loads(head.decode()), body

    def _write(self, key: str, head: object, body: bytes = b"") -> None:
        self._store.put(key, b"%s\n%s" % (json.dumps(head, separators=(",", ":")).encode(), body))


def _key(name: str, face: Face) -> str:
    return digest("".join((versions(), name, *font_hashes(face.look).values())).encode())


def _finding(values: list[Any]) -> Finding:
    severity, code, message, field, hint, quoting, source, place, *rest = values
    position = place and Position(*place)
    finding = Finding(severity, code, message, tuple(field), hint, quoting, source, position, *rest)
    return _moved(finding, shown)


def _moved(finding: Finding, rename: Callable[[Path], str]) -> Finding:
    """A position starts at the working folder, and the next run may have another."""
    at = finding.position
    return replace(finding, position=at and at._replace(file=rename(Path(at.file))))


# JSON would join two glyph numbers that look like a surrogate pair.
def _glyph_text(ids: str) -> str:
    return ids.encode("utf-8", "surrogatepass").hex()


def _glyph_ids(text: str) -> str:
    return bytes.fromhex(text).decode("utf-8", "surrogatepass")
