"""The functions that `cardgen` offers to programs for packs. They print nothing."""

from pathlib import Path

from cardgen.packs.opening import OpenedPack, open_pack
from cardgen.packs.packing import Pack, write_pack
from cardgen.pipeline.api import in_turn
from cardgen.pipeline.options import Paths, StrPath, make_request


@in_turn
def pack(
    path: StrPath,
    *,
    output: StrPath = "output",
    language: str | None = None,
    allow: Paths = (),
    encoding: str | None = None,
) -> Pack:
    """Write a set and all that it needs as one file. A set with errors is packed too."""
    return write_pack(make_request([path], allow, language, None, encoding, output=output))


def unpack(file: StrPath, *, folder: StrPath | None = None) -> OpenedPack:
    """Open a pack into a new folder. Raises `CardgenError`, with nothing written, if it cannot."""
    return open_pack(Path(file), None if folder is None else Path(folder))
