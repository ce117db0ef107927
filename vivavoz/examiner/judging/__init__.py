"""Writing a text with planted errors, and grading a student's critique of it."""

from vivavoz.examiner.judging.builtin import BuiltinJudging
from vivavoz.examiner.judging.llm import LlmJudging

__all__ = ["BuiltinJudging", "LlmJudging"]
