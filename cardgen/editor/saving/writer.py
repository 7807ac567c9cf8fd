"""Every file that the editor writes goes through here, which also keeps the steps for Undo."""

import os
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from time import monotonic

from cardgen.assets.folders import CONTENT
from cardgen.files.access import shown
from cardgen.files.writing import FileChange, change_files, holds, numbered, writing
from cardgen.model.diagnostics import CardgenError, quote
from cardgen.rewriting.changes import ReadOnly

STEPS = 200
_HISTORY_BYTES = 256 * 2**20
_ONE_BURST = 3  # seconds of quiet after which typing in a field is another step


@dataclass(frozen=True)
class UndoStep:
    """One change to one or more files, which is made and undone as a whole."""

    files: Sequence[FileChange]
    label: str
    shown_before: object = None  # where the page goes when the step is undone
    shown_after: object = None
    typing: object = None  # steps that type in the same fields are undone together


class Writer:
    def __init__(self, roots: Sequence[Path]) -> None:
        self._roots = roots
        self.done: deque[UndoStep] = deque(maxlen=STEPS)
        self.undone: list[UndoStep] = []
        self._last_step = 0.0

    def why_read_only(self, path: Path) -> ReadOnly | None:
        real, name = Path(os.path.realpath(path)), quote(shown(path), 120)
        if real.is_relative_to(CONTENT):
            way = "run `cardgen edit` in a folder of your own, and start from a copy of it"
            return ReadOnly(f"{name} comes with cardgen", way)
        if not any(real.is_relative_to(root) for root in self._roots):
            way = "name its folder too: `cardgen edit PATH PATH`"
            return ReadOnly(f"{name} lies outside the folders that the editor was given", way)
        if real.is_file() and not (os.access(real, os.W_OK) and real.stat().st_mode & 0o222):
            return ReadOnly(f"{name} is marked read-only", "give yourself permission to write it")
        return None

    def save(self, step: UndoStep) -> None:
        step = replace(step, files=[each for each in step.files if each.before != each.after])
        if not step.files:
            return
        self._change(step.files)
        if self._goes_on_typing(step):
            last = self.done.pop()
            files = {each.path: each for each in last.files}
            for each in step.files:
                files[each.path] = files.get(each.path, each)._replace(after=each.after)
            step = replace(last, files=list(files.values()), label=step.label)
        if any(each.before != each.after for each in step.files):
            self.done.append(step)
        while len(self.done) > 1 and sum(map(_size, self.done)) > _HISTORY_BYTES:
            self.done.popleft()
        self.undone.clear()
        self._last_step = monotonic()

    def _goes_on_typing(self, step: UndoStep) -> bool:
        if self.undone or not (self.done and step.typing):
            return False
        last = self.done[-1]
        left = {each.path: each.after for each in last.files}
        return (
            monotonic() - self._last_step < _ONE_BURST
            and last.typing == step.typing
            and all(left.get(each.path, each.before) == each.before for each in step.files)
        )

    def undo(self) -> UndoStep:
        if not self.done:
            raise CardgenError("there is nothing to undo")
        step = self.done[-1]
        self._change([each.undone() for each in reversed(step.files)])
        self.undone.append(self.done.pop())
        return step

    def redo(self) -> UndoStep:
        if not self.undone:
            raise CardgenError("there is nothing to redo")
        step = self.undone[-1]
        self._change(step.files)
        self.done.append(self.undone.pop())
        self._last_step = 0
        return step

    def add(self, path: Path, data: bytes) -> Path:
        """Adds a file, with a number if its name is taken. An identical file is used again."""
        for each in numbered(path):
            self._admit(each.parent)
            with writing(shown(each)):
                if not os.path.lexists(each):
                    self._change([FileChange(each, None, data)])
                    return each
                if not each.is_symlink() and each.is_file() and holds(each, data):
                    return each
        raise AssertionError("the names never end")

    def _admit(self, path: Path) -> None:
        if refusal := self.why_read_only(path):
            raise refusal

    def _change(self, files: Sequence[FileChange]) -> None:
        for each in files:
            self._admit(each.path)
            if each.after is None and each.path.is_symlink():
                reason = f"{quote(shown(each.path), 120)} is a link to another file"
                raise ReadOnly(reason, "delete it in your file manager")
        change_files(files)


def _size(step: UndoStep) -> int:
    return sum(len(each.after or each.before or b"") for each in step.files)
