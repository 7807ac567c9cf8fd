"""The settings that travel with a set: those that shape its print, and no others."""

import json
import os
import tomllib
from collections.abc import Mapping
from pathlib import Path, PureWindowsPath

from cardgen.loading.settings import project_settings
from cardgen.model.written.values import fold

Settings = dict[tuple[str, str], object]  # by table and key; the top has the table ""

_TABLES = ("", "build", "export", "preview", "edit")
_KEYS = {
    fold(name): name
    for name in (
        "paper", "bleed", "duplex", "fold", "no-fold", "labels", "crop-marks", "no-crop-marks",
        "cut-lines", "no-cut-lines", "low-ink", "full-color", "merge", "no-merge", "dpi", "lang",
        "encoding",
    )
} | {"language": "lang"}  # fmt: skip
_LABELS = "label-stock.yaml"


def settings_for(folder: Path) -> tuple[Settings, dict[str, Path]]:
    """The project's settings, and the label file that they name, by its name in the pack."""
    kept: Settings = {}
    files = {}
    for each in project_settings(folder) or project_settings(Path.cwd()):
        table, key, value = each.command or "", _KEYS.get(fold(each.key), ""), each.value
        if key == "labels" and str(value).lower().endswith((".yaml", ".yml")):
            path = Path(each.path(str(value), "--labels"))
            value = f"{table}-{_LABELS}".lstrip("-")
            if table in _TABLES and os.path.isfile(path):  # noqa: PTH113 (Path's may raise)
                files[value] = path
        if _travels(table, key, value):
            kept[table, key] = value
    return kept, files


def _travels(table: str, key: str, value: object) -> bool:
    if not (key and table in _TABLES and isinstance(value, str | int | float)):
        return False
    path = PureWindowsPath(str(value))  # which takes either slash
    leaves = path.anchor or ".." in path.parts or str(value).startswith("~")
    return str(value).isprintable() and not (key == "labels" and leaves)


def as_toml(settings: Settings) -> bytes:
    lines, last = [], ""
    for (table, key), value in sorted(settings.items()):
        if table != last:
            lines += ["", f"[{(last := table)}]"]
        text = repr(value) if isinstance(value, float) else json.dumps(value, ensure_ascii=False)
        lines.append(f"{key} = {text}")
    return ("\n".join(lines).lstrip() + "\n").encode()


def made_safe(data: bytes) -> tuple[bytes | None, list[str]]:
    """A stranger's settings file with only what may travel, and the keys that were dropped."""
    try:
        document = tomllib.loads(data.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        return None, []
    kept: Settings = {}
    dropped = []
    for name, held in document.items():
        table, values = (name, held) if isinstance(held, Mapping) else ("", {name: held})
        for written, value in values.items():
            if _travels(table, key := _KEYS.get(fold(written), ""), value):
                kept[table, key] = value
            else:
                dropped.append(written)
    return as_toml(kept) if kept else None, dropped
