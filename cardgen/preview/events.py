"""The server-sent events that keep every open page up to date."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import suppress
from threading import Lock

_BEAT = 2  # seconds; a page that hears nothing for longer knows that the server is not answering


class EventStream:
    """The rendering thread posts to it, and the server's thread reads it."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._events: dict[tuple[str, str], str] = {}
        self._listeners: set[Callable[[], object]] = set()
        self._closed = False

    def post(self, event: str, data: object, subject: str = "") -> None:
        """Replaces what was last posted about the subject. A page gets them in the order posted."""
        with self._lock:
            self._events.pop((event, subject), None)
            self._events[event, subject] = f"event: {event}\ndata: {json.dumps(data)}\n\n"
        self._wake()

    def keep_only(self, event: str, subjects: Collection[str]) -> None:
        with self._lock:
            for key in [key for key in self._events if key[0] == event and key[1] not in subjects]:
                del self._events[key]

    def close(self) -> None:
        self._closed = True
        self._wake()

    async def stream(self) -> AsyncIterator[str]:
        """Sends every event at first, then each change. A slow page skips what it missed."""
        loop, changed = asyncio.get_running_loop(), asyncio.Event()

        def wake() -> None:
            with suppress(RuntimeError):  # the server has stopped
                loop.call_soon_threadsafe(changed.set)

        self._listeners.add(wake)
        sent: dict[tuple[str, str], str] = {}
        try:
            yield "retry: 1000\n\n"
            while not self._closed:
                with self._lock:
                    now = dict(self._events)
                yield "".join(text for key, text in now.items() if sent.get(key) is not text)
                sent = now
                while not changed.is_set():
                    try:
                        await asyncio.wait_for(changed.wait(), _BEAT)
                    except TimeoutError:
                        yield "event: beat\ndata: null\n\n"
                changed.clear()
        finally:
            self._listeners.discard(wake)

    def _wake(self) -> None:
        for wake in list(self._listeners):
            wake()
