import pytest

from cardgen.games.heroclix.rules import abilities, carry, innocents, objects


def words_on(face):
    """A card's sentences, then the cells of its tables and panels."""
    rows = (row for block in face.blocks for row in block.data.get("rows", ()))
    cells = (" | ".join(map(str, row)) for row in rows)
    return "\n".join([*(str(block.text) for block in face.blocks), *cells])


@pytest.fixture
def generated(fronts):
    return lambda rule: words_on(fronts(f"reminders:\n- rule: {rule}")[0])


def test_a_generated_card_names_itself_and_goes_by_its_rule(open_set):
    card_set, faults = open_set(
        "reminders:\n- rule: Inherent abilities\n- {rule: carry, name: Taxi}"
    )
    assert faults == []
    assert [(record.name, record.id) for record in card_set.records] == [
        ("Inherent Abilities", "inherent-abilities"),
        ("Taxi", "taxi"),
    ]


@pytest.mark.parametrize(
    ("entry", "code", "hint"),
    [
        ("rule: inocents", "unknown-rule", "did you mean `innocents`?"),
        ("rule: throwing", "unknown-rule", "innocents, carry, inherent-abilities"),
        ("rule: [carry]", "wrong-shape", ""),
        ("name: Empty", "missing-field", "`text`"),
        ("text: Nameless", "missing-field", "`name`"),
    ],
)
def test_a_bad_reminder_is_one_error_with_a_hint(open_set, entry, code, hint):
    _, (fault,) = open_set(f"reminders:\n- {entry}")
    assert (fault.severity, fault.code, fault.line) == ("error", code, 2)
    assert hint in (fault.hint or "")


def test_typed_text_keeps_its_line_breaks(fronts):
    (face,) = fronts("reminders:\n- name: Ties\n  text: |\n    One\n    **Two**\n\n    Three")
    assert [str(block.text) for block in face.blocks] == ["One", "Two", "Three"]
    assert [bool(block.data.get("tight")) for block in face.blocks] == [True, False, False]


def test_text_follows_the_generated_rules_above_their_panel(fronts):
    plain, noted = fronts("reminders:\n- rule: carry\n- {rule: carry, text: No taxis.}")
    assert str(noted.blocks[-2].text) == "No taxis."
    assert noted.blocks[:-2] + noted.blocks[-1:] == plain.blocks


@pytest.mark.parametrize(
    ("rule", "facts"),
    [
        ("innocents", ["2d6", "speed −3", "Passenger:0", "over 5", "97% | 92% | 83%"]),
        ("carry", ["speed −1", "at most −3", "Flight, Passenger:1", "object | Passenger:0"]),
        ("inherent-abilities", ["damage 3 or more", "+1 | +2", "| 2 | 3", "tiny or standard"]),
    ],
)
def test_generated_cards_state_the_rules_numbers(generated, rule, facts):
    text = generated(rule)
    assert [fact for fact in facts if fact not in text] == []
    assert not set(text) & {"$", "*"}


def test_every_inherent_ability_is_on_its_card(generated):
    lines = generated("inherent-abilities").splitlines()
    for name in abilities.ABILITIES:
        assert any(line.startswith((f"{name}.", f"{name} (")) for line in lines), name


@pytest.mark.parametrize(
    ("rule", "module", "number"),
    [
        ("innocents", innocents, "CAPTOR_SPEED_PENALTY"),
        ("carry", carry, "MOST_PENALTY"),
        ("inherent-abilities", abilities, "DESTROY_DAMAGE"),
        ("inherent-abilities", objects, "LEAST_THROW_RANGE"),
    ],
)
def test_a_change_to_the_rules_reaches_the_card(generated, monkeypatch, rule, module, number):
    monkeypatch.setattr(module, number, 77)
    assert "77" in generated(rule)
