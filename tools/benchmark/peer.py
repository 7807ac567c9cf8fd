"""protograf: its environment, and the units as its script reads them."""

import csv
from pathlib import Path

from cardgen.assets.emoji import stock_picture
from cardgen.games.heroscape.settings import COLORS

from .environments import environment
from .sets import GENERALS, Entry

# PyMuPDF does protograf's drawing, so its version sets the pace too.
PINS = {"protograf": "0.5.2", "pymupdf": "1.28.2"}
SCRIPT = Path(__file__).resolve().with_name("protograf_cards.py")


def install(folder: Path) -> Path:
    return environment(folder, [f"{name}=={version}" for name, version in PINS.items()])


def write_units(path: Path, units: list[Entry]) -> Path:
    rows = [_row(unit) for unit in units]
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    return path


def _row(unit: Entry) -> Entry:
    return {
        **{key: value for key, value in unit.items() if key != "powers"},
        "art": stock_picture(unit["art"]),
        "color": COLORS[GENERALS[unit["general"]]],
        "text": "\n".join(f"{power['name'].upper()}. {power['text']}" for power in unit["powers"]),
    }
