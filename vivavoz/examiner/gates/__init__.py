"""The examiners of the oral gates: the built-in one, and the one that asks a language model."""

from vivavoz.examiner.gates.builtin import BuiltinGateExaminer
from vivavoz.examiner.gates.llm import LlmGateExaminer
from vivavoz.examiner.gates.phrasebook import GatePhrasebook

__all__ = ["BuiltinGateExaminer", "GatePhrasebook", "LlmGateExaminer"]
