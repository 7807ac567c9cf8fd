"""What the page needs to show the rows of a dial as a grid."""

from cardgen.games.heroclix.characters.dial_cells import DialCell
from cardgen.games.heroclix.rules.powers import COLOR_OF, ROW_OF
from cardgen.model.dial_grid import INKS
from cardgen.model.fields import ValueType
from cardgen.model.looks import readable_on

__all__ = ["DialCell", "is_click", "powers_of"]


def is_click(value_type: ValueType) -> bool:
    return value_type.write is DialCell.written


def powers_of(row: str) -> list[dict[str, str]]:
    fills = {power: INKS[color] for power, color in COLOR_OF.items() if ROW_OF[power] == row}
    return [{"name": name, "fill": fill, "ink": readable_on(fill)} for name, fill in fills.items()]
