"""The built-in examiner's operations, each run in its turn on the scheduler."""

import hashlib
import heapq
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

import numpy as np

from vivavoz.examiner.builtin import review
from vivavoz.examiner.builtin.feedback import write_grade
from vivavoz.examiner.builtin.gaps import find_gap
from vivavoz.examiner.builtin.matching import best_match
from vivavoz.examiner.builtin.observation import observe
from vivavoz.examiner.builtin.phrasebook import Phrasebook
from vivavoz.examiner.builtin.topicality import landmarks
from vivavoz.examiner.embedder import Embedder, Vectors
from vivavoz.interview.job.assessment import Brief, Grade, Reading, Requirement, Review, Topic
from vivavoz.interview.job.questions import Question
from vivavoz.interview.language.clauses import Clause, clause, split
from vivavoz.interview.language.vocabulary import details
from vivavoz.interview.locale import Language, language_of
from vivavoz.interview.record import BUILTIN
from vivavoz.runtime.scheduler import Priority, Scheduler

_TEXTS_A_JOB = 4  # a running job can't be stopped, so this bounds the wait of a live reply
_CLAUSES_FOR_REQUIREMENTS = 200
_DOCUMENT_PASSAGES = 48
_PASSAGE_WORDS = 25
_MARK_RANGE = (0.1, 0.7)  # the match strengths of an unrelated answer, and of a close paraphrase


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

    async def grade(self, brief: Brief, topic: Topic) -> Grade:
        note = await self._nearest(brief.notes, topic.question.text)

        def work() -> Grade:
            return write_grade(observe(self._embedder, topic), self._phrases, brief.locale, note)

        return await self._scheduler.run(Priority.PARTIAL, work)

    async def review(
        self, brief: Brief, topics: Sequence[Topic], grades: Sequence[Grade]
    ) -> Review:
        return Review(
            examiner=BUILTIN,
            strengths=review.best_strengths(grades),
            weaknesses=review.costliest_weaknesses(grades),
            requirements=await self._requirements(brief, topics),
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

    async def mark(self, question: str, reference: str, answer: str, language: Language) -> int:
        """How much of `reference` the answer says, from 0 to 100."""

        def work() -> int:
            if not (said := split(answer, language)):
                return 0
            wanted, asked = clause(reference, language), clause(question, language)
            strength = best_match(self._embedder, wanted, said, asked).strength
            return round(np.interp(strength, _MARK_RANGE, (0, 100)))

        return await self._scheduler.run(Priority.PARTIAL, work)

    async def _requirements(self, brief: Brief, topics: Sequence[Topic]) -> tuple[Requirement, ...]:
        language = language_of(brief.locale)
        if not (wanted := review.requirements(brief.posting or "", language)):
            return ()
        said: list[Clause] = []
        for topic in topics:
            seen = await self._scheduler.run(
                Priority.PARTIAL, partial(observe, self._embedder, topic)
            )
            # What a candidate asks at the close shows nothing that they can do.
            if not seen.junk and topic.question.stage != "closing":
                said += [c for c in seen.clauses if c not in seen.vague]
        said = heapq.nlargest(_CLAUSES_FOR_REQUIREMENTS, said, key=lambda c: len(details(c)))
        await self._embed([c.meaning for c in said])
        searches = (partial(review.find_shown, self._embedder, w, said, language) for w in wanted)
        return tuple([await self._scheduler.run(Priority.PARTIAL, search) for search in searches])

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
