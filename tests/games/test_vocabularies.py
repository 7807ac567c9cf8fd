"""A slip in a `vocabulary.yaml` would lose a word in silence."""

import pytest
import yaml

from cardgen.assets.folders import GAME_PACKAGES

FILES = sorted(GAME_PACKAGES.glob("*/vocabulary.yaml"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.parent.name)
def test_no_meaning_is_listed_twice_and_no_heading_has_two_fields(path):
    lists = yaml.compose(path.read_text(encoding="utf-8")).value
    assert len({key.value for key, _ in lists}) == len(lists)
    for key, listed in lists:
        meanings = [meaning.value for meaning, _ in listed.value]
        assert len(set(meanings)) == len(meanings), key.value
        if key.value.endswith("_names"):
            words = [word for _, words in listed.value for word in words.value.split(", ")]
            assert len(set(words)) == len(words), key.value
