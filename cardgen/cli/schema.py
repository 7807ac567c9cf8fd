"""`cardgen schema`"""

from cardgen.cli.terminal import Terminal
from cardgen.pipeline.schema import schema_text


def schema() -> None:
    """Print the JSON Schema of a set, with which editors complete and check it."""
    Terminal().verbatim(schema_text())
