import errno
import json
import os
from hashlib import sha256
from pathlib import Path

import pytest

from cardgen.model.diagnostics import CardgenError, Fault
from cardgen.model.written.sources import Source
from cardgen.pipeline.output import OutputFolder
from tests.support import write_set

pytestmark = pytest.mark.usefixtures("folder")


def publish(name="a", job="build", **files):
    source = Source(write_set("sets", "", f"{name}.yaml"), name, ())
    pairs = [(file, text.encode()) for file, text in files.items()]
    return OutputFolder(Path("out")).publish(source, job, pairs)


def contents():
    files = (file for file in Path("out").rglob("*") if file.is_file())
    named = {file.relative_to("out").as_posix(): file for file in files}
    return {name: file.read_text() for name, file in named.items() if ".cardgen" not in name}


def manifest():
    (path,) = Path("out/.cardgen").iterdir()
    return path


def test_only_unchanged_stale_files_are_removed():
    publish(kept="1", stale="1", edited="1")
    Path("out/a/edited").write_text("mine")
    Path("out/a/notes").write_text("1")
    assert publish(kept="2") == [Path("out/a/kept")]
    assert contents() == {"a/kept": "2", "a/edited": "mine", "a/notes": "1"}


def test_jobs_and_sets_leave_each_other_alone():
    publish("a", "build", full="1")
    publish("a", "png", image="1")
    publish("a/b", "build", full="1")
    publish("a", "build")
    assert contents() == {"a/image": "1", "a/b/full": "1"}


def test_a_deleted_set_goes_only_when_its_folder_is_built(folder):
    publish("town/a", "build", full="1")
    publish("town/a", "png", image="1")
    publish("b", full="1")
    Path("sets/town/a.yaml").unlink()
    Path("other").mkdir()
    OutputFolder(Path("out")).remove_deleted_sets([Path("other"), Path("sets/b.yaml")])
    assert len(contents()) == 3
    OutputFolder(Path("out")).remove_deleted_sets([Path("sets")])
    assert contents() == {"b/full": "1"}
    assert not Path("out/town").exists()
    assert str(folder) not in manifest().read_text()


@pytest.mark.parametrize("name", ["../mine", "a/../../mine", "link/mine", "{folder}/mine", "a/\0"])
def test_a_manifest_cannot_reach_outside_the_output(folder, name):
    publish(full="1")
    Path("mine").write_text("mine")
    Path("out/link").symlink_to(folder)
    files = {name.format(folder=folder): sha256(b"mine").hexdigest()}
    manifest().write_text(json.dumps(json.loads(manifest().read_text()) | {"files": files}))
    publish(full="2")
    assert Path("mine").read_text() == "mine"


@pytest.mark.parametrize(
    "damage", ["", "[]", '{"set": "a", "job": "build", "source": 1, "files": {}}', "[" * 9999]
)
def test_a_damaged_manifest_removes_nothing(damage):
    publish(old="1")
    manifest().write_text(damage)
    OutputFolder(Path("out")).remove_deleted_sets([Path("sets")])
    publish(new="1")
    assert contents() == {"a/old": "1", "a/new": "1"}


def test_a_link_cannot_steer_files_out_of_the_output(folder):
    Path("elsewhere").mkdir()
    Path("out").mkdir()
    Path("out/a").symlink_to(folder / "elsewhere")
    with pytest.raises(Fault, match="leads out of the output folder"):
        publish(full="1")
    assert not list(Path("elsewhere").iterdir())


def test_a_full_disk_changes_nothing(monkeypatch):
    publish(first="1", second="1")
    write = Path.write_bytes

    def write_until_full(path, data):
        if data == b"big":
            raise OSError(errno.ENOSPC, "No space left on device")
        write(path, data)

    monkeypatch.setattr(Path, "write_bytes", write_until_full)
    with pytest.raises(Fault, match="cannot write out/a/second: no space left"):
        publish(first="2", second="big")
    assert contents() == {"a/first": "1", "a/second": "1"}
    assert manifest().is_file()


def test_files_are_staged_in_a_folder_with_the_usual_permissions(folder):
    """On Windows a file keeps the access list of the folder that it was made in."""
    modes = []

    def files():
        modes.extend(each.stat().st_mode for each in Path("out/.cardgen").glob("staging-*"))
        yield "first", b"1"

    OutputFolder(Path("out")).publish(Source(folder / "a.yaml", "a", ()), "build", files())
    assert modes == [Path("out/a").stat().st_mode]
    assert not list(Path("out/.cardgen").glob("staging-*"))


def test_a_folder_in_the_way_changes_nothing():
    publish(first="1")
    Path("out/a/second").mkdir()
    with pytest.raises(Fault, match="out/a/second: a folder has that name"):
        publish(first="2", second="2")
    assert contents() == {"a/first": "1"}


def test_a_read_only_folder_is_refused_before_any_work(monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)  # root may write anywhere
    with pytest.raises(CardgenError, match="cannot write to out: permission denied"):
        OutputFolder(Path("out"))


def test_only_long_abandoned_staging_is_swept():
    old, live = Path("out/.cardgen/staging-old"), Path("out/.cardgen/staging-live")
    old.mkdir(parents=True)
    live.mkdir()
    os.utime(old, (0, 0))
    publish(full="1")
    assert live.exists() and not old.exists()
