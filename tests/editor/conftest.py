from contextlib import ExitStack
from pathlib import Path

import pytest

from cardgen.editor.actions import Actions
from cardgen.editor.requests import (
    ArrangeRequest,
    DraftRequest,
    EmptyRequest,
    FormRequest,
    HistoryRequest,
    SaveRequest,
)
from cardgen.pipeline.options import Request
from cardgen.preview.images import Images
from cardgen.preview.live.sets import LiveSets
from tools.browser import previewing


class User:
    """Asks the editor what the page would, about the set called `set`."""

    def __init__(self, *paths, **options):
        request = Request(tuple(map(Path, paths)), may_be_empty=True, **options)
        self.actions, self.set = Actions(LiveSets(request), Images()), "set"

    def form(self, at):
        return self.actions.form(FormRequest(set=self.set, at=self._at(at)))

    def proof(self, at, **changed):
        values = self.form(at)["values"] | changed
        return self.actions.draft(DraftRequest(set=self.set, at=self._at(at), values=values))

    def save(self, at, base=None, project=None, to_utf8=False, **changed):
        base = self.form(at)["values"] if base is None else base
        return self.actions.save(
            SaveRequest(
                set=self.set,
                at=self._at(at),
                base=base,
                changed=changed,
                project=project,
                to_utf8=to_utf8,
            )
        )

    def project(self):
        return self.actions.start(EmptyRequest())["project"]

    def arrange(self, action, at, **more):
        more.setdefault("version", self.actions.opened(self.set).version)
        return self.actions.arrange(
            ArrangeRequest(set=self.set, at=self._at(at), action=action, **more)
        )

    def travel(self, way):
        return self.actions.history(HistoryRequest(way=way))

    @staticmethod
    def _at(at):
        if isinstance(at, dict):
            return at
        return {"part": "entry", "name": at[0], "index": at[1]} if at else {"part": "set"}


@pytest.fixture
def user(folder):
    return User


@pytest.fixture
def editing(folder):
    """Starts `cardgen edit` in the working folder."""
    with ExitStack() as closing:
        yield lambda *arguments: closing.enter_context(previewing(folder, *arguments, name="edit"))
