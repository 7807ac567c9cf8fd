"""What the promises allow: more keys, more words and another layout, but nothing lost."""

import re
from collections import Counter
from math import isclose

WORD = re.compile(r"\{\w+\}|\d+(?:[.,]\d+)*|[^\W\d_]+|[*\\<>%+−]")


def breaks(expected, seen):
    """A line for each way in which what is seen now falls short of what was recorded."""
    found = [line for key in ("game", "title") for line in changes(expected[key], seen[key], key)]
    old, new = ([each["entry"] for each in side["entries"]] for side in (expected, seen))
    if old != new:
        return [*found, f"the entries were {old}, and are {new}"]
    for was, now in zip(expected["entries"], seen["entries"], strict=True):
        found += changes(was, now, was["entry"])
    if expected["files"].keys() != seen["files"].keys():
        return [*found, f"the files were {[*expected['files']]}, and are {[*seen['files']]}"]
    for name, was in expected["files"].items():
        now = seen["files"][name]
        found += changes(was["pieces"], now["pieces"], f"{name}/pieces")
        found += [f"{name} {line}" for line in word_changes(was["words"], " ".join(now["words"]))]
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


def word_changes(was, now):
    old, new = WORD.findall(was.casefold()), WORD.findall(now.casefold())
    # Another layout may part a word at the end of a line, or space its letters otherwise.
    joined = {"".join(new[at : at + n]) for n in (2, 3, 4) for at in range(len(new) - n + 1)}
    lost = Counter(old) - Counter(new)
    if words := [word for word in lost if not (word.isalpha() and word in joined)]:
        yield f"has lost the words {words}"
    if names := sorted({word for word in new if word[0] == "{"} - set(old)):
        yield f"prints the symbols {names} as typed"


def applies(correction, name, expected):
    """A correction with no `set` is for every set whose file had its words."""
    if "set" in correction:
        return correction["set"] == name
    file = expected["files"].get(correction["where"])
    return file is not None and f" {plain(correction['was'])} " in f" {plain(file['words'])} "


def correct(expected, correction):
    """Changes the record as one item of corrections.yaml says."""
    assert correction.keys() - {"set"} == {"where", "was", "now", "reason"}, correction
    assert correction["reason"], "a correction needs a reason"
    where, was, now = correction["where"], correction["was"], correction["now"]
    if where in expected["files"]:
        typed = [text for entry in expected["entries"] for text in texts(entry["fields"])]
        phrase = f" {plain(was)} "
        assert not any(phrase in f" {plain(text)} " for text in [expected["title"], *typed]), (
            f"{was!r} are the user's own words, which no release may change"
        )
        file = expected["files"][where]
        words = f" {plain(file['words'])} "
        assert phrase in words, f"{where} never had the words {was!r}"
        file["words"] = re.sub(f"(?<= ){re.escape(plain(was))}(?= )", lambda _: plain(now), words)
        return
    name, _, path = where.partition("/derived/")
    assert path, "only a derived stat or a PDF's words can be corrected"
    holder = next(entry for entry in expected["entries"] if entry["entry"] == name)
    *steps, last = ["derived", *path.split("/")]
    for step in steps:
        holder = holder[key_in(holder, step)]
    assert not list(changes(holder[key_in(holder, last)], was, where)), f"{where} was not {was!r}"
    holder[key_in(holder, last)] = now


def key_in(holder, step):
    return int(step) if isinstance(holder, list) else step


def plain(text):
    return " ".join(WORD.findall(text.casefold()))


def texts(value):
    if isinstance(value, str):
        yield value.replace("*", "")
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from texts(each)
