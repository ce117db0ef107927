"""What the server says of an interview in progress."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel

from vivavoz.examiner.local.status import Obstacle
from vivavoz.examiner.local.status import State as ModelState
from vivavoz.interview.job.questions import Level, QuestionType
from vivavoz.interview.locale import Language, Locale
from vivavoz.interview.moves import Patience
from vivavoz.server.schemas.requests import RetryOf

State = Literal["questioning", "evaluating", "complete", "abandoned"]


class Config(BaseModel):
    role: str
    industry: str
    level: Level
    company_target: str | None
    duration_minutes: int
    question_count: int
    question_types: list[QuestionType]
    language: Locale
    mode: Literal["text", "audio", "phone"]
    consent: bool
    patience: Patience
    spoken_feedback: bool
    has_cv: bool
    has_job_posting: bool
    retry_of: RetryOf | None


class Question(BaseModel):
    id: str  # a follow-up has the id of its question
    text: str
    type: QuestionType
    difficulty: int
    estimated_time_seconds: int
    competencies: list[str]
    follow_up_context: str | None  # in a follow-up, the question that it follows
    number: int  # from 1; a follow-up shares its question's
    turn: int


class Access(BaseModel):
    session_id: str
    token: str
    expires_at: datetime


class Created(Access):
    first_question: Question
    config: Config


class Quote(BaseModel):
    """The candidate's own words. The times lie in the turn's recording, if it was spoken."""

    text: str
    turn: int
    start_s: float | None
    end_s: float | None
    audio_url: str | None


class Dimensions(BaseModel):
    content: float | None
    communication: float | None
    technical: float | None
    soft_skills: float | None


class Score(BaseModel):
    """All null where there is nothing to show: a skipped question, or phone mode."""

    overall: float | None = None
    highlight: str | None = None
    tip: str | None = None
    quote: Quote | None = None  # the words behind the highlight
    examiner: str | None = None  # "builtin", or the model's name
    caveat: str | None = None  # what that examiner could not judge
    pending: bool = False  # another grade will replace this one
    structure_only: bool = False  # the quick reader's: no model has read it for meaning
    misconduct: Quote | None = None  # words that tell of dishonest, unsafe or abusive conduct
    poorly_heard: bool = False  # so it has no score


class Feedback(Score):
    number: int  # of the question


class Reply(BaseModel):
    turn: int
    transcript: str | None
    score: Score
    feedback: str
    next_question: Question | None
    progress: int


class InterviewTurn(BaseModel):
    turn: int
    question: Question
    played: str | None  # the part that was heard, if the candidate cut in
    answer: str | None
    code: str | None
    skipped: bool
    transcript: Literal["typed", "first", "second", "corrected"] | None
    audio_url: str | None


class Status(BaseModel):
    state: State
    current_question: int
    total_questions: int
    time_remaining_seconds: int


class Interview(Status):
    session_id: str
    created_at: datetime
    config: Config
    end_reason: Literal["answered", "early", "time", "idle"] | None
    clock_running: bool
    progress: int
    turn: int | None  # the one that waits for an answer
    question: Question | None
    turns: list[InterviewTurn]
    feedback: list[Feedback]


class Upload(BaseModel):
    audio_url: str
    duration_s: float
    expires_at: datetime


class DocumentText(BaseModel):
    text: str


class Limits(BaseModel):
    questions: int
    duration_minutes: int
    answer_chars: int
    document_chars: int
    upload_bytes: int
    audio_seconds: int


class LocalModel(BaseModel):
    name: str
    state: ModelState
    progress: float | None  # from 0 to 1, while it is downloading or converting
    obstacle: Obstacle | None  # why it is unavailable
    message: str


class Info(BaseModel):
    version: str
    examiner: Literal["builtin", "llm"]
    local_model: LocalModel
    stt_model: str
    second_transcript: bool
    voices: dict[Language, str]
    notices: list[str]
    sent_elsewhere: list[Literal["speech", "lines"]]  # to be transcribed, and to be spoken
    limits: Limits
