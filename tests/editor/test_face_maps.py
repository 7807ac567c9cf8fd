"""Where a draft says that its parts are."""

from cardgen.rendering.renderer import Renderer
from tests.support import write_set

AT = ("characters", 0)
APE = """game: heroscape
characters:
  - {name: Ape, life: 4, move: 4, range: 4, attack: 4, defense: 4, size: medium, height: 5,
     powers: [Super Strength]}
"""
OWN = """game: custom
custom:
  spells:
    template: spell.html
    fields: {cost: whole number, effect: text}
spells:
  - {name: Frost, cost: 3, effect: Freeze one foe until dawn.}
"""
SPELL = """<body style="font-size: 10pt">
<div style="position: absolute; left: 40pt; top: 100pt; opacity: 0.5">{{ name }}</div>
<div style="position: absolute; left: 40pt; top: 40pt; transform: translate(60pt, 0)">
  {{ cost }}</div>
<div style="position: absolute; left: 40pt; top: 180pt">{{ effect }}</div>
"""


def corners(answer):
    """Each part of the front, with its top left corner."""
    parts = answer["maps"][answer["pieces"][0]["faces"][0]]["parts"]
    return [("/".join(map(str, each["path"])), each["outline"][0]) for each in parts]


def test_equal_stats_are_told_apart_in_any_language_and_derived_ones_lead_nowhere(user, folder):
    write_set(folder, APE)
    stats = ["life", "move", "range", "attack", "defense"]
    for language in "en", "es":
        parts = sorted(corners(user(".", language=language).proof(AT)), key=lambda each: each[1])
        found = [name for name, _ in parts if name in (*stats, "height")]
        assert list(dict.fromkeys(found)) == stats


def test_a_template_of_ones_own_has_its_parts_where_it_put_them(user, folder):
    write_set(folder, OWN)
    (folder / "templates").mkdir()
    (folder / "templates" / "spell.html").write_text(SPELL)
    answer = user(".").proof(("spells", 0))
    assert not answer["faults"]
    found = {name: (round(x, -1), round(y, -1)) for name, (x, y) in corners(answer)}
    assert found == {"name": (40, 100), "cost": (100, 40), "effect": (40, 180)}


def test_noting_the_parts_changes_no_byte_of_a_drawing(user, folder, monkeypatch):
    write_set(folder, APE)

    def drawings():
        answer = user(".").proof(AT, art="🦍", pieces=["card", "army-card", "token", "standee"])
        return [each["faces"] for each in answer["pieces"]]

    noted, render = drawings(), Renderer.render
    monkeypatch.setattr(Renderer, "render", lambda *arguments: render(*arguments[:3]))
    assert len(noted) == 4
    assert drawings() == noted


def test_an_entry_that_asks_for_no_piece_draws_none_of_its_set(user, folder):
    write_set(folder, APE + "  - {name: Bee, life: 1, move: 1, range: 1, attack: 1, defense: 1}\n")
    answer = user(".").proof(AT, pieces=["card: 0"])
    assert (answer["pieces"], answer["prints_nothing"]) == ([], True)
