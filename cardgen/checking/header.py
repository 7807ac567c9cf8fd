"""The keys at the top of every set."""

from typing import Annotated

from pydantic import Field

from cardgen.checking.looks.fields import LookFields
from cardgen.model.diagnostics import Fault
from cardgen.model.entries import Model
from cardgen.model.fields import FileName, Line, ValueType, read_number, within

FORMAT = 1


def read_format(text: str) -> int:
    version = read_number(text)
    if version > FORMAT:
        raise Fault(
            "newer-format",
            f"this set is written in format {version:g}, and this cardgen reads up to {FORMAT}",
            "upgrade cardgen",
        )
    return int(within(version, 1, FORMAT))


_FORMAT = ValueType(read_format, f"the number {FORMAT}", {"const": FORMAT})


class Header(Model):
    game: Line | None = Field(None, description="The game whose rules the set is checked against.")
    title: Line | None = Field(None, description="Printed in footers. Default: the file's name.")
    language: Line = Field("en", description="The language of labels and generated cards.")
    format: Annotated[int, _FORMAT] = Field(FORMAT, description="The version of the set format.")
    encoding: Line | None = Field(
        None, description="The code page of this file, if it is not Unicode. Default: Windows-1252."
    )
    back: FileName | None = Field(
        None,
        description="Art for the backs of cards and tokens: one or two emoji, or a picture's "
        "path relative to the file. Default: the game's emblem.",
    )
    look: LookFields | None = Field(None, description="The set's own colours, fonts and card size.")
    use: list[FileName] = Field(
        [], description="Sets whose entries this one refers to: paths, or `cardgen:GAME/SET`."
    )
