"""What a new set or entry starts with, and the stock art to pick for it."""

import pytest
import yaml

from cardgen.editor.requests import CreateRequest
from cardgen.editor.saving.adding import singular
from cardgen.editor.saving.pictures import stock_art
from cardgen.games import GAMES

MAYOR = "game: heroclix\ninnocents:\n  - name: Mayor\n    evasion: 5\n"
WORDS = """
wizard 🧙 hero 🦸 witch 🧙‍♀ pirate 🏴‍☠ doctor 🧑‍⚕ firefighter 🧑‍🚒 astronaut 🧑‍🚀 dinosaur 🦖
knight 🤺 soldier 💂 thief 🥷 archer 🏹 orc 👹 demon 👿 skeleton 💀 zombie 🧟 vampire 🧛 elf 🧝
king 🤴 queen 👸 villain 🦹 robot 🤖 alien 👽 ghost 👻 dragon 🐉 werewolf 🐺 mermaid 🧜‍♀ fairy 🧚
nurse 👩‍⚕ police 👮 cop 👮 chef 🧑‍🍳 farmer 🧑‍🌾 teacher 🧑‍🏫 scientist 🧑‍🔬 pilot 🧑‍✈ spy 🕵
cowboy 🤠 ninja 🥷 clown 🤡 sword ⚔ shield 🛡 gun 🔫 bomb 💣 potion 🧪 treasure 💰 spell 🪄
castle 🏰 car 🚗 truck 🚚 boat ⛵ plane ✈ spaceship 🚀 lightning ⚡ fire 🔥 puppy 🐶 snake 🐍
dice 🎲 rock 🪨 grandma 👵
""".split()  # noqa: SIM905


def entries(folder, section):
    return yaml.safe_load((folder / "set.yaml").read_text())[section]


@pytest.mark.parametrize(
    "game, section", [(name, each.name) for name, game in GAMES.items() for each in game.sections]
)
def test_a_new_entry_has_no_warning(user, folder, game, section):
    (folder / "set.yaml").write_text(f"game: {game}\n")
    editor = user(".")
    faults = editor.form(editor.arrange("add", (section, 0))["at"])["outline"]["faults"]
    assert [each["message"] for each in faults] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_new_scenario_is_played_on_a_new_map(user, folder, game):
    (folder / "set.yaml").write_text(f"game: {game}\n")
    editor = user(".")
    editor.arrange("add", ("maps", 0))
    form = editor.form(editor.arrange("add", ("scenarios", 0))["at"])
    assert form["outline"]["faults"] == []
    assert form["values"]["map"] == "New map"
    assert next(f["suggestions"] for f in form["fields"] if f["name"] == "map") == ["New map"]


def test_the_defaults_win_over_samples(user, folder):
    (folder / "set.yaml").write_text(MAYOR + "defaults:\n  innocents: {evasion: 5}\n")
    user(".").arrange("add", ("innocents", 0))
    assert entries(folder, "innocents")[1] == {"name": "New innocent"}


@pytest.mark.parametrize("typed, kept", [({}, {}), ({"evasion": "7"}, {"evasion": 7})])
def test_based_on_wins_over_samples_but_not_over_typing(user, folder, typed, kept):
    (folder / "set.yaml").write_text(MAYOR)
    editor = user(".")
    at = editor.arrange("add", ("innocents", 0))["at"]
    editor.save(at, name="Deputy", **typed)
    editor.save(at, **{"from": "Mayor"})
    assert entries(folder, "innocents")[1] == {"name": "Deputy", "from": "Mayor", **kept}


def test_a_rule_brings_its_own_name_and_text(user, folder):
    (folder / "set.yaml").write_text(MAYOR)
    editor = user(".")
    at = editor.arrange("add", ("reminders", 0))["at"]
    rule = "carry"
    assert [each["message"] for each in editor.save(at, rule=rule)["outline"]["faults"]] == []
    assert entries(folder, "reminders") == [{"rule": rule}]


def test_a_game_of_ones_own_shows_no_reminder(user, folder):
    editor = user(".")
    editor.actions.create(CreateRequest(title="Set", game="custom"))
    assert editor.proof(())["pieces"] == []
    editor.arrange("declare", {"part": "kind", "name": "heroes"})
    assert [each["name"] for each in editor.proof(())["pieces"]] == ["New hero"]


def test_singulars():
    plurals = (
        "heroes boss bosses allies zombies witches elves axes boxes bonus henchmen spells foes"
    )
    one = "hero boss boss ally zombie witch elf axe box bonus henchman spell foe"
    assert list(map(singular, plurals.split())) == one.split()


@pytest.mark.parametrize("title", ["Con", "NUL", "com1", "Aux."])
def test_a_set_is_never_named_as_a_device(user, folder, title):
    user(".").actions.create(CreateRequest(title=title, game="dnd"))
    assert [each.name for each in folder.glob("*.yaml")] == [f"{title.lower().strip('.')}-set.yaml"]


def test_everyday_words_find_stock_art():
    found = {emoji.replace("\ufe0f", ""): f"{name} {more}" for emoji, name, _, more in stock_art()}
    pairs = zip(WORDS[::2], WORDS[1::2], strict=True)
    assert [word for word, emoji in pairs if word not in found[emoji].split()] == []
