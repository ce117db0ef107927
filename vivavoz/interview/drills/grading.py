"""Grading a drill afterwards, by the examiners and the arithmetic of a job interview."""

from collections.abc import Mapping
from dataclasses import dataclass
from statistics import fmean

from vivavoz.interview.drills.question_set import ClosedQuestion, Difficulty, QuestionSet, Target
from vivavoz.interview.drills.setup import DrillRecord
from vivavoz.interview.job import scoring
from vivavoz.interview.job.assessment import Brief
from vivavoz.interview.job.questions import Question, QuestionType, Rubric
from vivavoz.interview.locale import Language
from vivavoz.interview.moves import ClosureRule

_TYPES: Mapping[Target, QuestionType] = {"rrhh": "behavioral", "tecnico": "technical"}
_DIFFICULTY: Mapping[Difficulty, int] = {"bajo": 2, "medio": 3, "alto": 4}
_WEIGHTS = scoring.weights_for(None, "mid")


@dataclass(frozen=True)
class Guide:
    """What an examiner is told, since a set has neither a job nor a rubric."""

    roles: dict[Target, str]
    forms: dict[ClosureRule, str]
    rubric: Rubric  # `excellent` has blanks for the {form} and the {objective}
    caveat: dict[Language, str]  # of the built-in examiner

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
            examples=(closed.objective,),  # a terse answer may share no word with its question
            rubric=Rubric(
                self.rubric.excellent.format(**blanks), self.rubric.good, self.rubric.poor
            ),
        )


def has_words(record: DrillRecord, topic: int) -> bool:
    return any(exchange.answer for exchange in record.exchanges(topic))


def question_score(record: DrillRecord, topic: int) -> float | None:
    """None until it is graded. A question left with no answer scores 0."""
    if not record.grades_wanted:
        return None
    if not has_words(record, topic):
        return 0.0
    if not (graded := record.grades.get(topic)):
        return None
    kind = _TYPES[record.setup.question_set.questions[topic].target]
    return scoring.score_answer(graded.grade.ratings, kind, _WEIGHTS).overall


def run_score(record: DrillRecord) -> float | None:
    """The mean over the whole set, so that skipping the hard questions gains nothing."""
    topics = range(len(record.setup.question_set.questions))
    scores = [score for topic in topics if (score := question_score(record, topic)) is not None]
    return round(fmean(scores), 2) if len(scores) == len(topics) else None
