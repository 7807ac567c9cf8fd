"""`cardgen calibrate`"""

from cardgen.cli import options
from cardgen.cli.terminal import Terminal
from cardgen.model.diagnostics import UsageError
from cardgen.pipeline.calibration import write_calibration
from cardgen.pipeline.options import Request, sheet_options


def calibrate(
    output: options.Output = Request.output,
    paper: options.Paper = None,
    duplex: options.Duplex = "long",
    offset: options.Offset = None,
    language: options.Language = None,
) -> None:
    """Write a two-sided page that shows your printer's --offset."""
    sheets = sheet_options(paper, duplex=duplex, offset=offset)
    if not sheets.duplex:
        raise UsageError("the calibration page is two-sided: use --duplex long or --duplex short")
    path = write_calibration(Request(language=language, output=output), sheets)
    terminal = Terminal()
    terminal.say(("Wrote ", "green"), (str(path), "bold"))
    terminal.say(
        f"Print it at 100% on both sides, flipping on the {sheets.duplex} edge, "
        "and hold it to the light."
    )
