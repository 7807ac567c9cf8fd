"""What users stored with a release opens, whole, in every later one: as it is, or after `upgrade`.

Each release has a folder here: `stored` holds its users' sets, and `expected` what it made of them
(see record.py). `test_program.py` is a program written against it, which works on `project` and on
`built`, that project's output. All of that is frozen. Only `corrections.yaml` may change.
"""

import shutil

import pytest
import yaml

import cardgen
from tests.promises.compare import breaks, is_corrected
from tests.promises.record import HERE, expected_path, observe, stored_sets
from tests.support import run

RELEASES = sorted(path.parent.name for path in HERE.glob("*/stored"))
GROUPS = [(path.parent.parent.name, path.name) for path in sorted(HERE.glob("*/stored/*"))]
# Every other group must build as it is.
NEED_UPGRADE = {
    "c6cec6e": ("claimed", "copied"),
    "1b9f728": ("copied", "slips"),
}
# The calibration page belongs to no set, and no card has chips.
NEVER_USED = ("calibration", "chips")


def read(path):
    return yaml.safe_load(path.read_text("utf-8"))


def corrections(release):
    return read(HERE / release / "corrections.yaml") or []


def upgraded(release, group, folder):
    """A copy of the release's sets, in which one group is upgraded."""
    shutil.copytree(HERE / release / "stored", folder, dirs_exist_ok=True)
    ran = run("upgrade", group, "--allow", ".", "--jobs", "1")
    assert ran.code == 0, ran.out
    return ran


@pytest.mark.slow
@pytest.mark.parametrize(("release", "group"), GROUPS)
def test_a_stored_set_keeps_its_fields_stats_pieces_and_words(release, group, folder):
    ran = upgraded(release, group, folder)
    assert ("nothing to upgrade" not in ran.out) == (group in NEED_UPGRADE[release]), ran.out
    found = []
    for name in stored_sets(HERE / release):
        if name.startswith(f"{group}/"):
            expected = read(expected_path(HERE / release, name))
            seen = observe(folder, name, folder / "output")
            found += (f"{name}: {line}" for line in breaks(expected, seen))
    for correction in corrections(release):
        found = [line for line in found if not is_corrected(line, correction)]
    assert not found, "\n".join(found)


@pytest.mark.parametrize("release", RELEASES)
def test_each_record_has_its_set(release):
    names = stored_sets(HERE / release)
    records = {expected_path(HERE / release, name) for name in names}
    assert records == set((HERE / release).glob("expected/*/*"))


@pytest.mark.slow
def test_an_edit_to_a_copied_template_still_takes_effect(folder):
    """A copy that is passed over prints the same words, so each gets a fault to report."""
    upgraded("c6cec6e", "copied", folder)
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
