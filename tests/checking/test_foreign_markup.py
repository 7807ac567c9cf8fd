import json

import pytest

import cardgen
from tests.support import write_set


def faults(*texts):
    entries = "".join(f"  - {json.dumps({'name': 'A', 'text': text})}\n" for text in texts)
    return cardgen.validate(write_set(".", f"game: dnd\nreminders:\n{entries}"), quick=True)


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("Run.%nHide.", "new line"),
        (r"Run.\nHide.", "new line"),
        ("Run.<BR/>Hide.", "new line"),
        ("<strong>Run</strong>", "**bold**"),
        ("[b]Run[/b]", "**bold**"),
        ("Then __run__.", "**bold**"),
        ("<i>Run</i>", "*italic*"),
        ("Then _run far_.", "*italic*"),
        ("[color=red]Run[/color]", "remove"),
        ("Run&nbsp;far", "character itself"),
        ("It&#39;s far", "character itself"),
    ],
)
def test_a_form_earns_one_warning_in_a_set(text, hint):
    (fault,) = faults("Plain.", text, f"Again: {text}")
    assert (fault.code, fault.severity, fault.line) == ("foreign-markup", "warning", 4)
    assert hint in fault.hint


def test_each_form_has_its_own_warning():
    assert len(faults("<b>Run</b><br>Hide &amp; rest")) == 3


def test_ordinary_rules_text_earns_none():
    assert not faults(
        "If Life <3 and Move >2, gain 50%. R&D; D&D; a<b, c>d.",
        r"Name: ______ or ___ and ___. See long_sword_two. Pay [B] or [2], then <Action>. \\n",
    )
