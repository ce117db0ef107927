import pytest

from vivavoz.formats.gates.examining.builtin import BuiltinGateExaminer


@pytest.fixture(scope="session")
def builtin(models):
    return BuiltinGateExaminer(models.embedder, models.scheduler)
