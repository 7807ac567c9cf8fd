"""Messages in the page's words: it has fields where the command line has flags."""

import re

from cardgen.model.diagnostics import CardgenError

_FIELDS = {
    "--paper": "Paper", "--bleed": "Bleed", "--offset": "Printer offset", "--dpi": "Pixels an inch",
    "--labels": "Round labels", "--base-url": "Web address", "--duplex": "Two-sided",
    "--fold": "Fold and glue",
}  # fmt: skip
_ADVICE = {
    "; print the rest with `cardgen build`": "; download the rest as PDF sheets",
    ", or pass --allow with": ", or stop this command and run it again, passing --allow with",
}
# Quoted text is passed over, as it is the user's.
_FLAG = re.compile(r"`[^`]*`|--[a-z-]+")


def for_page(message: str) -> str:
    advice, fits, papers = message.rpartition("it fits with `--paper ")
    if fits:
        message = f"{advice}it fits on the paper `{papers.replace('`--paper ', '`')}"
    for said, better in _ADVICE.items():
        message = message.replace(said, better)
    return _FLAG.sub(lambda flag: _FIELDS.get(flag[0], flag[0]), message)


def explained(problem: Exception) -> str:
    """With the hint of the error that it stands for."""
    faults = problem.diagnostics if isinstance(problem, CardgenError) else []
    hint = next((fault.hint for fault in faults if fault.severity == "error"), None)
    message = str(problem).replace(": error: ", ": ", 1)  # the page says that it is one
    return for_page(f"{message}; {hint}" if hint else message)
