"""The body of each request that the page may send. `Actions` has a method for each."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, JsonValue, NonNegativeInt

from cardgen.editor.sets.editables import FormAddress
from cardgen.model import limits
from cardgen.model.fields import Line


def _as_a_form_gives_them(values: dict[str, JsonValue]) -> dict[str, JsonValue]:
    level: list[JsonValue] = [each for each in values.values() if each is not None]
    count = 0
    for _ in range(limits.NESTING):
        count += len(level)
        if count > limits.VALUES or not all(isinstance(each, str | list | dict) for each in level):
            break
        level = [
            inner
            for each in level
            if isinstance(each, list | dict)
            for inner in (each.values() if isinstance(each, dict) else each)
        ]
    if level:
        raise ValueError("only text, in lists and mappings")
    return values


FormValues = Annotated[dict[str, JsonValue], AfterValidator(_as_a_form_gives_them)]


class EmptyRequest(BaseModel):
    pass


class SetRequest(BaseModel):
    """Names a set, and one of its forms."""

    set: str
    at: FormAddress = FormAddress()


class FormRequest(SetRequest):
    """`base` holds the values that the page last read, by which a moved entry is found."""

    version: str = ""
    base: FormValues | None = None


class DraftRequest(SetRequest):
    values: FormValues = {}


class SaveRequest(SetRequest):
    base: FormValues
    changed: FormValues  # null empties a field
    project: str | None = None  # the folders that this was typed for, as `start` names them
    to_utf8: bool = False
    is_step: bool = False  # whether Undo takes it back apart from the typing around it


class ArrangeRequest(SetRequest):
    version: str
    action: Literal["add", "copy", "move", "delete", "declare", "use"]
    to: NonNegativeInt = 0
    values: FormValues | None = None  # for `add`
    example_set: str = ""  # the bundled set that those came from, or the one to `use`
    shape: str = "card"  # for `declare`


class CreateRequest(BaseModel):
    title: Line
    game: str
    copy_of: str = ""


class HistoryRequest(BaseModel):
    way: Literal["undo", "redo"]
