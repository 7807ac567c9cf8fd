"""Makes one cut-out in a process of its own, so that the model's memory goes when it ends.

It prints a line of JSON for each thing that it has to tell, and then the PNG.
"""

import json
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from cardgen.assets.program import own_command
from cardgen.cutouts import photos
from cardgen.model.diagnostics import CardgenError

_STOPPED = (
    "the cut-out stopped before it was finished\n"
    "The computer may be short of memory. Close other programs, and try again."
)


def cut_out_apart(photo: Path, downloaded: Callable[[int, int], None]) -> bytes:
    command = own_command(f"{__name__}:main", photo.absolute())
    flags = getattr(subprocess, "CREATE_NO_WINDOW", 0)
    with subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, creationflags=flags
    ) as process:
        assert process.stdout
        for line in process.stdout:
            told = json.loads(line) if line.startswith(b'{"') else {}  # a library may print too
            if "problem" in told:
                raise CardgenError(told["problem"])
            if "done" in told:
                downloaded(told["done"], told["total"])
            if "bytes" in told and len(png := process.stdout.read(told["bytes"])) == told["bytes"]:
                return png
    raise CardgenError(_STOPPED)


def _tell(**news: object) -> None:
    print(json.dumps(news), flush=True)


def _work(photo: Path) -> None:
    try:
        png = photos.cut_out(photo, progress=lambda _, done, total: _tell(done=done, total=total))
    except CardgenError as problem:
        _tell(problem=str(problem))
    else:
        _tell(bytes=len(png))
        sys.stdout.buffer.write(png)
        sys.stdout.buffer.flush()


def main(photo: str) -> None:
    with suppress(KeyboardInterrupt, BrokenPipeError):  # the editor has stopped
        _work(Path(photo))
