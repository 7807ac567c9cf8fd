"""Packs the open set for the page to download, and opens a pack that the page sends."""

import json
from asyncio import wrap_future
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_documents_path
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from cardgen.editor.requests import EmptyRequest
from cardgen.editor.thread import EditorThread
from cardgen.files.access import shown
from cardgen.model import limits
from cardgen.model.diagnostics import CardgenError
from cardgen.packs.opening import new_folder, open_pack
from cardgen.packs.packing import Pack, make_pack


def packs_folder() -> Path:
    """Where the app opens packs. Within a folder of sets, they would mix with the user's own."""
    return user_documents_path() / "cardgen packs"


class Packs:
    def __init__(self, thread: EditorThread) -> None:
        self._thread = thread

    async def pack(self, request: Request) -> Response:
        """Answers with some JSON and then the pack, as a header could not list its files."""
        name = request.query_params.get("set", "")
        pack, data = await wrap_future(self._thread.ask_first(lambda: self._pack(name)))
        said = {"name": pack.path.name, "files": pack.files, "notes": pack.notes}
        about = json.dumps(said).encode()
        headers = {"Cardgen-About": str(len(about))}
        return Response(about + data, headers=headers, media_type="application/octet-stream")

    def _pack(self, name: str) -> tuple[Pack, bytes]:
        live = self._thread.live
        source = next((each for each in live.run().sources if each.name == name), None)
        if source is None:
            raise CardgenError("that set is no longer there")
        return make_pack(live.request, [source])

    async def unpack(self, request: Request) -> Response:
        """An editor that cannot switch folders opens it within its own, and so shows it."""
        name = request.query_params.get("name", "")
        start = self._thread.ask_first(lambda: self._thread.actions.start(EmptyRequest()))
        home, is_apart = (await wrap_future(start))["home"], "apart" in request.query_params
        within = packs_folder() if is_apart else Path(home or ".")
        with TemporaryDirectory(prefix="cardgen-") as temporary:
            await _receive(request, file := Path(temporary, "pack"))
            opened = await run_in_threadpool(open_pack, file, new_folder(name, within), name)
        sets = [each for each in opened.files if each.lower().endswith((".yaml", ".yml"))]
        first = (opened.set or opened.folder / sets[0]).with_suffix("")
        top = opened.folder if is_apart else within
        answer = {
            "folder": str(opened.folder.absolute()),
            "shown": shown(opened.folder),
            "set": first.relative_to(top).as_posix() if home or is_apart else None,
            "notes": opened.notes,
        }
        return Response(json.dumps(answer), media_type="application/json")


async def _receive(request: Request, path: Path) -> None:
    too_large = CardgenError(f"a pack may be at most {limits.PACK_BYTES // 2**20} MB")
    if int(request.headers.get("content-length", 0)) > limits.PACK_BYTES:
        raise too_large
    with path.open("wb") as file:
        async for chunk in request.stream():
            if file.tell() + len(chunk) > limits.PACK_BYTES:
                raise too_large
            file.write(chunk)
