"""A stored set may already use a name that cardgen has since taken."""

from pathlib import Path

import pytest

from tests.support import run, write_set


@pytest.mark.usefixtures("folder")
@pytest.mark.parametrize("name", ["layout", "booklet"])
def test_a_kinds_template_may_have_the_name_of_a_newer_one_of_ours(name):
    template = Path(f"templates/shared/{name}.html")
    template.parent.mkdir(parents=True)
    template.write_text('<p style="margin: 20pt; font-size: 10pt">{{ name }}</p>')
    kind = f"custom:\n  things:\n    template: {template.as_posix()}\n"
    write_set(".", kind + "things: [{name: Tally}]\n")
    ran = run("build", "set.yaml", "-j1")
    assert ran.code == 0 and "1 card" in ran.out
