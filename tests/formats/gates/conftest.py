import pytest

from vivavoz.documents.content import shipped
from vivavoz.formats.gates.examining.builtin import BuiltinGateExaminer
from vivavoz.formats.gates.examining.phrasebook import GatePhrasebook


@pytest.fixture(scope="session")
def builtin(models):
    phrases = shipped("gate_feedback", GatePhrasebook)
    return BuiltinGateExaminer(models.embedder, models.scheduler, phrases)
