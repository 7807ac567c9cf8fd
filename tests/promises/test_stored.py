"""What users stored with a release opens, whole, in every later one.

Each release has a folder here: `stored` holds its users' sets, and `expected` what it made of them
(see record.py). `test_program.py` is a program written against it, which works on `project` and on
`built`, that project's output. All of that is frozen. Only `corrections.yaml` may change.
"""

import shutil

import pytest
import yaml

import cardgen
from tests.promises.compare import applies, breaks, correct
from tests.promises.record import HERE, expected_path, observe, stored_sets

RELEASES = sorted(path.parent.name for path in HERE.glob("*/stored"))
SETS = [(release, name) for release in RELEASES for name in stored_sets(HERE / release)]
# The calibration page belongs to no set, and no game's card has chips.
NEVER_USED = ("calibration", "chips")


def read(path):
    return yaml.safe_load(path.read_text("utf-8"))


def corrections(release):
    return read(HERE / release / "corrections.yaml") or []


@pytest.mark.parametrize(("release", "name"), SETS)
def test_a_stored_set_keeps_its_stats_words_pieces_and_files(release, name, tmp_path):
    expected = read(expected_path(HERE / release, name))
    for correction in corrections(release):
        if applies(correction, name, expected):
            correct(expected, correction)
    found = breaks(expected, observe(HERE / release, name, tmp_path))
    assert not found, "\n".join(found)


@pytest.mark.parametrize("release", RELEASES)
def test_each_record_and_correction_has_its_set(release):
    names = stored_sets(HERE / release)
    records = {expected_path(HERE / release, name) for name in names}
    assert records == set((HERE / release).glob("expected/*/*"))
    expected = {name: read(expected_path(HERE / release, name)) for name in names}
    for correction in corrections(release):
        assert any(applies(correction, *each) for each in expected.items()), correction


@pytest.mark.parametrize("release", RELEASES)
def test_an_edit_to_a_copied_template_still_takes_effect(release, folder):
    """A copy that is passed over prints the same words, so each gets a fault to report."""
    shutil.copytree(HERE / release / "stored", folder, dirs_exist_ok=True)
    copies = [
        path
        for path in sorted(folder.glob("copied/templates/**/*.*"))
        if path.suffix in (".html", ".css") and path.stem not in NEVER_USED
    ]
    for number, path in enumerate(copies):
        text, style = path.read_text("utf-8"), f"edit-{number}-x: 0"
        if path.suffix == ".css":
            text += f"\n.edited {{ {style} }}\n"
        else:  # a template prints nothing after `extends`, but for its blocks
            edit = f'<i style="display: none; {style}"></i>'
            text = edit + text if "{% extends" in text else text + edit
        path.write_text(text, "utf-8")
    reported = " ".join(fault.message for fault in cardgen.validate("copied", allow=".", jobs=1))
    passed_over = [path for number, path in enumerate(copies) if f"edit-{number}-x" not in reported]
    assert not [path.relative_to(folder).as_posix() for path in passed_over]
