"""The bodies of the /api/oral routes, in camelCase. docs/gates-api.md lists the routes."""

from datetime import datetime
from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints, model_validator

from vivavoz.core.marks import DecisionRequest, Flag, Result
from vivavoz.core.moves import Patience
from vivavoz.formats.gates.rules.attempt import Progress, State
from vivavoz.formats.gates.rules.examining import Phase, Signal
from vivavoz.formats.gates.rules.ladder import WrittenKind
from vivavoz.formats.gates.rules.rubric import Gate, RubricLine
from vivavoz.languages.pack import KnownLocale
from vivavoz.server.schemas.assigned import (
    MAX_EXTRA_TIME,
    Decision,
    In,
    Out,
    Project,
    Reason,
)
from vivavoz.server.schemas.common import Request
from vivavoz.server.schemas.requests import Answer, Name, Revision

MAX_REGRADES = 10


# What clients send


class Accommodations(In):
    extra_time: float = Field(1.0, ge=1, le=MAX_EXTRA_TIME)
    speech_signals: bool = True


class Start(In):
    concept_id: Name
    assessment_type: Gate
    user_id: Name | None = None
    language: KnownLocale = "es-AR"
    mode: Literal["text", "audio"] = "audio"
    consent: bool = False
    patience: Patience = "normal"
    warm_up: bool = False
    project: Project | None = None
    accommodations: Accommodations | None = None


class OfSession(In):
    session_id: Name


class OfTurn(OfSession):
    turn_number: int | None = Field(None, ge=1)


class Response(OfTurn):
    """As JSON or as a form; a multipart form may carry an `audioBlob` file."""

    transcript_text: Answer | None = None
    skip: bool = False
    is_answer: bool = False  # grade it, even if it reads like a request or a question
    revision: Revision | None = None


class NewResult(In):
    concept_id: Name
    kind: WrittenKind
    score: float | None = Field(None, ge=0, le=100)  # per cent
    result_id: Name | None = None  # the platform's own: sent again, it replaces the result

    @model_validator(mode="after")
    def _a_test_has_a_score(self) -> Self:
        if self.kind in ("test", "design_test") and self.score is None:
            raise ValueError(f"a {self.kind} needs a score, from 0 to 100")
        return self


class WrittenResult(NewResult):
    user_id: Name | None = None


class NewDecision(In):
    """With neither scores nor a result, it confirms the verdict that stands."""

    dimension_scores: dict[RubricLine, Annotated[int, Field(ge=0, le=2)]] = Field({})
    result: Result | None = None
    reason: Reason = ""
    revision: Revision | None = None  # the review's

    def by(self, teacher: str) -> DecisionRequest:
        scores = {str(line): score for line, score in self.dimension_scores.items()}
        return DecisionRequest(teacher, scores, None, self.result, self.reason, self.revision)


class NewAppeal(In):
    reason: Annotated[Reason, StringConstraints(min_length=1)]


class Regrade(In):
    times: int = Field(1, ge=1, le=MAX_REGRADES)


# A gate in progress


class Material(Out):
    """What stays on the student's screen."""

    title: str
    text: str
    diff: str | None


class Question(Out):
    text: str
    audio_url: str
    turn_number: int
    phase: Phase
    hint: bool
    limit_seconds: int
    typed_limit_seconds: int  # the same, for an answer that is typed
    material: Material | None


class OralTurn(Out):
    turn_number: int
    question: Question
    played: str | None  # the part that was heard, if the student cut in
    answer: str | None
    original: str | None  # what was heard, if the student corrected it
    skipped: bool
    mode: Literal["audio", "text"] | None
    transcript: Literal["typed", "first", "second", "corrected"] | None
    audio_url: str | None
    requests: list[Request]


class Session(Out):
    session_id: str
    concept_id: str
    concept_name: str
    assessment_type: Gate
    language: KnownLocale
    mode: Literal["text", "audio", "phone"]
    consent: bool
    patience: Patience
    accommodations: Accommodations
    practice: bool  # it raises no level
    alone: bool = False  # its student has no teacher to confirm a pass or to hear an appeal
    created_at: datetime
    state: State
    resumes_at: datetime | None  # of a stopped gate
    phases: list[Phase]
    phase: Phase
    clock_running: bool
    time_remaining_seconds: int  # for the answer that is awaited
    time_spent_seconds: float  # on it
    turn_number: int | None  # the one that waits for an answer
    question: Question | None
    draft: str | None  # a transcript that has not been handed in
    revision: int  # to send with the next answer or skip
    retakes_left: int
    turns: list[OralTurn]


class Started(Out):
    session_id: str
    token: str
    expires_at: datetime
    first_question: Question  # the one that waits, if an earlier attempt goes on
    resumed: bool
    practice: bool


class Reply(Out):
    follow_up: Question | None
    turn_number: int  # the one just answered
    is_last_turn: bool  # nothing follows it: ask for the verdict
    transcript: str | None
    mode: Literal["audio", "text"] | None
    revision: int  # to send with the next answer or skip
    replayed: bool  # the turn was over already: this is its first reply, and nothing was saved
    request: Request | None  # if it was one, `followUp` is the reply, under the same turn


class Heard(Out):
    turn_number: int
    transcript_text: str
    retakes_left: int


# The verdict


class Highlight(Out):
    """The student's own words. The times lie in the turn's recording, if it was spoken."""

    dimension: RubricLine
    text: str
    turn_number: int
    start_seconds: float | None
    end_seconds: float | None
    audio_url: str | None


class RubricRow(Out):
    dimension: RubricLine
    score: int | None  # None if it could not be rated
    reason: str


class Said(Out):
    turn_number: int
    phase: Phase
    question: str
    answer: str
    mode: Literal["audio", "text"]
    start_seconds: float  # on the student's own time
    end_seconds: float
    latency_seconds: float | None
    unheard: bool = False  # nothing could be made out in its time, so it was not graded
    requests: list[Request]  # made before the answer, and not graded
    audio_url: str | None


class Contradiction(Out):
    """Words of the student's that are at odds with the key, and were never put right."""

    text: str
    idea: str  # what to review
    turn_number: int
    start_seconds: float | None
    end_seconds: float | None
    audio_url: str | None


class Verdict(Out):
    """While `withheld`, it holds nothing of the grading."""

    session_id: str
    concept_id: str
    concept_name: str
    assessment_type: Gate
    language: KnownLocale
    practice: bool
    withheld: bool = False
    result: Result | None = None
    dimension_scores: dict[RubricLine, int] = Field({})
    pass_mark: int
    feedback: str = ""
    rubric: list[RubricRow] = Field([])
    transcript_highlights: list[Highlight] = Field([])
    contradictions: list[Contradiction] = Field([])
    partial: bool = False
    provisional: bool = False
    pending: bool = False  # the verdict, or a better one, is on its way
    examiner: str | None = None  # "builtin", or the model's name
    signals: list[Signal] = Field([])
    weak_area: bool = False
    section: str | None = None  # what to reread, after a fail
    must_reread: bool = False  # until it is marked as read
    opens_at: datetime | None = None  # of the next attempt
    mode: Literal["audio", "text"] | None = None  # "text" if any answer was typed
    duration_seconds: int = 0
    transcript: list[Said] = Field([])
    history: list[Decision] = Field([])


class Review(Verdict):
    """For a teacher: never withheld, and with what the student must not see."""

    flags: list[Flag]
    missed_key_points: list[str]
    planted: list[str]
    revision: int  # to send with a decision


class Run(Out):
    examiner: str
    result: Result | None
    dimension_scores: dict[RubricLine, int]


class Consistency(Out):
    runs: list[Run]  # all of this attempt's, by the examiner that ran last
    same_result: float | None  # the share that gave the commonest result; None for one run
    same_scores: float | None  # the share of rubric lines on which all agree
    widest_spread: float | None
    verdict: Review


# The ladder


class Concept(Out):
    concept_id: str
    name: str
    subject: str


class Attempt(Out):
    session_id: str
    created_at: datetime
    outcome: Progress
    appealed: bool


class Rung(Out):
    level: int  # the one that it leads to
    assessment_type: Gate
    written: bool  # the written condition is met
    oral: Progress | Literal["none"]
    provisional: bool
    session_id: str | None  # of the attempt that `oral` speaks of
    opens_at: datetime | None  # None when it is open now
    must_reread: bool
    section: str | None  # what to reread, after a fail
    may_practice: bool  # during a wait, a start gives a practice attempt
    attempts: list[Attempt]  # the newest first
    practice_attempts: list[Attempt]


class Standing(Concept):
    level: int  # 0 to 4
    steps: list[Rung]  # none where a teacher has opened only the written exercise
    alone: bool  # with no teacher, their own checks and the local model's passes count
    micro_tests: int  # that count
    language: KnownLocale | None  # of a teacher's own concept, which has no other
