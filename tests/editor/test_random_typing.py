"""People type through an empty field while a text editor changes the same entries.

Every value is a word or a number that occurs once, so the expected file is plain replacement.
Set TYPING_SEEDS to search for longer.
"""

import os
import random
import re
from copy import deepcopy
from itertools import count

import pytest

from tests.support import write_set

ENTRY = """\
  - name: @   # c#
    Pts:   %    # c#
    species: '@'
    powers:
      # c#
      - @: @  # c#
      - name: @  # c#
        text: @  # c#
      - "@: @"  # c#
    personality: @ # c#
"""
ROW = "@,%,@,@,@,@,@,@,@,@,4,5,1,2,2\n"
HEADER = "Name,Pts,Species,Power 1,Power 1 Text,Power 2,Power 2 Text,Power 3,Power 3 Text,"
HEADER += "Personality,Life,Move,Range,Atk,Def\n"
WORD = re.compile(r"W\d+x|\b[1-9]\d\d\b")


def path_to(value, word):
    if value == word:
        return ()
    steps = value.items() if isinstance(value, dict) else enumerate(value)
    for step, inner in () if isinstance(value, str) else steps:
        if (rest := path_to(inner, word)) is not None:
            return step, *rest
    return None


def with_text(values, path, text):
    holder = values = deepcopy(values)
    for step in path[:-1]:
        holder = holder[step]
    holder[path[-1]] = text
    if not text:
        del holder[path[-1]]
    return values


class Trial:
    def __init__(self, folder, user, seed, is_table):
        self.chance, self.numbers, self.is_table = random.Random(seed), count(100), is_table
        self.file = write_set(folder, "game: heroscape\ncharacters: units.csv\n")
        if is_table:
            self.file = folder / "units.csv"
        top = HEADER if is_table else "game: heroscape\ncharacters:\n"
        self.file.write_text(top + self.filled((ROW if is_table else ENTRY) * 3))
        self.editor, self.comments = user("."), set()
        self.words = set(WORD.findall(self.file.read_text()))

    def filled(self, text):
        forms = {"@": "W{}x", "%": "{}", "c#": "c{}"}
        return re.sub("@|%|c#", lambda found: forms[found[0]].format(next(self.numbers)), text)

    def replacement(self, word):
        new = self.filled("%" if word.isdigit() else "@")
        self.words = self.words - {word} | {new}
        return new

    def edit_outside(self, spared):
        text = self.file.read_text()
        way = self.chance.choice(["word", "word", "entry", "power", "swap"])
        if way == "word":
            word = self.chance.choice([each for each in WORD.findall(text) if each not in spared])
            text = re.sub(rf"\b{word}\b", self.replacement(word), text)
        elif way == "entry" or self.is_table:
            top = HEADER if self.is_table else "characters:\n"
            new = self.filled(ROW if self.is_table else ENTRY)
            text = text.replace(top, top + new)
            self.words |= set(WORD.findall(new))
        elif way == "power":
            parts = text.split("    powers:\n")
            at = self.chance.randrange(1, len(parts))
            parts[at] = (new := self.filled("      - @: @  # c#\n")) + parts[at]
            text = "    powers:\n".join(parts)
            self.words |= set(WORD.findall(new))
        else:
            top, *entries = re.split(r"(?m)^(?=  - name)", text)
            text = top + "".join(reversed(entries))
        self.file.write_text(text)

    def retype(self):
        at = "characters", self.chance.randrange(3)
        base = self.editor.form(at)["values"]
        word = self.chance.choice(WORD.findall(str(base)))
        path, before, new = path_to(base, word), self.file.read_text(), self.replacement(word)
        # What an item is called is how this test finds it again.
        beside = set(WORD.findall(str(base["powers"][path[1]]))) if len(path) > 1 else set()
        is_alone = self.chance.random() < 0.4
        for text in (word[:-1], "", new[:2], new):
            if not is_alone and self.chance.random() < 0.5:
                self.edit_outside(spared={word, new, base.get("name"), *beside})
            self.comments |= set(re.findall(r"# c\d+", self.file.read_text()))
            answer = self.editor.save(
                at, base, **{path[0]: with_text(base, path, text).get(path[0])}
            )
            assert not (answer["removed"] or answer["conflicts"])
            assert not (answer["refused"] and text)
            at, base = answer["at"], answer["base"]
            if len(path) > 1:
                [other] = beside - {word}
                path = (*path_to(base, other)[:2], path[2])
        if is_alone:
            assert self.file.read_text() == re.sub(rf"\b{word}\b", new, before)

    def check(self):
        text = self.file.read_text()
        assert sorted(WORD.findall(text)) == sorted(self.words)
        assert sorted(re.findall(r"# c\d+", text)) == sorted(self.comments)
        assert text.startswith(HEADER) if self.is_table else "points" not in text


@pytest.mark.slow
@pytest.mark.parametrize("is_table", [False, True])
def test_every_comment_and_both_sides_changes_are_in_the_file(user, folder, is_table):
    for seed in range(int(os.environ.get("TYPING_SEEDS", 2))):
        trial = Trial(folder, user, seed, is_table)
        for _ in range(5):
            trial.retype()
            trial.check()
