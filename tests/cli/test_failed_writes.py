"""A write that fails names its path and its cause, and leaves no half of a file."""

import re
import subprocess
import sys

import pytest

from tests.support import TOKEN_SET, write_set

pytestmark = pytest.mark.process

resource = pytest.importorskip("resource")


def with_files_of_at_most(size, *args):
    return subprocess.run(
        [sys.executable, "-B", "-m", "cardgen", *args],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size)),
        capture_output=True,
        text=True,
    )


@pytest.mark.parametrize(
    ("args", "path"),
    [
        (["build", "--no-cache"], r"\S+/cardgen-fonts-\S+"),
        (["init", "dnd"], "to content/my-dnd.yaml"),
        (["template", "token"], "content/templates/shared/token.html"),
    ],
)
def test_a_file_too_large_is_named(folder, args, path):
    town = write_set(folder, TOKEN_SET, "content/town.yaml")
    done = with_files_of_at_most(20, *args)
    assert done.returncode == 1
    assert re.match(f"error: cannot write {path}: file too large\n", done.stderr, re.I)
    assert [each for each in folder.rglob("*") if each.is_file()] == [town]
