"""Messages between a build and its workers. A font or a shared picture crosses only once."""

import io
import pickle
from collections.abc import Callable
from dataclasses import fields
from typing import IO, Any, NoReturn

from cardgen.model.printed.drawings import Drawing, Typeface
from cardgen.rendering.cache.interning import intern

_MOST_REMEMBERED = 48 * 2**20  # bytes that the other end is asked to hold


class Pipe:
    def __init__(self, incoming: IO[bytes], outgoing: IO[bytes]) -> None:
        self._incoming, self._outgoing = incoming, outgoing
        self._sent: set[str] = set()
        self._sent_bytes = 0
        self._received: dict[str, object] = {}

    def send(self, message: object) -> None:
        if afresh := self._sent_bytes > _MOST_REMEMBERED:
            self._sent, self._sent_bytes = set(), 0
        packed = io.BytesIO()
        _Pickler(packed, self._reference).dump(message)
        self._outgoing.write(bytes([afresh]) + packed.tell().to_bytes(8))
        self._outgoing.write(packed.getbuffer())
        self._outgoing.flush()

    def receive(self) -> Any:
        """Raises EOFError if the other end is gone."""
        head = self._read(9)
        if head[0]:
            self._received.clear()
        return _Unpickler(io.BytesIO(self._read(int.from_bytes(head[1:]))), self._resolve).load()

    def _read(self, size: int) -> bytes:
        data = self._incoming.read(size)
        if len(data) < size:
            raise EOFError
        return data

    def _reference(self, item: Drawing | Typeface) -> object:
        if item.id in self._sent:
            return item.id
        self._sent.add(item.id)
        self._sent_bytes += len(item.stream if isinstance(item, Drawing) else item.data)
        return type(item), [getattr(item, each.name) for each in fields(item)]

    def _resolve(self, reference: Any) -> object:
        if isinstance(reference, str):
            return self._received[reference]
        kind, values = reference
        item = intern(kind(*values))
        self._received[item.id] = item
        return item


def _referred_to(reference: object) -> NoReturn:
    """Stands in a message for the `_resolve` of the pipe that reads it."""
    raise NotImplementedError


class _Pickler(pickle.Pickler):
    """`persistent_id` would be simpler, but it is called for every number and text."""

    def __init__(self, file: IO[bytes], reference: Callable[[Any], object]) -> None:
        super().__init__(file, pickle.HIGHEST_PROTOCOL)
        self._reference = reference

    def reducer_override(self, item: object) -> Any:
        if isinstance(item, (Drawing, Typeface)):
            return _referred_to, (self._reference(item),)
        return NotImplemented


class _Unpickler(pickle.Unpickler):
    def __init__(self, file: IO[bytes], resolve: Callable[[object], object]) -> None:
        super().__init__(file)
        self._resolve = resolve

    def find_class(self, module: str, name: str) -> Any:
        found = super().find_class(module, name)
        return self._resolve if found is _referred_to else found
