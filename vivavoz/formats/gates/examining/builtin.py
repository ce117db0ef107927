"""The gate examiner that needs no key. It reads for meaning only when given a `Reader`."""

import asyncio
from collections.abc import Sequence
from functools import partial

from vivavoz.core.locale import Locale
from vivavoz.core.project import Project
from vivavoz.examiner.embedder import Embedder
from vivavoz.examiner.reader import Reader, name_of
from vivavoz.formats.gates.examining.meaning import CloseReading, keys_of
from vivavoz.formats.gates.examining.phrasebook import phrasebook
from vivavoz.formats.gates.examining.points import PointReading
from vivavoz.formats.gates.examining.project import read_project
from vivavoz.formats.gates.examining.ratings import RULES, signals
from vivavoz.formats.gates.examining.reading import Glance, Reading
from vivavoz.formats.gates.rules.contradictions import last_sentence
from vivavoz.formats.gates.rules.examining import (
    Glimpse,
    Marks,
    ProjectReading,
    Question,
    Rating,
    Read,
    Sitting,
)
from vivavoz.formats.gates.rules.pack import Concept
from vivavoz.formats.gates.rules.rubric import RUBRICS, TOP_SCORE, RubricLine
from vivavoz.formats.gates.rules.verdict import Checked
from vivavoz.runtime.scheduler import Priority, Scheduler

_QUOTES = 2
_OPEN_TO_RETRACTION = 2  # wrong answers before the latest, which bounds the reading
# These lines are about how something was said, so a missed key does not explain their score.
_OF_MANNER = ("tradeoffs", "metacognition", "adaptation", "uncertainty")


class BuiltinGateExaminer:
    def __init__(self, embedder: Embedder, scheduler: Scheduler) -> None:
        self._embedder = embedder
        self._scheduler = scheduler

    async def read(self, sitting: Sitting, reader: Reader | None = None) -> Glimpse:
        """The last answer. With no reader it costs almost nothing, so it is read at each pause."""
        glance = await self._scheduler.run(Priority.REPLY, partial(Glance, self._embedder, sitting))
        last = len(sitting.exchanges) - 1
        reading = await self._scheduler.run(Priority.REPLY, partial(glance.read, last))
        if reader:
            closely = CloseReading(glance, reader, self._scheduler)
            reading = await closely.for_follow_up(reading)
        about = (reading.quote, *(one.text for one in reading.own[:_QUOTES]))
        if reading.grasp != "shallow" or not reading.own:
            return Glimpse(reading.grasp, about)
        missed = await self._scheduler.run(Priority.REPLY, partial(glance.missed_points, reading))
        return Glimpse(reading.grasp, about, missed)

    async def read_ahead(self, sitting: Sitting, reader: Reader) -> None:
        """The key to the last question, which has no answer yet, and then the answers before it."""
        for key in keys_of(sitting, sitting.exchanges[-1].question):
            await reader.read_ahead(key)
        await self._readings(await self._glance(sitting), reader)

    async def rate(self, sitting: Sitting, reader: Reader | None = None) -> Marks:
        glance = await self._glance(sitting)
        readings = await self._readings(glance, reader)
        shown = [
            await self._scheduler.run(Priority.PARTIAL, partial(glance.shows, point, readings))
            for point in sitting.concept.key_points
        ]
        noted: set[int] = set()
        lines = RUBRICS[sitting.gate]
        ratings = [self._rating(line, readings, sitting.locale, noted) for line in lines]
        return Marks(
            examiner=name_of(reader),
            ratings=tuple(filter(None, ratings)),
            missed=tuple(index for index, is_shown in enumerate(shown) if not is_shown),
            forgotten=tuple(r.exchange.turn for r in readings if r.grasp == "dont_know" and r.said),
            signals=signals(readings),
            readings=await self._as_read(glance, readings, reader),
        )

    async def check(
        self, sitting: Sitting, marks: Marks, reader: Reader | None = None
    ) -> tuple[Checked, ...]:
        """Each question against the points of its key, after any examiner's marks."""
        reads = {read.turn: read for read in marks.readings}
        return await PointReading(
            await self._glance(sitting), reads, reader, self._scheduler
        ).check()

    async def _as_read(
        self, glance: Glance, readings: Sequence[Reading], reader: Reader | None
    ) -> tuple[Read, ...]:
        reads, standing = [], list[Reading]()
        for one in readings:
            question, taken_back = one.exchange.question, []
            for wrong in standing:
                # A hint asks about the same claim again, and so needs no word of apology.
                is_same_claim = question.planted and question.key == wrong.exchange.question.key
                if (is_same_claim and one.grasp == "deep") or (
                    reader
                    and await CloseReading(glance, reader, self._scheduler).takes_back(wrong, one)
                ):
                    taken_back.append(wrong)
            standing = [wrong for wrong in standing if wrong not in taken_back]
            standing = standing[-_OPEN_TO_RETRACTION:] + [one] * (one.grasp == "wrong")
            turns = tuple(wrong.exchange.turn for wrong in taken_back)
            reads.append(
                Read(one.exchange.turn, one.grasp, one.quote, one.point, turns, not one.credit)
            )
        return tuple(reads)

    async def _glance(self, sitting: Sitting) -> Glance:
        return await self._scheduler.run(Priority.PARTIAL, partial(Glance, self._embedder, sitting))

    async def _readings(self, glance: Glance, reader: Reader | None) -> list[Reading]:
        readings = [  # in short jobs, since a live reply may be waiting
            await self._scheduler.run(Priority.PARTIAL, partial(glance.read, index))
            for index in range(len(glance.sitting.exchanges))
        ]
        if not reader:
            return readings
        closely = CloseReading(glance, reader, self._scheduler)
        return [await closely.for_marks(one) for one in readings]

    async def read_project(
        self, locale: Locale, concept: Concept, project: Project
    ) -> ProjectReading:
        return await asyncio.to_thread(read_project, project, concept, locale)

    def _rating(
        self, line: RubricLine, readings: Sequence[Reading], locale: Locale, noted: set[int]
    ) -> Rating | None:
        """`noted` gathers the turns that a reason has remarked on, since once is enough."""
        rule, parts = RULES[line]
        answers = [one for one in readings if _is_of(one.exchange.question, parts)]
        if not (answers and (seen := rule(answers))):
            return None
        # A score is shown by its best answers, and a zero by its worst.
        ranked = sorted(answers, key=lambda one: (one.credit, one.strength), reverse=True)
        best = [one for one in ranked if one.credit] or ranked
        quotes = seen.quotes or [one.quote for one in (best if seen.score else ranked[::-1])]
        reason = phrasebook(locale).reasons[line][seen.score]
        worst = ranked[-1]
        explains = seen.score < TOP_SCORE and worst.grasp != "deep" and line not in _OF_MANNER
        if explains and worst.exchange.turn not in noted:
            noted.add(worst.exchange.turn)
            asked = last_sentence(worst.exchange.question)
            reason += " " + phrasebook(locale).notes[worst.grasp].format(asked=asked)
        return Rating(
            line, seen.score, reason, tuple(dict.fromkeys(filter(None, quotes)))[:_QUOTES]
        )


def _is_of(question: Question, parts: tuple[str, ...]) -> bool:
    return question.phase in parts or question.step in parts
