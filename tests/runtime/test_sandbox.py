import os
import re

import pytest

from vivavoz.documents.cv import read_document
from vivavoz.runtime.errors import UserError
from vivavoz.runtime.sandbox import Caps, Sandbox


@pytest.fixture(scope="module")
def sandbox():
    return Sandbox(Caps(1.5, 200 * 2**20, "too_costly", "Send less."), at_once=1)


@pytest.mark.parametrize(
    "costly",
    [
        (re.findall, "(a+)+b", "a" * 60),
        (os.urandom, 2**30),
        (os.abort,),
    ],
    ids=["time", "memory", "crash"],
)
async def test_a_reader_past_its_caps_is_stopped_and_the_next_file_is_read(sandbox, costly):
    with pytest.raises(UserError, match="Send less") as refused:
        await sandbox.run(*costly)
    assert refused.value.code == "too_costly"
    assert await sandbox.run(os.getpid) != os.getpid()


async def test_a_readers_refusal_comes_back_whole_and_its_bug_is_no_refusal(sandbox):
    with pytest.raises(UserError) as refused:
        await sandbox.run(read_document, b"%PDF-1.7 cut short", "cv.pdf")
    assert refused.value.code == "document_corrupt"
    with pytest.raises(RuntimeError, match="ValueError"):
        await sandbox.run(int, "one")
