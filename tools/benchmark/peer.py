"""protograf: its environment, and the units as its script reads them."""

import csv
import os
import subprocess
import venv
from pathlib import Path

from cardgen.assets.emoji import stock_picture
from cardgen.games.heroscape.generals import COLORS

from .sets import GENERALS, Entry

# PyMuPDF does protograf's drawing, so its version sets the pace too.
PINS = {"protograf": "0.5.2", "pymupdf": "1.28.2"}
SCRIPT = Path(__file__).resolve().with_name("protograf_cards.py")


def install(folder: Path) -> Path:
    """The Python of an environment that holds the pinned versions."""
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not (python.exists() and has_pins(python)):
        venv.create(folder, clear=True, with_pip=True, symlinks=os.name != "nt")
        pins = [f"{name}=={version}" for name, version in PINS.items()]
        pip = [str(python), "-m", "pip", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*pip, "install", *pins], check=True)
    return python


def has_pins(python: Path) -> bool:
    code = "import sys, importlib.metadata as m; print(*map(m.version, sys.argv[1:]))"
    found = subprocess.run([python, "-c", code, *PINS], capture_output=True, text=True)
    return found.stdout.split() == list(PINS.values())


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
