"""Rules-checked, true-to-size cards and tokens. These names are public; all else is private."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardgen.cutouts.api import cutout
    from cardgen.model.diagnostics import CardgenError, Diagnostic, UsageError
    from cardgen.model.duels import Duel
    from cardgen.packs.api import pack, unpack
    from cardgen.packs.opening import OpenedPack
    from cardgen.packs.packing import Pack
    from cardgen.pipeline.api import balance, build, duel, export, load, summarise, validate
    from cardgen.pipeline.results import (
        BuiltFile,
        BuiltSet,
        Change,
        ExportedSet,
        ExportedTarget,
        LoadedEntry,
        LoadedSet,
        PricedFigure,
        ValueChange,
    )
    from cardgen.pipeline.summary import FieldSummary, SectionSummary, Tally

    __version__: str

__all__ = [
    "BuiltFile",
    "BuiltSet",
    "CardgenError",
    "Change",
    "Diagnostic",
    "Duel",
    "ExportedSet",
    "ExportedTarget",
    "FieldSummary",
    "LoadedEntry",
    "LoadedSet",
    "OpenedPack",
    "Pack",
    "PricedFigure",
    "SectionSummary",
    "Tally",
    "UsageError",
    "ValueChange",
    "__version__",
    "balance",
    "build",
    "cutout",
    "duel",
    "export",
    "load",
    "pack",
    "summarise",
    "unpack",
    "validate",
]

_HOMES = {
    "cutouts.api": ("cutout",),
    "model.diagnostics": ("CardgenError", "Diagnostic", "UsageError"),
    "model.duels": ("Duel",),
    "packs.api": ("pack", "unpack"),
    "packs.opening": ("OpenedPack",),
    "packs.packing": ("Pack",),
    "pipeline.api": ("balance", "build", "duel", "export", "load", "summarise", "validate"),
    "pipeline.results": (
        "BuiltFile", "BuiltSet", "ExportedSet", "ExportedTarget", "LoadedEntry", "LoadedSet",
        "Change", "ValueChange",
        "PricedFigure",
    ),
    "pipeline.summary": ("FieldSummary", "SectionSummary", "Tally"),
}  # fmt: skip


def __getattr__(name: str) -> object:
    # Every import of a submodule passes through this file, so it imports nothing until asked.
    if name == "__version__":
        return import_module("importlib.metadata").version(__name__)
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
