"""The examiner that asks language models. Importing it loads no vendor's SDK."""

from vivavoz.examiner.llm.examiner import LlmExaminer
from vivavoz.examiner.llm.router import Unavailable
from vivavoz.interview.usage import Spend

__all__ = ["LlmExaminer", "Spend", "Unavailable"]
