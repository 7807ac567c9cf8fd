"""`cardgen schema`"""

from pathlib import Path
from typing import Annotated

from typer import Argument

from cardgen.cli import options
from cardgen.cli.terminal import Terminal
from cardgen.pipeline.schema import schema_text

_SET = Argument(metavar="[SET]", help="A set whose declared fields the schema should check too.")


def schema(path: Annotated[Path | None, _SET] = None, allow: options.Allow = None) -> None:
    """Print the JSON Schema of a set, with which editors complete and check it."""
    Terminal().verbatim(schema_text(path, allow or ()))
