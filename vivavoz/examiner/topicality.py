"""Whether an answer is about what was asked, for a live follow-up, which cannot wait for a model.

A true story often shares no word with its question, so distance from the question proves little.
What gives an off-topic answer away is that it is not about working life either.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from vivavoz.core.questions import Question
from vivavoz.examiner.embedder import Embedder, Vectors, unit
from vivavoz.examiner.landmarks import ASIDES, ELSEWHERE, ONESELF, PRODUCTS, WORK
from vivavoz.languages.clauses import Clause, clause
from vivavoz.languages.cues import Cue

_WORKPLACE_BONUS = 0.3  # at most, for naming a boss, a customer or the like
_IN_KIND = 0.05  # on the axis of a kind of answer, from about -1 to 1
_UNRELATED = 0.08  # a cosine to the question under which no axis is believed
_RIDGE = 1.0


@dataclass(frozen=True)
class Topicality:
    to_question: float  # cosine to the question, or to a key point or model answer
    to_everyday: float  # cosine to the nearest of the other subjects
    to_work: float  # from about -1 for everyday subjects to about 1 for working life
    in_kind: bool  # the subject was the candidate's to choose, and it does what was asked


@dataclass(frozen=True)
class Landmarks:
    elsewhere: Vectors  # a row for each of the other subjects; the rest are axes
    work: Vectors
    products: Vectors
    oneself: Vectors


def topicality(embedder: Embedder, question: Question, answer: Sequence[Clause]) -> Topicality:
    said = embedder.embed([c.meaning for c in answer])
    whole = unit(np.average(said, axis=0, weights=[len(c.words) for c in answer]))
    guides = [question.text, *(key.point for key in question.key_points), *question.examples]
    marks = landmarks(embedder)
    names_work = sum(c.has(Cue.WORKPLACE) for c in answer) / len(answer)
    to_question = float(np.vecdot(embedder.embed(guides), whole).max())

    def lies_along(axis: Vectors) -> bool:
        return to_question >= _UNRELATED and float(axis @ whole) >= _IN_KIND

    if _leaves_the_product_open(question):
        in_kind = lies_along(marks.products) or _weighs_a_product(answer)
    else:
        in_kind = question.type == "behavioral" and lies_along(marks.oneself)
    return Topicality(
        to_question=to_question,
        to_everyday=float(np.vecdot(marks.elsewhere, whole).max()),
        to_work=float(marks.work @ whole) + min(names_work, _WORKPLACE_BONUS),
        in_kind=in_kind and not question.wants_story,
    )


@cache
def landmarks(embedder: Embedder) -> Landmarks:
    def axis(these: Sequence[str], those: Sequence[str]) -> Vectors:
        """The direction that best divides them, by ridge regression."""
        points = embedder.embed([*these, *those])
        sides = np.repeat([1.0, -1.0], [len(these), len(those)])
        weights = np.linalg.solve(points @ points.T + _RIDGE * np.eye(len(sides)), sides)
        return np.asarray(weights @ points, np.float32)

    return Landmarks(
        elsewhere=embedder.embed(ELSEWHERE),
        work=axis(WORK, ELSEWHERE),
        products=axis(PRODUCTS, ELSEWHERE + ASIDES),
        oneself=axis(ONESELF, ELSEWHERE + ASIDES),
    )


def _leaves_the_product_open(question: Question) -> bool:
    return clause(question.text, question.language).has(Cue.ANY_PRODUCT)


def _weighs_a_product(answer: Sequence[Clause]) -> bool:
    """By its words, since an embedding may see only the coffee or the nappies."""
    signs = {
        match[0] for c in answer for match in c.pattern(Cue.WEIGHS_A_PRODUCT).finditer(c.plain)
    }
    return len(signs) + any(c.has(Cue.PLAN) for c in answer) >= 2
