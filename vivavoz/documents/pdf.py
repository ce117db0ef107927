"""The text of a PDF."""

import logging
import re
import time
from io import BytesIO

from pypdf import PdfReader, apply_configuration
from pypdf.errors import FileNotDecryptedError, LimitReachedError

from vivavoz.documents.refusals import corrupt, encrypted, scanned, too_large
from vivavoz.runtime.errors import UserError

MAX_PAGES = 50
MAX_CPU_S = 5.0
_MAX_STREAM_BYTES = 8_000_000
_MAX_STREAM_ITEMS = 500_000
_WORDS_IN_A_STAMP = 20  # a page of a scan may carry "Scanned with ..." as real text

_SPACED_OUT = re.compile(r"(?:\S {1,3}){4,}\S")

# Its warnings quote the file, and a CV does not belong in a log.
logging.getLogger("pypdf").setLevel(logging.CRITICAL)


def read_pdf(data: bytes, max_characters: int) -> str:
    """Stops early once it has more than `max_characters`."""
    try:
        with apply_configuration(
            zlib_maximum_output_length=_MAX_STREAM_BYTES,
            zlib_maximum_recovery_input_length=_MAX_STREAM_ITEMS,
            lzw_maximum_output_length=_MAX_STREAM_BYTES,
            run_length_maximum_output_length=_MAX_STREAM_BYTES,
            array_based_stream_maximum_output_length=_MAX_STREAM_BYTES,
            stream_parsing_work_maximum_count=_MAX_STREAM_ITEMS,
        ):
            return _read(PdfReader(BytesIO(data)), max_characters)
    except UserError:
        raise
    except FileNotDecryptedError:
        raise encrypted() from None
    except LimitReachedError:
        raise too_large("it unpacks to far more than any CV") from None
    except Exception:  # a damaged file surfaces as any built-in error
        raise corrupt() from None


def _read(reader: PdfReader, max_characters: int) -> str:
    deadline_s = time.thread_time() + MAX_CPU_S
    draws = False

    def watch(operator: bytes, *_: object) -> None:
        nonlocal draws
        draws |= operator in (b"Do", b"INLINE IMAGE", b"c")  # pictures, or letters as curves
        if time.thread_time() > deadline_s:
            raise too_large("it takes too long to read")

    if len(reader.pages) > MAX_PAGES:
        raise too_large(f"it has over {MAX_PAGES} pages")
    lines: list[str] = []
    for page in reader.pages:
        watch(b"")
        lines += map(_close_up, page.extract_text(visitor_operand_before=watch).splitlines())
        if sum(map(len, lines)) > max_characters:
            break
    text = "\n".join(lines)
    if draws and len(set(re.findall(r"[^\W\d]+", text))) < _WORDS_IN_A_STAMP:
        raise scanned()
    return text


def _close_up(line: str) -> str:
    """Design tools place each letter apart, and it comes out as "A n a  P é r e z"."""
    if not _SPACED_OUT.fullmatch(line.strip()):
        return line
    return " ".join(word.replace(" ", "") for word in line.split("  "))
