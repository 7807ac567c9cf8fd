"""Finds the pictures and fonts that boxes name, each of them once."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardgen.checking.art import find_art, is_no_picture
from cardgen.checking.looks.fonts import bundled_family, own_family
from cardgen.model.diagnostics import Diagnostic, Fault
from cardgen.model.layouts import Setting, Varying
from cardgen.model.pieces import Art
from cardgen.model.sets import CardSet, Record
from cardgen.model.written.values import Fields, Text, fold

_ROLES = {"text": "text", "body": "text", "display": "display", "title": "display"}


class BoxFiles:
    def __init__(self, card_set: CardSet) -> None:
        self.card_set = card_set
        self._found: dict[object, Any] = {}

    def picture(self, path: str, setting: Setting, record: Record[Any]) -> Art | None:
        """A path starts at the layout's file, unless the whole of it is one of the entry's."""
        text, roots = Text(path, setting.position), setting.origin.roots
        if isinstance(setting.value, Varying):
            for name, written in record.written.items():
                if isinstance(written, Text) and written.strip() == path:
                    if art := record.art if name == "art" else record.pictures.get(name):
                        return art if name == "art" else Art(art.files, art.stock, fit="contain")
                    text, roots = written.part(path), self.card_set.source.roots
                    break
        key = "picture", path, text.position.file, roots
        found: Art | None = self._once(key, lambda: self._picture(text, roots))
        return found

    def _picture(self, text: Text, roots: tuple[Path, ...]) -> Art | None:
        if is_no_picture(text, roots):
            return None
        art = find_art(text, roots)
        self._allow(() if art.stock else art.files)
        return art

    def font(self, name: str, setting: Setting) -> dict[str, Any]:
        if role := _ROLES.get(fold(name)):
            return {"font": role}
        key = "font", name, setting.position.file
        return {"fonts": self._once(key, lambda: bundled_family(name) or self._font(name, setting))}

    def _font(self, name: str, setting: Setting) -> object:
        faults: list[Diagnostic] = []
        written = Fields([("regular", Text(name, setting.position))], setting.position)
        family = own_family(written, setting.origin.roots, faults)
        for fault in faults:
            raise Fault(fault.code, fault.message, fault.hint)
        self._allow(each.path for each in family)
        return family

    def _once(self, key: object, find: Callable[[], object]) -> Any:
        if key not in self._found:
            try:
                self._found[key] = find()
            except Fault as fault:
                self._found[key] = fault
        if isinstance(found := self._found[key], Fault):
            raise found.with_traceback(None)
        return found

    def _allow(self, files: Iterable[Path]) -> None:
        """Rendering may read what a bundled set's layout names, though it is outside this set."""
        look = self.card_set.look
        if more := {each for each in files if not any(map(each.is_relative_to, look.roots))}:
            self.card_set.look = replace(look, roots=(*look.roots, *sorted(more)))
