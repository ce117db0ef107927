"""How much of a reference an answer says. Serves key points, marks and a posting's requirements."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from vivavoz.examiner.embedder import Embedder, unit
from vivavoz.interview.clauses import Clause
from vivavoz.interview.vocabulary import stems

_WEIGHT_OF_A_GIVEN_WORD = 0.3


@dataclass(frozen=True)
class Match:
    strength: float  # 0-1
    clause: Clause  # where the answer comes nearest


def best_match(
    embedder: Embedder, reference: Clause, answer: Sequence[Clause], asked: Clause
) -> Match:
    """Compares the reference with each clause, and with each run of two or three."""
    target, *_ = vectors = embedder.embed([c.meaning for c in (reference, *answer)])
    said, given = vectors[1:], stems(asked)
    weights = {s: _WEIGHT_OF_A_GIVEN_WORD if s in given else 1.0 for s in stems(reference)}
    total = sum(weights.values()) or 1.0

    def strength(start: int, stop: int) -> float:
        used = set().union(*(weights.keys() & stems(c) for c in answer[start:stop]))
        cosine = float(unit(said[start:stop].sum(axis=0)) @ target)
        return (max(cosine, 0.0) + sum(weights[stem] for stem in used) / total) / 2

    runs = [(a, b) for a in range(len(answer)) for b in range(a + 1, min(a + 3, len(answer)) + 1)]
    start, stop = max(runs, key=lambda run: strength(*run))
    nearest = start + int(np.argmax(said[start:stop] @ target))
    return Match(strength(start, stop), answer[nearest])
