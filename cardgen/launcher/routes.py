"""The app's addresses, in front of the editor's. Each needs the run's secret."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ValidationError
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route

from cardgen.editor.routes import check_key, read_body, refuse
from cardgen.launcher import folders
from cardgen.launcher.app import App
from cardgen.launcher.places import place_of
from cardgen.launcher.trouble import log_file
from cardgen.model.diagnostics import CardgenError

_MOST_BYTES = 2**20


def _whole(path: str) -> str:
    if "\0" in path or not Path(path).is_absolute():
        raise ValueError("this is not a whole path")
    return path


class _Asked(BaseModel):
    path: Annotated[str, AfterValidator(_whole)] = ""
    name: str = ""


def app_routes(app: App) -> Starlette:
    def path_of(asked: _Asked) -> Path:
        return Path(asked.path) if asked.path else app.editor.place.folder

    def state(_: _Asked) -> object:
        return {"open": folders.described(app.editor.place.path), "log": str(log_file())}

    def notes(_: _Asked) -> object:
        told, app.notes = app.notes, []
        return {"notes": told}

    def recent(_: _Asked) -> object:
        places = dict.fromkeys([*folders.recent_or_none(), folders.usual_folder()])
        return {"recent": [folders.described(each) for each in places if each.exists()]}

    def browse(asked: _Asked) -> object:
        near = (each for each in app.editor.place.path.parents if each.is_dir())
        return folders.listing(Path(asked.path) if asked.path else next(near))

    def new_folder(asked: _Asked) -> object:
        return folders.listing(folders.make_folder(path_of(asked), asked.name))

    def open(asked: _Asked) -> object:
        app.open(place := place_of(path_of(asked)))
        return {"page": place.page}

    def drop(asked: _Asked) -> object:
        """A second start has no page of its own, so the one that it opens says what failed."""
        try:
            return open(asked)
        except (CardgenError, OSError) as problem:
            app.note_failure(path_of(asked), problem)
            return {"page": "/"}

    def quit(_: _Asked) -> object:
        app.quit()
        return {}

    def route(action: Callable[[_Asked], object]) -> Route:
        async def endpoint(request: Request) -> Response:
            check_key(request, app.secret)
            if app.is_quitting:
                raise CardgenError("cardgen is stopping")
            app.keep_awake()
            asked = _Asked.model_validate_json(await read_body(request, _MOST_BYTES))
            answer = await run_in_threadpool(action, asked)
            return Response(json.dumps(answer), media_type="application/json")

        return Route(f"/app/{action.__name__}", endpoint, methods=["POST"])

    actions = state, notes, recent, browse, new_folder, open, drop, quit
    return Starlette(
        routes=[*map(route, actions), Mount("/", app)],
        exception_handlers=dict.fromkeys((CardgenError, OSError, ValidationError), refuse),
    )
