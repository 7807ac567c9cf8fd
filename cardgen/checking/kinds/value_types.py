"""How an entry's value is read, by the type and bounds that its field declares."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, get_args

from cardgen.checking.kinds.declarations import LARGEST
from cardgen.model.diagnostics import Fault, quote, suggest
from cardgen.model.fields import (
    FileName,
    Flag,
    Line,
    Prose,
    ValueType,
    choice,
    read_number,
    read_whole,
)
from cardgen.model.kinds import (
    CHOICE,
    FLAG,
    LINE,
    NUMBER,
    PICTURE,
    TEXT,
    WHOLE,
    SignedNumber,
    SignedWhole,
)
from cardgen.model.written.values import fold

_WORDS = re.compile(r"[^\W_]+([ _'’-]+[^\W\d_]+)*")


def value_type_for(
    type: str, least: float | None, most: float | None, choices: Sequence[str]
) -> ValueType:
    if type == CHOICE:
        return _one_of(choices)
    value_type = _PLAIN[type]
    if least is None and most is None:
        return value_type
    if value_type.is_text:
        return _bounded(value_type, len, least, most, " characters")
    return _bounded(value_type, float, least, most, "")


def choice_key(word: str) -> str:
    """Signs tell some choices apart, such as `+1` and `-1`, or two emoji."""
    return fold(word) if _WORDS.fullmatch(word) else "".join(word.casefold().split())


def _one_of(choices: Sequence[str]) -> ValueType:
    by_key = {choice_key(each): each for each in choices}

    def read(text: str) -> str:
        if (found := by_key.get(choice_key(str(_PLAIN[LINE].read(text))))) is None:
            message = f"{quote(text)} is not one of the choices"
            raise Fault("unknown-choice", message, suggest(text, choices))
        return found

    expects = "one of " + ", ".join(choices)
    return ValueType(read, expects, _choices_schema(choices), is_text=True, choices=tuple(choices))


def _choices_schema(choices: Sequence[str]) -> Mapping[str, object]:
    """Only plain words can be checked: YAML may take another choice for a number, or for true."""
    if all(re.fullmatch("[A-Za-z][A-Za-z ]*", each) for each in choices):
        return {"anyOf": [choice(*choices).json_schema, {"type": "boolean"}]}
    return {"anyOf": [{"enum": list(choices)}, {"type": ["string", "number", "boolean"]}]}


def _bounded(
    value_type: ValueType,
    size: Callable[[Any], float],
    least: float | None,
    most: float | None,
    unit: str,
) -> ValueType:
    if least is None or most is None:
        span = f"{most:.12g}{unit} or less" if least is None else f"{least:.12g}{unit} or more"
    else:
        span = f"{least:.12g} to {most:.12g}{unit}"

    def read(text: str) -> object:
        found = size(value := value_type.read(text))
        if (least is not None and found < least) or (most is not None and found > most):
            what = f"this text, of {found}{unit}," if unit else f"{found:.12g}"
            raise Fault("out-of-range", f"{what} is outside the range {span}")
        return value

    link = "of" if unit or least is None or most is None else "from"
    keys = ("minLength", "maxLength") if unit else ("minimum", "maximum")
    bounds = {
        key: max(int(bound), 0) if unit else bound
        for key, bound in zip(keys, (least, most), strict=True)
        if bound is not None
    }
    schema = {"type": ["string", "number", "boolean"], **value_type.json_schema, **bounds}
    return replace(
        value_type, read=read, expects=f"{value_type.expects} {link} {span}", json_schema=schema
    )


def _whole(text: str) -> int:
    value = read_whole(text, -LARGEST, LARGEST)
    return SignedWhole(value) if text.startswith("+") else value


def _number(text: str) -> float:
    value = read_number(text)
    return SignedNumber(value) if text.startswith("+") else value


_PLAIN: dict[str, ValueType] = {
    LINE: get_args(Line)[1],
    TEXT: get_args(Prose)[1],
    WHOLE: ValueType(_whole, "a whole number", {"type": "integer"}, write=int),
    NUMBER: ValueType(_number, "a number", {"type": "number"}, write=float),
    PICTURE: get_args(FileName)[1],
    FLAG: get_args(Flag)[1],
}
