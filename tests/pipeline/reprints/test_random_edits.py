"""`since` against pictures: the pages of full builds say which pieces a player lacks."""

import random
from collections import Counter
from copy import deepcopy
from hashlib import sha256
from pathlib import Path

import pypdfium2
import pytest
import yaml

import cardgen

pytestmark = pytest.mark.slow

NAMES = ("Lamp", "Rope", "Key")
TEXTS = ("Burns.", "Burns!", "Opens a door.")
KINDS = {
    "wares": {"fields": {"text": "text", "note": {"type": "line", "show": False}}},
    "coins": {"shape": "token", "fields": {"worth": "whole number"}},
}


def entry(rng, section):
    own = {"text": rng.choice(TEXTS)} if section == "wares" else {"worth": rng.randint(1, 2)}
    return {"name": rng.choice(NAMES), "copies": rng.randint(1, 2), **own}


def edit(rng, card_set):
    section = rng.choice(list(KINDS))
    entries = card_set[section]
    one = rng.choice(entries)
    match rng.choice(["add", "remove", "shuffle", "field", "field", "copies", "unseen", "back"]):
        case "add":
            entries.insert(rng.randrange(len(entries)), entry(rng, section))
        case "remove" if len(entries) > 1:
            entries.remove(one)
        case "shuffle":
            rng.shuffle(entries)
        case "field":
            one.update([rng.choice(list(entry(rng, section).items()))])
        case "copies":
            one["copies"] = rng.randint(0, 3)
        case "unseen":
            one["id"] = f"id-{rng.getrandbits(32)}"
            rng.choice(card_set["wares"])["note"] = one["id"]
        case "back":
            card_set["back"] = rng.choice(["🎲", "🌙"])


def build(card_set, **options):
    Path("set.yaml").write_text(yaml.safe_dump(card_set), encoding="utf-8")
    (built,) = cardgen.build("set.yaml", jobs=1, **options)
    return built


def pictures(built, sides):
    """How many there are of each piece, as it looks."""
    found = Counter()
    for file in built.files:
        with pypdfium2.PdfDocument(file.path) as pdf:
            pages = [sha256(page.render().to_pil().tobytes()).hexdigest() for page in pdf]
        found.update(zip(*[iter(pages)] * sides, strict=True))
    return found


@pytest.mark.parametrize("seed", range(4))
def test_since_prints_exactly_the_pieces_that_look_different(folder, seed):
    rng = random.Random(seed)
    sides = 1 + seed % 2
    pages = {"paper": "piece", "duplex": "long" if sides == 2 else None}
    before = {"custom": KINDS} | {kind: [entry(rng, kind) for _ in range(3)] for kind in KINDS}
    had, printed, kept = pictures(build(before, **pages), sides), 0, 0
    for _ in range(6):
        backs = rng.choice([{"duplex": "short"}, {"fold": True}]) if sides == 2 else {}
        paper, bleed = rng.choice(["a4", "letter"]), rng.choice(["0", "3mm"])
        build(before, output="printed", paper=paper, bleed=bleed, **backs)
        after = deepcopy(before)
        for _ in range(rng.randint(1, 3)):
            edit(rng, after)
        needs = pictures(build(after, **pages), sides)
        changed = build(after, since="printed", **pages)
        assert pictures(changed, sides) == needs - had
        said = Counter(each.status for each in changed.changes for _ in range(each.copies))
        assert said["removed"] <= (had - needs).total() <= said["removed"] + said["changed"]
        printed, kept = printed + (needs - had).total(), kept + (needs & had).total()
        before, had = after, needs
    assert printed and kept
