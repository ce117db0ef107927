"""Grades a drill's answer with no LLM. The rules demand few words, so length earns nothing.

A set has no answer key: this sees whether something definite was said, and not whether it is so.
"""

from dataclasses import dataclass
from functools import partial
from typing import Literal

import numpy as np

from vivavoz.examiner.builtin.phrasebook import Line
from vivavoz.examiner.builtin.sifting import is_list
from vivavoz.examiner.builtin.topicality import Topicality, topicality
from vivavoz.examiner.embedder import Embedder
from vivavoz.interview.job.assessment import Claim, Criterion, Grade
from vivavoz.interview.job.questions import Question
from vivavoz.interview.language.clauses import Clause, Cue, clause, split
from vivavoz.interview.language.evidence import ASKS_FOR_MARKS, DONT_KNOW, VAGUE
from vivavoz.interview.language.vocabulary import all_stems, details, stems
from vivavoz.interview.locale import Locale
from vivavoz.interview.record import BUILTIN
from vivavoz.runtime.scheduler import Priority, Scheduler

Flaw = Literal["no_answer", "off_topic", "doubtful", "vague"]

_RATINGS: dict[Flaw, dict[Criterion, int]] = {
    "no_answer": {"relevance": 10},
    "off_topic": {"relevance": 10},
    "doubtful": {"relevance": 50},
    "vague": {"relevance": 50, "specificity": 25, "clarity": 35},
}
_DEFINITE = 80  # not more, since it may still be wrong
_TOO_FEW_TO_PLACE = 4  # words: an embedding of so few often mistakes their subject
_HEAP = 8  # content words; fewer with no sentence round them are just a terse answer
_HEDGE = Cue(
    es="^(eso )?(depende|dependeria|tal vez|quizas?)", en="^(it |that )?(depends|maybe|perhaps)"
)


@dataclass(frozen=True)
class DrillPhrasebook:
    definite: Line
    tips: dict[Flaw, Line]
    caveat: Line


@dataclass(frozen=True)
class BuiltinDrillExaminer:
    embedder: Embedder
    scheduler: Scheduler
    phrases: DrillPhrasebook

    async def grade(self, question: Question, answer: str, locale: Locale) -> Grade:
        work = partial(self._grade, question, answer, locale)
        return await self.scheduler.run(Priority.PARTIAL, work)

    def _grade(self, question: Question, answer: str, locale: Locale) -> Grade:
        caveat = self.phrases.caveat.say(locale)

        def flawed(flaw: Flaw) -> Grade:
            return Grade(
                BUILTIN, _RATINGS[flaw], self.phrases.tips[flaw].say(locale), caveat=caveat
            )

        asked = stems(clause(question.text, question.language))
        said = [one for one in split(answer, question.language) if _is_an_attempt(one, asked)]
        if not said or (len(all_stems(said)) >= _HEAP and is_list(said)):
            return flawed("no_answer")
        if not (definite := [one for one in said if _is_definite(one, asked)]):
            return flawed("vague")
        if _is_off_topic(near := topicality(self.embedder, question, definite)):
            is_terse = sum(len(one.words) for one in definite) <= _TOO_FEW_TO_PLACE
            return flawed("doubtful" if is_terse else "off_topic")
        relevance = round(np.interp(near.to_question, (0.1, 0.5), (60, 90)))
        return Grade(
            BUILTIN,
            {"relevance": relevance, "specificity": _DEFINITE, "clarity": _DEFINITE},
            strengths=(Claim("specificity", self.phrases.definite.say(locale), definite[0].text),),
            caveat=caveat,
        )


def _is_an_attempt(one: Clause, asked: frozenset[str]) -> bool:
    gives_up = one.has(DONT_KNOW) and len(details(one) - asked) < 3
    is_echo = len(stems(one)) > 2 and stems(one) <= asked
    return not (gives_up or is_echo or one.has(ASKS_FOR_MARKS))


def _is_definite(one: Clause, asked: frozenset[str]) -> bool:
    """It names something, or picks one of the things that the question named."""
    if one.has(_HEDGE) or (one.has(VAGUE) and len(details(one)) < 4):
        return False
    return bool(details(one) or (stems(one) and stems(one) <= asked))


def _is_off_topic(near: Topicality) -> bool:
    """A few right words may be far from their question, so another subject must be nearer."""
    is_elsewhere = near.to_everyday > near.to_question + 0.1 and near.to_work < 0.1
    return near.to_question < 0.15 and is_elsewhere
