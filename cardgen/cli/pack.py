"""`cardgen pack` and `cardgen unpack`"""

import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from cardgen.cli import options
from cardgen.cli.terminal import Terminal, counted, print_with_tally, progress_bar
from cardgen.files.access import shown
from cardgen.pipeline.options import Request, make_request

Set = Annotated[
    Path, Argument(metavar="SET", help="A set, or a folder of sets.", show_default=False)
]
Output = Annotated[
    Path,
    Option("--output", "-o", metavar="DIR", help="Where the pack goes, or its name if in .zip."),
]
File = Annotated[
    Path, Argument(metavar="FILE", help="A pack, or a set that was zipped.", show_default=False)
]
Folder = Annotated[
    Path | None,
    Argument(
        metavar="FOLDER", help="A new folder. Default: one named after FILE.", show_default=False
    ),
]
_MOST_LISTED = 200


def pack(
    path: Set,
    output: Output = Request.output,
    language: options.Language = None,
    allow: options.Allow = None,
    encoding: options.Encoding = None,
) -> None:
    """Put a set and all that it needs into one file, to send to a friend."""
    from cardgen.packs.packing import write_pack  # the other commands need not wait for it

    request = make_request([path], allow, language, None, encoding, output=output)
    with progress_bar() as progress:
        made = write_pack(request, progress)
    print_with_tally([each for each in made.diagnostics if each.severity == "error"])
    size = made.path.stat().st_size
    amount = f"{size / 2**20:.1f} MB" if size >= 2**20 else f"{max(1, size // 2**10)} kB"
    _report(f"Packed {counted(len(made.files), 'file')} ({amount})", made.path, made.files)
    _say(made.notes)


def unpack(file: File, folder: Folder = None) -> None:
    """Open a pack into a new folder."""
    from cardgen.packs.opening import open_pack

    opened = open_pack(file, folder)
    _report(f"Opened {counted(len(opened.files), 'file')}", opened.folder, opened.files)
    name = shown(opened.folder)
    typed = name if shlex.quote(name) == name else f'"{name}"'
    _say([*opened.notes, f"To see it, run `cd {typed}` and then `cardgen edit .`"])


def _report(done: str, path: Path, files: Sequence[str]) -> None:
    Terminal().say(f"{done} into ", (shown(path), "bold"))
    more = [f"and {len(files) - _MOST_LISTED:,} more"] * (len(files) > _MOST_LISTED)
    _say([f"  {name}" for name in (*files[:_MOST_LISTED], *more)])


def _say(lines: Sequence[str]) -> None:
    terminal = Terminal()
    for line in lines:
        terminal.say(line)
