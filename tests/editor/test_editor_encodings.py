"""A file that is not Unicode is read, and written back, in the code page that is named."""

import pytest

from tests.support import write_set


@pytest.mark.parametrize(
    ("key", "options"), [("encoding: windows-1251", {}), ("", {"encoding": "windows-1251"})]
)
def test_a_table_keeps_its_code_page(user, folder, key, options):
    write_set(folder, f"game: heroclix\ninnocents: {{file: a.csv, {key}}}\n")
    (folder / "a.csv").write_bytes("Name,Evasion\nДоктор,4\n".encode("cp1251"))
    editor = user(".", **options)
    assert editor.form(("innocents", 0))["values"]["name"] == "Доктор"
    editor.save(("innocents", 0), name="Пекарь")
    assert (folder / "a.csv").read_bytes() == "Name,Evasion\nПекарь,4\n".encode("cp1251")
