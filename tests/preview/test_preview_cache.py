from watchfiles import Change

from cardgen.preview.watching import saved_files
from tests.support import TOKEN_SET, run, write_set


def test_a_cache_among_the_sets_is_not_taken_for_an_edit(folder, monkeypatch):
    monkeypatch.setenv("CARDGEN_CACHE", str(folder / "cache"))
    path = write_set(folder, TOKEN_SET)
    assert run("build", path).code == 0
    kept = [each for each in (folder / "cache").iterdir() if each.is_file()]
    assert kept
    changes = {(Change.modified, str(each)) for each in (path, *kept)}
    assert saved_files(changes, [folder], folder / "output") == {path}
