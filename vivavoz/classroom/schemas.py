"""The bodies of a teacher's routes, and of her students'. See docs/classes-api.md."""

from datetime import UTC, datetime
from typing import Annotated, Self

from pydantic import AwareDatetime, BaseModel, Field, StringConstraints, model_validator

from vivavoz.classroom.rules.enrolment import Window
from vivavoz.classroom.rules.papers import State
from vivavoz.classroom.rules.results import Status
from vivavoz.classroom.rules.roster import EMAIL, MAX_EMAIL
from vivavoz.classroom.rules.scales import Scale
from vivavoz.core.marks import Flag, Result
from vivavoz.languages.pack import KnownLocale
from vivavoz.server.schemas import assigned
from vivavoz.server.schemas.assigned import Clip
from vivavoz.server.schemas.requests import Body, Name, Revision

MAX_ATTEMPTS = 20
MAX_TOP_MARK = 1000

Attempts = Annotated[int, Field(ge=1, le=MAX_ATTEMPTS)]
Moment = Annotated[
    AwareDatetime, Field(gt=datetime(2000, 1, 1, tzinfo=UTC), lt=datetime(2200, 1, 1, tzinfo=UTC))
]
Email = Annotated[str, StringConstraints(max_length=MAX_EMAIL, pattern=f"^({EMAIL})?$")]
Points = Annotated[int, Field(ge=0, le=2)]
Percent = Annotated[float, Field(ge=0, le=100)]


# A class


class Accommodations(Body):
    extra_time: float = Field(1.0, ge=1, le=assigned.MAX_EXTRA_TIME)
    speech_signals: bool = True
    may_type: bool = False  # even where typing does not count


class NewStudent(Body):
    student_id: Name
    name: Name
    email: Email = ""
    accommodations: Accommodations = Accommodations()


class StudentChange(Body):
    student_id: Name | None = None
    name: Name | None = None
    email: Email | None = None  # an empty one removes it
    accommodations: Accommodations | None = None


class NewReopening(Body):
    """For one student. It takes the place of any earlier one."""

    closes_at: Moment | None = None  # it holds where it is later than the class's
    extra_attempts: int = Field(0, ge=0, le=MAX_ATTEMPTS)

    @model_validator(mode="after")
    def _grants_something(self) -> Self:
        if not (self.closes_at or self.extra_attempts):
            raise ValueError("give closes_at, extra_attempts or both")
        return self


class Reopening(BaseModel):
    assignment_id: str
    closes_at: datetime | None
    extra_attempts: int


class Student(BaseModel):
    id: str  # ours, for the routes
    student_id: str  # hers
    name: str
    email: str | None
    link: str | None  # None while it is revoked
    accommodations: Accommodations
    reopenings: list[Reopening]


class RosterEntry(BaseModel):
    student_id: str
    name: str
    email: str | None


class RosterPair(BaseModel):
    in_class: RosterEntry
    in_file: RosterEntry


class RosterChanges(BaseModel):
    added: list[RosterEntry]
    updated: list[RosterPair]
    unchanged: int
    unlisted: list[RosterEntry]  # in the class and not in the file. They stay
    namesakes: list[RosterPair]  # one unlisted and one added: perhaps an id has changed


class Card(Student):
    qr: str  # the link, as an SVG image in a data: URL


class Terms(Body):
    """All of them: one that is left out takes its default. The title stays as it is."""

    title: Name | None = None  # at first, the concept's name or the set's id
    opens_at: Moment | None = None
    closes_at: Moment | None = None
    attempts: Attempts = 1
    typing_counts: bool = True
    pass_score: Percent = 60  # of 100, whatever the scale. A gate has thresholds of its own
    out_of: float = Field(100, ge=1, le=MAX_TOP_MARK)  # the top mark of her own scale

    @model_validator(mode="after")
    def _opens_before_it_closes(self) -> Self:
        if self.opens_at and self.closes_at and self.closes_at <= self.opens_at:
            raise ValueError("closes_at must come after opens_at")
        return self


class NewAssignment(Terms):
    kind: assigned.Kind = "quick_check"
    concept_id: Name | None = None  # one that she has approved, or a pack's
    language: KnownLocale = "es-AR"  # of a pack's concept; hers and a set have their own
    questionset_id: Name | None = None
    version: Name | None = None
    exam_id: Name | None = None
    mock_id: Name | None = None  # of a job interview


class AssignmentFacts(BaseModel):
    assignment_id: str
    title: str
    kind: assigned.Kind
    language: KnownLocale
    opens_at: datetime | None
    closes_at: datetime | None
    window: Window
    attempts: int  # allowed
    typing_counts: bool
    out_of: float
    pass_score: float


class Assignment(AssignmentFacts):
    concept_id: str | None
    questionset_id: str | None
    exam_id: str | None
    mock_id: str | None
    version: str | None


class ClassName(Body):
    name: Name


class ClassSummary(BaseModel):
    class_id: str
    name: str
    created_at: datetime
    student_count: int


class Class(ClassSummary):
    students: list[Student]
    assignments: list[Assignment]
    links_local_only: bool  # they open on the server's own machine, and on no student's


# Reviewing


class AttemptFacts(BaseModel):
    session_id: str
    assignment_id: str
    number: int
    started_at: datetime
    state: State
    counts: bool  # false if it was excused, or lapsed before a question was heard
    released: bool
    appealed: bool  # and not yet answered
    score: float | None  # of 100
    result: Result | None
    provisional: bool


class Attempt(AttemptFacts):
    student: str  # `Student.id`
    student_id: str
    name: str
    flags: list[Flag]
    needs_review: bool
    reviewed: bool  # she has confirmed or overridden it
    excused: bool
    typed_in_vain: bool  # it is out of the gradebook until she confirms or overrides it
    sureness: float | None = None  # the examiner's, of its own mark: 0 to 1


class Review(Attempt):
    """It also has a field named after each format, which is null but for its own."""

    clips: list[Clip]
    history: list[assigned.Decision]
    revision: int  # to send with a decision or a release
    chosen_result: Result | None  # one that she picked, and that the score does not decide


class Seen(Body):
    revision: Revision | None = None


class Decision(Seen):
    """With no score and no result, it confirms the grade that stands."""

    dimension_scores: dict[assigned.RubricLine, Points] = Field({})  # a gate's
    question_scores: dict[str, Percent] = Field({})  # by the question's id
    score: Percent | None = None  # of the whole
    result: Result | None = None
    by_rule: bool = False  # with no result: one that she picked earlier gives way to the score's
    reason: assigned.Reason = ""


class Excuse(Body):
    excused: bool = True


class ReleaseAll(Body):
    unreviewed_too: bool = False


class Released(BaseModel):
    released: int
    held: int  # they need review


# Results


class Cell(BaseModel):
    assignment_id: str
    status: Status
    grade: bool | float | None  # true or false on the scale "pass"
    session_id: str | None
    released: bool


class GradebookRow(BaseModel):
    student_id: str
    name: str
    grades: list[Cell]  # in the order of `assignments`


class Gradebook(BaseModel):
    scale: Scale
    assignments: list[Assignment]
    rows: list[GradebookRow]


class Missed(BaseModel):
    text: str  # a gate's key point, or a drill's question
    students: int


class Summary(BaseModel):
    students: int
    absent: int
    graded: int  # the students that `results` and `missed` are counted over
    results: dict[Result, int]
    missed: list[Missed]  # the commonest first
    retry_rate: float | None  # 0 to 1, of the attempts with a result
    tried_again: int  # students
    reviewed: int
    agreement: float | None  # 0 to 1: of those reviewed, the examiner's result was kept
    unchanged: float | None  # and so was its score


class Skill(BaseModel):
    name: str
    score: float  # of 100


class StudentNeeds(BaseModel):
    student_id: str
    name: str
    status: Status
    session_id: str | None  # their best attempt
    score: float | None  # of 100
    needs_help: bool  # it is under the pass score
    competencies: list[Skill]  # those of its questions, the weakest first
    dimensions: list[Skill]  # how they answered, likewise


class Needs(BaseModel):
    students: list[StudentNeeds]  # those who most need help first, and those with no grade last
    competencies: list[Skill]  # the group's means, the weakest first
    dimensions: list[Skill]


# Sitting one


class OwnAssignment(AssignmentFacts):
    attempts_left: int
    can_start: bool  # or go on with the one in progress
    sat: list[AttemptFacts]  # the first first; with no score or result until it is released
    answer_count: int | None  # of an exam, with its follow-ups
    answer_seconds: int | None  # for each of those, spoken, with this student's extra time


class Desk(BaseModel):
    class_name: str
    student_id: str
    name: str
    accommodations: Accommodations
    assignments: list[OwnAssignment]
    uses_llm: bool  # their answers are sent to one


class OwnResult(AttemptFacts):
    """Once it is released, it also has its format's result, in a field named after the format."""

    history: list[assigned.Decision] = []


class Appeal(Body):
    reason: Annotated[assigned.Reason, StringConstraints(min_length=1)]
