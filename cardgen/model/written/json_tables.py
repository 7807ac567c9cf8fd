"""A JSON list as a table: the first row holds the keys, and each further row an entry."""

from dataclasses import dataclass, field
from pathlib import Path

from cardgen.model.positions import Position
from cardgen.model.written.tables import Table
from cardgen.model.written.values import Value

KEY_COLUMN = 1


def is_json(path: Path) -> bool:
    return path.suffix.lower() == ".json"


@dataclass(frozen=True)
class JsonTable(Table):
    start: Position = Position("")  # noqa: RUF009 (a tuple)
    keyed: bool = False  # an object of entries, whose keys are in `KEY_COLUMN`
    # By row and column. Column 0 holds the whole entry.
    values: dict[tuple[int, int], Value] = field(default_factory=dict)
    strays: list[Position] = field(default_factory=list)  # members that are no entries

    def at(self, row: int = 1, column: int = 1) -> Position:
        value = self.values.get((row, column), self.values.get((row, 0)))
        return self.start if value is None else value.position
