import dataclasses
import inspect
import re
import subprocess
import sys
from pathlib import Path

import pytest

import cardgen
from tests.support import BAD_SET, MIXED_SET, ROOT, TOKEN_SET, page_texts, write_set

MANUAL = (ROOT / "docs" / "reference/api.md").read_text(encoding="utf-8")


def test_every_public_name_is_documented():
    for name in cardgen.__all__:
        public = getattr(cardgen, name)
        assert f"`{name}" in MANUAL
        if dataclasses.is_dataclass(public):
            (row,) = re.findall(rf"^\| `{name}` .*", MANUAL, re.MULTILINE)
            assert all(f"`{field.name}`" in row for field in dataclasses.fields(public))
        elif inspect.isfunction(public):
            first, *options = inspect.signature(public).parameters.values()
            assert all(option.kind is option.KEYWORD_ONLY for option in options)
            assert f"`{name}({first.name}, *, {', '.join(o.name for o in options)})`" in MANUAL


def test_the_manuals_example_runs(folder, capsys):
    write_set(folder, TOKEN_SET, "town.yaml")
    exec(re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1], {})
    doctor, tokens = capsys.readouterr().out.splitlines()
    assert doctor.startswith("Doctor {")
    assert tokens == f"{Path('prints/town/tokens.pdf')} 1"


@pytest.mark.process
def test_importing_cardgen_imports_nothing_else():
    script = "import sys, cardgen; print([m for m in sys.modules if m.startswith('cardgen')])"
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b"['cardgen']"


def test_load(folder):
    (loaded,) = cardgen.load(write_set(folder, MIXED_SET, "old-town.yaml"))
    assert (loaded.name, loaded.game, loaded.title) == ("old-town", "heroclix", "Old town")
    assert [(e.section, e.id) for e in loaded.entries] == [
        ("innocents", "doctor"),
        ("reminders", "house-rule"),
    ]
    with pytest.raises(dataclasses.FrozenInstanceError):
        loaded.name = "other"


def test_validate_returns_what_load_raises(folder):
    path = write_set(folder, BAD_SET)
    (fault,) = cardgen.validate([path], quick=True)
    assert (fault.line, fault.column, fault.source) == (4, 14, "    evasion: four")
    with pytest.raises(cardgen.CardgenError, match=r"set\.yaml:4:14: error") as raised:
        cardgen.load(path)
    assert raised.value.diagnostics == [fault]


def test_build_reports_the_files_as_they_are(folder):
    path = write_set(folder, TOKEN_SET + "    copies: 50\n")
    ((file,),) = (built.files for built in cardgen.build(path, output="out", paper="letter"))
    assert (file.path, file.kind, file.pieces) == (Path("out/set/tokens.pdf"), "tokens", 50)
    assert file.pages == len(page_texts(file.path)) == 2


def test_build_finishes_the_good_sets_before_it_raises(folder):
    write_set(folder, BAD_SET, "a.yaml")
    write_set(folder, TOKEN_SET, "b.yaml")
    with pytest.raises(cardgen.CardgenError, match=r"a\.yaml:4:14"):
        cardgen.build(folder)
    assert Path("output/b/tokens.pdf").is_file()


@pytest.mark.parametrize("options", [{"paper": "napkin"}, {"bleed": 3}, {"language": "klingon"}])
def test_a_wrong_option_is_a_usage_error(folder, options):
    with pytest.raises(cardgen.UsageError):
        cardgen.build(**options)
