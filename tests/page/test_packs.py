"""A set is downloaded as a pack, and the pack is opened again."""

from playwright.sync_api import expect

from tests.page.steps import press
from tests.support import TOKEN_SET, write_set

DROP = """() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["hello"], "letter.zip"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def test_a_downloaded_pack_opens_into_a_new_folder(editing, visit, folder, tmp_path_factory):
    write_set(folder, TOKEN_SET, "town.yaml")
    page = visit(editing("."))
    press(page, "Share…")
    with page.expect_download() as download:
        press(page, "Download the pack")
    expect(page.get_by_role("dialog")).to_contain_text("Made town.cardgen.zip, with 1 file")
    pack = tmp_path_factory.mktemp("sent") / download.value.suggested_filename
    download.value.save_as(pack)

    with page.expect_file_chooser() as chooser:
        press(page, "Open a pack…")
    chooser.value.set_files(pack)
    expect(page.locator("#sets")).to_have_value("town/town")
    assert (folder / "town/town.yaml").read_bytes() == (folder / "town.yaml").read_bytes()

    page.evaluate(DROP)
    expect(page.get_by_role("dialog")).to_contain_text("it is no pack")
    assert not (folder / "letter").exists()
