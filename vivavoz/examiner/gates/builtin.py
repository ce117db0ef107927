"""The gate examiner that needs no key. Each operation runs in its turn on the scheduler."""

import asyncio
import re
from collections.abc import Sequence
from functools import partial

from vivavoz.examiner.embedder import Embedder
from vivavoz.examiner.gates.phrasebook import GatePhrasebook
from vivavoz.examiner.gates.project import read_project
from vivavoz.examiner.gates.ratings import RULES, signals
from vivavoz.examiner.gates.reading import Reader, Reading
from vivavoz.interview.gates.examining import (
    Grasp,
    Marks,
    ProjectReading,
    Question,
    Rating,
    Sitting,
)
from vivavoz.interview.gates.pack import Concept, Project
from vivavoz.interview.gates.rubric import RUBRICS, TOP_SCORE, RubricLine
from vivavoz.interview.locale import Locale
from vivavoz.interview.record import BUILTIN
from vivavoz.runtime.scheduler import Priority, Scheduler

_QUOTES = 2
# These lines are about how something was said, so a missed key does not explain their score.
_OF_MANNER = ("tradeoffs", "metacognition", "adaptation", "uncertainty")


class BuiltinGateExaminer:
    def __init__(self, embedder: Embedder, scheduler: Scheduler, phrases: GatePhrasebook) -> None:
        self._embedder = embedder
        self._scheduler = scheduler
        self._phrases = phrases

    async def read(self, sitting: Sitting) -> Grasp:
        """The last answer. Clauses seen before cost almost nothing, so it is read at each pause."""

        def work() -> Grasp:
            return Reader(self._embedder, sitting).read(len(sitting.exchanges) - 1).grasp

        return await self._scheduler.run(Priority.REPLY, work)

    async def rate(self, sitting: Sitting) -> Marks:
        run = partial(self._scheduler.run, Priority.PARTIAL)  # short jobs: a live reply may wait
        reader = await run(partial(Reader, self._embedder, sitting))
        readings = [await run(partial(reader.read, n)) for n in range(len(sitting.exchanges))]
        points = sitting.concept.key_points
        shown = [await run(partial(reader.shows, point, readings)) for point in points]
        ratings = (self._rating(line, readings, sitting.locale) for line in RUBRICS[sitting.gate])
        return Marks(
            examiner=BUILTIN,
            ratings=tuple(filter(None, ratings)),
            missed=tuple(index for index, is_shown in enumerate(shown) if not is_shown),
            forgotten=tuple(r.exchange.turn for r in readings if r.grasp == "dont_know" and r.said),
            signals=signals(readings),
        )

    async def read_project(
        self, locale: Locale, concept: Concept, project: Project
    ) -> ProjectReading:
        return await asyncio.to_thread(read_project, project, concept, locale, self._phrases)

    def _rating(
        self, line: RubricLine, readings: Sequence[Reading], locale: Locale
    ) -> Rating | None:
        rule, parts = RULES[line]
        answers = [one for one in readings if _is_of(one.exchange.question, parts)]
        if not (answers and (seen := rule(answers))):
            return None
        # A score is shown by its best answers, and a zero by its worst.
        ranked = sorted(answers, key=lambda one: (one.credit, one.strength), reverse=True)
        quotes = seen.quotes or [one.quote for one in ranked[:: 1 if seen.score else -1]]
        reason = self._phrases.reasons[line][seen.score].say(locale)
        worst = ranked[-1]
        if seen.score < TOP_SCORE and worst.grasp != "deep" and line not in _OF_MANNER:
            asked = _last_sentence(worst.exchange.question)
            reason += " " + self._phrases.notes[worst.grasp].say(locale, asked=asked)
        return Rating(
            line, seen.score, reason, tuple(dict.fromkeys(filter(None, quotes)))[:_QUOTES]
        )


def _is_of(question: Question, parts: tuple[str, ...]) -> bool:
    return question.phase in parts or question.step in parts


def _last_sentence(question: Question) -> str:
    """Enough of a question to tell which it was: "¿Y ahí?" takes the sentence before it too."""
    *before, last = re.split(r"(?<=[.?!])\s+", question.text.strip())
    return " ".join([*before[-1:], last]) if len(last.split()) < 8 else last
