import pytest

from tests.support.llm_server import LlmServer
from vivavoz.examiner.llm import LlmExaminer
from vivavoz.runtime.settings import Settings


@pytest.fixture
def server():
    with LlmServer() as running:
        yield running


@pytest.fixture
def fallback():
    with LlmServer() as running:
        yield running


@pytest.fixture
async def examine():
    """Makes examiners, and closes them. The deadlines are long unless a test is about them."""
    made = []

    def make(llm_settings, deadline_s=30):
        deadlines = {f"{name}_deadline_s": deadline_s for name in ("question", "grading", "report")}
        made.append(LlmExaminer.configured(Settings(**deadlines), llm_settings))
        return made[-1]

    yield make
    for examiner in filter(None, made):
        await examiner.aclose()
