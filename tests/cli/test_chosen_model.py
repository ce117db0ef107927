"""The commands use the model that was chosen on the page."""

import json
from contextlib import closing

import pytest

from tests.support.commands import run
from tests.support.llm_server import KEY, MODEL, LlmServer
from tests.support.records import open_store
from vivavoz.cli.diagnosis import providers
from vivavoz.cli.grade import grade
from vivavoz.runtime.llm_settings import Choice
from vivavoz.runtime.settings import Settings
from vivavoz.store import llm_choice


@pytest.fixture
def llm(tmp_path):
    with LlmServer() as server:
        with closing(open_store(tmp_path)) as store:
            llm_choice.save(store, Choice.typed("compatible", KEY, server.url, MODEL))
        yield server


def test_grade_marks_with_it(llm, tmp_path):
    rows = tmp_path / "rows.jsonl"
    row = {"question": "2 + 2?", "reference": "Four.", "answer": "Four.", "language": "en"}
    rows.write_text(json.dumps(row))
    result = run(grade, rows, "--json", env={"VIVAVOZ_DATA_DIR": tmp_path})
    assert json.loads(result.stdout)["examiner"] == MODEL and KEY in repr(llm.calls[0].headers)


def test_doctor_checks_it_and_its_context(llm, tmp_path):
    settings = Settings(data_dir=tmp_path)
    assert ("ok", f"compatible:{MODEL} marked a test answer.") in providers.llm(settings)
    llm.context = 4096
    (fault,) = (text for status, text in providers.llm(settings) if status == "broken")
    assert "OLLAMA_CONTEXT_LENGTH" in fault
