"""What an exam asks next. Every student has the same number of turns, whatever they answer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from vivavoz.core.locale import language_of
from vivavoz.core.moves import Ask, Finish, Move, TurnPolicy
from vivavoz.core.record import Turn
from vivavoz.formats.gates.exams.rules.draw import in_turn
from vivavoz.formats.gates.exams.rules.setup import ExamSetup
from vivavoz.formats.gates.rules.course import GRASPS, RETAKES
from vivavoz.formats.gates.rules.examining import Grasp, Step
from vivavoz.formats.gates.rules.lines import Lines
from vivavoz.formats.gates.rules.pack import Prompt
from vivavoz.languages.naming import naming

_WARM_UP_S = 60
_GRACE_S = 5
# What suits each answer, the best first. None gives a hint, since every answer is marked.
_BRANCHES: dict[Grasp | None, tuple[Step, ...]] = {
    "deep": ("edge_case", "tradeoff", "deeper"),
    "shallow": ("deeper", "edge_case", "tradeoff"),
    "repeated": ("deeper", "edge_case", "tradeoff"),
}
_AFTER_A_MISS: tuple[Step, ...] = ("redirect", "deeper")


@dataclass(frozen=True)
class ExamLines:
    """The shape of a language's lines/exams.yaml."""

    question: str  # for a "{concept}" that has none of its own
    first_topic: str
    next_topic: str
    follow_ups: dict[Step, tuple[str, ...]]  # where she has none left


@dataclass(frozen=True)
class Course:
    setup: ExamSetup
    lines: ExamLines
    gate_lines: Lines

    def opening(self) -> Ask:
        if not self.setup.warm_up:
            return self._question(0)
        text = in_turn(self.gate_lines.prompts["warm_up"], self.setup.seed, "")[0]
        return Ask(text, 0, policy=self._policy(_WARM_UP_S), step="warm_up", graded=False)

    def next_move(self, turns: Sequence[Turn], grasp: Grasp | None) -> Move:
        """What follows the last turn. A skip has no grasp."""
        last = turns[-1].ask
        if not last.graded:
            return self._question(0)
        so_far = sum(turn.ask.follow_up for turn in turns if turn.ask.topic == last.topic)
        if so_far < self.setup.design.follow_ups:
            return self._follow_up(turns, grasp)
        is_last = last.topic + 1 == len(self.setup.questions)
        return Finish("answered") if is_last else self._question(last.topic + 1)

    def branches(self, turns: Sequence[Turn]) -> dict[Grasp, Move]:
        return {grasp: self.next_move(turns, grasp) for grasp in GRASPS}

    def _question(self, topic: int) -> Ask:
        setup, name = self.setup, self.setup.concept_of(topic).name
        text = setup.questions[topic].text
        lead = self.lines.next_topic if topic else self.lines.first_topic
        goes_on = topic and setup.concept_of(topic - 1) == setup.concept_of(topic)
        names_it = text == naming(self.lines.question, name, language_of(setup.locale))
        lead = "" if goes_on or names_it else lead.format(concept=name)
        return Ask(text, topic, policy=self._policy(), step="explain", lead=lead)

    def _follow_up(self, turns: Sequence[Turn], grasp: Grasp | None) -> Ask:
        topic, questions = turns[-1].ask.topic, self.setup.questions
        concept_id = questions[topic].concept_id
        alike = {at for at, each in enumerate(questions) if each.concept_id == concept_id}
        taken = {questions[at].text for at in alike}
        taken |= {turn.ask.text for turn in turns if turn.ask.topic in alike}
        here = {turn.ask.text for turn in turns if turn.ask.topic == topic}
        steps = _BRANCHES.get(grasp, _AFTER_A_MISS)
        step, text = next(
            (step, text)
            for choices, used in (
                (self._hers(topic, steps), taken),
                (self._general(topic, steps), here),
            )
            for step, text in choices
            if text not in used
        )
        return Ask(text, topic, follow_up=True, policy=self._policy(), step=step)

    def _hers(self, topic: int, steps: Sequence[Step]) -> Iterator[tuple[Step, str]]:
        """The follow-ups that she wrote for such an answer, and then her other questions."""
        concept, drawn = self.setup.concept_of(topic), self.setup.questions[topic]
        for step in steps:
            written: Sequence[Prompt] = getattr(concept.follow_ups, step)
            yield from ((step, each.text) for each in in_turn(written, self.setup.seed, step))
        # Those of the questions that are over are free, and those of the later ones are kept.
        earlier = (e for e in self.setup.questions[:topic] if e.concept_id == drawn.concept_id)
        yield from (("explain", text) for each in (drawn, *earlier) for text in each.spares)

    def _general(self, topic: int, steps: Sequence[Step]) -> Iterator[tuple[Step, str]]:
        name, language = self.setup.concept_of(topic).name, language_of(self.setup.locale)
        for step in steps:
            texts = in_turn(self.lines.follow_ups.get(step, ()), self.setup.seed + topic, step)
            yield from ((step, naming(text, name, language)) for text in texts)

    def _policy(self, limit_s: int | None = None) -> TurnPolicy:
        deadline_s = round((limit_s or self.setup.design.answer_s) * self.setup.time_scale)
        limit = max(TurnPolicy.limit_s, deadline_s)
        return TurnPolicy(limit_s=limit, deadline_s=deadline_s, retakes=RETAKES)


def is_late(setup: ExamSetup, turn: Turn) -> bool:
    """Only a call can cut in, so an answer that comes whole may have overrun."""
    if not (turn.answer and turn.ask.graded) or turn.answer.cut:
        return False
    took_s = turn.took_s / (1 if turn.answer.speech else setup.typing_scale)
    return took_s > (turn.ask.policy.deadline_s or 0) + _GRACE_S
