"""The ways of saving and typing a set that make no difference to `stats --json`."""

import json
import re
import unicodedata

import pytest

from tests.loading.yaml.samples import SAMPLES, changed, faults_in, save
from tests.support import run

pytestmark = pytest.mark.usefixtures("folder")
NUMBER = re.compile(r"(?<=: )(\d+)$", re.MULTILINE)
KEY = re.compile(r"^([ -]*)(\w+):", re.MULTILINE)
KINDS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 with no bom": lambda text: text.encode("utf-16-le"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "mixed line ends": lambda text: text.replace("\n", "\r\n", 4),
    "no last line end": str.rstrip,
    "blank lines": lambda text: text.replace("\n", "\n   \n", 2) + "\n\n",
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "document marks": lambda text: f"---\n{text}---\n",
    "separate accents": lambda text: unicodedata.normalize("NFD", text),
    "no-break indents": lambda text: re.sub("(?m)^ +", lambda m: "\u00a0" * len(m[0]), text),
    "no-break after keys": lambda text: text.replace(": ", ":\u00a0"),
    "capital keys": lambda text: KEY.sub(lambda m: m[0] if m[2] == "Roots" else m[0].upper(), text),
    "spaced keys": lambda text: text.replace("_", " "),
    "hyphened keys": lambda text: text.replace("_", "-"),
    "spellings": lambda text: text.replace("defense", "defence").replace("armour", "armor"),
    "quoted numbers": lambda text: NUMBER.sub(r'"\1"', text),
    "curly-quoted numbers": lambda text: NUMBER.sub(r"“\1”", text),
    "decimal points": lambda text: NUMBER.sub(r"\1.0", text),
    "decimal commas": lambda text: re.sub(r"(\d)\.(\d)", r"\1,\2", text),
    "en dashes": lambda text: re.sub(r"(\d)-(\d)", r"\1–\2", text),
    "comments": lambda text: NUMBER.sub(r"\1  # to be tested", text),
    "anchors": lambda text: "x-top: &top {title: Café Raid}\n<<: *top\n" + text,
}


def stats(content, warns=False):
    ran = run("stats", "--json", save(content))
    assert (ran.code, bool(ran.err)) == (0, warns), ran.err
    return json.loads(ran.out)


@pytest.mark.slow
@pytest.mark.parametrize("game", SAMPLES)
@pytest.mark.parametrize("kind", KINDS)
def test_a_variation_gives_the_clean_result(game, kind):
    assert stats(KINDS[kind](SAMPLES[game]), warns="1252" in kind) == stats(SAMPLES[game])


@pytest.mark.parametrize("name", ["No", "007", "1:30", "“Ace”", "Пекарь", "面包师", "C# 👩‍🔬"])
def test_a_name_is_kept_as_typed(name):
    assert stats(changed("heroclix", ("Baker", name)))[0]["name"] == name


def test_a_word_processors_line_break_breaks_the_text_and_shifts_no_position():
    edit = ("Ties go to", "Ties go\u2028to")
    assert stats(changed("heroclix", edit))[-1]["fields"]["text"] == "Ties go\nto the defender."
    (fault,) = faults_in(changed("heroclix", edit) + "    copies: x\n")
    assert fault.line == 27
