"""How near an answer comes to a reference, in subject and in terms. It sees no negation."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from vivavoz.examiner.embedder import Embedder, Vectors, unit
from vivavoz.languages.clauses import Clause
from vivavoz.languages.vocabulary import stems

MISSED, MENTIONED = 0.16, 0.38  # the strengths between which a reference is touched on

_WEIGHT_OF_A_GIVEN_WORD = 0.1


@dataclass(frozen=True)
class Match:
    strength: float  # 0-1
    clause: Clause  # where the answer comes nearest
    run: tuple[Clause, ...]  # with the neighbours that add to the match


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
    # np.vecdot throughout: a matrix product would wake BLAS's threads, which then fight Whisper's.
    vectors = embedder.embed([c.meaning for c in (reference, *answer)])
    given = stems(asked) if asked else frozenset()
    if asked:
        question = embedder.embed([asked.meaning])[0]
        vectors = vectors - np.outer(np.vecdot(vectors, question), question)
    target, said = unit(vectors[0]), vectors[1:]
    wanted = sorted(stems(reference))
    weights = np.array([_WEIGHT_OF_A_GIVEN_WORD if stem in given else 1.0 for stem in wanted])
    used = np.array([[stem in stems(c) for stem in wanted] for c in answer], np.float32)

    def strengths(length: int) -> Vectors:
        """Of the run of `length` clauses that starts at each clause."""
        meaning = np.vecdot(unit(_run_sums(said, length)), target).clip(0, 1)
        words = np.vecdot(_run_sums(used, length).clip(0, 1), weights) / (weights.sum() or 1)
        return np.asarray((meaning + words) / 2, np.float32)

    table = np.array([strengths(length) for length in range(1, longest_run + 1)])
    extra, start = divmod(int(table.argmax()), len(answer))
    nearest = start + int(table[0, start : start + extra + 1].argmax())
    return Match(float(table.max()), answer[nearest], tuple(answer[start : start + extra + 1]))


def _run_sums(rows: Vectors, length: int) -> Vectors:
    sums = rows.copy()
    for offset in range(1, length):
        sums[:-offset] += rows[offset:]
    return sums
