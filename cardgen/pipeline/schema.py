"""The JSON Schema of a set, as a file holds it."""

import json

from cardgen.checking.schema import set_schema
from cardgen.games import GAMES


def schema_text() -> str:
    return json.dumps(set_schema(GAMES), indent=1) + "\n"
