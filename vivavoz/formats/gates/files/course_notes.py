"""A teacher's notes, cut at their headings into passages."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import PurePath
from string import digits

from markdown_it import MarkdownIt

from vivavoz.documents.cv import read_document
from vivavoz.documents.faults import fault, refusal
from vivavoz.documents.fields import slug
from vivavoz.documents.refusals import corrupt
from vivavoz.formats.gates.files import headings
from vivavoz.formats.gates.files.drafts import sentences
from vivavoz.formats.gates.rules.drafts import Passage
from vivavoz.languages.pack import in_any_language

_PASSAGE_CHARACTERS = 8000  # a longer section is cut in parts
_HEADING_WORDS = 12
_FEWEST_WORDS = 4  # of a sentence that states something
_PREFACE_WORDS = 40  # less than that before the first heading is a title page
_RUNNING = 3  # times that a page's header or footer repeats

_BULLET = re.compile(r"[•◦▪●○■*·–-]\s*|\d{1,2}[.)]\s+")
_NUMBERING = re.compile(
    rf"({in_any_language('numbered_part')}\s+(\d+|[IVX]+)\b[.:) –—-]*"
    r"|\d{1,2}(\.\d+)*[.)]?\s+|[IVX]+[.)]\s+)",
    re.IGNORECASE,
)
_NO_CONCEPT = re.compile(in_any_language("no_concept_heading"))
_FRONT_MATTER = re.compile(r"\A---\n(?:\w[^:\n]*:.*\n|- .*\n)++---\n")


@dataclass(frozen=True)
class _Block:
    text: str
    is_heading: bool = False


def read_notes(data: bytes, filename: str) -> list[Passage]:
    """Blocking."""
    blocks = _blocks(data, read_document(data, filename))
    sections: list[tuple[str, list[str]]] = [("", [])]
    for block in blocks:
        if block.is_heading:
            sections.append((block.text.rstrip(":"), []))
        else:
            sections[-1][1].append(block.text)
    if len(sections) > 1 and len(" ".join(sections[0][1]).split()) < _PREFACE_WORDS:
        del sections[0]
    title = PurePath(filename).stem
    found = [each for heading, body in sections for each in _passages(heading or title, body)]
    if not found:
        cause = fault("no_sentences", "The file has no sentences to make a concept from.")
        raise refusal("document_empty", cause)
    return found


def _blocks(data: bytes, text: str) -> list[_Block]:
    is_word, is_pdf = data.startswith(b"PK\3\4"), b"%PDF-" in data[:1024]
    blocks = [] if is_word or is_pdf else list(_markdown(text))
    if any(block.is_heading for block in blocks):
        return blocks
    try:
        marked = headings.of_docx(data) if is_word else headings.of_pdf(data) if is_pdf else []
    except Exception:  # a damaged file surfaces as any built-in error
        raise corrupt() from None
    lines = [line for line in text.splitlines() if line]
    if is_pdf:
        times = Counter(line.rstrip(digits) for line in lines)
        lines = [
            line
            for line in lines
            if not line.isdecimal()
            and (times[line.rstrip(digits)] < _RUNNING or line in marked or line[-1] == ".")
        ]
    set_apart = {slug(each, "") for each in marked if len(each.split()) <= 2 * _HEADING_WORDS}
    flags = [slug(line, "") in set_apart - {""} for line in lines]
    blocks = list(map(_Block, lines, flags if any(flags) else _look_like_headings(lines)))
    return blocks if is_word else _unwrapped(blocks)


def _markdown(text: str) -> Iterator[_Block]:
    text = re.sub(r"(?m)^(#{1,6})(?=[^\W\d_])", r"\1 ", _FRONT_MATTER.sub("", text))  # "#Title"
    tokens = MarkdownIt().enable("table").parse(text)
    for opening, token in pairwise(tokens):
        if token.type == "inline":
            kept = (c for c in token.children or () if c.type not in ("image", "html_inline"))
            plain = "".join(" " if c.type.endswith("break") else c.content for c in kept).strip()
            yield from [_Block(plain, opening.type == "heading_open")] if plain else []


def _look_like_headings(lines: Sequence[str]) -> list[bool]:
    """Where nothing is marked: a short line between a finished sentence and a longer line."""
    flags: list[bool] = []
    for at, line in enumerate(lines):
        after = lines[at + 1] if at + 1 < len(lines) else ""
        may_begin = not at or flags[-1] or lines[at - 1][-1] in ".!?"
        bare = _NUMBERING.sub("", line, count=1) or line
        is_short = len(line.split()) <= _HEADING_WORDS and line[-1] not in ".,;:"
        starts = bare.lstrip("¿¡")[:1].isupper() and not after[:1].islower()
        flags.append(may_begin and is_short and starts and bool(after))
    return flags


def _unwrapped(blocks: Sequence[_Block]) -> list[_Block]:
    """Joins the lines of a paragraph again."""
    joined: list[_Block] = []
    for block in blocks:
        last = joined[-1] if joined else _Block(".")
        is_open = last.text[-1] not in ".!?:" or block.text[0].islower()
        if last.is_heading or block.is_heading or _BULLET.match(block.text) or not joined:
            is_open = False
        if is_open:
            start = last.text[:-1] if re.search(r"[^\W\d]-$", last.text) else f"{last.text} "
            joined[-1] = _Block(start + block.text)
        else:
            joined.append(block)
    return joined


def _passages(heading: str, body: Sequence[str]) -> Iterator[Passage]:
    numbered = _NUMBERING.match(heading)
    name = (heading[numbered.end() :] if numbered else "") or heading
    if _NO_CONCEPT.fullmatch(slug(name)):
        return
    parts: list[list[str]] = [[]]
    for paragraph in body:
        if parts[-1] and sum(map(len, parts[-1])) + len(paragraph) > _PASSAGE_CHARACTERS:
            parts.append([])
        parts[-1].append(paragraph)
    for part in parts:
        bare = (text[bullet.end() :] if (bullet := _BULLET.match(text)) else text for text in part)
        stated = tuple(
            each
            for text in bare
            for each in sentences(text)
            if len(each.split()) >= _FEWEST_WORDS and each[-1] not in "?:"
        )
        if stated:
            yield Passage("\n".join(part), name, heading, stated)
