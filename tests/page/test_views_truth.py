"""The page says what is so. Most of these tests share one preview, each with sets of its own."""

import io
import re
import shutil
import signal
import zipfile
from urllib.parse import urlsplit

import pytest
from PIL import Image, ImageStat
from playwright.sync_api import expect

from cardgen.model.pieces import KINDS
from tests.page import steps
from tests.support import MIXED_SET, ROOT, TOKEN_SET, not_on_windows, pdf_text, run, write_set
from tools.browser import previewing

TWO = TOKEN_SET + "  - name: Baker\n    evasion: 3\n"
PHONE = {"width": 360, "height": 500}


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("truth")


@pytest.fixture(scope="module")
def address(home):
    write_set(home / "content", TOKEN_SET, "first.yaml")
    with previewing(home, variables={"CARDGEN_CONFIG": str(home / "none.toml")}) as preview:
        yield preview.address


@pytest.fixture
def page(browser):
    errors = []
    with browser.new_context() as context:
        page = context.new_page()
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: errors.append(error))
        yield page
    assert not errors


@pytest.fixture
def show(home, address, page):
    """Makes these the only sets, opens the page, and gives their folder."""

    def shown(**texts):
        sets = home / "content"
        old = list(sets.iterdir())
        for name, text in texts.items():
            write_set(sets, text, f"{name}.yaml")
        for file in old:
            if file.stem not in texts:
                file.unlink()
        page.goto(address)
        expect(page.locator("[name=set] option")).to_have_text(["All sets", *sorted(texts)])
        expect(page.locator(".set")).to_have_count(len(texts))
        page.wait_for_selector("#status:is(.fine, .warning, .error)")
        return sets

    return shown


def downloaded(page):
    with page.expect_download() as download:
        page.click("#download")
    expect(page.locator("#download-note")).to_contain_text("Made")
    return download.value.path().read_bytes()


def type_in(page, name, text):
    page.fill(f"[name={name}]", text)
    page.locator(f"[name={name}]").blur()


def test_a_restart_fills_in_pictures_and_is_not_up_to_date_too_soon(folder, page):
    write_set(folder / "content", TWO)
    with previewing(folder) as first:
        page.goto(first.address)
        expect(page.locator("#status")).to_have_text("Up to date")
    expect(page.locator("#status")).to_have_text("Not connected")
    page.keyboard.press("f")
    expect(page.locator("img.missing")).to_have_count(2)
    write_set(folder / "content", TWO.replace("Baker", "Miller"))
    page.evaluate("""() => {
        const status = document.querySelector("#status");
        const note = () => status.matches(".fine") && (window.shown ??= document.body.textContent);
        new MutationObserver(note).observe(status, { attributes: true });
    }""")
    with previewing(folder, "--port", str(urlsplit(first.address).port)):
        expect(page.locator("#status")).to_have_text("Up to date")
        assert "Miller" in page.evaluate("window.shown")
        expect(page.locator("img.missing")).to_have_count(0)
        doctor = page.get_by_alt_text("Doctor, back")
        assert doctor.evaluate("image => image.naturalWidth") > 0


def test_saves_show_after_the_folder_is_replaced(show, page):
    sets, names = show(restored=TOKEN_SET), page.locator(".caption")
    for name, remove in (("Nurse", lambda: sets.rename(f"{sets}.old")), ("Vet", None)):
        backup = write_set(sets.with_name("backup"), TOKEN_SET.replace("Doctor", name)).parent
        remove() if remove else shutil.rmtree(sets)
        if not remove:
            expect(page.locator("#status")).to_have_text("Not updating")
        backup.rename(sets)
        expect(names).to_have_text([name])
        write_set(sets, TOKEN_SET.replace("Doctor", f"Old {name}"))
        expect(names).to_have_text([f"Old {name}"])


def test_an_open_piece_says_when_it_is_old_and_follows_a_rename(show, page):
    sets = show(opened=TWO)
    page.get_by_role("button", name="Doctor").click()
    expect(page.locator(".stats div", has_text="Capture chance").locator("dd")).to_have_text("92%")
    write_set(sets, TWO.replace("4", "5").replace("3", "three"), "opened.yaml")
    expect(page.locator("#detail-old")).to_contain_text("from its last good save")
    expect(page.locator("#detail .fault")).to_contain_text("three")

    write_set(sets, TWO.replace("Doctor", "Nurse"), "opened.yaml")
    expect(page.locator("#detail-name")).to_have_text("Nurse")
    expect(page.locator("#detail-old")).to_be_hidden()
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Nurse")).to_be_focused()

    page.keyboard.press("Enter")
    write_set(sets, TWO.replace("  - name: Doctor\n    evasion: 4\n", ""), "opened.yaml")
    expect(page.get_by_role("button", name="Baker")).to_be_focused()


def test_a_typed_paper_that_fails_fades_the_sheets_and_names_no_flag(show, page):
    show(papers=TOKEN_SET)
    steps.show(page, "Sheets")
    page.select_option("[name=paper]", "other")
    type_in(page, "own_paper", "100 x 200 mm")
    expect(page.locator(".sheet p")).to_have_text(["Page 1"])
    expect(page.locator("#status")).to_have_text("Up to date")
    box = page.locator(".paper").bounding_box()
    assert box["height"] / box["width"] == pytest.approx(2, abs=0.01)

    type_in(page, "own_paper", "napkin")
    expect(page.locator(".fault")).to_contain_text("Paper: napkin is not a paper size")
    expect(page.locator(".paper")).to_have_css("opacity", "0.35")
    expect(page.locator("#status")).to_have_text("No sheets")
    page.click("#download")
    expect(page.locator("#download-note")).to_contain_text("Not downloaded: Paper:")

    page.select_option("[name=paper]", "a4")
    expect(page.locator("#download-note")).to_be_empty()
    expect(page.locator(".paper")).to_have_css("opacity", "1")


def test_a_download_names_every_piece_that_it_lacks(show, page):
    guards = "".join(f"  - {{name: Guard {n}, evasion: 4}}\n" for n in range(5))
    tokens = {f"only{n}": TOKEN_SET for n in range(3)}
    show(mixed=MIXED_SET, many=f"game: heroclix\ninnocents:\n{guards}", **tokens)
    steps.show(page, "Print")
    page.select_option("[name=to]", "mpc")
    downloaded(page)
    note = page.locator("#download-note")
    expect(note).to_contain_text("with 1 piece.")
    expect(note).to_contain_text("9 pieces left out")
    names = [*(f"Guard {n}" for n in range(5)), *["Doctor"] * 4]
    expect(note.locator("li")).to_have_text([f"{name} (token)" for name in names])
    expect(note.locator("summary", has_text="the whole set")).to_have_count(4)


def test_a_hidden_field_spoils_no_download(show, page):
    show(hidden=TOKEN_SET)
    steps.show(page, "Print")
    page.select_option("[name=to]", "png")
    type_in(page, "dpi", "2400")
    page.click("#download")
    expect(page.locator("#download-note")).to_contain_text("Pixels an inch must be from 30 to 1200")
    page.select_option("[name=to]", "pdf")
    assert downloaded(page).startswith(b"%PDF")


def test_only_the_chosen_kind_must_fit_the_paper(show, page):
    table = "game: havokk\nencumbrance:\n  - name: Loads\n"
    show(
        small=f"{table}characters:\n  - {{name: Ada, hp: 9, move: 5, size: medium, pieces: token}}"
    )
    steps.show(page, "Sheets")
    page.select_option("[name=paper]", "a5")
    expect(page.locator(".fault")).to_contain_text("it fits on the paper")
    expect(page.locator("#status")).to_have_text("1 piece too large")
    page.get_by_label("Kind").select_option("tokens")
    expect(page.locator(".sheet p")).to_have_text(["Page 1"])
    assert "ADA" in pdf_text(downloaded(page)).replace(" ", "").upper()


def test_an_offset_has_two_fields_which_take_a_decimal_comma(show, page, folder):
    sets = show(moved=TOKEN_SET)
    steps.show(page, "Sheets")
    page.select_option("[name=paper]", "a4")
    page.select_option("[name=backs]", "long")
    page.select_option("[name=bleed]", "other")
    type_in(page, "own_bleed", "2mm")
    page.get_by_label("Right (X)").fill("1,5")
    expect(page.locator("fieldset")).to_contain_text("cardgen calibrate")
    options = "--paper", "a4", "--duplex", "long", "--bleed", "2mm", "--offset", "1.5,0"
    assert run("build", sets, *options).code == 0
    assert downloaded(page) == (folder / "output/moved/tokens.pdf").read_bytes()


def test_labels_hide_what_does_not_apply_to_them(show, page):
    show(labelled=MIXED_SET)
    steps.show(page, "Sheets")
    page.select_option("[name=backs]", "long")
    page.select_option("[name=labels]", "avery-8293")
    expect(page.locator("[name=backs]")).to_be_hidden()
    expect(page.locator("[name=right]")).to_be_hidden()
    expect(page.locator("#labels-note")).to_contain_text("The paper is for the other pieces")
    page.get_by_label("Kind").select_option("tokens")
    expect(page.locator("[name=paper]")).to_be_hidden()
    page.get_by_label("Kind").select_option("cards")
    expect(page.locator("[name=labels]")).to_be_hidden()
    expect(page.locator(".sheet p")).to_have_text(["Page 1", "Page 2, backs"])


def test_the_settings_of_build_and_export_are_the_first_choices(folder, page):
    write_set(folder / "content", TOKEN_SET)
    settings = (
        "cut-lines = false\nlow-ink = true\ndpi = 40\n"
        '[preview]\npaper = "a4"\n[build]\nfold = true\npaper = "a3"\n'
        'bleed = "2mm"\ncrop-marks = false\n[export]\nbase-url = "https://example.com/x"\n'
    )
    write_set(folder, settings, "cardgen.toml")
    assert run("build", "--paper", "a4").code == 0
    with previewing(folder) as preview:
        page.goto(f"{preview.address}/?view=print")
        expect(page.locator("#status")).to_have_text("Up to date")
        assert downloaded(page) == (folder / "output/set/tokens.pdf").read_bytes()
        page.select_option("[name=to]", "tts")
        expect(page.locator("[name=dpi]")).to_have_value("40")
        archive = zipfile.ZipFile(io.BytesIO(downloaded(page)))
        assert b"https://example.com/x/" in archive.read("set/tts/set.json")


def test_a_reload_keeps_every_choice_and_back_undoes_a_step(show, page):
    show(kept=TWO, other=TOKEN_SET)
    steps.show(page, "Print")
    page.select_option("[name=to]", "cut")
    page.select_option("[name=paper]", "a3")
    steps.show(page, "Pieces")
    page.get_by_label("Set", exact=True).select_option("kept")
    for key in "fg+":
        page.locator("main").press(key)
    page.get_by_role("button", name="Baker").click()
    page.reload()
    expect(page.locator("#detail-name")).to_have_text("Baker")
    page.go_back()
    expect(page.locator("#detail")).to_be_hidden()
    expect(page.locator(".guides img[alt$=back]:visible")).to_have_count(2)
    for name, value in {"zoom": "110", "set": "kept"}.items():
        expect(page.locator(f"[name={name}]")).to_have_value(value)
    page.go_back()
    expect(page.locator(".set")).to_have_count(2)
    page.go_back()
    for name, value in {"to": "cut", "paper": "a3"}.items():
        expect(page.locator(f"[name={name}]")).to_have_value(value)


def test_searching_and_reaching_what_is_filtered_out(show, page):
    items = "game: dnd\nitems:\n  - {name: Warden’s Key, type: item}\n"
    show(keys=items, broken=TOKEN_SET.replace("4", "four"), town=TOKEN_SET)
    search = page.get_by_label("Search")
    for words, name in (
        ("HeroClix", "Doctor"),
        ("d&d", "Warden’s Key"),
        ("warden's", "Warden’s Key"),
    ):
        search.fill(words)
        expect(page.locator(".caption")).to_have_text([name])
    search.press("Enter")
    expect(page.locator(".open")).to_be_focused()
    page.get_by_label("Set", exact=True).select_option("keys")
    search.press("Tab")
    expect(page.locator(".open")).to_be_focused()
    page.keyboard.press("e")
    expect(page.locator(".fault.error")).to_be_focused()


def test_on_a_phone_the_close_button_stays_and_tables_are_tables(show, page):
    page.set_viewport_size(PHONE)
    show(hero="game: dnd\ncharacters:\n  - {name: Ada, class: rogue, hit_points: 5, move: 4}\n")
    page.locator(".open").click()
    odds = page.get_by_role("table", name="Charge", exact=True)
    odds.scroll_into_view_if_needed()
    expect(odds.locator("tr").nth(1).locator("td").nth(1)).to_have_text("83%")
    expect(page.get_by_label("Close")).to_be_in_viewport(ratio=1)
    assert page.locator("#detail").evaluate("box => box.scrollTop > 0")
    assert page.locator("#detail").evaluate("box => box.scrollWidth <= box.clientWidth")


def unit(name, more="", attack=3, points=60):
    stats = f"life: 5, move: 5, range: 1, defense: 3, attack: {attack}, points: {points}"
    return f"  - {{name: {name}, {stats}, {more}}}\n"


def test_every_figure_is_in_the_plot_and_opens_itself(show, page):
    units = [
        unit("Ox", points=5),
        unit("Ox", points=400),
        unit("Spare", "copies: 0", points=300),
        unit("Twin", points=200),
        unit("Other Twin", points=200),
        unit("Near Twin", points=201),
    ]
    sets = show(herd="game: heroscape\ncharacters:\n" + "".join(units))
    expect(page.locator(".plot summary")).to_have_text("Balance1 underpriced5 overpriced")
    page.click(".plot summary")
    detail = page.locator("#detail")
    for name, points in (("Ox", 5), ("Ox", 400), ("Spare", 300)):
        page.get_by_role("button", name=re.compile(rf"{name}: \w+\. {points} points")).click()
        expect(detail.locator("h2")).to_have_text(name)
        expect(detail.locator(".price")).to_contain_text(f" {points} points")
        page.keyboard.press("Escape")
    page.get_by_role("button", name="3 figures").dblclick(delay=60)
    for name in ("Twin", "Other Twin", "Near Twin"):
        page.get_by_role("button", name=re.compile(f"^{name}: ")).click()
        expect(detail.locator("h2")).to_have_text(name)
        page.keyboard.press("Escape")

    page.get_by_role("button", name="Spare: ").focus()
    write_set(sets, "game: heroscape\ncharacters:\n" + "".join(units[:2]), "herd.yaml")
    expect(page.locator(".dot")).to_have_count(2)
    expect(page.locator(".dot:focus")).to_have_count(1)


def test_low_ink_shows_on_the_pieces(show, page):
    def lightness():
        expect(page.locator("#status")).to_have_text("Up to date")
        address = page.locator(".face img").evaluate("image => image.src")
        return ImageStat.Stat(
            Image.open(io.BytesIO(page.request.get(address).body())).convert("L")
        ).mean[0]

    show(inked=TOKEN_SET)
    coloured = lightness()
    steps.show(page, "Print")
    page.select_option("[name=to]", "png")
    page.get_by_label("Low ink").check()
    steps.show(page, "Pieces")
    assert lightness() > coloured + 50
    page.get_by_label("Low ink").uncheck()
    assert lightness() == coloured


def test_a_download_leaves_out_only_what_fails_and_names_it(show, page):
    ada = "characters:\n  - {name: Ada, hp: 9, move: 5, size: medium, pieces: standee}\n"
    large = f"game: havokk\nencumbrance:\n  - name: Loads\n{ada}"
    show(good=TOKEN_SET, large=large, unread=TOKEN_SET.replace("4", "four"))
    steps.show(page, "Print")
    page.select_option("[name=paper]", "a5")
    page.select_option("[name=backs]", "long")
    downloads = []
    page.on("download", lambda each: downloads.append(each))
    page.dblclick("#download", delay=200)
    note = page.locator("#download-note")
    expect(note).to_contain_text("with 3 pieces.")  # the table brings its card of rules
    expect(note).to_contain_text("Loads (full page)")
    expect(note).to_contain_text("unread: the whole set")
    expect(note.locator(".one-sided li")).to_contain_text(
        ["large/standees.pdf is one-sided: a standee folds"]
    )
    page.wait_for_timeout(300)
    (download,) = downloads
    names = ["good/tokens.pdf", "large/cards.pdf", "large/standees.pdf"]
    assert zipfile.ZipFile(download.path()).namelist() == names


def test_a_service_that_takes_nothing_is_named_with_every_piece(show, page):
    guards = "".join(f"  - {{name: Guard {n}, evasion: 4}}\n" for n in range(5))
    show(guards=f"game: heroclix\ninnocents:\n{guards}")
    steps.show(page, "Print")
    page.select_option("[name=to]", "mpc")
    page.click("#download")
    note = page.locator("#download-note")
    expect(note.locator("li:visible")).to_have_text([f"Guard {n} (token)" for n in range(5)])
    expect(note).to_contain_text("MakePlayingCards takes only")
    expect(note).not_to_contain_text("mpc")


def test_three_dials_count_as_three(show, page):
    dial = "points: 50, speed: [8], attack: [9], defense: [16], damage: [2], pieces: dial"
    show(dials=f"game: heroclix\ncharacters:\n  - {{name: Ada, copies: 3, {dial}}}\n")
    steps.show(page, "Sheets")
    page.select_option("[name=bleed]", "other")
    page.locator("[name=own_bleed]").press_sequentially("1/8in", delay=60)
    expect(page.locator(".spread h3")).to_have_text("3 dials on 1 page")
    expect(page.locator("#download-scope")).to_contain_text("3 pieces")
    downloaded(page)
    expect(page.locator("#download-note")).to_contain_text("with 3 pieces")


def test_sheets_that_another_window_pushed_out_are_laid_out_again(show, page, address):
    show(pushed=TOKEN_SET)
    steps.show(page, "Sheets")
    expect(page.locator(".sheet:not(.outdated)")).to_have_count(1)
    for width in range(200, 202 + 2 * len(KINDS)):
        choices = {"set": "pushed", "paper": f"{width}x280mm"}
        assert page.request.post(f"{address}/sheets", data=choices).ok
    with page.expect_response(lambda answer: answer.status == 404):
        page.get_by_label("Zoom").fill("300")
    page.wait_for_function("() => document.querySelector('.sheet img').naturalWidth > 2000")
    expect(page.locator("#status")).to_have_text("Up to date")
    expect(page.locator(".sheet img")).to_be_visible()


@not_on_windows("SIGSTOP")
def test_sheets_follow_a_label_file_and_a_suspended_server_is_not_up_to_date(
    folder, viewing, visit
):
    write_set(folder / "content", TOKEN_SET)
    stock = (ROOT / "cardgen/labels/avery-8293.yaml").read_text()
    file = write_set(folder / "elsewhere", stock, "mine.yaml")
    server = viewing("--labels", str(file))
    page = visit(server, "?view=sheets")
    expect(page.locator(".sheet:not(.outdated)")).to_have_count(1)
    file.write_text(stock.replace("letter", "220x440mm"))
    expect(page.locator(".paper")).to_have_css("aspect-ratio", "0.5 / 1")
    file.write_text("paper: napkin")
    expect(page.locator("#status")).to_have_text("No sheets")
    file.write_text(stock)
    expect(page.locator("#status")).to_have_text("Up to date")

    server.process.send_signal(signal.SIGSTOP)
    try:
        page.select_option("[name=bleed]", "3mm")
        expect(page.locator("#status")).not_to_have_text("Up to date", timeout=1000)
        expect(page.locator(".paper")).to_have_css("opacity", "0.35")
    finally:
        server.process.send_signal(signal.SIGCONT)
    expect(page.locator("#status")).to_have_text("Up to date")
