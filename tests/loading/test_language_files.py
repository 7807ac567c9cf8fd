"""What holds for every language file, and that the chosen language reaches the page."""

import re
import shutil
from string import Template

import pytest

from cardgen import validate
from cardgen.assets.folders import CONTENT, LANGUAGES
from cardgen.games import GAMES
from cardgen.loading import languages as loader
from cardgen.loading.languages import languages, phrases, words_for
from tests.support import MIXED_SET, pdf_text, run, write_set

TRANSLATIONS = [code for code in languages() if code != "en"]
SETS = sorted(path.relative_to(CONTENT).as_posix() for path in CONTENT.rglob("*.yaml"))


def slots_of(code, game):
    return {
        key: {*Template(phrase).get_identifiers(), *re.findall(r"\{[a-z-]+\}", phrase)}
        for key, phrase in phrases(code, game).items()
    }


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("code", TRANSLATIONS)
def test_a_language_has_the_keys_placeholders_and_symbols_of_english(code, game):
    assert slots_of(code, game) == slots_of("en", game)


def test_a_game_gets_the_shared_words_and_no_other_games():
    groups = {key.partition(".")[0] for key in words_for("es", "dnd").phrases}
    assert groups == {"shared", "sheet", "cutting", "terrains", "map_key", "map_sheets", "dnd"}


@pytest.mark.parametrize("name", ["es", "es-MX", "Spanish", "Español", "espanol", "castellano"])
def test_spanish_goes_by_code_or_name(name):
    assert words_for(name).language == "es"


def test_spanish_numbers():
    words = words_for("es")
    assert (words.number(-2.5), words.percent(41.67)) == ("−2,5", "42\u00a0%")


@pytest.mark.parametrize(
    "phrase",
    [
        "siete u ocho", "mujer u Hombre", "7 u 8", "10 u 11", "100 o 110", "a, b o c",
        "padre e hijo", "Ana e Inés", "fuego y hielo", "a, b y c",
    ],
)  # fmt: skip
def test_spanish_conjunctions_follow_the_next_sound(phrase):
    first, conjunction, last = phrase.rsplit(" ", 2)
    words = words_for("es")
    join = words.either if conjunction in "ou" else words.both
    assert join([*first.split(", "), last]) == phrase


@pytest.mark.slow
@pytest.mark.parametrize(
    ("written", "flags", "spanish"),
    [("es", [], True), ("en", ["--lang", "es"], True), ("es", ["--lang", "en"], False)],
)
def test_the_language_reaches_cards_tokens_and_margins(folder, written, flags, spanish):
    path = write_set(folder, f"{MIXED_SET}language: {written}\n")
    assert run("build", path, *flags).code == 0
    tokens, cards = (pdf_text(f"output/set/{kind}.pdf").lower() for kind in ("tokens", "cards"))
    assert ("evasión" in tokens, "evasion" in tokens) == (spanish, not spanish)
    assert ("recordatorio" in cards, "reminder" in cards) == (spanish, not spanish)
    for text in (tokens, cards):
        assert ("imprime al 100" in text, "print at 100" in text) == (spanish, not spanish)


@pytest.fixture
def language_folder(tmp_path, monkeypatch):
    copy = shutil.copytree(LANGUAGES, tmp_path / "languages")
    monkeypatch.setattr(loader, "LANGUAGES", copy)
    yield copy
    words_for.cache_clear()


def test_a_new_language_is_one_file_and_english_fills_its_gaps(folder, language_folder):
    italian = "shared:\n  reminder: Promemoria\nheroclix:\n  evasion: Fuga\n"
    (language_folder / "it.yaml").write_text(italian, encoding="utf-8")
    assert run("build", write_set(folder, MIXED_SET), "--lang", "it").code == 0
    text = pdf_text("output/set/cards.pdf")
    assert "Promemoria" in text
    assert "Print at 100%" in text
    assert "FUGA" in pdf_text("output/set/tokens.pdf").upper()
    assert words_for("it", "heroclix")("heroclix.weight.light") == "Light"


def test_a_language_that_gives_no_names_hides_no_other(language_folder):
    (language_folder / "de.yaml").write_text("shared:\n  reminder: Merkkarte\n", encoding="utf-8")
    words_for.cache_clear()
    assert [words_for(name).language for name in ("Spanish", "English")] == ["es", "en"]


@pytest.mark.slow
@pytest.mark.parametrize("code", TRANSLATIONS)
@pytest.mark.parametrize("name", SETS)
def test_every_bundled_set_lays_out_cleanly_in_every_translation(name, code):
    """pipeline/test_printed_sheets.py builds them all in English."""
    assert validate([CONTENT / name], language=code) == []
