"""Gathers one change to several files, and notes what cannot be rewritten. It writes nothing."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from cardgen.editor.saving.edits import Edit
from cardgen.editor.saving.writer import Writer
from cardgen.editor.sets.editables import Editable, FormAddress
from cardgen.editor.sets.form_values import Values
from cardgen.editor.sets.opened import OpenSet
from cardgen.files.writing import FileChange
from cardgen.rewriting.changes import Change, ReadOnly
from cardgen.rewriting.documents import rewrite

Described = tuple[str, Change]  # what a user calls the thing that changes, and the change


class Plan:
    def __init__(self, writer: Writer, files: Iterable[FileChange] = ()) -> None:
        self._writer = writer
        self._files = {each.path.resolve(): each for each in files}
        self.left: list[str] = []  # a sentence for each thing that stays as it was

    @property
    def files(self) -> list[FileChange]:
        return list(self._files.values())

    def latest(self, path: Path, read: bytes | None) -> bytes:
        """The file as planned so far. `read` is what it held when it was read."""
        known = self._files.get(path.resolve())
        return (known.after if known else read) or b""

    def put(self, path: Path, read: bytes | None, after: bytes | None) -> None:
        if refusal := self._writer.why_read_only(path):
            raise refusal
        known = self._files.get(path.resolve()) or FileChange(path, read, None)
        self._files[path.resolve()] = known._replace(after=after)

    def must(self, opened: OpenSet, changes: Sequence[Change]) -> None:
        """Changes a set's own file, or raises `ReadOnly`."""
        if refusal := Edit(opened, FormAddress()).why_read_only():
            raise refusal
        path, code_page = opened.source.path, opened.source.encoding
        latest = self.latest(path, opened.bytes[path])
        self.put(
            path, opened.bytes[path], rewrite(latest, path.suffix, changes, code_page=code_page)
        )

    def may(self, opened: OpenSet, changes: Sequence[Described]) -> None:
        """Makes those of the changes that the set's own file can take."""
        try:
            if changes:
                self.must(opened, [change for _, change in changes])
        except ReadOnly as refusal:
            if len(changes) == 1:
                self.leave(changes[0][0], refusal.reason)
                return
            for each in changes:
                self.may(opened, [each])

    def fill(self, opened: OpenSet, editable: Editable, changed: Values) -> None:
        """Changes a form's values, in YAML or in a CSV, or raises `ReadOnly`."""
        edit = Edit(opened, editable.at)
        edit.change(editable, changed)
        read, edit.before = edit.before, self.latest(edit.path, edit.before)
        self.put(edit.path, read, edit.after())

    def leave(self, what: str, reason: str) -> None:
        self.left.append(f"{what}: {reason}.")
