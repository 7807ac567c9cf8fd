import pytest


def summary(faults):
    return [(fault.severity, fault.code, fault.line) for fault in faults]


@pytest.mark.parametrize(("evasion", "rolls"), [(3, 35), (4, 33), (5, 30)])
def test_an_innocents_stats_all_follow_from_evasion(open_set, evasion, rolls):
    card_set, faults = open_set(f"innocents:\n- name: Vet\n  evasion: {evasion}")
    assert faults == []
    assert card_set.records[0].derived == {
        "move": evasion,
        "roll_needed": evasion,
        "capture_chance": rolls / 36,
        "max_from_center": evasion,
    }


@pytest.mark.parametrize(
    ("evasion", "severity", "code"),
    [
        (1, "error", "out-of-range"),
        (2, "warning", "unusual-evasion"),
        (6, "warning", "unusual-evasion"),
        (12, "warning", "unusual-evasion"),
        (13, "error", "out-of-range"),
        ("quick", "error", "bad-number"),
    ],
)
def test_evasion_outside_the_rules_is_reported_on_its_line(open_set, evasion, severity, code):
    _, faults = open_set(f"innocents:\n- name: Vet\n  evasion: {evasion}")
    assert summary(faults) == [(severity, code, 3)]


@pytest.mark.parametrize("section", ["innocents", "objects"])
def test_a_token_needs_its_one_value(open_set, section):
    _, faults = open_set(f"{section}:\n- name: Bare")
    assert summary(faults) == [("error", "missing-field", 2)]


def test_rings_are_green_blue_and_red_for_three_four_and_five(fronts):
    faces = fronts("innocents:\n" + "".join(f"- {{name: A, ev: {n}}}\n" for n in (3, 4, 5)))
    channels = [list(bytes.fromhex(face.palette.band[1:])) for face in faces]
    assert ["rgb"[each.index(max(each))] for each in channels] == ["g", "b", "r"]
    assert [face.context["value"].value for face in faces] == ["3", "4", "5"]


@pytest.mark.parametrize(("weight", "bonus", "thrown"), [("Light", 1, 2), ("HEAVY", 2, 3)])
@pytest.mark.parametrize("section", ["objects", "treasures"])
def test_damage_goes_by_weight(open_set, fronts, section, weight, bonus, thrown):
    text = f"{section}:\n- name: Thing\n  weight: {weight}"
    assert open_set(text)[0].records[0].derived == {
        "close_damage_bonus": bonus,
        "throw_damage": thrown,
        "throw_range": 6,
        "needs_super_strength": weight == "HEAVY",
    }
    value = fronts(text)[0].context["value"]
    assert (value.label, value.value) == (f"{weight.title()} object", f"+{bonus}")


def test_a_treasure_shows_its_points_and_weight(fronts):
    faces = fronts("treasures:\n- {name: Urn, VP: 30, Wt: h}\n- {name: Fake, points: 0}")
    shown = [(face.context["value"].value, face.context["value"].label) for face in faces]
    assert shown == [("30", "Pts · Heavy"), ("0", "Pts · Light")]
