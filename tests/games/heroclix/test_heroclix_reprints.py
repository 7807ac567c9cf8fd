import cardgen
from tests.support import write_set


def test_bundled_characters_are_fair_at_home_and_reprinted_in_the_default_era(folder):
    bundled = cardgen.balance("cardgen:heroclix/characters")
    assert {each.verdict for each in bundled} == {"fair"}
    # Stored sets rely on Night Heron's dial and points, so they stay as they are.
    names = dict.fromkeys(each.name for each in bundled if each.name != "Night Heron")
    text = "game: heroclix\nuse: cardgen:heroclix/characters\ncharacters:\n"
    path = write_set(folder, text + "".join(f"  - from: {name}\n" for name in names), "set.yaml")
    assert {each.verdict for each in cardgen.balance(path)} == {"fair"}
