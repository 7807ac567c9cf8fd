"""Which field an unused column was probably meant for."""

import re
from collections.abc import Iterator

from cardgen.checking.heading_words import column_words
from cardgen.checking.spreadsheets.columns import Columns
from cardgen.checking.spreadsheets.headings import CLICK_PARTS, Meaning, meaning_of
from cardgen.model import limits
from cardgen.model.diagnostics import closest
from cardgen.model.entries import Model
from cardgen.model.fields import ValueType
from cardgen.model.structure import field_names, is_about_looks, is_declared, slots
from cardgen.model.written.values import fold

_SHORT, _LONG = 4, 8  # letters


def meant_by(column: int, columns: Columns) -> str | None:
    """A better heading, if that would give something that no column gives yet."""
    heading, model = columns.header.cells[column].text[: limits.NAME_LENGTH], columns.model
    if (lost := columns.loose.get(column)) is not None:  # `Power 1 Desc` beside `Power 1 Name`
        return _heading(lost) if (lost.number or lost.part) and _is_free(lost, columns) else None
    word, number = re.sub(r"\d", "", fold(heading)), "".join(re.findall(r"\d", heading))
    known = slots(model)
    # A field that a set declares or needs is expected in its table, so less likeness will do.
    expected = [n for n, s in known.items() if is_declared(s) or n in columns.missing]
    for candidate in _candidates(model):
        if abs(len(word) - len(candidate)) <= 2 and _slips(word, candidate) <= 2:
            meaning = meaning_of(f"{candidate} {number}", model)
            if not (meaning and _is_free(meaning, columns)):
                continue
            is_own = fold(meaning.field) in (candidate, f"{candidate}s") and meaning.field != "id"
            is_own &= not is_about_looks(known[meaning.field])
            if _is_slip(word, candidate, is_own, is_own and meaning.field in expected):
                return _heading(meaning)
    free = [name for name in expected if name not in columns.fields]
    words = set(map(fold, re.findall(r"[^\W_]+", heading)))
    texts = [name for name in ("text", "flavor") if name in known and name not in columns.fields]
    within = (name for name in (*free, *texts) if fold(name) in words)  # `Rules Text`
    return next(within, None) or closest(heading, free, cutoff=0.8)


def _candidates(model: type[Model]) -> Iterator[str]:
    for word, (field, _) in column_words(model).items():
        yield word
        slot = slots(model)[field]
        if slot.many:
            parts = CLICK_PARTS if isinstance(slot.holds, ValueType) else field_names(slot.holds)
            yield from (word + part for part in parts)


def _is_free(meaning: Meaning, columns: Columns) -> bool:
    taken = {each[:3] for each in columns.meanings.values()}
    is_item = bool(meaning.number or meaning.part) and meaning[:3] not in taken
    return is_item or meaning.field not in columns.fields


def _is_slip(word: str, meant: str, is_own_name: bool, is_expected: bool) -> bool:
    """`Weight` is no slip for `height`, nor `Pack` for `back`, nor `Cast` for `cost`."""
    slips = _slips(word, meant)
    if slips > (1 if len(meant) < _LONG else 2):
        return False
    if is_expected or (sorted(word) == sorted(meant) and len(word) > 2):
        return True
    if slips == 2:
        return word[:2] == meant[:2] and word[-1] == meant[-1]
    is_long_enough = is_own_name or min(len(word), len(meant)) > _SHORT
    return is_long_enough and (word[:1] == meant[:1] or word == meant[1:])


def _slips(one: str, other: str, most: int = 2) -> int:
    """How many letters are added, dropped, changed or swapped, or `most + 1` if it is more."""
    while one and one[:1] == other[:1]:
        one, other = one[1:], other[1:]
    if not (one and other and most):
        return min(max(len(one), len(other)), most + 1)
    rests = [(one[1:], other), (one, other[1:]), (one[1:], other[1:])]
    if one[:2] == other[1::-1]:
        rests.append((one[2:], other[2:]))
    return 1 + min(_slips(*pair, most - 1) for pair in rests)


def _heading(meaning: Meaning) -> str:
    return " ".join(str(each) for each in meaning[:3] if each)
