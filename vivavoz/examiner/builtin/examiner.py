"""A job interview's built-in examiner. It reads for meaning only when given a `Reader`."""

import hashlib
import heapq
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from vivavoz.examiner.builtin import review
from vivavoz.examiner.builtin.feedback import write_grade
from vivavoz.examiner.builtin.gaps import find_gap
from vivavoz.examiner.builtin.observation import Observation, observe
from vivavoz.examiner.builtin.phrasebook import Phrasebook
from vivavoz.examiner.builtin.topicality import landmarks
from vivavoz.examiner.embedder import Embedder, Vectors
from vivavoz.examiner.matching import MENTIONED, MISSED
from vivavoz.examiner.reader import Reader, name_of
from vivavoz.interview.examiners import BUILTIN
from vivavoz.interview.job.assessment import Brief, Grade, Reading, Requirement, Review, Topic
from vivavoz.interview.job.questions import Question
from vivavoz.interview.language.clauses import Clause
from vivavoz.interview.language.evidence import NEGATION
from vivavoz.interview.language.vocabulary import details
from vivavoz.interview.locale import Language, Locale, language_of
from vivavoz.runtime.scheduler import Priority, Scheduler

_TEXTS_A_JOB = 4  # a running job can't be stopped, so this bounds the wait of a live reply
_CLAUSES_FOR_REQUIREMENTS = 200
_TRIES_A_REQUIREMENT = 3
_DOCUMENT_PASSAGES = 48
_PASSAGE_WORDS = 25


class BuiltinExaminer:
    def __init__(self, embedder: Embedder, scheduler: Scheduler, phrases: Phrasebook) -> None:
        self._embedder = embedder
        self._scheduler = scheduler
        self._phrases = phrases
        self._studied: dict[str, Vectors] = {}  # apart from the cache, which answers push through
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
        work = partial(write_grade, seen, self._phrases, brief.locale, note, name_of(reader))
        return await self._scheduler.run(Priority.PARTIAL, work)

    def poorly_heard(self, locale: Locale) -> Grade:
        return Grade(
            BUILTIN, tip=self._phrases.polish["poorly_heard"].say(locale), poorly_heard=True
        )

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

    async def study(
        self, questions: Sequence[Question], priority: Priority = Priority.BACKGROUND
    ) -> None:
        """Embeds the questions once and for all."""
        texts = sorted({question.text for question in questions}, key=len)
        while batch := [text for text in texts if text not in self._studied][:_TEXTS_A_JOB]:
            vectors = await self._scheduler.run(priority, partial(self._embedder.embed, batch))
            self._studied.update(zip(batch, vectors, strict=True))

    async def study_bank(self, questions: Sequence[Question], cache_dir: Path) -> None:
        """As `study`, kept on disk: it takes seconds, which every start would spend again."""
        texts = sorted({question.text for question in questions})
        digest = hashlib.sha256("\n".join([self._embedder.name, *texts]).encode()).hexdigest()
        path = cache_dir / "questions" / f"{digest[:32]}.npy"
        with suppress(OSError, ValueError, EOFError):  # absent or half written
            self._studied.update(zip(texts, np.load(path), strict=True))
            return
        await self.study(questions)
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            np.save(path, np.array([self._studied[text] for text in texts]))

    async def closeness(self, document: str, questions: Sequence[Question]) -> list[float]:
        """For each question, its mean cosine to the three passages of `document` nearest to it."""
        words = document.split()
        starts = range(0, len(words), _PASSAGE_WORDS)
        spread = starts[:: -(-len(starts) // _DOCUMENT_PASSAGES) or 1]
        if not (spread and questions):
            return [0.0] * len(questions)
        passages = [" ".join(words[i : i + _PASSAGE_WORDS]) for i in spread]
        await self.study(questions, Priority.AHEAD)  # after anything that a live call needs
        asked = np.array([self._studied[question.text] for question in questions])
        cosines = np.vecdot(asked[:, None], await self._embed(passages, Priority.AHEAD))
        return [float(mean) for mean in np.sort(cosines)[:, -3:].mean(axis=1)]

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
        if not (wanted := review.requirements(brief.posting or "", language)):
            return ()
        said: list[Clause] = []
        for topic in topics:
            seen = await self._observe(topic, None)
            # What a candidate asks at the close shows nothing that they can do.
            if not seen.says_nothing and topic.question.stage != "closing":
                said += [c for c in seen.clauses if c not in seen.vague]
        said = heapq.nlargest(_CLAUSES_FOR_REQUIREMENTS, said, key=lambda c: len(details(c)))
        await self._embed([c.meaning for c in said])
        return tuple([await self._find_shown(each, said, language, reader) for each in wanted])

    async def _find_shown(
        self, requirement: str, said: Sequence[Clause], language: Language, reader: Reader | None
    ) -> Requirement:
        search = partial(review.nearest_clauses, self._embedder, requirement, said, language)
        for match in await self._scheduler.run(
            Priority.PARTIAL, lambda: search(_TRIES_A_REQUIREMENT)
        ):
            if reader:
                is_shown = match.strength >= MISSED and await reader.shows(
                    requirement, match.clause
                )
            else:
                is_shown = match.strength >= MENTIONED and not match.clause.has(NEGATION)
            if is_shown:
                return Requirement(requirement, match.clause.text)
        return Requirement(requirement)

    async def _nearest(self, texts: Sequence[str], to: str) -> str | None:
        if not texts:
            return None
        vectors = await self._embed([to, *texts])
        return texts[int(np.argmax(vectors[1:] @ vectors[0]))]

    async def _embed(self, texts: Sequence[str], priority: Priority = Priority.PARTIAL) -> Vectors:
        """In short jobs, with the texts that are already known taking none."""
        new = self._embedder.unknown(texts)
        for start in range(0, len(new), _TEXTS_A_JOB):
            job = partial(self._embedder.embed, new[start : start + _TEXTS_A_JOB])
            await self._scheduler.run(priority, job)
        return await self._scheduler.run(priority, partial(self._embedder.embed, texts))
