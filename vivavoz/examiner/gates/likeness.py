"""How much of a key a student's clauses say, beyond what they were handed."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from vivavoz.examiner.embedder import Embedder, Vectors, unit
from vivavoz.examiner.gates.knowledge import Knowledge
from vivavoz.interview.language.clauses import Clause, clause, split
from vivavoz.interview.language.vocabulary import all_stems, stems

MET, TOUCHED = 0.42, 0.27  # the strengths of an answer that says it, and of one that comes near

_WEIGHT_OF_A_GIVEN_WORD = 0.15
_SHARE_OF_THE_QUESTION = 0.7  # taken out of the meanings; all of it would leave mostly noise
_MEANING_SHARE = 0.6
_ENOUGH_WORDS = 0.7  # a paraphrase never has all of a key's words
_LONGEST_RUN = 3


@dataclass(frozen=True)
class Likeness:
    strength: float = 0.0  # 0-1
    nearest: int = 0  # the index of the clause that comes nearest


def likeness(
    embedder: Embedder, known: Knowledge, key: str, said: Sequence[Clause], given: str
) -> Likeness:
    """The best match between the key, or a sentence of it, and a run of neighbouring clauses.

    A right answer and a wrong one are equally about the question, so what was `given` counts for
    little, and so do the words that the whole concept is made of.
    """
    if not (said and (parts := split(key, known.language))):
        return Likeness()
    question = clause(given, known.language)
    vectors = embedder.embed([c.meaning for c in (question, *parts, *said)])
    # np.vecdot throughout: a matrix product would wake BLAS's threads, which then fight Whisper's.
    about = np.outer(np.vecdot(vectors[1:], vectors[0]), vectors[0])
    own: Vectors = vectors[1:] - _SHARE_OF_THE_QUESTION * about
    wanted, heard = own[: len(parts)], own[len(parts) :]
    handed = stems(question) | known.name

    def weight(found: frozenset[str]) -> float:
        return sum(known.rarity(s) * (_WEIGHT_OF_A_GIVEN_WORD if s in handed else 1) for s in found)

    # "It is the other way round" is a sentence of a key, and no answer by itself.
    targets = [(wanted.sum(axis=0), all_stems(parts))]
    targets += [(v, stems(p)) for v, p in zip(wanted, parts, strict=True) if len(stems(p)) > 4]
    runs = [
        slice(start, start + length)
        for length in range(1, _LONGEST_RUN + 1)
        for start in range(len(said) - length + 1)
    ]
    meanings = unit(np.array([heard[run].sum(axis=0) for run in runs]))
    best = Likeness()
    for vector, words in targets:
        shared = np.array([weight(words & all_stems(said[run])) for run in runs])
        overlap = (shared / (_ENOUGH_WORDS * weight(words) or 1)).clip(0, 1)
        meaning = np.vecdot(meanings, unit(vector)).clip(0, 1)
        strengths = _MEANING_SHARE * meaning + (1 - _MEANING_SHARE) * overlap
        if strengths.max() > best.strength:
            run = runs[int(strengths.argmax())]
            best = Likeness(float(strengths.max()), run.start + int(strengths[run].argmax()))
    return best
