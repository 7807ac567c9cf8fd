"""The field `token_size`, which a character has in every game."""

from typing import Annotated, Any

from pydantic import Field

from cardgen.model.diagnostics import Fault, quote
from cardgen.model.fields import ValueType
from cardgen.model.lengths import INCH, parse_length

SMALLEST, _LARGEST = 19 * INCH / 25.4, 7 * INCH


def inches(length: float) -> str:
    return f"{length / INCH:.4g}in"


def _read(text: str) -> float:
    if not SMALLEST - 1e-6 <= (size := parse_length(text)) <= _LARGEST + 1e-6:
        message = f"a token of {quote(text)} is too small for a name, or too large for a page"
        raise Fault("out-of-range", message, "give a width from 19mm (0.75in) to 7in")
    return size


TokenSize = Annotated[float, ValueType(_read, "a length, such as 25mm", {"type": "string"}, inches)]
TOKEN_SIZE: Any = Field(None, description="The width of its `token`. Default: to suit the map.")
