"""`cardgen preview` and `cardgen edit`"""

from collections.abc import Callable
from importlib import import_module
from threading import Thread
from typing import Annotated

from typer import Option

from cardgen.cli import options
from cardgen.cli.build import CropMarks, CutLines, Fold, Labels
from cardgen.cli.export import BaseUrl, Dpi
from cardgen.cli.terminal import Terminal
from cardgen.pipeline.export.options import DPI
from cardgen.pipeline.options import Request, make_request

Port = Annotated[
    int | None,
    Option(
        "--port",
        metavar="N",
        min=0,
        max=65535,
        help="The port to listen on. Default: 8350, or any free one.",
    ),
]
Open = Annotated[bool, Option("--open/--no-open", help="Open the page in your browser.")]


def _serving(name: str, title: str, server: str, help: str) -> Callable[..., None]:
    """The two commands take the same options. `server` is the module that has `serve`."""

    def command(
        paths: options.Paths = None,
        port: Port = None,
        open_page: Open = True,
        output: options.Output = Request.output,
        paper: options.Paper = None,
        bleed: options.Bleed = "0",
        duplex: options.Duplex = None,
        offset: options.Offset = None,
        fold: Fold = False,
        labels: Labels = None,
        crop_marks: CropMarks = None,
        cut_lines: CutLines = True,
        low_ink: options.LowInk = False,
        dpi: Dpi = DPI,
        base_url: BaseUrl = None,
        language: options.Language = None,
        allow: options.Allow = None,
        as_section: options.AsSection = None,
        encoding: options.Encoding = None,
        jobs: options.Jobs = None,
    ) -> None:
        # Imported late, so that the other commands do not wait for the server.
        from cardgen.launcher.desktop import open_page as open_in_browser
        from cardgen.preview.choices import first_choices

        choices = first_choices(
            paper,
            bleed,
            duplex,
            offset,
            fold,
            labels,
            crop_marks,
            low_ink,
            dpi,
            base_url,
            cut_lines,
        )
        request = make_request(paths, allow, language, as_section, encoding, jobs, output=output)

        def announce(address: str) -> None:
            Terminal().say(f"{title} at ", (address, "bold"), " (Ctrl-C stops it)")
            if open_page:  # some browsers do not return until they are closed
                Thread(target=open_in_browser, args=(address,), daemon=True).start()

        try:
            import_module(server).serve(request, choices, port, announce)
        except KeyboardInterrupt:
            Terminal(stderr=True).say(f"{title} stopped.")

    command.__name__, command.__doc__ = name, help
    return command


preview = _serving(
    "preview",
    "Preview",
    "cardgen.preview.server",
    "Show the pieces and sheets in your browser, and update them as you save.",
)
edit = _serving(
    "edit",
    "Editor",
    "cardgen.editor.server",
    "Make and change sets in your browser, with each piece beside its form.",
)
