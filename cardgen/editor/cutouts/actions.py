"""What the page can ask about cut-outs.

These run beside the rendering thread, so that typing goes on. They turn to it only to find a file
and to write one.
"""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from pathlib import Path
from secrets import token_hex
from threading import Lock, Thread
from typing import Literal

from pydantic import BaseModel

from cardgen.cutouts.photos import cutout_path
from cardgen.editor.cutouts import layers
from cardgen.editor.cutouts.worker import cut_out_apart
from cardgen.editor.requests import SetRequest
from cardgen.editor.sets.controls import Json
from cardgen.editor.sets.thumbnails import art_in
from cardgen.editor.thread import EditorThread
from cardgen.files.pixels import decode
from cardgen.model.diagnostics import CardgenError, quote


class PictureRequest(SetRequest):
    art: str  # as the field has it


class LayerRequest(PictureRequest):
    layer: Literal["picture", "photo", "hit-zone"]


class JobRequest(BaseModel):
    job: str


@dataclass
class _Job:
    news: Json = field(default_factory=lambda: {"stage": "waiting"})
    path: Future[str] = field(default_factory=Future)


class Cutouts:
    def __init__(self, thread: EditorThread) -> None:
        self._thread, self._actions = thread, thread.actions
        self._jobs: dict[str, _Job] = {}
        self._turn = Lock()  # two at once would take twice the memory

    def about_picture(self, request: PictureRequest) -> Json:
        path, roots = self._find(request)
        kind = layers.kind_of(path) if path else "drawing"
        photo = layers.photo_of(path, roots) if path and kind == "cutout" else None
        return {"kind": kind, "has_photo": bool(photo)}

    def cut_out(self, request: PictureRequest) -> Json:
        photo, name, job = self._file(request), token_hex(8), _Job()
        keep = self._keeper(request, photo)

        def downloaded(done: int, total: int) -> None:
            stage = "downloading" if done < total else "cutting"
            job.news = {"stage": stage, "done": done, "total": total}

        def work() -> None:
            try:
                with self._turn:
                    job.news = {"stage": "cutting"}
                    png = cut_out_apart(photo, downloaded)
                job.path.set_result(keep(cutout_path(photo).name, png))
            except Exception as problem:  # `cutting` raises it, so that the page hears of it
                job.path.set_exception(problem)

        self._jobs[name] = job
        Thread(target=work, daemon=True).start()
        return {"job": name}

    def cutting(self, request: JobRequest) -> Json:
        if not (job := self._jobs.get(request.job)):
            raise CardgenError("the editor was started again before the cut-out was finished")
        if not job.path.done():
            return job.news
        del self._jobs[request.job]
        return {"stage": "done", "path": job.path.result()}

    def layer(self, request: LayerRequest) -> bytes:
        """It is drawn again, because its file may say where and by whom it was made."""
        path = self._file(request)
        if request.layer == "photo":
            path = layers.photo_of(path, self._find(request)[1]) or path
        image = layers.pixels(path)
        return layers.png_of(
            layers.in_red(image) if request.layer == "hit-zone" else image, quick=True
        )

    def keep_painted(self, request: LayerRequest, data: bytes) -> Json:
        path, image = self._file(request), decode(data, "the painted picture", 1)[0]
        if not image.getbbox():
            raise CardgenError("nothing is left of the figure; undo a stroke, and save again")
        name = layers.name_for(path, "hit-zone" if request.layer == "hit-zone" else "cutout")
        return {"path": self._keeper(request, path)(name, layers.png_of(image))}

    def _find(self, request: PictureRequest) -> tuple[Path | None, tuple[Path, ...]]:
        """The file, unless it is stock art, and the folders that its set may read."""

        def find() -> tuple[Path | None, tuple[Path, ...]]:
            opened = self._actions.opened(request.set)
            art = art_in(opened, request.at, request.art)
            return None if art.stock else art.files[0], tuple(opened.source.roots)

        return self._thread.ask_first(find).result()

    def _file(self, request: PictureRequest) -> Path:
        if not (path := self._find(request)[0]):
            raise CardgenError(f"{quote(request.art)} is stock art; this needs a photo of your own")
        return path

    def _keeper(self, request: SetRequest, picture: Path) -> Callable[[str, bytes], str]:
        ask = self._thread.ask_first
        keep = ask(lambda: self._actions.place_beside(request, picture)).result()
        return lambda name, data: ask(lambda: keep(name, data)).result()
