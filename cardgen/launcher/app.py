"""Runs the editor on one folder after another, at one address and with one key."""

import os
import secrets
import socket
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from threading import Event, Thread, Timer
from typing import NoReturn

from starlette.types import ASGIApp, Receive, Scope, Send

from cardgen.assets.system import pango_problem
from cardgen.editor.routes import editor_app
from cardgen.editor.thread import EditorThread
from cardgen.launcher.folders import remember
from cardgen.launcher.places import Place, first_paths, place_of
from cardgen.model.diagnostics import CardgenError
from cardgen.pipeline.options import Request
from cardgen.preview.choices import Choices
from cardgen.preview.live.sets import LiveSets
from cardgen.preview.page_json import explained
from cardgen.preview.server import following, listen

Settings = Callable[[], tuple[Request, Choices]]  # those that hold in the working folder

IDLE_MINUTES = 12 * 60
_MINUTE = 60
_SETTLED = 3  # seconds; loading Pango any sooner would hold up the first page


class _Leave(BaseException):
    """Ends a folder's work as Ctrl-C does, which nothing on the way catches."""


def _leave() -> NoReturn:
    raise _Leave


def _need_pango() -> None:
    if problem := pango_problem():
        raise ImportError(problem)


def _later(seconds: float, run: Callable[[], None]) -> None:
    timer = Timer(seconds, run)
    timer.daemon = True
    timer.start()


@dataclass(frozen=True)
class _Editor:
    place: Place
    live: LiveSets
    thread: EditorThread
    choices: Choices
    pages: ASGIApp


class App:
    """The thread that makes it must call `work`, and is the only one that reads or writes sets."""

    def __init__(self, settings: Settings, dropped: Path | None) -> None:
        self.secret = secrets.token_urlsafe(24)
        self.notes: list[str] = []  # the page shows these once
        self.is_quitting = False
        self._settings = settings
        self._idle = 0
        for path in first_paths(dropped, self.notes):
            try:
                self.editor = self._editor(place_of(path))
                return
            except (CardgenError, OSError) as problem:
                self.note_failure(path, problem)
        raise CardgenError(
            "\n".join(["there is no folder in which to keep your sets.", *self.notes])
        )

    def note_failure(self, path: Path, problem: Exception) -> None:
        self.notes.append(f"cardgen could not open {path.name}: {explained(problem).rstrip('.')}.")

    def _editor(self, place: Place) -> _Editor:
        os.chdir(place.folder)
        request, choices = self._settings()
        live = LiveSets(replace(request, paths=(place.path,), may_be_empty=True))
        thread = EditorThread(live, choices.labels)
        pages = editor_app(thread, self.secret, "start")
        remember(place.path)
        self.notes += place.notes
        return _Editor(place, live, thread, choices, pages)

    def listen(self, port: int | None) -> socket.socket:
        try:
            return listen(port)
        except CardgenError:
            self.notes.append(f"Port {port} is taken, so cardgen uses another.")
            return listen(0)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self.editor.pages(scope, receive, send)

    def open(self, place: Place) -> None:
        """Any thread but the working one may call it. Saves that were asked for come first."""
        old = self.editor

        def switch() -> None:
            if self.editor is not old or self.is_quitting:
                raise CardgenError("cardgen is just leaving this folder; try again")
            try:
                self.editor = self._editor(place)
            finally:
                with suppress(CardgenError):  # the folder that is left may be gone
                    old.live.return_home()
            old.thread.ask_first(_leave)

        if place.path != old.place.path:
            old.thread.ask_first(switch).result()

    def quit(self) -> None:
        """Returns once every save that was asked for is in its file."""
        thread = self.editor.thread
        thread.ask_first(lambda: None).result()
        self.is_quitting = True
        self.editor.thread.ask_first(_leave)

    def keep_awake(self) -> None:
        self._idle = 0

    def work(self, on_ready: Callable[[], None]) -> None:
        """Returns when the user quits, or when no page has been open for a long time."""
        ended, editor = Event(), None
        Thread(target=self._quit_when_forgotten, args=(ended,), daemon=True).start()
        try:
            while editor is not self.editor:
                is_first, editor = editor is None, self.editor
                editor.live.return_home()
                try:
                    with following(editor.live, editor.thread, editor.choices):
                        if is_first:
                            on_ready()
                            _later(_SETTLED, partial(editor.thread.jobs.put, _need_pango))
                        editor.thread.work()
                except _Leave:
                    continue
        finally:
            ended.set()

    def _quit_when_forgotten(self, ended: Event) -> None:
        # Minutes are counted, not the clock, so that a night's sleep does not stop it.
        while not ended.wait(_MINUTE):
            self._idle += 1
            if self._idle >= IDLE_MINUTES:
                self.quit()
                return
