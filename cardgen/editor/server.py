"""Runs the editor."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from cardgen.editor.routes import editor_app
from cardgen.editor.thread import EditorThread
from cardgen.files.writing import writing
from cardgen.pipeline.options import Request
from cardgen.preview.choices import Choices
from cardgen.preview.live.sets import LiveSets
from cardgen.preview.server import run

_SETS = Path("content")  # where a command that names no path looks


def serve(
    request: Request, choices: Choices, port: int | None, on_ready: Callable[[str], None]
) -> None:
    """Serves until Ctrl-C. The secret follows a `#`, so that the browser sends it to no one."""
    is_new = not (request.paths or _SETS.exists())
    if is_new:
        with writing(_SETS):
            _SETS.mkdir()
    try:
        live = LiveSets(replace(request, paths=request.paths or (_SETS,), may_be_empty=True))
        thread, secret = EditorThread(live, choices.labels), secrets.token_urlsafe(24)
        app = editor_app(thread, secret)
        run(live, thread, app, choices, port, lambda address: on_ready(f"{address}#key={secret}"))
    finally:
        if is_new:
            with suppress(OSError):  # the folder stays if a set was made in it
                _SETS.rmdir()
