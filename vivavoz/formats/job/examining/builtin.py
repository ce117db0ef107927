"""A job interview's built-in examiner. It reads for meaning only when given a `Reader`."""

import heapq
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from vivavoz.core.grades import BUILTIN, Brief, Grade, Reading, Requirement, Review, Topic
from vivavoz.core.locale import Locale, language_of
from vivavoz.examiner.closeness import Closeness
from vivavoz.examiner.embedder import Embedder
from vivavoz.examiner.matching import MENTIONED, MISSED, Match
from vivavoz.examiner.reader import Reader, name_of
from vivavoz.examiner.topicality import landmarks
from vivavoz.formats.job.examining import facts, review
from vivavoz.formats.job.examining.feedback import phrasebook, write_grade
from vivavoz.formats.job.examining.gaps import find_gap
from vivavoz.formats.job.examining.observation import Observation, observe
from vivavoz.formats.job.rules.passages import passages
from vivavoz.formats.job.rules.posting import read_posting
from vivavoz.formats.job.rules.tenure import is_long_enough, months_in
from vivavoz.languages.clauses import Clause
from vivavoz.languages.cues import Cue
from vivavoz.languages.verbs import own_deeds
from vivavoz.languages.vocabulary import details
from vivavoz.runtime.scheduler import Priority, Scheduler

_CLAUSES_FOR_REQUIREMENTS = 200
_TRIES_A_REQUIREMENT = 3


class BuiltinExaminer:
    def __init__(self, embedder: Embedder, scheduler: Scheduler) -> None:
        self._embedder = embedder
        self._scheduler = scheduler
        self.closeness = Closeness(embedder, scheduler)
        landmarks(embedder)  # now, so that the first reply does not pay for them

    async def read(
        self, brief: Brief, topic: Topic, priority: Priority = Priority.REPLY
    ) -> Reading:
        """Clauses seen before cost almost nothing, so call it as often as the answer grows."""
        return await self._scheduler.run(priority, lambda: find_gap(observe(self._embedder, topic)))

    async def grade(self, brief: Brief, topic: Topic, reader: Reader | None = None) -> Grade:
        note = await self._nearest(brief.notes, topic.question.text)
        seen = await self._observe(topic, reader)
        # A start that missed the subject is left out, so that the follow-up can mend it.
        is_astray = seen.junk == "off_topic" or seen.strays
        if is_astray and not seen.misconduct and topic.exchanges[1:]:
            mended = await self._observe(replace(topic, exchanges=topic.exchanges[1:]), reader)
            seen = seen if mended.junk or mended.strays else mended
        work = partial(write_grade, seen, phrasebook(brief.locale), note, name_of(reader))
        return await self._scheduler.run(Priority.PARTIAL, work)

    async def find_answer(
        self, question: str, locale: Locale, posting: str, notes: Sequence[str]
    ) -> str | None:
        language = language_of(locale)

        def search() -> str | None:
            known = [each for note in notes for each in passages(note, language)]
            read = read_posting(posting, language)
            return facts.find_answer(self._embedder, question, language, read, known)

        return await self._scheduler.run(Priority.REPLY, search)

    async def glance(self, topic: Topic) -> Observation:
        return await self._observe(topic, None)

    def poorly_heard(self, locale: Locale) -> Grade:
        return Grade(BUILTIN, tip=phrasebook(locale).polish["poorly_heard"], poorly_heard=True)

    async def review(
        self,
        brief: Brief,
        topics: Sequence[Topic],
        grades: Sequence[Grade],
        reader: Reader | None = None,
    ) -> Review:
        return Review(
            examiner=name_of(reader),
            strengths=review.best_strengths(grades),
            weaknesses=review.costliest_weaknesses(grades),
            requirements=await self._requirements(brief, topics, reader),
        )

    async def _observe(self, topic: Topic, reader: Reader | None) -> Observation:
        seen = await self._scheduler.run(Priority.PARTIAL, partial(observe, self._embedder, topic))
        if not reader or seen.says_nothing:
            return seen
        question = topic.question
        points = [
            await reader.read_point(question.text, key.point, match)
            for key, match in zip(question.key_points, seen.matches, strict=True)
        ]
        reading = await reader.read_answer(question.text, seen.clauses, seen.tests_knowledge)
        return replace(seen, reading=reading, points=tuple(points))

    async def _requirements(
        self, brief: Brief, topics: Sequence[Topic], reader: Reader | None
    ) -> tuple[Requirement, ...]:
        language = language_of(brief.locale)
        if not (wanted := read_posting(brief.posting or "", language).requirements):
            return ()
        said: list[Clause] = []
        for topic in topics:
            seen = await self._observe(topic, None)
            # What a candidate asks at the close shows nothing that they can do.
            if not seen.says_nothing and topic.question.stage != "closing":
                said += [c for c in seen.clauses if c not in seen.vague]
        said = heapq.nlargest(_CLAUSES_FOR_REQUIREMENTS, said, key=lambda c: len(details(c)))
        await self.closeness.embed([c.meaning for c in said])
        return tuple([await self._find_shown(each, said, brief.locale, reader) for each in wanted])

    async def _find_shown(
        self, requirement: str, said: Sequence[Clause], locale: Locale, reader: Reader | None
    ) -> Requirement:
        def search() -> list[Match]:
            enough = [each for each in said if is_long_enough(requirement, each.text, locale)]
            return review.nearest_clauses(
                self._embedder, requirement, enough, language_of(locale), _TRIES_A_REQUIREMENT
            )

        for match in await self._scheduler.run(Priority.PARTIAL, search):
            if reader:
                is_shown = match.strength >= MISSED and await reader.shows(
                    requirement, match.clause
                )
            else:
                is_own = bool(own_deeds(match.clause) or months_in(match.clause.text, locale))
                is_shown = (
                    match.strength >= MENTIONED
                    and not match.clause.has(Cue.NEGATION)
                    and not review.rests_on_one_word(requirement, match.clause, is_own)
                )
            if is_shown:
                return Requirement(requirement, match.clause.text)
        return Requirement(requirement)

    async def _nearest(self, texts: Sequence[str], to: str) -> str | None:
        if not texts:
            return None
        vectors = await self.closeness.embed([to, *texts])
        return texts[int(np.argmax(vectors[1:] @ vectors[0]))]
