"""`cardgen export` and `cardgen.export`, on real sets."""

import re
import time
import tracemalloc
from pathlib import Path
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from PIL import Image

import cardgen
from cardgen.model.diagnostics import error
from cardgen.pipeline.export.exporter import export_sets
from cardgen.pipeline.export.options import export_options
from cardgen.pipeline.options import Request
from cardgen.pipeline.run import Run
from tests.formats.exports import open_image, open_url, read_json
from tests.support import BAD_SET, MIXED_SET, TOKEN_SET, run, write_set

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("folder")]

CARD_SET = "game: heroclix\nreminders:\n  - name: House Rule\n    text: Ties go to the defender.\n"


def export(*args):
    return run("export", "--dpi", 60, *args)


def names_in(folder):
    return sorted(path.name for path in Path(folder).iterdir())


def contents(folder):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_many_sets_go_to_many_targets_and_a_bad_one_stops_none():
    for name, text in (("a", BAD_SET), ("b", MIXED_SET), ("deep/c", CARD_SET)):
        write_set("sets", text, f"{name}.yaml")
    ran = export("sets", "--to", "png,TTS", "--to", "cut, mpc", "--to", "tgc", "--to", "png")
    assert ran.code == 1
    assert "a: not exported\n" in ran.out and "a.yaml:4:14: error" in ran.err
    assert names_in("output") == [".cardgen", "b", "deep"]
    for name in ("b", "deep/c"):
        assert names_in(f"output/{name}") == ["cut", "mpc", "mpc.xml", "png", "tgc", "tts"]


def test_the_manifest_lists_every_image():
    (exported,) = cardgen.export(write_set(".", MIXED_SET), to="png")
    (target,) = exported.targets
    assert (target.target, target.folder, target.pieces) == ("png", Path("output/set/png"), 2)
    assert set(target.files) == {target.folder / name for name in contents(target.folder)}
    token, card = read_json(target.folder / "manifest.json")["pieces"]
    listed = {each[side] for each in (token, card) for side in ("front", "back")}
    assert contents(target.folder).keys() == listed | {"manifest.json", "CREDITS.txt"}
    for side in ("front", "back"):
        image = open_image(target.folder / token[side])
        assert (image.size, image.getpixel((0, 0))[3]) == ((450, 450), 0)
        assert open_image(target.folder / card[side]).size == (750, 1050)


@pytest.mark.parametrize("target", ["png", "tts", "cut"])
def test_stock_art_is_credited_beside_the_export(target):
    export(write_set(".", TOKEN_SET + "    art: 🐕\n"), "--to", target)
    assert "OpenMoji" in Path("output/set", target, "CREDITS.txt").read_text()


def test_a_service_reports_the_pieces_that_it_cannot_take():
    write_set("sets", MIXED_SET, "mixed.yaml")
    write_set("sets", TOKEN_SET, "tokens.yaml")
    ran = export("sets", "--to", "mpc", "--zip")
    assert ran.code == 0
    assert ran.err.count("leaves out the token `Doctor`") == 2
    assert "tokens: nothing for mpc" in ran.out and "1 piece in" in ran.out
    assert open_image("output/mixed/mpc/fronts/house-rule.png").size == (822, 1122)
    assert not Path("output/tokens").exists()


@pytest.mark.parametrize("target", ["cut", "tgc"])
def test_a_full_page_is_reported_and_the_card_of_the_same_table_goes(target):
    ran = export(write_set(".", "game: havokk\nencumbrance:\n  - name: Gritty\n"), "--to", target)
    assert ran.code == 0 and "1 piece in" in ran.out
    assert f"`{target}` leaves out the full page `Gritty`" in ran.err


def test_an_error_in_a_target_keeps_its_earlier_files(monkeypatch):
    def failing(rendered, paper, dpi, faults):
        yield "tokens.pdf", b"half"
        faults.append(error("piece-too-large", "too large").at(rendered.card_set.position))

    path = write_set(".", TOKEN_SET)
    export(path, "--to", "cut")
    before = contents("output/set/cut")
    monkeypatch.setattr("cardgen.pipeline.export.targets.cut.cut_files", failing)
    assert export(path, "--to", "cut").code == 1
    assert contents("output/set/cut") == before


def test_a_zip_holds_the_folder_and_has_the_same_bytes_at_any_time(monkeypatch):
    path = write_set(".", MIXED_SET)
    export(path, "--to", "png", "--zip", "-o", "first")
    later = time.time() + 10**6
    monkeypatch.setattr(time, "time", lambda: later)
    export(path, "--to", "png", "--zip", "-o", "second")
    assert contents("first/set") == contents("second/set")
    with ZipFile("first/set/png.zip") as archive:
        held = {name.removeprefix("png/"): archive.read(name) for name in archive.namelist()}
        assert {entry.date_time[0] for entry in archive.infolist()} == {1980}
    assert held == contents("first/set/png")


def test_an_export_removes_only_its_own_stale_files():
    path = write_set(".", MIXED_SET)
    run("build", path)
    export(path, "--to", "png,tts", "--zip")
    Path("output/set/png/mine.txt").touch()
    before = contents("output/set").keys()
    export(write_set(".", TOKEN_SET), "--to", "png")
    gone = {"png.zip", "png/house-rule.png", "png/house-rule_back.png", "png/CREDITS.txt"}
    assert before - contents("output/set").keys() == gone


def test_only_writes_files_of_its_own():
    path = write_set(".", MIXED_SET)
    export(path, "--to", "png")
    before = contents("output/set/png")
    assert export(path, "--to", "png", "--only", "Doctor").code == 0
    assert contents("output/set/png") == before
    assert contents("output/set/png-only")["doctor.png"] == before["doctor.png"]
    assert len(read_json("output/set/png-only/manifest.json")["pieces"]) == 1


def test_a_target_that_cannot_be_written_does_not_stop_the_next():
    Path("output/set/png/doctor.png").mkdir(parents=True)
    ran = export(write_set(".", TOKEN_SET), "--to", "png,tts")
    assert ran.code == 1 and "set: not exported to png\n" in ran.out
    assert contents("output/set/png") == {} and Path("output/set/tts/set.json").is_file()


def test_tts_finds_its_images_by_path_or_under_a_base_url():
    write_set("sets", TOKEN_SET, "my #1/café.yaml")

    def url(*options):
        export("sets", "--to", "tts", *options)
        (tile,) = read_json("output/my #1/café/tts/my-1-cafe.json")["ObjectStates"]
        return tile["CustomImage"]["ImageURL"]

    assert open_url(url()).size == (90, 90)
    assert url("--base-url", "https://example.com/cards/") == (
        "https://example.com/cards/my%20%231/caf%C3%A9/tts/images/tokens/doctor.png"
    )


@pytest.mark.parametrize("option", [["--low-ink"], ["--lang", "es"]])
def test_an_option_of_the_look_reaches_the_images(option):
    path = write_set(".", TOKEN_SET)
    export(path, "--to", "png", "-o", "plain")
    export(path, "--to", "png", *option)
    assert contents("output/set/png")["doctor.png"] != contents("plain/set/png")["doctor.png"]


def test_a_spreadsheet_may_use_art_from_an_allowed_folder():
    write_set("art", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>', "a.svg")
    path = write_set("sets", "name,evasion,art\nDoctor,4,../art/a.svg\n", "town.csv")
    options = (path, "--to", "png", "--as", "heroclix.innocents")
    assert export(*options).code == 1
    assert export(*options, "--allow", "art").code == 0
    assert Path("output/town/png/doctor.png").is_file()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ([], "choose from: png, tts, cut, mpc, tgc"),
        (["--to", "pngs"], "did you mean `png`?"),
        (["--to", "png", "--dpi", "0"], "from 30 to 1200"),
        (["--to", "png", "--dpi", "100000"], "from 30 to 1200"),
        (["--to", "tts", "--base-url", "example.com"], "not the web address of a folder"),
        (["--to", "cut", "--paper", "napkin"], "napkin"),
        (["--to", "png", "--only", "docter"], "did you mean `doctor`?"),
    ],
)
def test_wrong_usage_writes_nothing(options, message):
    ran = run("export", write_set(".", TOKEN_SET), *options)
    assert ran.code == 2 and message in ran.err
    assert not Path("output").exists()


def test_the_function_exports_the_good_sets_before_it_raises():
    write_set("sets", BAD_SET, "a.yaml")
    write_set("sets", TOKEN_SET, "b.yaml")
    with pytest.raises(cardgen.CardgenError, match="four"):
        cardgen.export("sets", to=["png"], dpi=30)
    assert Path("output/b/png/doctor.png").is_file()


def test_images_are_written_as_they_come_and_a_shared_back_is_drawn_once(monkeypatch):
    rules = "".join(f"  - name: Rule {n}\n    text: Roll.\n" for n in range(12))
    path = write_set(".", "game: heroclix\nreminders:\n" + rules)
    drawn = []

    def large_images(session, make, jobs):
        drawn.extend(jobs)
        tracemalloc.start()
        return (make(job) + bytes(2**21) for job in jobs)

    monkeypatch.setattr("cardgen.pipeline.session.RenderSession.map_images", large_images)
    try:
        export_sets(Run(Request((path,))), export_options(["png"], 30, True))
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert len(drawn) == 13
    assert peak < 6 * 2**21


def test_a_saved_object_carries_the_credit_for_its_stock_art():
    write_set(".", TOKEN_SET + "    art: 🐕\n    copies: 11\n", "dog.yaml")
    assert export(".", "--to", "tts").code == 0
    (bag,) = read_json("output/dog/tts/dog.json")["ObjectStates"]
    for each in (bag, *bag["ContainedObjects"]):
        assert "OpenMoji" in each["Description"] and "by-sa/4.0" in each["Description"]


def test_a_token_with_ones_own_picture_is_not_credited_to_stock_art():
    Image.new("RGB", (600, 600), "teal").save("me.png")
    text = TOKEN_SET + "    art: me.png\n  - {name: Baker, evasion: 3, art: 🍞}\n"
    export(write_set(".", text), "--to", "tts")
    tiles = read_json("output/set/tts/set.json")["ObjectStates"]
    assert [each["Nickname"] for each in tiles if "OpenMoji" in each["Description"]] == ["Baker"]


def test_each_kind_is_a_deck_and_reminders_lie_apart():
    text = (
        "custom: {events: {fields: {text: text}}, loot: {fields: {text: text}}}\n"
        "events: [{name: Fog, copies: 2}]\nloot: [{name: Ring, copies: 3}]\n"
        "reminders: [{name: Turns, text: Draw.}]\n"
    )
    export(write_set(".", text), "--to", "tts")
    states = read_json("output/set/tts/set.json")["ObjectStates"]
    piles = [[card["Nickname"] for card in each.get("ContainedObjects", [each])] for each in states]
    assert sorted(piles) == [["Fog"] * 2, ["Ring"] * 3, ["Turns"]]


def test_an_order_names_every_card_that_it_leaves_out():
    text = "custom: {spells: {fields: {text: text}}, foes: {size: tarot, fields: {text: text}}}\n"
    text += "spells: [{name: Spark}]\nfoes:\n" + "".join(f"- name: Foe {n}\n" for n in range(5))
    (told,) = cardgen.export(write_set(".", text), to="mpc")[0].diagnostics
    assert told.code == "not-ordered" and "Spark" not in told.message
    assert all(f"`Foe {n}`" in told.message for n in range(5))
    assert ElementTree.parse("output/set/mpc.xml").findtext("details/quantity") == "1"


def test_only_the_saved_object_that_stays_here_names_a_local_folder(folder):
    path = write_set("private/images/sets", MIXED_SET)
    output = Path("secret/images")
    run("build", path.resolve(), "-o", output)
    ran = export(path.resolve(), "--to", "png,tts,cut,mpc,tgc", "--zip", "-o", output)
    files = contents(output)
    for name in [name for name in files if name.endswith(".zip")]:
        with ZipFile(output / name) as archive:
            files |= {f"{name}:{each}": archive.read(each) for each in archive.namelist()}
    words = b"private", b"secret", folder.name.encode(), b"file:///"
    telling = [name for name, data in files.items() if any(word in data for word in words)]
    assert telling == ["set/tts/set.json", "set/tts.zip:tts/README.txt"]
    assert not any(word in files[telling[1]] for word in words[:3])
    images = re.findall(r'URL": "(.+)"', files["set/tts.zip:tts/set.json"].decode())
    assert images and all(f"set/tts.zip:tts/{each}" in files for each in images)
    assert "--to tts --zip --base-url https://" in " ".join(ran.err.split())


def test_a_zip_with_a_web_address_needs_nothing_more():
    path = write_set(".", TOKEN_SET)
    ran = export(path, "--to", "tts", "--zip", "--base-url", "https://example.com/a")
    with ZipFile("output/set/tts.zip") as archive:
        held = {name.removeprefix("tts/"): archive.read(name) for name in archive.namelist()}
    assert (ran.err, held) == ("", contents("output/set/tts"))


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_longest_standee_fits_a_cutting_machine(paper):
    text = "game: havokk\ncharacters:\n- {name: Roc, size: colossal, hp: 9, pieces: [standee]}\n"
    assert export(write_set(".", text), "--to", "cut", "--paper", paper).code == 0
    assert Path("output/set/cut/standees-01.svg").is_file()
