"""The arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

Paths = Annotated[
    list[Path] | None,
    Argument(
        metavar="PATH",
        help="Sets, folders of sets, or spreadsheets. Default: ./content, else the bundled sets.",
        show_default=False,
        readable=False,  # an unreadable set gets a diagnostic, and does not stop the others
    ),
]
Allow = Annotated[
    list[Path] | None,
    Option("--allow", metavar="DIR", help="Let sets read this folder too. May be repeated."),
]
AsSection = Annotated[
    str | None,
    Option(
        "--as",
        metavar="GAME.SECTION",
        help="What a spreadsheet or JSON list holds, such as heroscape.characters, or "
        "SET.yaml:KIND for a kind of your own. Add :NAME to choose a worksheet.",
    ),
]
Encoding = Annotated[
    str | None,
    Option(
        "--encoding",
        metavar="NAME",
        help="The code page of files that are not Unicode, such as windows-1251 or mac-roman. "
        "Default: windows-1252.",
    ),
]
Language = Annotated[
    str | None,
    Option("--lang", metavar="CODE", help="The language of labels, in place of each set's own."),
]
Only = Annotated[
    list[str] | None,
    Option(
        "--only",
        metavar="ID",
        help="Just this entry, in files of its own. Repeat it, or use commas.",
    ),
]
LowInk = Annotated[
    bool, Option("--low-ink/--full-color", help="White in place of bands, panels and patterns.")
]
Jobs = Annotated[
    int | None,
    Option("--jobs", "-j", metavar="N", help="The most processes that draw. Default: one a core."),
]
Cache = Annotated[
    bool, Option("--cache/--no-cache", help="Reuse the faces that have not changed since a build.")
]
Json = Annotated[bool, Option("--json", help="Print JSON, for programs.")]
Output = Annotated[Path, Option("--output", "-o", metavar="DIR", help="Where the files go.")]
Paper = Annotated[
    str | None,
    Option(
        "--paper",
        metavar="PAPER",
        help="letter, a4, legal, tabloid, a3, a5, a6, a size such as 200x280mm, "
        "or piece for one face a page. Default: your locale's paper.",
    ),
]
Bleed = Annotated[
    str,
    Option("--bleed", metavar="LENGTH", help="Colour beyond the cut, such as 3mm or 0.125in."),
]
Duplex = Annotated[
    str | None,
    Option("--duplex", metavar="EDGE", help="Print backs, flipping on the long or short edge."),
]
Offset = Annotated[
    str | None,
    Option("--offset", metavar="X,Y", help="Move the backs right and up, in mm. See calibrate."),
]
