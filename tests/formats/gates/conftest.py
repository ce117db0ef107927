import pytest

from vivavoz.formats.gates.examining.builtin import BuiltinGateExaminer


@pytest.fixture(scope="session")
def builtin(stand_ins):
    return BuiltinGateExaminer(stand_ins.embedder, stand_ins.scheduler)
