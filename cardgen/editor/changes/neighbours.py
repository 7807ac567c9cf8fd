"""The editor's other sets, as far as a change to one set bears on them."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from cardgen.editor.sets.editables import Editable
from cardgen.editor.sets.opened import OpenSet
from cardgen.files.access import confine, read_bytes
from cardgen.files.text import decode
from cardgen.model import limits
from cardgen.model.diagnostics import Fault
from cardgen.model.written.sources import Source
from cardgen.model.written.values import fold


@dataclass(frozen=True)
class Neighbours:
    home: OpenSet
    sources: Callable[[], Iterable[Source]]
    opened: Callable[[str], OpenSet]

    def users(self) -> tuple[list[OpenSet], list[str]]:
        """The sets that `use` this one, however far back, and the files that may but are broken."""
        users: list[OpenSet] = []
        broken: list[str] = []
        texts, waiting = dict(self._texts()), [self.home.source.path]
        while waiting:
            # Only a set that mentions the file is opened, since a large one takes long.
            word = _letters((path := waiting.pop()).name)
            for source in [each for each, text in texts.items() if word in text]:
                card_set = (other := self.opened(source.name)).card_set
                if card_set is None:
                    broken.append(source.path.name)
                elif any(is_same(each.source.path, path) for each in card_set.used):
                    users.append(other)
                    waiting.append(source.path)
                else:
                    continue
                del texts[source]
        return users, broken

    def mentioning(self, file: Path) -> list[OpenSet]:
        word = _letters(file.name)
        return [self.opened(each.name) for each, text in self._texts() if word in text]

    def in_folder(self, folder: Path) -> list[OpenSet]:
        beside = (each for each in self.sources() if is_same(each.path.parent, folder))
        return [self.opened(each.name) for each in beside]

    def called(self, opened: OpenSet, what: str) -> str:
        """Adds the set to a thing's name, unless it is the open one."""
        return what if opened is self.home else f"{what}, in {title(opened)}"

    def _texts(self) -> Iterator[tuple[Source, str]]:
        for source in self.sources():
            if not (source.as_section or is_same(source.path, self.home.source.path)):
                with suppress(Fault):
                    data = read_bytes(confine(source.path, source.roots), limits.FILE_BYTES)
                    text = data.decode() if data.isascii() else decode(data, "", source.encoding)
                    yield source, _letters(text)


def _letters(text: str) -> str:
    """A path is found in any letter case. This goes round the cache, which would keep the text."""
    return fold.__wrapped__(text)


def is_same(one: Path, other: Path) -> bool:
    return one.resolve() == other.resolve()


def title(opened: OpenSet) -> str:
    return opened.card_set.title if opened.card_set else opened.source.path.name


def form_name(editable: Editable) -> str:
    at, name = editable.at, editable.values.get("name")
    if at.part == "entry":
        return name if isinstance(name, str) else f"Entry {at.index + 1} of {at.name}"
    return f"The defaults of {at.name}" if at.part == "defaults" else "The set's settings"
