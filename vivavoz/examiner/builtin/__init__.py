"""The examiner that needs no key. docs/examiner.md says how it judges, and how well."""

from vivavoz.examiner.builtin.examiner import BuiltinExaminer
from vivavoz.examiner.builtin.phrasebook import Phrasebook

__all__ = ["BuiltinExaminer", "Phrasebook"]
