import runpy
from pathlib import Path

import pytest

from tests.support.listening import listening
from tests.support.speech import say
from vivavoz.pipeline.audio import to_pcm

pytestmark = pytest.mark.speech

EXAMPLE = Path(__file__).parents[2] / "examples" / "call.py"


async def test_the_example_client_holds_a_call_to_its_report(app):
    answer = to_pcm(say("I moved our office last year.", "en"))
    async with listening(app) as url:
        report = await runpy.run_path(str(EXAMPLE))["interview"](url, answer)
    assert report["end_reason"] == "answered"
    assert "office" in report["questions"][0]["turns"][0]["answer"].lower()
