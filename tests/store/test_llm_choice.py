from contextlib import closing

import pytest
from sqlalchemy import select, text

from tests.support.records import open_store
from vivavoz.app import stored_formats
from vivavoz.runtime.llm_settings import Choice
from vivavoz.runtime.settings import Settings
from vivavoz.store import backup, keys, llm_choice, personal, rotation

KEY = "sk-zorzal"
CHOICE = Choice.typed("compatible", KEY, "http://localhost:11434/v1", "qwen3:8b")


@pytest.fixture(params=["sqlite", "postgres"])
def store(request, monkeypatch, tmp_path):
    if request.param == "postgres":
        monkeypatch.setenv("VIVAVOZ_DATABASE_URL", request.getfixturevalue("postgres").new_url())
    with closing(open_store(tmp_path)) as opened:
        llm_choice.save(opened, Choice.typed("openai", "an earlier key", "", ""))
        llm_choice.save(opened, CHOICE)
        yield opened


def sealed(store):
    with store.engine.connect() as connection:
        return connection.execute(select(llm_choice.llm_choice.c.body)).scalar_one()


def test_it_is_sealed_and_outlives_a_rotation_and_a_restore(store, tmp_path, monkeypatch):
    before = sealed(store)
    assert KEY.encode() not in before
    rotation.rotate(store)
    assert keys.key_id(sealed(store)) != keys.key_id(before)

    with (tmp_path / "copy.bak").open("wb") as file:
        backup.back_up(store, file)
    monkeypatch.delenv("VIVAVOZ_DATABASE_URL", raising=False)
    monkeypatch.setenv("VIVAVOZ_SECRET_KEY", (tmp_path / keys.KEY_FILE).read_text().split()[0])
    backup.restore(
        tmp_path / "copy.bak", Settings(data_dir=tmp_path / "restored"), stored_formats()
    )
    with closing(open_store(tmp_path / "restored")) as restored:
        assert llm_choice.load(restored) == CHOICE


def test_a_persons_export_and_erasure_pass_it_by(store):
    assert b"llm_choice" not in b"".join(personal.export(store, "local"))
    personal.erase(store, "local")
    assert llm_choice.load(store) == CHOICE


def test_a_command_finds_it_unless_variables_decide_or_the_schema_is_older(
    store, tmp_path, monkeypatch
):
    assert llm_choice.applied(Settings(data_dir=tmp_path)).llm_model == "qwen3:8b"
    with monkeypatch.context() as variables:
        variables.setenv("OPENAI_API_KEY", "k")
        assert llm_choice.applied(Settings(data_dir=tmp_path)).llm_model is None
    with store.engine.begin() as connection:
        connection.execute(text("DROP TABLE llm_choice"))
    assert llm_choice.applied(Settings(data_dir=tmp_path)).llm_model is None


def test_looking_for_it_makes_no_data_folder(tmp_path):
    assert not llm_choice.applied(Settings(data_dir=tmp_path / "data")).decides
    assert list(tmp_path.iterdir()) == []
