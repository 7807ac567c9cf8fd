"""`cardgen upgrade`"""

from difflib import unified_diff
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardgen.assets.program import with_typed_command
from cardgen.cli import options
from cardgen.cli.terminal import Terminal, counted, print_diagnostics
from cardgen.files.access import shown
from cardgen.files.text import decode, own_encoding
from cardgen.pipeline.options import make_request

if TYPE_CHECKING:
    from cardgen.upgrading.rounds import ChangedFile

Check = Annotated[bool, typer.Option("--check", help="Show the changes, and make none.")]
_STYLES = {"-": "red", "+": "green"}


def upgrade(
    paths: options.Paths = None,
    check: Check = False,
    allow: options.Allow = None,
    as_section: options.AsSection = None,
    encoding: options.Encoding = None,
    jobs: options.Jobs = None,
) -> None:
    """Rewrite sets that an earlier cardgen built, so that they print as they did."""
    from cardgen.upgrading.rounds import upgrade_sets  # slow to import

    request = make_request(paths, allow, None, as_section, encoding, jobs)
    done = upgrade_sets(request, write=not check)
    terminal = Terminal()
    for path, change in done.files.items():
        _show(terminal, path, change, encoding)
    print_diagnostics(terminal, done.errors)
    files = counted(len(done.files), "file")
    if not done.files:
        terminal.say(f"Checked {counted(done.sets, 'set')}: there is nothing to upgrade.")
    elif check:
        command = with_typed_command("`cardgen upgrade`")
        terminal.say(f"{command} would change {files}. More may show once it has.")
    else:
        terminal.say(f"Upgraded {files}. Read the changes: each keeps what printed before.")
    if done.errors:
        terminal.say(f"That leaves {counted(len(done.errors), 'error')} for you to mend.")
    raise typer.Exit(1 if done.errors or (check and done.files) else 0)


def _show(terminal: Terminal, path: Path, change: "ChangedFile", encoding: str | None) -> None:
    terminal.say((shown(path), "bold"))
    told = {each.upgrade.summary: each for each in change.reasons if each.upgrade}
    for summary, fault in told.items():
        terminal.say(f"  {fault.file}:{fault.line}: {fault.message}")
        terminal.say(("    upgrade ", "cyan"), summary)
    before, after = (
        decode(data, "", own_encoding(data) or encoding).splitlines()
        for data in (change.before, change.after)
    )
    for line in list(unified_diff(before, after, n=0, lineterm=""))[2:]:
        if line[0] in _STYLES:
            terminal.say((f"  {line[0]} {line[1:]}", _STYLES[line[0]]))
    if change.old_copy:
        terminal.say(f"  The old file is kept as {shown(change.old_copy)}")
    if not change.before:
        terminal.say("  This set is new. Build it in place of the spreadsheet.")
    terminal.say()
