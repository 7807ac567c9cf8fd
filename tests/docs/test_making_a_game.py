"""The how-to, followed from an empty folder to the bundled game."""

import json
import os
import re
import shlex
from pathlib import Path

from cardgen.assets.folders import CONTENT
from tests.docs.pages import DOCS
from tests.support import pdf_text, run, write_set

STEP = re.compile(r"(?:^([^\n]*)\n\n)?^```(\w+)\n(.*?)^```$", re.DOTALL | re.MULTILINE)
SET = Path("content/honey-run.yaml")


def edited(text, told, language, block):
    if language == "diff":
        old, new = (line[1:] for line in block.splitlines())
        assert text.count(old) == 1
        return text.replace(old, new)
    if told == "Add at the end of the file:":
        return f"{text}\n{block}"
    assert told == "Add at the end of `custom`:"
    end = text.index("\n\n", text.index("\ncustom:")) + 1
    return text[:end] + block + text[end:]


def type_in(block):
    command, shown = block.removeprefix("$ ").split("\n", 1)
    code, out, err = run(*shlex.split(command)[1:])
    if ": error: " in shown:
        assert code == 1
        assert (out + err).replace(os.sep, "/").startswith(shown)
    else:
        assert (code, err) == (0, "")
        assert not shown or out.replace(os.sep, "/") == shown


def test_the_steps_end_in_the_bundled_files_and_a_reprint(folder):
    page = (DOCS / "how-to/making-a-game.md").read_text(encoding="utf-8")
    steps = STEP.findall(page)
    assert len(steps) == page.count("\n```") / 2
    for told, language, block in steps:
        if language in ("sh", "console"):
            type_in(block)
        elif saved := re.fullmatch(r"Save as `(\S+)`:", told):
            write_set(folder, block, saved[1])
        else:
            text = edited(SET.read_text(encoding="utf-8"), told, language, block)
            SET.write_text(text, encoding="utf-8")

    files = [each for each in SET.parent.rglob("*") if each.is_file()]
    assert len(files) == 7
    for each in files:
        bundled = CONTENT / "custom" / each.relative_to(SET.parent)
        assert each.read_text(encoding="utf-8") == bundled.read_text(encoding="utf-8")
    (reprint,) = folder.glob("output/honey-run/changed-*.pdf")
    words = "".join(pdf_text(reprint).split())
    assert (words.count("Ladybird"), words.count("402"), "Bee" in words) == (2, 2, False)


def test_the_game_has_the_pieces_that_its_rules_need(folder):
    rows = json.loads(run("stats", CONTENT / "custom" / SET.name, "--json").out)
    tiles, drops, bugs, orders = (
        [row for row in rows if row["section"] == name]
        for name in ("tiles", "drops", "bugs", "orders")
    )
    assert sum(row["fields"]["copies"] for row in tiles) == 1 + 6 + 12
    meadow = "".join((row["fields"]["note"] or "") * row["fields"]["copies"] for row in tiles)
    for fields in (row["fields"] for row in drops):
        nectar = Path(fields["art"]).stem
        assert fields["copies"] == meadow.count(f"{{{nectar}}}")
        assert max(row["fields"][nectar] for row in orders) <= fields["copies"] / 2
    team_carries = sum(row["fields"]["carry"] for row in bugs) / 2
    assert max(row["derived"]["size"] for row in orders) <= team_carries
