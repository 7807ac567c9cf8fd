"""The bodies of the requests that `Changes` answers."""

from typing import Literal

from pydantic import Base64Bytes, BaseModel, Field, NonNegativeInt

from cardgen.editor.requests import SetRequest


class PartRequest(SetRequest):
    """Names what the form at `at` is about or, with `group`, one of the fields that it declares."""

    group: Literal["", "fields", "derived"] = ""
    name: str = ""
    version: str = ""


class RenameRequest(PartRequest):
    to: str
    check: bool = False  # only says what would be left
    left: tuple[str, ...] = ()  # what the user has agreed to leave as it is


class ReorderRequest(PartRequest):
    to: NonNegativeInt


class Dropped(BaseModel):
    name: str
    data: Base64Bytes


class TableRequest(SetRequest):
    """What the user has chosen so far. With no `file`, it is about the section's own table."""

    file: Dropped | None = None
    section: str | None = None  # empty for a new kind
    kind: str | None = None
    sheets: list[str] | None = None
    encoding: str | None = None
    columns: dict[str, str] = Field({})
