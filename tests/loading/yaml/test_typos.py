"""One slip is one message, at its place, that names the cause."""

import pytest

from tests.loading.yaml.samples import SAMPLES, changed, faults_in

pytestmark = pytest.mark.usefixtures("folder")
TEXT = "Ties go to the defender."
KEYWORDS = "- Brute\n      - Armor"
SLIPS = [
    ("heroclix", "    evasion: 4", "\tevasion: 4", (5, 1), "tab"),
    ("heroclix", "    evasion: 4", "   evasion: 4", (5, 4), "line up"),
    ("heroclix", "    evasion: 4", "      evasion: 4", (5, 7), "line up"),
    ("heroclix", "    copies: 2", "  copies: 2", (6, 3), "line up"),
    ("heroclix", "  - {name: Busker", "   - {name: Busker", (7, 4), "line up"),
    ("heroclix", "evasion: 4", "evasion:4", (5, 12), "no space"),
    ("heroclix", "evasion: 4", "evasion = 4", (5, 5), "no colon"),
    ("heroclix", "evasion: 4", "evasoin: 4", (5, 5), "did you mean `evasion`"),
    ("heroclix", "evasion: 4", "evasion: 4 // hard", (5, 14), "comment"),
    ("heroclix", "evasion: 4", "evasion: 40", (5, 14), "from 2 to 12"),
    ("heroclix", "evasion: 3", "evasion:3", (7, 20), "a colon and a space"),
    ("heroclix", "evasion: 3}", "evasion: 3", (7, 5), "not closed"),
    ("heroclix", "Busker", "Busker, old, grey", (7, 20), "comma ends the text"),
    ("heroclix", "  - name: Baker", "   - name: Baker", (5, 5), "look above for a stray space"),
    ("heroclix", "  - name: Baker", "    name: Baker", (7, 3), "missing `- `"),
    ("heroclix", "name: Baker", "name Baker", (4, 5), "no colon"),
    ("heroclix", "name: Busker", "name Busker", (7, 6), "a colon and a space"),
    ("heroclix", "- Armor", "  Armor", (13, 9), "no dash"),
    ("heroclix", "- Brute", "  Brute", (12, 9), "run together"),
    ("heroclix", " text: |", "text: |", (21, 8), "line up"),
    ("dnd", "[Spurs]", "\n      - Spurs\n        - Spurs", (18, 9), "too far"),
    ("heroclix", "game:", " game:", (1, 2), "line up"),
    ("dnd", "characters:", " characters:", (9, 2), "line up"),
    ("heroclix", "innocents:", "innocents", (3, 1), "no colon"),
    ("heroclix", "- name: Baker", "-name: Baker", (4, 3), "then a space"),
    ("heroclix", "- name: Baker", "• name: Baker", (4, 3), "plain hyphen"),
    ("heroclix", "- name: Baker", "– name: Baker", (4, 3), "plain hyphen"),
    ("heroclix", "    copies: 2", "  - copies: 2", (6, 5), "this dash starts a new entry"),
    ("heroclix", "copies: 2", "name: Cook\n    evasion: 5", (6, 5), "put `- ` before it"),
    ("heroclix", "    copies: 2", "  name: Cook\n  evasion: 5", (6, 3), "missing `- `"),
    ("heroclix", "copies: 2", "evasion: 5", (6, 5), "written twice"),
    ("heroclix", "Baker", "Baker #3", (4, 11), "would be lost"),
    ("heroclix", "Baker", "&Co", (4, 11), "would be lost"),
    ("heroclix", "Baker", "'Baker's boy'", (4, 18), "after its closing quote"),
    ("heroclix", "Baker", '"Baker”', (4, 11), "curly"),
    ("heroclix", "Baker", '"Baker', (4, 11), "never closed"),
    ("heroclix", "Baker", '"art\\cat"', (4, 15), "backslash"),
    ("heroclix", "Baker", "Ba\x07ker", (4, 13), "U+0007"),
    ("heroclix", "Baker", "- Baker", (4, 11), "start of a list"),
    ("heroscape", "- {name", "• {name", (4, 3), "plain hyphen"),
    ("heroclix", "- {name", "-{name", (7, 3), "then a space"),
    ("heroclix", "- Armor", "• Armor", (13, 7), "plain hyphen"),
    ("heroclix", "- name: Baker", "* name: Baker", (4, 3), "plain hyphen"),
    ("heroclix", "copies: 2", "Ask Sam", (6, 5), "start a note with `#`"),
    ("heroclix", "copies: 2", "<<: Baker", (6, 5), "merges the fields"),
    ("heroclix", "Busker", "Bus [ker]", (7, 16), "where this value ends"),
    ("heroclix", "Baker", "“Baker: boy”", (4, 17), "curly"),
    ("heroclix", KEYWORDS, "Brute\n      Armor", (12, 7), "run together"),
    ("heroclix", KEYWORDS, "- Brute\n        - Armor", (13, 9), "indented too far"),
    ("heroclix", "8, 7]", "8, 7", (14, 12), "not closed"),
    ("heroclix", "8, 7]", "8,, 7]", (14, 25), "nothing before this comma"),
    ("heroclix", "you.\n", "you.\n          cost: 5\n", (24, 11), "would print there"),
    ("heroclix", TEXT, "Note: run", (26, 15), "colon"),
    ("heroclix", TEXT, "Run.\n      Then choose: left", (27, 18), "colon"),
    ("heroclix", TEXT, "|\n    Run away.", (27, 5), "indent text"),
    ("heroclix", TEXT, "Roll\n      #3 wins", (26, 11), "would be lost"),
    *(("heroclix", TEXT, f"{sign} wins", (26, 11), f"`{sign[0]}`")
      for sign in ("**All**", "*One*", "{sword}", "[Free]", "@home", "%", "> 3", "!")),
    ("heroclix", "reminders:", "---\nreminders:", (24, 1), "second YAML document"),
    ("heroscape", "grass.", "grass: more.", (15, 34), "colon"),
    ("heroscape", "\n      - Super Strength\n      - Roots: Add 1 die on grass.",
     " [Roots: Stop, then rest]", (13, 27), "comma ends the text"),
    ("heroscape", "- name: Moss Giant\n    life: 6\n", "- name: Moss Giant\n", (6, 5), "no `life`"),
    ("dnd", "items:", "itmes:", (5, 1), "did you mean `items`"),
    ("dnd", "game: dnd", "```yaml\ngame: dnd", (1, 1), "web page"),
    ("dnd", "game: dnd", "game:dnd", (1, 5), "no space"),
    *(("havokk", "10-30", date, (19, 22), "date")
      for date in ("Oct-30", "30-Oct", "10/30", "10/30/2024", "2024-10-30 00:00:00", "45595")),
]  # fmt: skip


@pytest.mark.parametrize("game", SAMPLES)
def test_the_samples_are_clean(game):
    assert faults_in(SAMPLES[game]) == []


@pytest.mark.parametrize(("game", "old", "new", "place", "words"), SLIPS)
def test_one_slip_is_one_message(game, old, new, place, words):
    (fault,) = faults_in(changed(game, (old, new)))
    assert words in f"{fault.message} {fault.hint}"
    assert (fault.line, fault.column) == place
    assert fault.hint


def test_reading_stops_at_the_first_syntax_error():
    text = changed("heroclix", ("evasion: 4", "evasion: four"), ("80", "@80"), (TEXT, "@home"))
    assert [(fault.line, fault.code) for fault in faults_in(text)] == [(10, "yaml-syntax")]


@pytest.mark.parametrize(
    "text",
    ["Deal the # rolled.", "Gain 2 {star} # for each foe", "Run. #cursed foes stop.", "Run, # 3"],
)
def test_rules_text_that_stops_at_a_hash_is_an_error_with_the_quoted_line(text):
    (fault,) = faults_in(changed("heroclix", (TEXT, text)))
    assert (fault.severity, fault.code) == ("error", "text-cut") and f'"{text}"' in fault.hint
    assert faults_in(changed("heroclix", (TEXT, f'"{text}"'))) == []


@pytest.mark.parametrize("text", ["Run. # nerfed", "(Run!) #todo", "Run   # was 3", "Run ## was 3"])
def test_a_plain_comment_stays_a_comment(text):
    assert faults_in(changed("heroclix", (TEXT, text))) == []
