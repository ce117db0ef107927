import os
from pathlib import Path

import pytest
from hypothesis import settings

import vivavoz  # noqa: F401 (switches telemetry off before any library loads)

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def corpus():
    """Real recordings and graded answers, which are not part of the project."""
    if not (folder := os.environ.get("VIVAVOZ_CORPUS")):
        pytest.skip("set VIVAVOZ_CORPUS to run the tests on real recordings")
    return Path(folder)


@pytest.fixture(scope="session")
def models():
    """The real models, loaded once."""
    from vivavoz.runtime.settings import Settings
    from vivavoz.service.services import Models

    return Models.load(Settings())


@pytest.fixture
async def app(models, tmp_path):
    """The whole product on an empty data folder, with no LLM: see `tests.support.app`."""
    from tests.support.app import App

    async with App(models, tmp_path / "data") as running:
        yield running
