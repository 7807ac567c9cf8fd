import shutil
from pathlib import Path

import pytest

import cardgen
from tests.support import MIXED_SET, pdf_text, run, write_set

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("folder")]

LAMP, ROPE, KEY = (f"{{name: {name}, text: Old.}}" for name in ("Lamp", "Rope", "Key"))
CHANGED = Path("output/set/changed-cards.pdf")


def wares(*entries, name="set.yaml", top=""):
    head = f"title: Shop\n{top}\ncustom:\n  wares:\n    fields: {{text: text}}\n"
    return write_set(".", f"{head}wares: [{', '.join(entries)}]\n", name)


def new(entry):
    return entry.replace("Old", "New")


def build(paths="set.yaml", **options):
    return cardgen.build(paths, **{"jobs": 1} | options)


def changes(paths="set.yaml", since="output", **options):
    built = build(paths, since=since, **options)
    return [f"{c.status} {c.name} {c.copies}" for each in built for c in each.changes]


def warnings(since="output", **options):
    (built,) = build(since=since, **options)
    return [f"{each.code}: {each.message}" for each in built.diagnostics]


def test_the_command_writes_the_changes_and_leaves_the_full_pdf():
    build(wares(LAMP, ROPE, KEY))
    full = Path("output/set/cards.pdf").read_bytes()
    wares(new(LAMP), KEY, "{name: Map}")
    code, out, err = run("build", "set.yaml", "--since", "output")
    assert (code, err) == (0, "")
    assert out.splitlines()[:4] == [
        "set: new: Map (1 card)",
        "set: changed: Lamp (1 card)",
        "  Lamp: text Old. → New.",
        "set: removed: Rope (1 card)",
    ]
    words = pdf_text(CHANGED)
    assert "LAMP" in words and "MAP" in words and "KEY" not in words
    assert Path("output/set/cards.pdf").read_bytes() == full


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ([LAMP, ROPE], [ROPE, LAMP], []),
        ([LAMP], [LAMP.replace("}", ", id: light}")], []),
        ([LAMP], [LAMP.replace("}", ", copies: 3}")], ["more Lamp 2"]),
        ([LAMP.replace("}", ", copies: 3}")], [LAMP], ["removed Lamp 2"]),
        ([LAMP], [new(LAMP).replace("}", ", copies: 3}")], ["changed Lamp 3"]),
        ([LAMP], [ROPE], ["new Rope 1", "removed Lamp 1"]),
        (["{name: Lamp, id: a}"], ["{name: Rope, id: a}"], ["changed Rope 1"]),
        ([LAMP, new(LAMP)], [new(LAMP)], ["removed Lamp 1"]),
        ([LAMP], [new(LAMP), LAMP], ["new Lamp 1"]),
        ([LAMP], [LAMP.replace("}", ", copies: 0}")], ["removed Lamp 1"]),
    ],
)
def test_what_an_edit_comes_to(before, after, expected):
    build(wares(*before))
    assert changes(wares(*after)) == expected


def test_a_back_counts_only_where_both_builds_print_it():
    build(wares(LAMP), output="one")
    build(output="two", fold=True)
    wares(LAMP, top="back: 🎲")
    assert changes(since="two", duplex="long") == ["changed Lamp 1"]
    assert changes(since="two") == changes(since="one", duplex="long") == []
    assert "backs are not compared" in warnings("one", duplex="long")[0]


def test_rules_on_a_back_count_however_the_sheets_are_printed():
    text = "game: heroclix\nobjects:\n  - {name: Crate, type: light, text: It burns.}\n"
    build(write_set(".", text), output="one")
    build(output="two", duplex="long")
    assert changes(since="one", duplex="long") == changes(since="two") == []
    assert warnings("one", duplex="long") == []
    write_set(".", text.replace("burns", "floats"))
    assert changes(since="one", duplex="long") == changes(since="two") == ["changed Crate 1"]


def test_it_needs_only_the_pdf():
    build(wares(LAMP, ROPE), paper="a5", bleed="2mm")
    shutil.move("output/set/cards.pdf", "Monday.PDF")
    shutil.rmtree("output")
    renamed = wares(LAMP, new(ROPE), name="second draft.yaml")
    assert changes(renamed, "Monday.PDF", cache=False) == ["changed Rope 1"]


def test_earlier_changes_count_only_when_they_are_named():
    build(wares(LAMP, ROPE, KEY))
    assert changes(wares(new(LAMP), ROPE, KEY)) == changes() == ["changed Lamp 1"]
    wares(new(LAMP), new(ROPE), KEY)
    assert changes(output="elsewhere") == ["changed Lamp 1", "changed Rope 1"]
    assert changes(since=CHANGED) == ["changed Rope 1"]
    assert changes(since=CHANGED) == [] and CHANGED.exists()


def test_a_stale_file_is_removed_or_else_named():
    build(wares(LAMP))
    changes(wares(new(LAMP)))
    stale = CHANGED.read_bytes()
    ran = run("build", wares(LAMP), "--since", "output")
    assert ran.out == "set: nothing new or changed to print\n" and not CHANGED.exists()
    CHANGED.write_bytes(stale)
    assert warnings() == ["stale-file: this file is from an earlier run"]


def test_a_folder_speaks_for_every_kind_and_a_pdf_for_its_own():
    build(write_set(".", MIXED_SET))
    write_set(".", MIXED_SET.replace("evasion: 4", "evasion: 5"))
    assert changes(since="output/set/cards.pdf") == []
    assert "nothing of this set's tokens" in warnings("output/set/cards.pdf")[0]
    assert changes(since="output/set") == ["changed Doctor 1"]
    Path("output/set/cards.pdf").unlink()
    assert changes() == ["changed Doctor 1", "new House Rule 1"]


@pytest.mark.parametrize("merged_before", [False, True])
@pytest.mark.parametrize("merge", [False, True])
def test_each_set_is_compared_with_its_own_pieces(merged_before, merge):
    wares(LAMP, ROPE, name="sets/a.yaml"), wares(KEY, name="sets/b.yaml")
    build("sets", merge=merged_before)
    wares(LAMP, KEY, name="sets/b.yaml")
    assert changes("sets", merge=merge) == ["new Lamp 1"]
    written = [path.as_posix() for path in Path("output").rglob("changed-*")]
    assert written == [f"output/{'merged' if merge else 'b'}/changed-cards.pdf"]


def test_sets_that_are_renamed_added_and_deleted():
    wares(LAMP, ROPE, name="sets/a.yaml"), wares(KEY, name="sets/b.yaml")
    build("sets")
    shutil.rmtree("sets")
    wares(LAMP, new(ROPE), name="sets/c.yaml"), wares("{name: Map}", name="sets/d.yaml")
    code, out, err = run("build", "sets", "--since", "output")
    assert code == 0 and out.startswith(
        "c: changed: Rope (1 card)\n  Rope: text Old. → New.\nd: new: Map"
    )
    assert "the set `b` is removed, or not among those built: `Key`" in err and "`a`" not in err
    assert Path("output/b/cards.pdf").exists()


def test_only_narrows_it_and_removes_nothing():
    build(wares(LAMP, ROPE, KEY))
    build(only="key")
    wares(new(LAMP), new(ROPE), KEY)
    assert changes(only="lamp,key") == ["changed Lamp 1"]
    assert changes(since=CHANGED) == ["changed Rope 1"]


def test_two_builds_that_differ_are_not_guessed_between():
    build(wares(LAMP, ROPE), output="prints/may")
    build(wares(LAMP, new(ROPE)), output="prints/june")
    with pytest.raises(cardgen.CardgenError, match=r"june.*may.*differ"):
        changes(since="prints")
    assert not CHANGED.exists()


def test_a_saved_since_can_be_set_aside():
    wares(LAMP)
    Path("cardgen.toml").write_text('since = "output"\n')
    assert "comes from this setting" in run("build", "set.yaml").err
    assert run("build", "set.yaml", "--since", "off").code == 0
    assert "nothing new or changed" in run("build", "set.yaml").out
