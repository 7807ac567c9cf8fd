"""A draft is priced on its set's own scale."""

from tests.support import write_set

STATS = "life: 5, move: 5, range: 1, attack: 3, defense: 3"


def test_a_draft_is_priced_by_the_other_figures_alone(user, folder):
    units = f"[{{name: Ox, {STATS}, points: 100}}, {{name: Elk, {STATS}, points: 300}}]"
    write_set(folder, f"game: heroscape\nagainst: set.yaml\ncharacters: {units}\n")
    (price,) = user(".").proof(("characters", 0), name="Yak")["pieces"][0]["prices"]
    assert (price["estimate"], price["verdict"]) == (300, "cheap")
    assert "from 1 trusted price in set.yaml" in price["scale"]
