"""Writing a text with planted errors, and grading a student's critique of it."""

from vivavoz.examiner.judging.builtin import grade_critique
from vivavoz.examiner.judging.llm import LlmJudging

__all__ = ["LlmJudging", "grade_critique"]
