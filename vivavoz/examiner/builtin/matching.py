"""How much of a reference an answer says. Serves key points, marks and a posting's requirements."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from vivavoz.examiner.embedder import Embedder, unit
from vivavoz.interview.clauses import Clause
from vivavoz.interview.vocabulary import stems

_WEIGHT_OF_A_GIVEN_WORD = 0.1


@dataclass(frozen=True)
class Match:
    strength: float  # 0-1
    clause: Clause  # where the answer comes nearest


def best_match(
    embedder: Embedder,
    reference: Clause,
    answer: Sequence[Clause],
    asked: Clause | None = None,
    longest_run: int = 3,
) -> Match:
    """Compares the reference with each run of neighbouring clauses.

    Half is meaning and half is shared words. In both, what the question gave away is discounted:
    a right answer and a wrong one are equally about the question.
    """
    vectors = embedder.embed([c.meaning for c in (reference, *answer)])
    given = stems(asked) if asked else frozenset()
    if asked:
        question = embedder.embed([asked.meaning])[0]
        vectors = vectors - np.outer(vectors @ question, question)
    target, said = unit(vectors[0]), vectors[1:]
    wanted = sorted(stems(reference))
    weights = np.array([_WEIGHT_OF_A_GIVEN_WORD if stem in given else 1.0 for stem in wanted])
    used = np.array([[stem in stems(c) for stem in wanted] for c in answer], np.float32)

    spans = [(a, b) for a in range(len(answer)) for b in range(a + 1, a + longest_run + 1)]
    runs = np.zeros((len(spans), len(answer)), np.float32)  # a row picks out one run's clauses
    for row, (start, stop) in zip(runs, spans, strict=True):
        row[start:stop] = 1
    meaning = (unit(runs @ said) @ target).clip(0, 1)
    words = (runs @ used).clip(0, 1) @ weights / (weights.sum() or 1)
    strengths = (meaning + words) / 2
    start, stop = spans[strengths.argmax()]
    nearest = (unit(said) @ target + used @ weights / (weights.sum() or 1))[start:stop].argmax()
    return Match(float(strengths.max()), answer[start + nearest])
