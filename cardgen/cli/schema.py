"""`cardgen schema`"""

import typer

from cardgen.pipeline.schema import schema_text


def schema() -> None:
    """Print the JSON Schema of a set, with which editors complete and check it."""
    typer.echo(schema_text(), nl=False)
