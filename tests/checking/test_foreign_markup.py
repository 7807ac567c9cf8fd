import json

import pytest

import cardgen
from tests.support import pdf_text, run, write_set

pytestmark = pytest.mark.usefixtures("folder")


def faults(*texts, top=""):
    entries = "".join(f"  - {json.dumps({'name': 'A', 'text': text})}\n" for text in texts)
    return cardgen.validate(write_set(".", f"game: dnd\nreminders:\n{entries}{top}"), quick=True)


@pytest.mark.parametrize(
    ("text", "code", "hint"),
    [
        ("Run.%nHide.", "foreign-markup", "new line"),
        (r"Run.\nHide.", "foreign-markup", "new line"),
        ("[b]Run[/b]", "foreign-markup", "**bold**"),
        ("[color=red]Run[/color]", "foreign-markup", "remove"),
        ("Roll {swrod}.", "unknown-symbol", "`sword`"),
        ("Roll {sword) twice.", "unknown-symbol", "`{sword}`"),
        ("Roll { sword }.", "unknown-symbol", "`{sword}`"),
    ],
)
def test_a_slip_is_an_error_until_the_set_lists_it(text, code, hint):
    (fault,) = faults("Plain.", text)
    assert (fault.code, fault.severity, fault.line) == (code, "error", 4)
    assert hint in fault.hint
    (edit,) = fault.upgrade.edits
    assert edit.path == ("look", "as_typed")
    assert not faults(text, top=f"look: {{as_typed: {json.dumps(edit.value)}}}")


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("<strong>Run", "**bold**"),
        ("Then __run__.", "**bold**"),
        ("Then _run far_.", "*italic*"),
        ("<u>Run</u>", "remove"),
        ("Pay {W}.", "plain brace"),
    ],
)
def test_what_may_be_meant_earns_one_warning_in_a_set(text, hint):
    (fault,) = faults("Plain.", text, f"Again: {text}")
    assert (fault.severity, fault.line) == ("warning", 4)
    assert hint in fault.hint


def test_markup_that_is_read_or_escaped_earns_none():
    assert not faults("<b>Run</b><br>Hide &amp; rest", r"\<b> &lt;i&gt; \{swrod} \{sword")


def test_a_name_reads_entities():
    path = write_set(".", "custom: {a: {}}\na: [{name: 'Salt &amp; Pepper'}]")
    assert "Salt & Pepper" in run("stats", path, "--json").out


def test_ordinary_rules_text_earns_none():
    assert not faults(
        "If Life <3 and Move >2, gain 50%. R&D; D&D; a<b, c>d.",
        r"Name: ______ or ___ and ___. See long_sword_two. Pay [B] or [2], then <Action>. \\n",
    )


SLIPS = {
    "set": ("set.yaml", "custom: {a: {fields: {text: text}}}\na: [{name: A, text: '{swrod} %n'}]"),
    "table": ("a.csv", "Name,Text\nA,{swrod} %n\n", "--as", "dnd.items"),
}


@pytest.mark.slow
@pytest.mark.parametrize("source", SLIPS)
def test_an_upgrade_keeps_a_slip_as_typed(folder, source):
    name, text, *options = SLIPS[source]
    assert run("upgrade", write_set(".", text, name), *options).code == 0
    assert run("build", next(folder.glob("*.yaml")), "-o", "out").code == 0
    assert "{swrod} %n" in pdf_text(next(folder.rglob("cards.pdf")))
