"""What the promises allow: more keys, more words and another layout, but nothing lost."""

from fnmatch import fnmatch
from math import isclose

from tests.promises.record import WORD


def breaks(expected, seen):
    """A line for each way in which what is seen now falls short of what was recorded."""
    found = [line for key in ("game", "title") for line in changes(expected[key], seen[key], key)]
    old, new = ([each["entry"] for each in side["entries"]] for side in (expected, seen))
    if old != new:
        return [*found, f"the entries were {old}, and are {new}"]
    for was, now in zip(expected["entries"], seen["entries"], strict=True):
        found += changes(was, now, was["entry"])
    for name, was in expected["files"].items():
        if not (now := seen["files"].get(name)):
            found.append(f"{name} is gone")
            continue
        found += changes(was["pieces"], now["pieces"], f"{name}/pieces")
        printed = printed_words(now["words"])
        if lost := [word for word in was["words"].split() if word not in printed]:
            found.append(f"{name} has lost the words {lost}")
    return found


def changes(was, now, where):
    if isinstance(was, dict) and isinstance(now, dict):
        for key, value in was.items():
            if key in now:
                yield from changes(value, now[key], f"{where}/{key}")
            else:
                yield f"{where}/{key} is gone"
    elif isinstance(was, list) and isinstance(now, list) and len(was) == len(now):
        for index, pair in enumerate(zip(was, now, strict=True)):
            yield from changes(*pair, f"{where}/{index}")
    elif not is_same(was, now):
        yield f"{where} was {was!r}, and is {now!r}"


def is_same(was, now):
    if type(was) is float and type(now) in (int, float):
        return isclose(was, now, abs_tol=1e-6)
    return type(was) is type(now) and was == now


def printed_words(text):
    """A layout may part a word at the end of a line, or space its letters out."""
    words = WORD.findall(text.casefold())
    runs = ("".join(words[at : at + n]) for n in range(2, 13) for at in range(len(words) - n + 1))
    return {*words, *filter(str.isalpha, runs)}


def is_corrected(line, correction):
    """Whether a break is a derived stat that corrections.yaml lists. Nothing else may be listed."""
    assert "/derived/" in correction["stat"] and correction["reason"], correction
    return fnmatch(line, f"{correction['stat']} was *")
