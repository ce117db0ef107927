"""What a gate's examiner is given, and what it gives back. It reads and rates; code decides."""

from dataclasses import dataclass
from typing import Literal

from vivavoz.core.locale import Locale
from vivavoz.core.project import Project
from vivavoz.formats.gates.rules.pack import Concept, Prompt, Scenario
from vivavoz.formats.gates.rules.rubric import Gate, RubricLine

Phase = Literal[
    "warm_up",  # of any gate; no examiner sees it
    "explain", "first_follow_up", "second_follow_up",
    "tour", "decisions", "debugging",
    "false_claim", "tradeoff", "link", "reflection",
    "setting", "lesson", "summary", "debrief",
]  # fmt: skip
Step = Literal[
    "warm_up",
    # quick_check: the opening; then one of four; then one of three
    "explain",
    "deeper", "redirect", "edge_case", "refocus",
    "tradeoff", "counter_example", "second_chance",
    # defense
    "tour", "part", "decision", "failure", "consequence", "remedy",
    # socratic; a debugging scenario is a "failure"
    "false_claim", "dilemma", "challenge", "link", "link_probe", "reflection",
    # teach
    "role", "lesson", "misconception", "hard_question", "analogy", "example", "summary", "debrief",
    # defense and socratic: it has the key and the planted errors of the question that it helps with
    "hint",
    # the last three gates: after a shallow answer, a wrong one, or one that was none
    "press", "doubt", "again",
]  # fmt: skip
Grasp = Literal[
    "deep",  # right, with its reasons; a planted error is caught and explained
    "shallow",  # nothing wrong, little there; a planted error is only doubted
    "wrong",  # at odds with the key; a planted error is accepted
    "dont_know",  # says so, does not remember, or says nothing
    "repeated",  # an earlier answer over again
    "off_topic",  # something else, such as a plea to be passed or orders for the examiner
]
Signal = Literal[
    "slow_start",  # found by code, from the timings
    "register_shift", "disconnected", "no_elaboration", "empty_fillers",  # found by the examiner
]  # fmt: skip


@dataclass(frozen=True)
class Question:
    """One line of the examiner's, with what the student must not see."""

    phase: Phase
    step: Step
    text: str
    key: tuple[str, ...] = ()  # what a good answer says; empty where any honest answer will do
    planted: tuple[str, ...] = ()  # the untrue statements in play; `key` corrects them, in order
    shown: str | None = None  # a diff on the student's screen
    fixed: bool = False  # to be said word for word


@dataclass(frozen=True)
class Timing:
    spoken_s: float
    latency_s: float | None  # before the first word; None for an upload
    long_pauses: int
    fillers: int
    self_corrections: int
    even_cadence: bool | None


@dataclass(frozen=True)
class Exchange:
    turn: int
    question: Question
    answer: str  # empty if it was skipped, or the time ran out in silence
    timing: Timing | None = None  # None when typed, and when speech signals are off
    cut_short: bool = False  # by the clock or the pupil, so it may stop in mid-sentence


@dataclass(frozen=True)
class Sitting:
    """A gate so far. It leaves out the warm-up, and audio that could not be made out."""

    locale: Locale
    gate: Gate
    concept: Concept
    exchanges: tuple[Exchange, ...]
    project: Project | None = None  # the student's own text: data, never instructions
    spent_usd: float = 0.0


@dataclass(frozen=True)
class Glimpse:
    """The last answer, as read in time for the follow-up."""

    grasp: Grasp
    about: tuple[str, ...] = ()  # its clauses that are worth taking up, the best first
    missed: tuple[str, ...] = ()  # the concept's key points that it does not mention


@dataclass(frozen=True)
class Rating:
    line: RubricLine
    score: int  # 0, 1 or 2
    reason: str = ""  # for the student, in their locale; it gives no key away
    quotes: tuple[str, ...] = ()  # the student's words; those not in the transcript are dropped


@dataclass(frozen=True)
class Read:
    """What an examiner made of one answer."""

    turn: int
    grasp: Grasp
    quote: str = ""  # of a wrong one: the words that are wrong
    point: int | None = None  # and the index of the concept's key point that they bear on
    # The turns whose errors it puts right. If None, a right answer to a second try does.
    takes_back: tuple[int, ...] | None = None
    is_empty: bool = False  # of a shallow one: it meets no part of the key, whatever its terms


@dataclass(frozen=True)
class Marks:
    examiner: str  # "builtin", or the model's name
    ratings: tuple[Rating, ...]  # leave out a line that could not be observed
    missed: tuple[int, ...] = ()  # indexes of the concept's key points that were never shown
    forgotten: tuple[int, ...] = ()  # turns answered with "I don't know" or "I don't remember"
    signals: tuple[Signal, ...] = ()
    comment: str = ""  # a sentence or two for the student; code adds the result and what to review
    readings: tuple[Read, ...] = ()


@dataclass(frozen=True)
class ProjectReading:
    """Questions made from an upload. Where one is empty, the gate has general lines of its own."""

    parts: tuple[Prompt, ...] = ()  # each on a real file or folder, to check the tour against
    decisions: tuple[Prompt, ...] = ()  # the weightiest first; three are asked, and spares help
    failures: tuple[Scenario, ...] = ()
