"""What a gate's prompts may know. Every text is redacted, escaped and cut here."""

import re
from collections.abc import Sequence

from vivavoz.core import grades as assessment
from vivavoz.core.project import Project
from vivavoz.examiner.llm import context
from vivavoz.examiner.llm.context import View, safe
from vivavoz.formats.gates.rules.examining import Exchange, Question
from vivavoz.formats.gates.rules.pack import Concept
from vivavoz.languages import LANGUAGES
from vivavoz.languages.clauses import MAX_CHARACTERS, clause
from vivavoz.languages.cues import Cue

_SENTENCE = re.compile(r"(?:[^.!?\n]|\.(?=\w)){1,400}[.!?]*")
_HIDDEN = re.compile(r"<!--.*?(?:-->|$)", re.DOTALL)


def without_orders(text: str) -> str:
    """Less each sentence that is addressed to the grader. The prompts see to those that remain."""

    def kept(sentence: re.Match[str]) -> str:
        is_order = any(clause(sentence[0], each).has(Cue.ASKS_FOR_MARKS) for each in LANGUAGES)
        return " […]" if is_order else sentence[0]

    return _SENTENCE.sub(kept, text[:MAX_CHARACTERS])


def concept(about: Concept) -> View:
    return {
        "name": safe(about.name, 30),
        "definition": safe(about.definition, 200),
        "key_points": [safe(point, 100) for point in about.key_points[:12]],
    }


def project(given: Project | None, budget: int) -> View | None:
    if not given:
        return None
    shallow_first = sorted(given.tree, key=lambda path: path.count("/"))[:300]
    return {
        "readme": safe(without_orders(_HIDDEN.sub("", given.readme)), budget),
        "tree": safe(without_orders("\n".join(shallow_first)), budget // 2),
    }


def question(asked: Question) -> View:
    return {
        "phase": asked.phase,
        "step": asked.step,
        "text": safe(asked.text, 350),
        "key": safe(" ".join(asked.key), 400),
        "planted": [safe(error, 120) for error in asked.planted],
        "shown": context.safe_code(asked.shown, 500),
        "fixed": asked.fixed,
    }


def exchanges(said: Sequence[Exchange], budget: int) -> list[View]:
    """The answers share `budget`, and the longest lose their middle."""
    answers = [assessment.Exchange("", without_orders(one.answer)) for one in said]
    return [
        question(one.question)
        | {"turn": one.turn, "answer": cut["answer"], "timing": one.timing, "cut": one.cut_short}
        for one, cut in zip(said, context.exchanges(answers, budget), strict=True)
    ]
