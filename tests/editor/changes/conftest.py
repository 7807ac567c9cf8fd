import io
from base64 import b64encode

import openpyxl
import pytest

from cardgen.editor.changes.requests import PartRequest, RenameRequest, ReorderRequest, TableRequest
from tests.editor.conftest import User
from tests.support import write_set


def workbook(sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


class Changer(User):
    def _about(self, at):
        version = self.actions.opened(self.set).version
        return {"set": self.set, "at": self._at(at), "version": version}

    def rename(self, at, group, name, to, **more):
        request = RenameRequest(**self._about(at), group=group, name=name, to=to, **more)
        return self.actions.changes.rename(request)

    def reorder(self, at, group, name, to):
        request = ReorderRequest(**self._about(at), group=group, name=name, to=to)
        return self.actions.changes.reorder(request)

    def users(self, at, group="", name=""):
        return self.actions.changes.users(PartRequest(**self._about(at), group=group, name=name))

    def remove(self, at, group="", name=""):
        return self.actions.changes.remove(PartRequest(**self._about(at), group=group, name=name))

    def table(self, name=None, data=None, attach=False, **choices):
        file = name and {"name": name, "data": b64encode(data)}
        request = TableRequest(set=self.set, file=file, **choices)
        return (self.actions.changes.attach if attach else self.actions.changes.table)(request)

    def errors(self):
        return [f.message for f in self.actions.opened(self.set).faults if f.severity == "error"]


@pytest.fixture
def editor(folder):
    """Writes the files, by their names, and opens the editor on them."""

    def opened(files):
        for name, text in files.items():
            (folder / name).parent.mkdir(exist_ok=True)
            if isinstance(text, bytes):
                (folder / name).write_bytes(text)
            else:
                write_set(folder, text, name)
        return Changer(".")

    return opened


@pytest.fixture
def files(folder):
    def read():
        paths = (each for each in folder.rglob("*") if each.is_file())
        return {p.relative_to(folder).as_posix(): p.read_bytes().decode("latin-1") for p in paths}

    return read
