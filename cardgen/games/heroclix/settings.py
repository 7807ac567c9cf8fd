"""HeroClix's own keys at the top of a set."""

from typing import Annotated

from pydantic import Field

from cardgen.model.entries import Model
from cardgen.model.fields import FileName, whole


class Settings(Model):
    era: Annotated[int, whole(1900, 2999)] = Field(
        2017, description="The year whose prices `balance` uses."
    )
    against: FileName | None = Field(
        None,
        description="A set, folder or spreadsheet of figures whose points you trust. "
        "`balance` prices on their scale.",
    )
