"""With one slip in a set or a table, the build fails or prints every word and number."""

import csv
import io
import re
from pathlib import Path
from random import Random

import pytest

import cardgen
from tests.support import pdf_text

pytestmark = pytest.mark.slow

KIND = "custom:\n  charms:\n    fields: {cost: whole number, school: line, text: text}\n"
GAMES = {
    "charms": (KIND, ["cost"], ["school"], "text"),
    "characters": (
        "game: heroscape\n",
        ["life", "move", "range", "attack", "defense", "points"],
        ["species"],
        "powers",
    ),
}
SIGNS = [
    " # ",
    " #",
    ", ",
    ": ",
    "; ",
    " * ",
    " *",
    ' "',
    " '",
    " | ",
    " - ",
    " {",
    " [",
    " <",
    " &",
]


def word(random):
    return "".join(random.choice("bdgklmnprst") + random.choice("aeiou") for _ in range(3))


def entry(random, section):
    _, numbers, lines, prose = GAMES[section]
    sentence = f"{word(random).title()} {random.randint(11, 99)} {word(random)} {word(random)}."
    return {
        "name": f"{word(random)} {word(random)}".title(),
        **{name: str(random.randint(1, 9)) for name in numbers},
        **{name: word(random).title() for name in lines},
        prose: sentence if prose == "text" else f"{word(random).title()} - {sentence}",
    }


def as_yaml(entries):
    lines = (f"{key}: {value}" for each in entries for key, value in each.items())
    return "".join(f"  - {line}\n" if line[:5] == "name:" else f"    {line}\n" for line in lines)


def as_braces(entries):
    pairs = (", ".join(f"{key}: {value}" for key, value in each.items()) for each in entries)
    return "".join(f"  - {{{each}}}\n" for each in pairs)


def as_csv(entries):
    file = io.StringIO()
    writer = csv.DictWriter(file, entries[0], lineterminator="\n")
    writer.writeheader()
    writer.writerows(entries)
    return file.getvalue()


def one_of(random, text, pattern, change):
    if not (found := list(re.finditer(pattern, text, re.MULTILINE))):
        return text
    match = random.choice(found)
    return text[: match.start()] + change(match[0]) + text[match.end() :]


def swapped(random, key):
    at = random.randrange(len(key) - 1)
    return key[:at] + key[at + 1] + key[at] + key[at + 2 :]


def with_a_slip(random, text, keys):
    key = random.choice(keys)
    slips = [
        lambda: one_of(
            random, text, r"(?<=[a-z\d]) (?=[a-z]{6}\b)", lambda _: random.choice(SIGNS)
        ),
        lambda: one_of(
            random, text, r"(?<=[a-z\d]) (?=[a-z]{6}\.)", lambda _: random.choice(SIGNS)
        ),
        lambda: one_of(random, text, rf"\b{key}\b", lambda old: swapped(random, old)),
        lambda: re.sub(rf"\b{key}\b", swapped(random, key), text),
        lambda: one_of(random, text, r"^ +|\n", lambda old: random.choice([old + "  ", old[2:]])),
        lambda: one_of(
            random, text, r"[:,]|^  -", lambda old: random.choice([" " * len(old), old * 2])
        ),
        lambda: one_of(
            random, text, r"(?<=[ ,])\d(?=[,\n])", lambda old: old + random.choice("O?x")
        ),
    ]
    return random.choice(slips)()


def check(seed):
    random = Random(seed)
    section, form = random.choice([*GAMES]), random.choice([as_yaml, as_braces, as_csv])
    entries = [entry(random, section) for _ in range(2)]
    text = with_a_slip(random, form(entries), [*entries[0]])
    Path("table.csv").write_text(text)
    body = " table.csv\n" if form is as_csv else f"\n{text}"
    Path("set.yaml").write_text(f"{GAMES[section][0]}{section}:{body}")
    try:
        (built,) = cardgen.build("set.yaml", jobs=1)
    except cardgen.CardgenError:
        return False
    printed = " ".join(pdf_text(file.path) for file in built.files).casefold()
    written = " ".join(value for each in entries for value in each.values()).casefold()
    lost = [each for each in re.findall(r"\w+", written) if each not in printed]
    (loaded,) = cardgen.load("set.yaml")
    # A digit is easily found elsewhere on a sheet, so the numbers are checked where they belong.
    for name in GAMES[section][1]:
        read = [str(each.fields[name]) for each in loaded.entries]
        lost += [name] if read != [each[name] for each in entries] else []
    assert not lost, f"seed {seed} lost {lost} from:\n{text}"
    return True


@pytest.mark.parametrize("first", [0, 100])
def test_the_build_fails_or_prints_all_that_was_written(folder, first):
    built = [check(seed) for seed in range(first, first + 100)]
    assert 10 <= sum(built) <= 90  # both outcomes are tried


@pytest.mark.parametrize("more", ["", "Gust,2,Air,Push a foe.\n"])
def test_an_entry_that_is_joined_to_the_header_stops_the_build(folder, more):
    Path("table.csv").write_text(f"name,cost,school,textGlow,1,Fire,Light a room.\n{more}")
    Path("set.yaml").write_text(f"{KIND}charms: table.csv\n")
    errors = [each for each in cardgen.validate("set.yaml", quick=True) if each.severity == "error"]
    assert [(each.code, each.line, each.column) for each in errors] == [("ragged-row", 1, 4)]
