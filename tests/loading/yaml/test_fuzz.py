"""Whatever is typed ends in a value or a diagnostic. CARDGEN_FUZZ=50 runs 50 times as long."""

import json
import os
import re
from contextlib import suppress
from random import Random

import pytest

from cardgen.games import GAMES
from cardgen.model.diagnostics import Fault
from cardgen.model.fields import ValueType
from cardgen.model.lengths import parse_length, parse_size
from cardgen.model.markup import rich
from cardgen.model.structure import slots
from cardgen.pipeline.options import Request
from cardgen.pipeline.run import Run, describe
from tests.loading.yaml.samples import SAMPLES, save

ROUNDS = int(os.environ.get("CARDGEN_FUZZ", "1"))
BITS = [
    *"0123456789 -–—.,:;/%*{}[]()\\\"'“”#&!|>@?~+x×²½٣é\t\n\u00a0\u200b\u2028\x07",
    *["10", "99", "100", "1000", "0.001", "1e9", "nan", "inf", "9" * 30, "kg", "lb", "mm", "in"],
    *["KO", "charge", "special", "red", "2 yellow", "d6", " to ", "**", "{sword}", "{nope}"],
    *["- ", ": ", "  ", "null", "<<: ", "&a ", "*a", "---\n", "[]", "{}", "from: ", "Oct", "true"],
]
JARGON = re.compile(r"pydantic|\b(scalar|mapping values|block mapping|any token|NoneType)\b")


def scrap(random, most=5):
    return "".join(random.choices(BITS, k=random.randint(1, most)))


def readers_of(model):
    for slot in slots(model).values():
        yield from [slot.holds] if isinstance(slot.holds, ValueType) else readers_of(slot.holds)


@pytest.mark.parametrize("game", GAMES)
def test_every_fields_reader(game):
    models = [GAMES[game].settings, *(section.model for section in GAMES[game].sections)]
    readers = {id(value_type): value_type for model in models for value_type in readers_of(model)}
    random = Random(game)
    for value_type in readers.values():
        for _ in range(150 * ROUNDS):
            with suppress(Fault):
                value = value_type(scrap(random))
                json.dumps(
                    value_type.write(value) if value_type.write else str(value), allow_nan=False
                )


def test_lengths():
    random = Random(1)
    for _ in range(2000 * ROUNDS):
        for parse in (parse_length, parse_size):
            with suppress(Fault):
                json.dumps(parse(scrap(random)), allow_nan=False)


def test_markup_loses_nothing_but_its_own_signs():
    random = Random(2)
    for _ in range(2000 * ROUNDS):
        text = scrap(random, 12)
        if not any(run.symbol for run in rich(text).runs):
            assert re.sub(r"[*\\]", "", str(rich(text))) == re.sub(r"[*\\]", "", text)


def mutated(text, random):
    lines = text.split("\n")
    for _ in range(random.choice([1, 1, 2, 4])):
        index = random.randrange(1, len(lines))
        line = lines[index]
        cut = random.randint(0, len(line))
        value = random.choice(["0", "1", "2", "12", "99", "100", "-", "", scrap(random, 2)])
        numbers = [each.span() for each in re.finditer(r"\d+", line)] or [(cut, cut)]
        start, end = random.choice(numbers)
        lines[index] = random.choice([
            "",
            " " * random.randint(0, 8) + line.lstrip(),
            line[:cut] + scrap(random, 2) + line[cut:],
            line[:cut] + line[cut + random.randint(1, 3) :],
            line.partition(": ")[0] + ": " + scrap(random, 3),
            line + "\n" + random.choice(lines),
            *[line[:start] + value + line[end:]] * 3,
        ])  # fmt: skip
    return "\n".join(lines)


DECLARED = """\
title: Declared
custom:
  spells:
    size: 63x88mm
    color: teal
    template: shared/card.html
    fields:
      cost:
        type: whole number
        min: 0
        max: 9
        default: 2
      Reach: number
      school: [Fire, Frost, +1]
      quick: true/false
      tags:
        type: list of choices
        choices: [Loud, Slow]
        default: [loud]
      text:
        type: text
        max: 99
        required: true
  sparks:
    shape: token
    size: 1in
    fields:
      mana: whole number
spells:
  - name: Kindle
    cost: 3
    reach: 1.5
    school: fire
    quick: yes
    text: Deal **2** damage.
  - from: Kindle
    tags: loud, slow
sparks:
  - name: Spark
    mana: 1
"""
SETS = {**SAMPLES, "custom": DECLARED}


@pytest.mark.slow
@pytest.mark.parametrize("game", SETS)
def test_whole_sets_through_to_their_pieces(game, folder):
    random = Random(game)
    for _ in range(150 * ROUNDS):
        text = mutated(SETS[game], random)
        run, faults = Run(Request((save(text),))), []
        if card_set := run.open(run.sources[0], faults):
            json.dumps([each.derived for each in describe(card_set, ()).entries], allow_nan=False)
            for record in card_set.records:
                list(record.section.pieces(record, card_set))
        else:
            assert faults, text
        for fault in faults:
            assert 1 <= fault.line <= text.count("\n") + 1, text
            assert 1 <= fault.column <= len(text.split("\n")[fault.line - 1]) + 2, text
            assert not JARGON.search(f"{fault.message} {fault.hint}"), text
