"""The bodies of marking: the key beside the answer, a question across the class, the sample."""

from pydantic import BaseModel, Field

from vivavoz.classroom.schemas import Percent, Review, Seen
from vivavoz.core.marked import PointStatus
from vivavoz.core.marks import Result
from vivavoz.server.schemas.common import Quote
from vivavoz.server.schemas.requests import Body, Name


class KeyPointFound(BaseModel):
    text: str
    status: PointStatus | None  # None where the examiner did not say
    quote: Quote | None


class TurnTaken(BaseModel):
    turn: int
    question: str  # as it was put
    answer: str
    audio_url: str | None


class MarkedQuestion(BaseModel):
    question_id: str
    text: str
    weight: float
    turns: list[TurnTaken]
    points: list[KeyPointFound]
    examiners_score: float | None  # of 100
    her_score: float | None


class ReviewByQuestion(Review):
    questions: list[MarkedQuestion]
    score_by_question: float | None  # what her marks for questions come to, until she decides


class PreviewedMark(BaseModel):
    score: float | None  # of 100
    result: Result | None


class QuestionTally(BaseModel):
    question_id: str
    text: str
    answers: int
    marked: int


class ClassAnswer(BaseModel):
    session_id: str
    student_id: str
    name: str
    revision: int
    question: MarkedQuestion


class QuestionMark(Seen):
    score: Percent


class MarkingProgress(BaseModel):
    doubtful: list[str]  # undecided attempts that need a look of their own, in order
    sample: list[str]  # of the sure ones
    sample_left: list[str]
    waiting: list[str]  # the other sure ones, to confirm together
    reviewed: int  # attempts that she has looked at and decided
    agreed: int  # of those, the ones whose result she kept


class ConfirmSure(Body):
    session_ids: list[Name] = Field(max_length=20_000)  # `MarkingProgress.waiting`, as she saw it


class Confirmed(BaseModel):
    confirmed: int


class StudentQuote(BaseModel):
    session_id: str
    name: str
    quote: Quote


class WrongIdea(BaseModel):
    text: str  # in its most typical words
    against: str  # the point of the key
    students: int
    quotes: list[StudentQuote]
