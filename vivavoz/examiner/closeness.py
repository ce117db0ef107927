"""How near questions lie to a document, such as a CV."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

import numpy as np

from vivavoz.examiner.embedder import Embedder, Vectors
from vivavoz.runtime.scheduler import Priority, Scheduler

_TEXTS_A_JOB = 4  # a running job can't be stopped, so this bounds the wait of a live reply
_DOCUMENT_PASSAGES = 48
_PASSAGE_WORDS = 25


class Closeness:
    def __init__(self, embedder: Embedder, scheduler: Scheduler) -> None:
        self._embedder = embedder
        self._scheduler = scheduler
        self._studied: dict[str, Vectors] = {}  # apart from the cache, which answers push through

    async def study(
        self, questions: Sequence[str], priority: Priority = Priority.BACKGROUND
    ) -> None:
        """Embeds the questions once and for all."""
        texts = sorted(set(questions), key=len)
        while batch := [text for text in texts if text not in self._studied][:_TEXTS_A_JOB]:
            vectors = await self._scheduler.run(priority, partial(self._embedder.embed, batch))
            self._studied.update(zip(batch, vectors, strict=True))

    async def study_bank(self, questions: Sequence[str], cache_dir: Path) -> None:
        """As `study`, kept on disk: it takes seconds, which every start would spend again."""
        texts = sorted(set(questions))
        digest = hashlib.sha256("\n".join([self._embedder.name, *texts]).encode()).hexdigest()
        path = cache_dir / "questions" / f"{digest[:32]}.npy"
        with suppress(OSError, ValueError, EOFError):  # absent or half written
            self._studied.update(zip(texts, np.load(path), strict=True))
            return
        await self.study(questions)
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            np.save(path, np.array([self._studied[text] for text in texts]))

    async def of(self, document: str, questions: Sequence[str]) -> list[float]:
        """For each question, its mean cosine to the three passages of `document` nearest to it."""
        words = document.split()
        starts = range(0, len(words), _PASSAGE_WORDS)
        spread = starts[:: -(-len(starts) // _DOCUMENT_PASSAGES) or 1]
        if not (spread and questions):
            return [0.0] * len(questions)
        passages = [" ".join(words[i : i + _PASSAGE_WORDS]) for i in spread]
        await self.study(questions, Priority.AHEAD)  # after anything that a live call needs
        asked = np.array([self._studied[question] for question in questions])
        cosines = np.vecdot(asked[:, None], await self.embed(passages, Priority.AHEAD))
        return [float(mean) for mean in np.sort(cosines)[:, -3:].mean(axis=1)]

    async def embed(self, texts: Sequence[str], priority: Priority = Priority.PARTIAL) -> Vectors:
        """In short jobs, with the texts that are already known taking none."""
        new = self._embedder.unknown(texts)
        for start in range(0, len(new), _TEXTS_A_JOB):
            job = partial(self._embedder.embed, new[start : start + _TEXTS_A_JOB])
            await self._scheduler.run(priority, job)
        return await self._scheduler.run(priority, partial(self._embedder.embed, texts))
