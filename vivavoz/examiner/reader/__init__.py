"""Reads an answer for its meaning, in any format. docs/examiner.md says how, and how well."""

from vivavoz.examiner.reader.reader import Key, Reader, name_of
from vivavoz.examiner.reader.readings import AnswerReading, KeyReading, Stance, Trait
from vivavoz.examiner.reader.wording import Wording

__all__ = ["AnswerReading", "Key", "KeyReading", "Reader", "Stance", "Trait", "Wording", "name_of"]
