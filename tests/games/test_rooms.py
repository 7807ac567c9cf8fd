"""Every game keeps its parts in the same rooms, so that knowing one game is knowing all."""

import pytest

from cardgen.assets.folders import GAME_PACKAGES
from cardgen.games import GAMES

GAME_ROOMS = {"__init__.py", "settings.py", "reminders.py", "rules", "geometry"}
SHARED = {"reminders", "booklets", "maps"}  # sections that `games/shared` makes
OPTIONAL_ROOMS = {"common.py", "duels.py", "glossary.py", "pricing"}
SECTION_ROOMS = {"__init__.py", "schema.py", "checks.py", "stats.py", "pieces.py"}
# A Treasure is an object that is worth points, so the two sections share one folder.
SHARED_FOLDERS = {"treasures": "objects"}
# A big job may have a module of its own beside the rooms. Only the dial needs many.
MOST_FURTHER_MODULES = {("heroclix", "characters"): 7}


def modules_in(folder):
    packages = {path.parent.name for path in folder.glob("*/__init__.py")}
    return packages | {path.name for path in folder.glob("*.py")}


@pytest.mark.parametrize("name", sorted(GAMES.keys() - {"custom"}))
def test_a_game_has_the_same_rooms_as_the_others(name):
    folder = GAME_PACKAGES / name
    shared = SHARED if name == "heroclix" else {*SHARED, "scenarios"}  # it adds the Innocents
    sections = [section for section in GAMES[name].sections if section.name not in shared]
    homes = [SHARED_FOLDERS.get(section.name, section.name) for section in sections]
    assert modules_in(folder) - OPTIONAL_ROOMS == GAME_ROOMS | set(homes)
    for file in ("geometry/diagrams.py", "languages/en.yaml", "starter.yaml"):
        assert (folder / file).is_file()
    for section, home in zip(sections, homes, strict=True):
        package = f"cardgen.games.{name}.{home}"
        assert section.model.__module__ == f"{package}.schema"
        assert section.pieces.__module__ == f"{package}.pieces"
        if section.derive.__module__.startswith("cardgen.games"):
            assert section.derive.__module__.endswith(".stats"), section.name
        for check in section.checks:
            assert getattr(check, "func", check).__module__.endswith((".checks", ".common")), check
        further = modules_in(folder / home) - SECTION_ROOMS
        assert len(further) <= MOST_FURTHER_MODULES.get((name, home), 2), further
