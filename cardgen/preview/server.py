"""Runs the preview. The calling thread renders, so Ctrl-C stops it as it stops a build."""

import errno
import socket
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from threading import Thread
from typing import NoReturn

import uvicorn
from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cardgen.model.diagnostics import CardgenError
from cardgen.pipeline.options import Request
from cardgen.preview.choices import Choices
from cardgen.preview.live.sets import LiveSets
from cardgen.preview.page_files import import_map_hash
from cardgen.preview.render_thread import RenderThread
from cardgen.preview.routes import make_app
from cardgen.preview.watching import watching

_LOOPBACK = "127.0.0.1"
_USUAL_PORT = 8350
_PATIENCE = 2  # seconds for the server to end


def serve(
    request: Request, choices: Choices, port: int | None, on_ready: Callable[[str], None]
) -> NoReturn:
    """`on_ready` gets the page's address. With no port, takes the usual one or any free one."""
    live = LiveSets(request)
    thread = RenderThread(live, choices.labels)
    run(live, thread, make_app(thread), choices, port, on_ready)


def run(
    live: LiveSets,
    thread: RenderThread,
    app: ASGIApp,
    choices: Choices,
    port: int | None,
    on_ready: Callable[[str], None],
) -> NoReturn:
    with (
        listen(port) as listener,
        serving(app, listener) as address,
        following(live, thread, choices),
    ):
        on_ready(address)
        thread.work()


def following(
    live: LiveSets, thread: RenderThread, choices: Choices
) -> AbstractContextManager[None]:
    """Sends the page its first choices, and tells the thread of each file that is saved."""
    thread.events.post("form", choices.form())

    def on_failure(problem: Exception) -> None:
        advice = "Keep the sets in a folder of their own, or set WATCHFILES_FORCE_POLLING=1."
        thread.events.post("unwatched", f"Saves will not show: {problem}. {advice}")

    return watching(live.folders, live.request.output, thread.notice, on_failure, live.names)


def listen(port: int | None) -> socket.socket:
    if port is None:
        with suppress(OSError):
            return socket.create_server((_LOOPBACK, _USUAL_PORT))
    try:
        return socket.create_server((_LOOPBACK, port or 0))
    except OSError as problem:
        cause = "is in use" if problem.errno == errno.EADDRINUSE else "is not open to you"
        raise CardgenError(f"port {port} {cause}; choose another with --port") from None


@contextmanager
def serving(app: ASGIApp, listener: socket.socket) -> Iterator[str]:
    """Serves in a thread of its own, and gives the page's address."""
    port = listener.getsockname()[1]
    app = Guard(app, port)
    # Without this, a small answer can wait 40 ms for the one before it to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    config = uvicorn.Config(
        app, log_level="error", lifespan="off", ws="none", proxy_headers=False, server_header=False
    )
    server = uvicorn.Server(config)
    thread = Thread(target=server.run, args=([listener],), name="server", daemon=True)
    thread.start()
    try:
        yield f"http://{_LOOPBACK}:{port}/"
    finally:
        server.should_exit = True
        thread.join(_PATIENCE)


_HEADERS = {
    "Content-Security-Policy": f"default-src 'none'; script-src 'self' '{import_map_hash()}'; "
    "style-src 'self'; "
    "img-src 'self'; font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'; require-trusted-types-for 'script'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    """Keeps other sites, which the same browser may have open, away from the preview."""

    def __init__(self, app: ASGIApp, port: int) -> None:
        self._app = app
        suffix = "" if port == 80 else f":{port}"
        self._hosts = {f"127.0.0.1{suffix}", f"localhost{suffix}"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("Cache-Control", "no-cache")
            await send(message)

        refusal = PlainTextResponse("The preview answers only its own page.", 403)
        await (self._app if self._admits(scope) else refusal)(scope, receive, send_guarded)

    def _admits(self, scope: Scope) -> bool:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        if host not in self._hosts or headers.get("origin") not in (None, f"http://{host}"):
            return False
        # An <img> on another site sends no Origin. A link to the page itself is harmless.
        is_own = headers.get("sec-fetch-site") in (None, "none", "same-origin")
        return is_own or scope["path"] == "/"
