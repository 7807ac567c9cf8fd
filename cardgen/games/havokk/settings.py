"""The `table` and `loads` keys at the top of a set."""

from typing import Annotated

from pydantic import Field

from cardgen.assets.vocabulary import vocabulary
from cardgen.games.shared.fields import bilingual
from cardgen.model.entries import Model
from cardgen.model.fields import reference

_LOADS = {"high": "máximo alto alta", "middle": "medio media", "low": "mínimo bajo baja"}


class Settings(Model):
    table: Annotated[str, reference("encumbrance")] | None = Field(
        None, description="The `encumbrance` table of its reminders, and of entries that name none."
    )
    loads: Annotated[str, bilingual(_LOADS)] = Field(
        "high", description="Which point of a range of loads counts."
    )

    other_names = vocabulary("havokk", "settings.other_names")
