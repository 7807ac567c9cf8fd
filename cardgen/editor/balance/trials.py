"""Reads a set as it would be after an edit, and writes none of its files."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from cardgen.checking.sets import SetLoader
from cardgen.editor.saving.edits import Edit
from cardgen.games import GAMES
from cardgen.loading.reader import FileReader
from cardgen.model.diagnostics import Diagnostic, has_errors
from cardgen.model.sets import CardSet
from cardgen.model.written.tables import Table
from cardgen.model.written.values import Value


class _SwappingReader(FileReader):
    def __init__(self, encoding: str | None, swaps: dict[Path, Path]) -> None:
        super().__init__(encoding)
        self._swaps = swaps

    def document(self, path: Path, faults: list[Diagnostic]) -> Value | None:
        return super().document(self._swaps.get(path, path), faults)

    def tables(
        self,
        path: Path,
        sheet: str | None,
        is_heading: Callable[[str], bool],
        encoding: str | None = None,
    ) -> list[Table]:
        return super().tables(self._swaps.get(path, path), sheet, is_heading, encoding)


def set_after(edit: Edit) -> CardSet | None:
    """None if it would have an error, even in another entry, such as one made `from` this one."""
    source = edit.opened.source
    with TemporaryDirectory() as folder:
        (trial := Path(folder, edit.path.name)).write_bytes(edit.after())
        loaded = SetLoader(_SwappingReader(source.encoding, {edit.path: trial}), GAMES).load(source)
    return None if has_errors(loaded.faults) else loaded.card_set
