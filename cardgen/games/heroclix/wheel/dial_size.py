"""The field `dial_size`."""

from typing import Annotated

from cardgen.games.heroclix.wheel.geometry import LARGEST
from cardgen.games.shared.fields import inches
from cardgen.model.diagnostics import Fault, quote
from cardgen.model.fields import ValueType
from cardgen.model.lengths import parse_length


def _read(text: str) -> float:
    if (size := parse_length(text)) > LARGEST + 1e-6:
        message = f"a wheel of {quote(text)} does not fit on a page"
        raise Fault("out-of-range", message, f"the largest is {inches(LARGEST)}")
    return size


DialSize = Annotated[float, ValueType(_read, "a length, such as 35mm", {"type": "string"}, inches)]
