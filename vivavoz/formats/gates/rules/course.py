"""The four gates: their phases, clocks, branches and hints. An ask's topic is its phase."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import get_args

from vivavoz.core.moves import Ask, Finish, Move, TurnPolicy
from vivavoz.core.record import Turn
from vivavoz.formats.gates.rules.examining import Grasp, Phase, Question, Step
from vivavoz.formats.gates.rules.rubric import Gate
from vivavoz.formats.gates.rules.script import ASIDES, Script, step_of, steps_of
from vivavoz.formats.gates.rules.setup import GateSetup

FALSE_CLAIM_HINTS = 2
RETAKES = 1
GRASPS: tuple[Grasp, ...] = get_args(Grasp)

_SHORTEST_TURN_S = 20  # with less left, the phase is over
_BREAK_IN_S = 60  # of speech, pauses aside, so that the pupil comes in before the turn's limit

# Seconds of the student's own time, before accommodations.
_PHASES: dict[Gate, dict[Phase, int]] = {
    "quick_check": {"explain": 30, "first_follow_up": 45, "second_follow_up": 45},
    "defense": {"tour": 180, "decisions": 180, "debugging": 240},
    "socratic": {"false_claim": 180, "tradeoff": 240, "link": 180, "reflection": 120},
    "teach": {"setting": 60, "lesson": 600, "summary": 120, "debrief": 120},
}
_WARM_UP: dict[Phase, int] = {"warm_up": 60}
# No one answer may use up the time of those that follow it in its phase.
LONGEST_TURN_S = 120
_TURN_S: dict[Step, int] = {
    "decision": 90, "failure": 100, "consequence": 70, "false_claim": 70, "dilemma": 100,
    "challenge": 70, "hint": 55, "press": 45, "doubt": 45, "again": 45,
    "lesson": 110, "misconception": 110, "hard_question": 110, "analogy": 110, "example": 110,
}  # fmt: skip

_STEPS: dict[Phase, tuple[Step, ...]] = {
    "warm_up": ("warm_up",),
    "explain": ("explain",),
    "tour": ("tour", "part"),
    "decisions": ("decision", "decision", "decision"),
    "debugging": ("failure", "consequence", "remedy"),
    "false_claim": ("false_claim",),
    "link": ("link", "link_probe"),
    "reflection": ("reflection",),
    "setting": ("role",),
    "summary": ("summary",),
    "debrief": ("debrief",),
}
_INTERRUPTIONS: tuple[Step, ...] = ("misconception", "hard_question", "analogy", "example")
_FIRST_FOLLOW_UP: dict[Grasp | None, Step] = {
    "deep": "edge_case", "shallow": "deeper", "repeated": "deeper", "off_topic": "refocus",
}  # fmt: skip
_SECOND_FOLLOW_UP: dict[Grasp | None, Step] = {
    "deep": "tradeoff", "shallow": "tradeoff", "repeated": "counter_example",
}  # fmt: skip
# A weak answer to one of these is probed, once in a phase. Not so a planted error: that would hint.
_PROBED: set[Step] = {"tour", "decision", "failure", "dilemma", "lesson", "example"}
_PROBES: dict[Grasp | None, Step] = {
    "shallow": "press", "wrong": "doubt", "repeated": "again", "off_topic": "again",
}  # fmt: skip


def phases(setup: GateSetup) -> dict[Phase, int]:
    return (_WARM_UP if setup.warm_up else {}) | _PHASES[setup.gate]


def phase_of(setup: GateSetup, ask: Ask) -> Phase:
    return list(phases(setup))[ask.topic]


def counted_s(setup: GateSetup, turn: Turn) -> float:
    """A finished turn's time, as it counts against the limits."""
    is_typed = turn.answer and not turn.answer.speech
    return turn.took_s / (setup.typing_scale if is_typed else 1)


@dataclass(frozen=True)
class Course:
    script: Script

    @property
    def setup(self) -> GateSetup:
        return self.script.setup

    def opening(self) -> Ask:
        return self._open((), 0, None)

    def next_move(self, turns: Sequence[Turn], grasp: Grasp | None, took_s: float) -> Move:
        """What follows the last turn, whose answer took `took_s`. A skip has no grasp."""
        run, topic = _run(turns), turns[-1].ask.topic
        before_s = sum(_charged(turn, counted_s(self.setup, turn)) for turn in run[:-1])
        spent_s = before_s + _charged(run[-1], took_s)
        left_s = self._phase_s(topic) - spent_s / self.setup.time_scale
        step = self._within(phase_of(self.setup, run[0].ask), steps_of(run), grasp)
        if step and left_s >= _SHORTEST_TURN_S:
            return self._ask(turns, topic, step, left_s)
        if topic + 1 == len(phases(self.setup)):
            return Finish("answered")
        return self._open(turns, topic + 1, grasp)

    def branches(self, turns: Sequence[Turn], took_s: float) -> dict[Grasp, Move]:
        return {grasp: self.next_move(turns, grasp, took_s) for grasp in GRASPS}

    def afresh(self, turns: Sequence[Turn]) -> Ask:
        """The last phase again from its start, with the next question of the draw."""
        first = _run(turns)[0].ask
        return self._ask(turns, first.topic, step_of(first), self._phase_s(first.topic))

    def question(self, before: Sequence[Turn], ask: Ask) -> Question:
        """The prepared line behind `ask`, with its key."""
        return self.script.question(phase_of(self.setup, ask), step_of(ask), steps_of(before))

    def _within(self, phase: Phase, asked: list[Step], grasp: Grasp | None) -> Step | None:
        if phase == "false_claim":
            missed = grasp not in ("deep", None)
            return "hint" if missed and asked.count("hint") < FALSE_CLAIM_HINTS else None
        has_hints = phase in _PHASES["defense"] or asked[0] == "failure"
        if has_hints and grasp == "dont_know" and asked[-1] != "hint":
            return "hint"
        if grasp in _PROBES and asked[-1] in _PROBED and not set(asked) & set(_PROBES.values()):
            return _PROBES[grasp]
        if phase == "link" and grasp in ("deep", None):
            return None
        to_come = self._steps(phase, grasp)[sum(step not in ASIDES for step in asked) :]
        return to_come[0] if to_come else None

    def _steps(self, phase: Phase, grasp: Grasp | None) -> Sequence[Step]:
        match phase:
            case "first_follow_up":
                return [_FIRST_FOLLOW_UP.get(grasp, "redirect")]
            case "second_follow_up":
                return [_SECOND_FOLLOW_UP.get(grasp, "second_chance")]
            case "tradeoff":
                concept = self.setup.concept
                debugs = concept.scenarios and (self.setup.seed % 2 or not concept.tradeoffs)
                return ["failure" if debugs else "dilemma", "challenge", "challenge"]
            case "lesson":
                return ["lesson", *self.script.in_turn(phase, _INTERRUPTIONS)]
        return _STEPS[phase]

    def _open(self, turns: Sequence[Turn], topic: int, grasp: Grasp | None) -> Ask:
        step = self._steps(list(phases(self.setup))[topic], grasp)[0]
        return self._ask(turns, topic, step, self._phase_s(topic))

    def _ask(self, turns: Sequence[Turn], topic: int, step: Step, left_s: float) -> Ask:
        phase, scale = list(phases(self.setup))[topic], self.setup.time_scale
        policy = TurnPolicy(
            deadline_s=round(min(_TURN_S.get(step, LONGEST_TURN_S), left_s) * scale),
            break_in_after_s=_BREAK_IN_S * scale if phase == "lesson" else None,
            retakes=RETAKES,
        )
        text = self.script.card(step, steps_of(turns)).text
        from_upload = self.setup.project is not None and step not in ("warm_up", "tour")
        return Ask(text, topic, personal=from_upload, policy=policy, step=step)

    def _phase_s(self, topic: int) -> int:
        return list(phases(self.setup).values())[topic]


def _run(turns: Sequence[Turn]) -> list[Turn]:
    """The turns of the last phase, since it began or was resumed."""
    run = [turn for turn in turns if turn.ask.topic == turns[-1].ask.topic]
    return run[max((n for n, turn in enumerate(run) if turn.resumed), default=0) :]


def _charged(turn: Turn, took_s: float) -> float:
    """An answer that came late is flagged, and takes no time from the next."""
    return min(took_s, turn.ask.policy.deadline_s or took_s)
