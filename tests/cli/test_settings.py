import pypdfium2 as pdfium
import pytest

from tests.support import TOKEN_SET, run, write_set

A4, LETTER = (595, 842), (612, 792)


def settings(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


@pytest.fixture
def toml(folder):
    write_set(folder, TOKEN_SET, "content/town.yaml")
    return folder / "cardgen.toml"


def pages(path="output/town/tokens.pdf"):
    with pdfium.PdfDocument(path) as document:
        return [tuple(map(round, page.get_size())) for page in document]


def test_the_command_line_beats_the_project_which_beats_the_users_own(toml, own_settings):
    settings(own_settings, 'paper = "a4"\nduplex = "long"')
    assert run("build").code == 0
    assert pages() == [A4, A4]
    settings(toml, 'paper = "letter"\nduplex = false')
    run("build")
    assert pages() == [LETTER]
    run("build", "--paper=a4")
    assert pages() == [A4]


def test_a_commands_table_beats_the_top_and_other_commands_ignore_it(toml):
    settings(toml, 'paper = "letter"\n[build]\npaper = "a4"\n[validate]\njson = true\nquick = true')
    run("build")
    assert pages() == [A4]
    assert run("validate").out.strip() == "[]"
    assert "Doctor" in run("stats").out and "{" not in run("stats").out


def test_typing_fold_sets_aside_a_default_duplex(toml):
    settings(toml, 'duplex = "long"\noffset = ["1mm", "-0.5mm"]')
    assert run("build", "--fold").code == 0
    assert len(pages()) == 1


def test_targets_are_typed_once(toml, folder):
    settings(toml, 'to = ["png", "tts"]\ndpi = 100')
    assert run("export").code == 0
    assert {each.name for each in (folder / "output/town").iterdir()} == {"png", "tts"}


def test_a_path_starts_at_the_files_folder(toml, folder, monkeypatch):
    settings(toml, 'output = "prints"')
    monkeypatch.chdir(folder / "content")
    assert run("build", "town.yaml").code == 0
    assert (folder / "prints/town/tokens.pdf").is_file()


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ('papper = "a4"', "did you mean `paper`?"),
        ("paper = a4", "not valid TOML"),
        ('paper = "a99"', "--paper comes from this setting"),
        ('bleed = "9in"', "--bleed comes from this setting"),
        ('fold = "yes"', "true or false"),
        ("paper = 2026-01-01", "text in quotes"),
        ('allow = [".."]', "outside the folder"),
        ('output = "../elsewhere"', "outside the folder"),
        ('bild.paper = "a4"', "did you mean `build`?"),
    ],
)
def test_a_bad_setting_names_its_line(toml, folder, line, said):
    settings(toml, f"# Our printer\n{line}\n")
    ran = run("build")
    assert ran.code == 2
    assert "cardgen.toml:2:" in ran.err
    assert said in ran.err
    assert not (folder / "output").exists()


def test_the_users_own_file_may_name_any_folder(toml, folder, own_settings):
    settings(own_settings, f"output = '{folder / 'prints'}'")
    assert run("build").code == 0
    assert (folder / "prints/town/tokens.pdf").is_file()


def test_help_works_beside_a_broken_file(toml):
    settings(toml, "paper =")
    assert run("build", "--help").code == 0


@pytest.mark.parametrize(
    ("line", "typed"),
    [
        ('output = "../elsewhere"', ["-ooutput"]),
        ('fold = "yes"', ["--no-fold"]),
        ('labels = "../stock.yaml"', ["--duplex", "off"]),
    ],
)
def test_a_setting_that_the_command_line_sets_aside_is_not_judged(toml, line, typed):
    settings(toml, line)
    assert run("build", *typed).code == 0
    assert len(pages()) == 1


@pytest.mark.parametrize(
    ("line", "zipped"),
    [("", True), ("zip = false", False), ("No_Zip = true", False), ("no-zip = false", True)],
)
def test_a_switch_goes_by_either_of_its_names(toml, folder, own_settings, line, zipped):
    settings(own_settings, 'zip = true\nto = "png"\ndpi = 72')
    settings(toml, line)
    assert run("export").code == 0
    assert any((folder / "output").rglob("*.zip")) == zipped


def test_only_a_saved_offset_waits_for_a_two_sided_build(toml):
    settings(toml, 'offset = "1,1"')
    assert run("build").code == 0
    typed = run("build", "--offset", "1,1")
    assert typed.code == 2
    assert "cardgen.toml" not in typed.err


def test_typing_no_fold_chooses_nothing_so_a_default_duplex_holds(toml, own_settings):
    settings(own_settings, 'duplex = "long"')
    settings(toml, "fold = true")
    assert run("build", "--no-fold").code == 0
    assert len(pages()) == 2


@pytest.mark.slow
@pytest.mark.parametrize(
    "lines", ["labels = false", "fold = false", "no-fold = true", "fold = true\nbuild.fold = false"]
)
def test_switching_a_rival_off_leaves_duplex_on(toml, lines):
    settings(toml, f'duplex = "long"\n{lines}')
    assert run("build").code == 0
    assert len(pages()) == 2
