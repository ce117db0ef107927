"""Making a set: what it is made from, and how questions are picked when no LLM writes them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import get_args

from vivavoz.core.locale import Locale
from vivavoz.core.moves import ClosureRule
from vivavoz.formats.drills.rules.question_set import (
    USUAL_TIME_S,
    ClosedQuestion,
    Difficulty,
    Kind,
    Target,
)

# Both are taken off a question's closeness to the context, which is a cosine.
_FOR_EACH_STEP_OF_DIFFICULTY = 0.08
_FOR_EACH_OF_ITS_TYPE = 0.03

_rank = get_args(Difficulty).index


@dataclass(frozen=True)
class Context:
    id: str
    target: Target
    language: Locale
    text: str  # the CV, the posting and the description


@dataclass(frozen=True)
class Draft:
    """A question but for what code decides: its target and its time."""

    id: str
    text: str
    type: Kind
    objective: str
    closure_rule: ClosureRule
    difficulty: Difficulty

    def question(self, target: Target) -> ClosedQuestion:
        low_s, high_s = USUAL_TIME_S[target]
        time_s = {"1_frase": low_s, "binario": low_s + 5, "2_frases": high_s}[self.closure_rule]
        return ClosedQuestion(
            question_id=self.id,
            text=self.text,
            target=target,
            type=self.type,
            objective=self.objective,
            closure_rule=self.closure_rule,
            max_time_sec=time_s,
            difficulty=self.difficulty,
        )


def pick(closeness: Mapping[Draft, float], profile: Difficulty, count: int) -> list[Draft]:
    """Near to the context, of varied types, and half of them at least of the profile."""
    left, picked = list(closeness), list[Draft]()
    types = Counter[Kind]()

    def worth(draft: Draft) -> float:
        steps = abs(_rank(draft.difficulty) - _rank(profile))
        repeats = types[draft.type]
        return (
            closeness[draft]
            - _FOR_EACH_STEP_OF_DIFFICULTY * steps
            - _FOR_EACH_OF_ITS_TYPE * repeats
        )

    while left and len(picked) < count:
        due = [d for d in left if d.difficulty == profile and len(picked) < count / 2]
        best = max(due or left, key=worth)
        picked.append(best)
        left.remove(best)
        types[best.type] += 1
    return picked


def easiest_first(drafts: Sequence[Draft]) -> list[Draft]:
    return sorted(drafts, key=lambda draft: _rank(draft.difficulty))
