"""The addresses of the preview. None of them takes the path of a file."""

import json
from asyncio import wrap_future
from collections import deque
from urllib.parse import quote
from uuid import uuid4

from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from cardgen.model.diagnostics import CardgenError
from cardgen.preview.choices import Choices
from cardgen.preview.duels import duels_json
from cardgen.preview.page_files import page_routes
from cardgen.preview.page_json import Json, explained, report_json
from cardgen.preview.render_thread import RenderThread

_FOR_GOOD = {"Cache-Control": "private, max-age=31536000, immutable"}
_LEAST_DPI, _MOST_DPI = 24, 900
_MOST_WARNINGS = 20  # a header must stay short; the report has everything
_REPORTS = 8


def make_app(thread: RenderThread) -> Starlette:
    reports: deque[tuple[str, Json]] = deque(maxlen=_REPORTS)

    async def event_stream(request: Request) -> Response:
        return StreamingResponse(thread.events.stream(), media_type="text/event-stream")

    def face(request: Request) -> Response:
        return _png(thread.images.face(request.path_params["id"], _dpi(request)))

    def sheet(request: Request) -> Response:
        id, page = request.path_params["id"], request.path_params["page"]
        return _png(thread.images.sheet(id, page, _dpi(request)))

    async def sheets(request: Request) -> Response:
        choices = await _choices(request)
        choices.kind = request.query_params.get("kind", "")  # the body's kind is for downloads
        return JSONResponse(await wrap_future(thread.sheets(choices)))

    async def low_ink(request: Request) -> Response:
        return JSONResponse(await wrap_future(thread.low_ink((await _choices(request)).set)))

    async def duels(request: Request) -> Response:
        arena = await wrap_future(thread.arena((await _choices(request)).set))
        found = await run_in_threadpool(duels_json, arena, request.query_params.get("only", ""))
        return Response(json.dumps(found), media_type="application/json")

    async def download(request: Request) -> Response:
        made = await wrap_future(thread.download(await _choices(request)))
        left_out = [each.message for each in made.warnings if each.code == "not-exported"]
        if more := left_out[_MOST_WARNINGS:]:
            left_out[_MOST_WARNINGS:] = [f"and {len(more):,} more such warnings"]
        reports.append((id := uuid4().hex, report_json(made)))
        headers = {"Cardgen-Warnings": json.dumps(left_out), "Cardgen-Report": f"/reports/{id}"}
        if not made.name:  # the report says why
            return Response(status_code=204, headers=headers)
        name = quote(made.name, errors="replace")
        headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{name}"
        return Response(made.data, headers=headers, media_type="application/octet-stream")

    async def report(request: Request) -> Response:
        if found := dict(reports).get(request.path_params["id"]):
            return Response(json.dumps(found), media_type="application/json")
        raise HTTPException(404)

    routes = [
        *page_routes("preview"),
        Route("/events", event_stream),
        Route("/faces/{id}/{dpi:int}.png", face),
        Route("/sheets/{id}/{page:int}/{dpi:int}.png", sheet),
        Route("/sheets", sheets, methods=["POST"]),
        Route("/low-ink", low_ink, methods=["POST"]),
        Route("/duels", duels, methods=["POST"]),
        Route("/download", download, methods=["POST"]),
        Route("/reports/{id}", report),
    ]
    return Starlette(routes=routes, exception_handlers={CardgenError: _explain, OSError: _explain})


async def _choices(request: Request) -> Choices:
    try:
        return Choices.model_validate_json(await request.body())
    except ValidationError as problem:
        field = next(iter(problem.errors()[0]["loc"]), "the request")
        raise CardgenError(f"the value of {field} cannot be read") from None


def _explain(request: Request, problem: Exception) -> Response:
    return Response(explained(problem).encode(errors="replace"), 422, media_type="text/plain")


def _dpi(request: Request) -> int:
    return max(_LEAST_DPI, min(int(request.path_params["dpi"]), _MOST_DPI))


def _png(data: bytes | None) -> Response:
    if data is None:
        raise HTTPException(404)
    return Response(data, headers=_FOR_GOOD, media_type="image/png")
