"""From the model's logits to readings. docs/examiner.md says what the weights were fitted on."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from vivavoz.languages.clauses import Clause

Stance = Literal["stated", "partly_stated", "contradicted", "absent"]
Bearing = Literal["answers_it", "doubtful", "another_question"]
Blame = Literal["none", "suspected", "plain"]
Trait = Literal["example", "remedy", "cost", "finds_out"]  # what a rubric looks for in an answer
Logits = Sequence[float]


@dataclass(frozen=True)
class KeyReading:
    stance: Stance
    share: float  # of full marks, from 0 to 1
    may_hide_an_error: bool = False  # among statements that are true
    wrong_clause: Clause | None = None  # of a contradiction, once it has been looked for

    @property
    def credit(self) -> float:
        return {"stated": 1.0, "partly_stated": 0.5}.get(self.stance, 0.0)


@dataclass(frozen=True)
class AnswerReading:
    """Of an answer in a job interview."""

    bearing: Bearing  # on the question that was asked
    strength: float  # from 0 to 100
    misconduct: Clause | None


def chance(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2


def lead(logits: Logits) -> float:
    """Of the favourable choice over the other."""
    return logits[0] - logits[1]


def key_reading(verdict: Logits, truth: Logits, likeness: float) -> KeyReading:
    """`likeness` is the strength of the embedding's match. It cannot tell true from false."""
    partial, wrong, vague = (logit - verdict[0] for logit in verdict[1:])
    true = lead(truth)
    # The model calls "wrong" much that is only beside the point. A contradiction is also more
    # wrong than vague, or else false by what the model itself knows.
    contradiction = chance(wrong) * max(chance(2 * (wrong - vague - 1.2)), chance(2 * (2.5 - true)))
    # It often calls a bluff correct. But a bluff is far more vague than wrong, and safely true.
    vagueness = 2.2 * vague - 1.5 * wrong + 0.66 * true - 6.8
    bluff = chance(vagueness)
    agreement = -(wrong + vague) / 2
    share = chance(0.23 * agreement + 5 * likeness - 1.6 * contradiction - 2.3 * bluff - 0.3)
    doubt = max(partial, wrong, vague)
    if contradiction > 0.6:
        return KeyReading("contradicted", min(share, 0.55))
    if vagueness > 8 * (likeness - 0.25) or doubt > 1.5:
        return KeyReading("absent", share, true < 5.5 and wrong > 0)
    return KeyReading("stated" if doubt < -0.5 else "partly_stated", share, true < 4.5)


def wrongness(verdict: Logits, truth: Logits) -> float:
    """Of one clause, to compare it with the others of its answer."""
    return verdict[2] - max(verdict[0], verdict[1], verdict[3]) - lead(truth)


def is_plainly_false(verdict: Logits, truth: Logits) -> bool:
    """Of one clause. Out of its context a true one often reads as wrong, so the bar is high."""
    wrong, vague = verdict[2] - verdict[0], verdict[3] - verdict[0]
    return wrong > 4.5 and wrong - vague > 1.25 and lead(truth) < 1


def is_retracted(admits_a_mistake: float, changed_their_mind: float) -> bool:
    return admits_a_mistake + changed_their_mind / 2 > 1


def has_trait(trait: Trait, yes: float) -> bool:
    return yes > {"example": 1, "remedy": 0, "cost": -0.6, "finds_out": -2.2}[trait]


# The model favours a well-told answer, whatever it is asked. So the lead of "it is concrete" is
# taken out of the others, which leaves a rambling answer and a polished one on the same footing.


def bearing(tells_of_it: float, gave_what_was_wanted: float, substance: float) -> Bearing:
    log_odds = 1.76 * tells_of_it + 1.31 * gave_what_was_wanted - 1.1 * substance + 20
    return "answers_it" if log_odds > 0.3 else "doubtful" if log_odds > -2 else "another_question"


def blame(blameless: float, approved: float, substance: float) -> Blame:
    log_odds = 0.42 * blameless + 1.02 * approved - 0.59 * substance + 5.65
    return "plain" if log_odds < -1.5 else "suspected" if log_odds < 0 else "none"


def confirms_blame(clause_is_blameless: float) -> bool:
    return clause_is_blameless < 2


def strength(substance: float) -> float:
    return float(np.interp(substance, (-5, 10), (25, 95)))


def soundness(sensible: float) -> float:
    return chance(sensible + 3)


def is_shown(has_done_it: float, has_it: float, is_own_deed: float) -> bool:
    return has_done_it > -1 and has_it + 2 * is_own_deed > -2.5


def names_a_gap(is_specific: float) -> bool:
    return is_specific > -1.8
