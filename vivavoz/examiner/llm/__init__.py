"""The examiner that asks language models. Importing it loads no vendor's SDK."""

from vivavoz.examiner.llm.examiner import LlmExaminer
from vivavoz.examiner.llm.router import Spend, Unavailable

__all__ = ["LlmExaminer", "Spend", "Unavailable"]
