"""A virtual environment for a tool that cardgen is timed beside."""

import os
import subprocess
import venv
from pathlib import Path


def environment(folder: Path, requirements: list[str]) -> Path:
    """Gives the environment's Python, and makes it again if the requirements have changed."""
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    installed, wanted = folder / "requirements.txt", "\n".join(requirements)
    if not (installed.exists() and installed.read_text("utf-8") == wanted):
        venv.create(folder, clear=True, with_pip=True, symlinks=os.name != "nt")
        pip = [str(python), "-m", "pip", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*pip, "install", *requirements], check=True)
        installed.write_text(wanted, "utf-8")
    return python
