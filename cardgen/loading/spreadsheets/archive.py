"""The XML parts of a zipped workbook, read in a stream and within limits."""

import io
from collections.abc import Iterator
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from cardgen.loading.spreadsheets import limits

_PIECE = 2**16


class Archive:
    def __init__(self, data: bytes) -> None:
        self._zip = ZipFile(io.BytesIO(data))
        self.parts = {p.filename.replace("\\", "/").lower(): p for p in self._zip.infolist()}
        self._bytes = self._nodes = 0

    def elements(self, name: str, *whole: str) -> Iterator[Element]:
        """Each element, with no prefix to its tag. Only the `whole` ones hold their contents."""
        part = self.parts[name.lower()]
        if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise ValueError("other methods unpack without a bound")
        self._bytes += part.file_size
        limits.hold(self._bytes, limits.UNPACKED_BYTES, "bytes unpacked")
        ready: list[Element] = []
        tree = TreeBuilder()
        depth = inside = before = 0

        def start(tag: str, attributes: dict[str, str]) -> None:
            nonlocal tree, depth, inside, before
            tag = tag.rpartition(":")[2]
            depth += 1
            self._nodes += 1 + len(attributes)
            if not inside and tag not in whole:
                ready.append(Element(tag, attributes))
                return
            if not inside:
                tree, before = TreeBuilder(), self._nodes
                parser.CharacterDataHandler = tree.data
            inside += 1
            tree.start(tag, attributes)

        def end(tag: str) -> None:
            nonlocal depth, inside
            depth -= 1
            if inside:
                inside -= 1
                element = tree.end(tag.rpartition(":")[2])
                if not inside:
                    ready.append(element)
                    parser.CharacterDataHandler = None

        # Not ElementTree's parser, which expands entities and takes in a tag of any length.
        parser = expat.ParserCreate(intern=None)
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.StartDoctypeDeclHandler = _refuse
        with self._zip.open(part) as stream:
            while piece := stream.read(_PIECE):
                parser.Parse(piece)
                unparsed = stream.tell() - parser.CurrentByteIndex
                limits.hold(unparsed, limits.XML_TAG_BYTES, "bytes in one tag")
                limits.hold(depth, limits.XML_DEPTH, "levels of XML")
                limits.hold(self._nodes, limits.XML_NODES, "XML elements and attributes")
                if inside:
                    limits.hold(self._nodes - before, limits.CELL_NODES, "XML elements in a cell")
                yield from ready
                ready.clear()
        parser.Parse(b"", part.file_size > 0)
        yield from ready


def _refuse(*_: object) -> None:
    raise ValueError("a workbook has no document type")
