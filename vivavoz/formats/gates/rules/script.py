"""Draws a gate's questions: from the project or the pack first, then from the general lines.

The draw follows from the seed and from how often a step has been asked. So a turn's key is found
again from its step alone, and is never stored beside the transcript.
"""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar, cast

from vivavoz.core.locale import language_of
from vivavoz.core.moves import Ask
from vivavoz.core.record import Turn
from vivavoz.formats.gates.rules.examining import Phase, Question, Step
from vivavoz.formats.gates.rules.lines import Lines
from vivavoz.formats.gates.rules.pack import Link, Mistake, Prompt, Scenario, Tradeoff
from vivavoz.formats.gates.rules.setup import GateSetup
from vivavoz.languages.naming import naming

T = TypeVar("T")

# These carry on from an earlier question, and share its key.
ASIDES: set[Step] = {"hint", "press", "doubt", "again"}  # from the one just before
_SEQUELS: set[Step] = {*ASIDES, "consequence", "remedy", "challenge", "link_probe"}
_REWORDED: set[Step] = {
    "deeper", "redirect", "edge_case", "refocus", "tradeoff", "counter_example", "second_chance",
    "part", "consequence", "remedy", "challenge", "link_probe", "lesson", "example",
    "press", "doubt", "again",
}  # fmt: skip
_KEYLESS: set[Step] = {"warm_up", "tour", "part", "decision", "reflection", "debrief"}
_FOLLOW_UPS: set[Step] = {"deeper", "redirect", "edge_case", "tradeoff", "second_chance"}
_SUMMARY_ERRORS = 2


@dataclass(frozen=True)
class Card:
    """A prepared line, with what its sequels need."""

    text: str
    key: tuple[str, ...]
    planted: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()
    challenges: tuple[Prompt, ...] = ()
    scenario: Scenario | None = None


def step_of(ask: Ask) -> Step:
    return cast(Step, ask.step)


def steps_of(turns: Sequence[Turn]) -> list[Step]:
    return [step_of(turn.ask) for turn in turns]


@dataclass(frozen=True)
class Script:
    setup: GateSetup
    lines: Lines

    def question(self, phase: Phase, step: Step, before: Sequence[Step]) -> Question:
        card = self.card(step, before)
        diff = card.scenario.diff if card.scenario else None
        return Question(phase, step, card.text, card.key, card.planted, diff, step not in _REWORDED)

    def card(self, step: Step, before: Sequence[Step]) -> Card:
        if step in _SEQUELS:
            return self._sequel(step, before)
        if opening := self._next_opening(step, before):
            return self._plain(step, opening)
        cards = self._cards(step)
        return cards[before.count(step) % len(cards)]

    def in_turn(self, name: str, choices: Sequence[T]) -> list[T]:
        """From a seeded start. The next seed starts one further on, so a retry differs."""
        start = (self.setup.seed + zlib.crc32(name.encode())) % len(choices) if choices else 0
        return [*choices[start:], *choices[:start]]

    def _next_opening(self, step: Step, before: Sequence[Step]) -> Prompt | None:
        """One not yet asked, for a concept whose openings serve as its follow-ups too."""
        steps = {"explain", *(each for each in _FOLLOW_UPS if not self._prompts(each))}
        unasked = self._serving_openings()[sum(each in steps for each in before) :]
        return unasked[0] if step in steps and unasked else None

    def _serving_openings(self) -> list[Prompt]:
        """One with no key, or with another's, may be the first question in other words."""
        concept = self.setup.concept
        openings = self.in_turn("explain", concept.openings)
        if concept.openings_follow_up:
            return openings
        if not self.setup.keyed_openings_follow_up:
            return []
        keys = [each.key for each in openings]
        return [e for n, e in enumerate(openings) if not n or (e.key and e.key not in keys[:n])]

    def _sequel(self, step: Step, before: Sequence[Step]) -> Card:
        at = max(n for n, earlier in enumerate(before) if earlier not in _SEQUELS)
        root, uses = self.card(before[at], before[:at]), before[at:].count(step)
        own = {"hint": [Prompt(hint) for hint in root.hints], "challenge": root.challenges}
        if uses < len(own.get(step, ())):
            prompt = own[step][uses]
        else:
            general = self._general(step)
            prompt = general[before.count(step) % len(general)]
        key = self.card(before[-1], before[:-1]).key if step in ASIDES else root.key
        return replace(root, text=prompt.text, key=(prompt.key,) if prompt.key else key)

    def _cards(self, step: Step) -> list[Card]:
        concept, project = self.setup.concept, self.setup.project_reading
        if step == "failure":
            own = (*project.failures, *self.in_turn(step, concept.scenarios))
            return [self._failure(each) for each in (*own, *self._general_failures())]
        if step == "summary":
            return self._summaries()
        if step in self.lines.mistakes:
            return [self._planting(step, [mistake]) for mistake in self._mistakes(step)]
        return [self._plain(step, each) for each in (*self._prompts(step), *self._general(step))]

    def _prompts(self, step: Step) -> Sequence[Prompt | Tradeoff | Link]:
        concept, project = self.setup.concept, self.setup.project_reading
        if step in ("part", "decision"):  # the weightiest first
            return project.parts if step == "part" else project.decisions
        packed: dict[Step, Sequence[Prompt | Tradeoff | Link]] = {
            "explain": concept.openings,
            "deeper": concept.follow_ups.deeper,
            "redirect": concept.follow_ups.redirect,
            "edge_case": concept.follow_ups.edge_case,
            "tradeoff": concept.follow_ups.tradeoff,
            "second_chance": concept.follow_ups.hint,
            "dilemma": concept.tradeoffs,
            "link": concept.links,
            "hard_question": concept.hard_questions,
            "example": concept.example_requests,
        }
        return self.in_turn(step, packed.get(step, ()))

    def _general(self, step: Step) -> list[Prompt]:
        return [Prompt(self._named(text)) for text in self.in_turn(step, self.lines.prompts[step])]

    def _mistakes(self, step: Step) -> list[Mistake]:
        concept = self.setup.concept
        packed: dict[Step, Sequence[Mistake]] = {
            "false_claim": concept.false_claims,
            "misconception": concept.misconceptions,
            "analogy": concept.analogies,
            "summary": concept.summary_errors,
        }
        general = [
            Mistake(self._named(each.text), self._named(each.correction), each.hints)
            for each in self.in_turn(step, self.lines.mistakes[step])
        ]
        return [*self.in_turn(step, packed[step]), *general]

    def _general_failures(self) -> list[Scenario]:
        failures = self.in_turn("failure", self.lines.failures)
        return [replace(each, setup=self._named(each.setup)) for each in failures]

    def _summaries(self) -> list[Card]:
        """Two errors, round the pack's first statement, which is true and corrects neither."""
        concept, errors = self.setup.concept, self._mistakes("summary")
        true = [s.text for s in concept.statements[:1] if s.text not in concept.key_points]
        starts = range(0, len(errors) - 1, _SUMMARY_ERRORS)
        return [self._planting("summary", errors[n : n + _SUMMARY_ERRORS], true) for n in starts]

    def _planting(self, step: Step, errors: Sequence[Mistake], true: Sequence[str] = ()) -> Card:
        first, *others = planted = tuple(error.text for error in errors)
        text = self.lines.frames[step].format(text=" ".join((first, *true, *others)))
        return Card(text, tuple(error.correction for error in errors), planted, errors[0].hints)

    def _failure(self, scenario: Scenario) -> Card:
        text = self.lines.frames["failure"].format(text=f"{scenario.setup} {scenario.symptom}")
        key = (scenario.root_cause, scenario.diagnosis)
        return Card(text, key, hints=scenario.hints, scenario=scenario)

    def _plain(self, step: Step, prompt: Prompt | Tradeoff | Link) -> Card:
        default = () if step in _KEYLESS else self.setup.concept.key_points
        challenges = prompt.challenges if isinstance(prompt, Tradeoff) else ()
        return Card(prompt.text, (prompt.key,) if prompt.key else default, challenges=challenges)

    def _named(self, text: str) -> str:
        return naming(text, self.setup.concept.name, language_of(self.setup.locale))
