import pytest

from vivavoz.documents.content import shipped
from vivavoz.examiner.gates import BuiltinGateExaminer, GatePhrasebook


@pytest.fixture(scope="session")
def builtin(models):
    phrases = shipped("gate_feedback", GatePhrasebook)
    return BuiltinGateExaminer(models.embedder, models.scheduler, phrases)
