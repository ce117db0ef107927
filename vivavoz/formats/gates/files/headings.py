"""The lines that a Word file or a PDF sets apart as headings. It has been read safely already."""

import math
import re
from collections import Counter
from io import BytesIO
from typing import Any
from xml.etree import ElementTree
from zipfile import ZipFile

from pypdf import PdfReader

from vivavoz.languages.pack import in_any_language

_STYLE = re.compile(in_any_language("heading_style"), re.IGNORECASE)
_LARGER = 1.1  # times the size of the body's type


def of_docx(data: bytes) -> list[str]:
    """By their style or, for those who use none, by being bold from end to end."""
    with ZipFile(BytesIO(data)) as package:
        name = next(n for n in package.namelist() if re.fullmatch(r"word/document\d*\.xml", n))
        body = ElementTree.fromstring(package.read(name))
    styled, bold = [], []
    for paragraph in body.iterfind("./{*}body/{*}p"):
        runs = [
            run for run in paragraph.iterfind(".//{*}r") if (run.findtext("{*}t") or "").strip()
        ]
        text = "".join(each.text or " " for each in paragraph.iter() if each.tag.endswith("}t"))
        style = paragraph.find("{*}pPr/{*}pStyle")
        if style is not None and _STYLE.match("".join(style.attrib.values())):
            styled.append(text)
        elif runs and all(map(_is_bold, runs)):
            bold.append(text)
    return styled if len(styled) > 1 else styled + bold


def of_pdf(data: bytes) -> list[str]:
    """By type that is larger than the body's, or else bold."""
    lines: list[list[tuple[str, float, bool]]] = [[]]

    def note(text: str, page: list[float], place: list[float], font: Any, size: float) -> None:
        size = round(size * math.hypot(*place[2:4]) * math.hypot(*page[2:4]), 1)
        is_bold = "bold" in str((font or {}).get("/BaseFont", "")).lower()
        for at, piece in enumerate(text.split("\n")):
            lines.extend([[]] * (at > 0))
            lines[-1].extend([(piece, size, is_bold)] if piece.strip() else [])

    for page in PdfReader(BytesIO(data)).pages:
        page.extract_text(visitor_text=note)
        lines.append([])
    letters = Counter[float]()
    for text, size, _ in (piece for line in lines for piece in line):
        letters[size] += len(text)
    least = max(letters, key=letters.__getitem__, default=0) * _LARGER
    larger = [line for line in lines if line and all(size >= least for _, size, _ in line)]
    bold = [line for line in lines if line and all(is_bold for *_, is_bold in line)]
    chosen = larger if len(larger) > 1 else larger + bold
    return ["".join(text for text, *_ in line) for line in chosen]


def _is_bold(run: ElementTree.Element) -> bool:
    mark = run.find("{*}rPr/{*}b")
    return mark is not None and not {"0", "false"} & set(mark.attrib.values())
