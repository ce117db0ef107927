"""The text of a Word file, with its tables, text boxes, headers and footers.

CV templates keep much of their text in boxes, which document libraries skip, so this reads the XML.
"""

import re
import zlib
from io import BytesIO
from xml.etree.ElementTree import ParseError, XMLParser
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from vivavoz.documents.refusals import corrupt, encrypted, scanned, too_large, unsupported

MAX_XML_BYTES = 10_000_000

_MARKS = {"tab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-", "txbxContent": "\n"}
_REPEATS = ("Fallback", "moveFrom")  # a box again, for old readers; text since moved
_NEXT_CELL = " | "
_NEXT_ROW = " \n"  # unlike a paragraph's end, so that an empty cell does not undo it


def read_docx(data: bytes) -> str:
    words = _Words()
    try:
        with ZipFile(BytesIO(data)) as package:
            for xml in _parts(package):
                parser = XMLParser(target=words)
                parser.feed(xml)
                parser.close()
    except (BadZipFile, ParseError, zlib.error, EOFError, LookupError, RuntimeError, ValueError):
        raise corrupt() from None
    text = "".join(words.pieces)
    if words.has_pictures and not text.strip():
        raise scanned()
    return text


def _parts(package: ZipFile) -> list[bytes]:
    headers, body, footers = (
        [
            part
            for part in package.infolist()
            if re.fullmatch(rf"word/{kind}\d*\.xml", part.filename)
        ]
        for kind in ("header", "document", "footer")
    )
    if not body:
        raise unsupported("an archive or an office file, but not a Word document")
    parts, room = [], MAX_XML_BYTES
    for part in headers + body + footers:
        if part.flag_bits & 1:
            raise encrypted()
        if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # others unpack with no bound
            raise corrupt()
        with package.open(part) as file:
            parts.append(file.read(room + 1))  # the size that it declares may be a lie
        room = room - len(parts[-1])
        if room < 0:
            raise too_large("it unpacks to far more than any CV")
    return parts


class _Words:
    """Takes the parser's events, so no tree is built. A table's row becomes one line."""

    def __init__(self) -> None:
        self.pieces: list[str] = []
        self.has_pictures = False
        self._in_text = False
        self._open_repeats = 0

    def start(self, tag: str, _attributes: dict[str, str]) -> None:
        name = tag.rpartition("}")[2]
        self._open_repeats += name in _REPEATS
        self._in_text = name == "t"
        self.has_pictures |= name in ("blip", "imagedata")
        self._add(_MARKS.get(name, ""))

    def data(self, text: str) -> None:
        if self._in_text:
            self._add(text)

    def end(self, tag: str) -> None:
        name = tag.rpartition("}")[2]
        self._in_text = False
        if name == "p":
            self._add("\n")
        elif name == "tc" and not self._open_repeats:
            self._end_with(_NEXT_CELL)
        elif name == "tr" and not self._open_repeats:
            self._end_with(_NEXT_ROW)
        self._open_repeats -= name in _REPEATS

    def doctype(self, *_: object) -> None:
        raise corrupt()  # Word writes none, and its entities could multiply

    def _end_with(self, separator: str) -> None:
        while self.pieces and self.pieces[-1] in ("\n", _NEXT_CELL):
            self.pieces.pop()
        if self.pieces and self.pieces[-1] != _NEXT_ROW:
            self.pieces.append(separator)

    def _add(self, text: str) -> None:
        if text and not self._open_repeats:
            self.pieces.append(text)
