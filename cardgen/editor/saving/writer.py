"""Every file that the editor writes goes through here, which also keeps the steps for Undo."""

import os
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from time import monotonic

from cardgen.assets.folders import CONTENT
from cardgen.files.access import shown
from cardgen.files.writing import holds, numbered, replace_file, writing
from cardgen.model.diagnostics import CardgenError, quote
from cardgen.rewriting.changes import ReadOnly

STEPS = 200
_HISTORY_BYTES = 256 * 2**20
_ONE_BURST = 3  # seconds of quiet after which typing in a field is another step


@dataclass(frozen=True)
class UndoStep:
    """One change to one file, with the file's bytes before and after it."""

    path: Path
    before: bytes
    after: bytes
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
        if step.before == step.after:
            return
        self._replace(step.path, step.before, step.after)
        last = self.done[-1] if self.done and not self.undone else None
        is_soon = monotonic() - self._last_step < _ONE_BURST
        if (
            last
            and is_soon
            and step.typing
            and (last.typing, last.after) == (step.typing, step.before)
        ):
            step = replace(self.done.pop(), after=step.after, label=step.label)
        if step.before != step.after:
            self.done.append(step)
        while len(self.done) > 1 and sum(len(each.after) for each in self.done) > _HISTORY_BYTES:
            self.done.popleft()
        self.undone.clear()
        self._last_step = monotonic()

    def undo(self) -> UndoStep:
        if not self.done:
            raise CardgenError("there is nothing to undo")
        step = self.done[-1]
        self._replace(step.path, step.after, step.before)
        self.undone.append(self.done.pop())
        return step

    def redo(self) -> UndoStep:
        if not self.undone:
            raise CardgenError("there is nothing to redo")
        step = self.undone[-1]
        self._replace(step.path, step.before, step.after)
        self.done.append(self.undone.pop())
        self._last_step = 0
        return step

    def add(self, path: Path, data: bytes) -> Path:
        """Adds a file, with a number if its name is taken. An identical file is used again."""
        for each in numbered(path):
            self._admit(each.parent)
            with writing(shown(each)):
                if not os.path.lexists(each):
                    each.parent.mkdir(parents=True, exist_ok=True)
                    each.touch(exist_ok=False)  # takes the name, and the user's usual mode
                    try:
                        self._replace(each, b"", data)
                    except BaseException:
                        each.unlink()
                        raise
                    return each
                if not each.is_symlink() and each.is_file() and holds(each, data):
                    return each
        raise AssertionError("the names never end")

    def _admit(self, path: Path) -> Path:
        if refusal := self.why_read_only(path):
            raise refusal
        return Path(os.path.realpath(path))

    def _replace(self, path: Path, before: bytes, after: bytes) -> None:
        replace_file(self._admit(path), before, after)
