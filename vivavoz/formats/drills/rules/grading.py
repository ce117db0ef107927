"""Grading a drill afterwards, with the examiners and the arithmetic of a job interview."""

from collections.abc import Mapping
from dataclasses import dataclass
from statistics import fmean

from vivavoz.core import scoring
from vivavoz.core.grades import Brief, Grade
from vivavoz.core.locale import Language
from vivavoz.core.moves import ClosureRule
from vivavoz.core.questions import KeyPoint, Question, QuestionType, Rubric
from vivavoz.formats.drills.rules.question_set import (
    ClosedQuestion,
    Difficulty,
    QuestionSet,
    Target,
)
from vivavoz.formats.drills.rules.run import allowed
from vivavoz.formats.drills.rules.setup import DrillRecord

_TYPES: Mapping[Target, QuestionType] = {"rrhh": "behavioral", "tecnico": "technical"}
_DIFFICULTY: Mapping[Difficulty, int] = {"bajo": 2, "medio": 3, "alto": 4}
_WEIGHTS = scoring.weights_for(None, "mid")


@dataclass(frozen=True)
class Guide:
    """What an examiner is told, since a set has neither a job nor a rubric."""

    roles: dict[Target, str]
    forms: dict[ClosureRule, str]
    rubric: Rubric  # `excellent` has blanks for the {form} and the {objective}

    def brief(self, question_set: QuestionSet, spent_usd: float) -> Brief:
        role = self.roles[question_set.target]
        return Brief(question_set.language, role, "mid", "", spent_usd=spent_usd)

    def question(self, closed: ClosedQuestion, language: Language) -> Question:
        blanks = {"form": self.forms[closed.closure_rule], "objective": closed.objective}
        return Question(
            id=closed.question_id,
            language=language,
            text=closed.text,
            type=_TYPES[closed.target],
            difficulty=_DIFFICULTY[closed.difficulty],
            expected_s=closed.max_time_sec,
            competencies=(),
            key_points=(KeyPoint(closed.key, ""),) if closed.key else (),
            examples=(closed.objective,),  # a terse answer may share no word with its question
            rubric=Rubric(
                self.rubric.excellent.format(**blanks), self.rubric.good, self.rubric.poor
            ),
        )


def has_words(record: DrillRecord, topic: int) -> bool:
    """That count. A call keeps the words of a dodge, where typing sets them aside."""
    turn = record.turn(topic + 1)
    if not (turn and (answer := turn.answer)):
        return False
    was_stopped = answer.cut == "closure"
    return bool(allowed(record.setup, topic, answer.text) if was_stopped else answer.text)


def score_of(grade: Grade, closed: ClosedQuestion) -> float | None:
    return scoring.score_answer(grade, _TYPES[closed.target], _WEIGHTS).overall


def question_score(record: DrillRecord, topic: int) -> float | None:
    """None until it is graded. A question left with no answer scores 0."""
    if not record.grades_wanted:
        return None
    if not has_words(record, topic):
        return 0.0
    if not (graded := record.grades.get(topic)):
        return None
    return score_of(graded.grade, record.setup.question_set.questions[topic])


def run_score(record: DrillRecord) -> float | None:
    """The mean over the whole set, so that skipping the hard questions gains nothing."""
    topics = range(len(record.setup.question_set.questions))
    scores = [score for topic in topics if (score := question_score(record, topic)) is not None]
    return round(fmean(scores), 2) if len(scores) == len(topics) else None
