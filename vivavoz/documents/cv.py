"""The text of a CV or a job posting, or the reason why it has none."""

import re
from pathlib import PurePath

from vivavoz.core.text import normalized
from vivavoz.documents.pdf import read_pdf
from vivavoz.documents.refusals import corrupt, encrypted, scanned, too_large, unsupported
from vivavoz.documents.word import read_docx
from vivavoz.runtime.errors import UserError

MAX_BYTES = 10_000_000
MAX_CHARACTERS = 100_000

_OFFICE_97 = bytes.fromhex("d0cf11e0a1b11ae1")  # also the wrapper of an encrypted .docx
_PICTURE = re.compile(
    rb"\xff\xd8\xff|\x89PNG|GIF8|II\*\0|MM\0\*|RIFF....WEBP|....ftyphei", re.DOTALL
)
_MARKUP = re.compile(rb"\s*(\{\\rtf|<!doctype html|<html|<\?xml)", re.IGNORECASE)
# Controls, soft hyphens, zero-width marks, lone surrogates, and the private glyphs of icon fonts.
_INVISIBLE = re.compile("[\0-\x08\x0e-\x1f\x7f\xad\u200b-\u200f\ud800-\uf8ff\ufeff]")
_LIGATURE = re.compile("[\ufb00-\ufb06]")


def read_document(data: bytes, filename: str) -> str:
    """Blocking. The content decides the format, since files get renamed."""
    if len(data) > MAX_BYTES:
        raise too_large(f"it is over {MAX_BYTES // 1_000_000} MB")
    text = _extract(data, PurePath(filename).suffix.lower()) if data else ""
    if len(text) > MAX_CHARACTERS:
        raise too_large(f"it has over {MAX_CHARACTERS:,} characters")
    if not (text := _tidy(text)):
        raise UserError("document_empty", "The file has no text in it.")
    return text


def _extract(data: bytes, suffix: str) -> str:
    if data.startswith(b"PK\3\4"):
        return read_docx(data)
    if b"%PDF-" in data[:1024]:
        return read_pdf(data, MAX_CHARACTERS)
    if data.startswith(_OFFICE_97):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise encrypted()
        raise unsupported("an old Office file, such as a .doc")
    if _PICTURE.match(data):
        raise scanned()
    if _MARKUP.match(data):
        raise unsupported("RTF or a web page")
    if suffix in (".pdf", ".docx"):
        raise corrupt()
    if b"\0" in data:
        raise unsupported("not UTF-8 text")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise unsupported("not UTF-8 text") from None


def _tidy(text: str) -> str:
    """The same words give the same text, whichever program wrote them."""
    text = _LIGATURE.sub(lambda found: normalized("NFKC", found[0]), text)
    text = normalized("NFC", _INVISIBLE.sub("", text))
    lines = (" ".join(line.split()) for line in text.splitlines())
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()
