"""`cardgen template`"""

from pathlib import Path
from typing import Annotated

from typer import Argument

from cardgen.cli.terminal import Terminal
from cardgen.scaffold.layouts import layout_template
from cardgen.scaffold.templates import built_in, copy_template

_IN_USE = "The sets beside that `templates` folder now use these files."


def template(
    name: Annotated[
        str | None,
        Argument(metavar="NAME", help="A template, such as card, or a layout. Default: list them."),
    ] = None,
    beside: Annotated[
        Path | None,
        Argument(metavar="SET", help="The set that it is for, or its folder. Default: ./content."),
    ] = None,
) -> None:
    """List the built-in templates, or copy one beside a set to edit it."""
    terminal = Terminal()
    if name is None:
        purposes = built_in()
        width = max(map(len, purposes)) + 2
        for each, purpose in purposes.items():
            terminal.say((each.ljust(width), "bold"), purpose)
        terminal.say()
        terminal.say("Copy one beside a set with: cardgen template card SET.yaml")
        return
    usual = Path("content") if Path("content").is_dir() else Path()
    layout = layout_template(name, beside or usual)
    for path, written in layout.files if layout else copy_template(name, beside or usual):
        if written:
            terminal.say(("Wrote ", "green"), (str(path), "bold"))
        else:
            terminal.say(("Kept ", "yellow"), (str(path), "bold"), ", which is already there")
    for line in layout.advice if layout else [_IN_USE]:
        terminal.say(line)
