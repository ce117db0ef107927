"""The examiner that asks language models. Importing it loads no vendor's SDK."""

from vivavoz.examiner.llm.examiner import LlmExaminer
from vivavoz.examiner.llm.router import Unavailable

__all__ = ["LlmExaminer", "Unavailable"]
