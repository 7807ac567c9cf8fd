"""The editor's addresses, in front of the preview's. Those under /edit need the run's secret."""

import hmac
import json
import re
from asyncio import wrap_future
from collections.abc import Awaitable, Callable
from typing import Any, get_type_hints

from pydantic import BaseModel, ValidationError
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, RedirectResponse, Response
from starlette.routing import Mount, Route

from cardgen.assets.emoji import stock_folder
from cardgen.editor.balance.actions import Adviser
from cardgen.editor.cutouts.actions import Cutouts, LayerRequest
from cardgen.editor.packs import Packs
from cardgen.editor.requests import EmptyRequest, SetRequest
from cardgen.editor.saving.pictures import stock_art
from cardgen.editor.sets.thumbnails import thumbnail
from cardgen.editor.thread import EditorThread
from cardgen.files.writing import Stale
from cardgen.model import limits
from cardgen.model.diagnostics import CardgenError, Fault
from cardgen.preview.page_files import page_routes
from cardgen.preview.page_json import explained
from cardgen.preview.routes import make_app
from cardgen.rewriting.changes import ReadOnly

KEY = "cardgen-key"
_PROJECT = "cardgen-project"
_OTHER_FOLDER = (
    "The editor at this address now has another folder open, and nothing was written there. "
    "Start it again in this page’s folder to go on, or reload to see the other."
)
_ACTIONS = (
    "start",
    "games",
    "examples",
    "form",
    "draft",
    "save",
    "arrange",
    "history",
    "create",
    "fix",
)
_CHANGES = ("rename", "reorder", "users", "remove", "table", "attach")
_DESIGNS = (
    "design",
    "design_draft",
    "design_starts",
    "design_begin",
    "design_use",
    "design_frames",
    "design_tightest",
)
_MAPS = ("map_game", "map_plan")
_CUTOUTS = ("about_picture", "cut_out", "cutting")
_STOCK_NAME = re.compile(r"[0-9A-F-]{1,100}\.svg")
_Endpoint = Callable[[Request], Awaitable[Response]]


def editor_app(thread: EditorThread, secret: str, command: str = "edit") -> Starlette:
    actions = thread.actions
    cutouts = Cutouts(thread)
    project = actions.start(EmptyRequest())["project"]

    def keyed(endpoint: _Endpoint) -> _Endpoint:
        async def guarded(request: Request) -> Response:
            check_key(request, secret)
            if request.headers.get(_PROJECT, "") not in ("", project):
                raise HTTPException(412, _OTHER_FOLDER)
            return await endpoint(request)

        return guarded

    def asking(method: Callable[[Any], object], *, aside: bool = False) -> _Endpoint:
        model: type[BaseModel] = next(iter(get_type_hints(method).values()))

        async def endpoint(request: Request) -> Response:
            asked = model.model_validate_json(await read_body(request, limits.FILE_BYTES))
            if aside:
                return _json(await run_in_threadpool(method, asked))
            return _json(await wrap_future(thread.ask_first(lambda: method(asked))))

        return keyed(endpoint)

    def keeping(keep: Callable[[SetRequest, str, bytes], object], most: int) -> _Endpoint:
        async def endpoint(request: Request) -> Response:
            about, name = _about(request), request.query_params.get("name", "")
            data = await read_body(request, most)
            return _json(await wrap_future(thread.ask_first(lambda: keep(about, name, data))))

        return keyed(endpoint)

    async def picture(request: Request) -> Response:
        about, art = _about(request), request.query_params.get("art", "")
        made = thread.ask_first(lambda: thumbnail(actions.opened(about.set), about.at, art))
        return Response(await wrap_future(made), media_type="image/png")

    async def layer(request: Request) -> Response:
        asked = LayerRequest.model_validate_json(request.query_params.get("about", ""))
        if request.method != "POST":
            return Response(await run_in_threadpool(cutouts.layer, asked), media_type="image/png")
        data = await read_body(request, limits.IMAGE_BYTES)
        return _json(await run_in_threadpool(cutouts.keep_painted, asked, data))

    def stock(request: Request) -> Response:
        name = request.path_params["name"]
        if _STOCK_NAME.fullmatch(name) and (path := stock_folder() / name).is_file():
            return FileResponse(path, media_type="image/svg+xml")
        raise HTTPException(404)

    routes = [
        *page_routes(command),
        Route("/preview", lambda _: RedirectResponse("/?view=pieces")),
        Route("/stock", lambda _: _json(stock_art())),
        Route("/stock/{name}", stock),
        *(
            Route(f"/edit/{name}", asking(getattr(actions, name)), methods=["POST"])
            for name in _ACTIONS
        ),
        *(
            Route(f"/edit/{name}", asking(getattr(actions.changes, name)), methods=["POST"])
            for name in _CHANGES
        ),
        *(
            Route(f"/edit/{name}", asking(getattr(actions.designer, name)), methods=["POST"])
            for name in _DESIGNS
        ),
        *(
            Route(f"/edit/{name}", asking(getattr(actions.painter, name)), methods=["POST"])
            for name in _MAPS
        ),
        *(
            Route(f"/edit/{name}", asking(getattr(cutouts, name), aside=True), methods=["POST"])
            for name in _CUTOUTS
        ),
        Route("/edit/remedies", asking(Adviser(thread).remedies, aside=True), methods=["POST"]),
        Route("/edit/layer", keyed(layer), methods=["GET", "POST"]),
        Route("/edit/upload", keeping(actions.keep_picture, limits.IMAGE_BYTES), methods=["POST"]),
        Route(
            "/edit/map_file", keeping(actions.painter.keep_map, limits.MAP_BYTES), methods=["POST"]
        ),
        Route("/edit/pack", keyed(Packs(thread).pack), methods=["POST"]),
        Route("/edit/unpack", keyed(Packs(thread).unpack), methods=["POST"]),
        Route("/edit/picture", keyed(picture)),
        Mount("/", make_app(thread)),
    ]
    refusals = CardgenError, Fault, OSError, ReadOnly, ValidationError
    return Starlette(routes=routes, exception_handlers=dict.fromkeys(refusals, refuse))


def check_key(request: Request, secret: str) -> None:
    # An <img> cannot send a header, so a GET may have the secret in its address.
    in_address = request.query_params.get("key", "") if request.method == "GET" else ""
    if not hmac.compare_digest(request.headers.get(KEY, in_address).encode(), secret.encode()):
        raise HTTPException(403, "Open the address that `cardgen edit` printed.")


def _about(request: Request) -> SetRequest:
    return SetRequest.model_validate_json(request.query_params.get("about", ""))


async def read_body(request: Request, most: int) -> bytes:
    too_large = HTTPException(413, f"this is larger than the limit of {most // 2**20} MB")
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            raise too_large
    return bytes(body)


def _json(data: object) -> Response:
    """Writes ASCII, because a file's name may hold bytes that UTF-8 cannot encode."""
    return Response(json.dumps(data), media_type="application/json")


def refuse(request: Request, problem: Exception) -> Response:
    message = explained(problem)
    if isinstance(problem, ValidationError):
        first = problem.errors()[0]
        cause = first.get("ctx", {}).get("error")
        field = next(iter(first["loc"]), "the request")
        message = str(cause) if isinstance(cause, Fault) else f"the value of {field} cannot be read"
    elif isinstance(problem, Fault) and problem.finding.hint:
        message += f"; {problem.finding.hint}"
    status = 409 if isinstance(problem, Stale) else 422
    return Response(message.encode(errors="replace"), status, media_type="text/plain")
