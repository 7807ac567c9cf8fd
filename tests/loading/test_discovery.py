from pathlib import Path

import pytest

from cardgen.assets.folders import CONTENT
from cardgen.loading.discovery import default_paths, find_sets
from cardgen.model.diagnostics import CardgenError, UsageError
from tests.toy_game import codes, write


def find(*paths, allow=(), output="output"):
    sources, faults = find_sets(list(map(Path, paths)), list(map(Path, allow)), Path(output))
    return [source.name for source in sources], codes(faults)


def test_a_folder_is_searched_in_depth_but_for_hidden_things_and_the_output():
    passed_over = (".git/x.yaml", "a/._x.yaml", "out/x.yaml", "notes.txt")
    for name in ("z.yaml", "a/b/c.YML", "v1.2.yaml", *passed_over):
        write(f"sets/{name}", "")
    assert find("sets", output="sets/out") == (["a/b/c", "v1.2", "z"], [])


def test_a_file_is_named_without_its_folder_and_found_once():
    write("sets/a/b.yaml", "")
    assert find("sets/a/b.yaml") == (["b"], [])
    assert find("sets", "sets/a/../a/b.yaml") == (["a/b"], [])


@pytest.mark.parametrize("other", ["one/a.yml", "two/a.yaml", "two/A.yaml"])
def test_two_sets_with_one_name_are_an_error(other):
    write("one/a.yaml", "")
    write(other, "")
    assert find("one", other) == (["a"], ["duplicate-set"])


def test_a_name_never_leaves_the_output_folder():
    write("...yaml", "")
    assert find("...yaml") == (["set"], [])


def test_with_no_path_it_is_content_else_the_bundled_sets():
    assert default_paths() == [CONTENT]
    write("content/mine.yaml", "")
    assert find() == (["mine"], [])


def test_a_path_that_is_not_there_is_wrong_usage():
    write("a.yaml", "")
    with pytest.raises(UsageError, match="nowhere"):
        find("nowhere")
    with pytest.raises(UsageError, match="--allow"):
        find("a.yaml", allow=["a.yaml"])


def test_a_folder_with_no_set_is_an_error():
    with pytest.raises(CardgenError, match="no set"):
        find(".")


def test_a_bundled_set_is_named_as_under_use(folder):
    (found,), _ = find_sets([Path("cardgen:dnd/barrow")], [], folder)
    assert (found.name, found.path) == ("dnd/barrow", CONTENT / "dnd/barrow.yaml")
    with pytest.raises(UsageError, match=r"Choose from: .*dnd/barrow"):
        find_sets([Path("cardgen:dnd/../dnd/barow")], [], folder)
