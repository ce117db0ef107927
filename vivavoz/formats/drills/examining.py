"""Grades a drill's answer with no LLM. The rules demand few words, so length earns nothing."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

import numpy as np

from vivavoz.core.grades import Claim, Criterion, Grade
from vivavoz.core.locale import Locale
from vivavoz.core.questions import Question
from vivavoz.examiner.embedder import Embedder
from vivavoz.examiner.matching import MENTIONED, MISSED, Match, best_match
from vivavoz.examiner.reader import Key, Reader, name_of
from vivavoz.examiner.sifting import sift
from vivavoz.examiner.topicality import Topicality, topicality
from vivavoz.languages.clauses import Clause, clause, meaning_of
from vivavoz.languages.cues import Cue
from vivavoz.languages.pack import lines
from vivavoz.languages.vocabulary import details, stems
from vivavoz.runtime.scheduler import Priority, Scheduler

Flaw = Literal["no_answer", "vague", "unsound", "incomplete", "contradiction", "misconduct"]
Caveat = Literal["terms_only", "no_key", "read"]

_SCORES: dict[Flaw, int] = {
    "no_answer": 10, "vague": 35, "unsound": 15, "contradiction": 10,
    "misconduct": 10,
}  # fmt: skip
_SOUND, _SOUND_WITH_NO_KEY = 95, 85
_TOO_FEW_TO_PLACE = 4  # words: an embedding of so few often mistakes their subject
_RATED: tuple[Criterion, ...] = ("relevance", "specificity", "clarity")


@dataclass(frozen=True)
class DrillPhrasebook:
    definite: str
    right: str
    tips: dict[Flaw, str]
    caveats: dict[Caveat, str]


@dataclass(frozen=True)
class _Finding:
    score: int
    flaw: Flaw | None = None
    clause: Clause | None = None

    @classmethod
    def of(cls, flaw: Flaw, clause: Clause | None = None) -> "_Finding":
        return cls(_SCORES[flaw], flaw, clause)


@dataclass(frozen=True)
class BuiltinDrillExaminer:
    embedder: Embedder
    scheduler: Scheduler

    async def grade(
        self, question: Question, answer: str, locale: Locale, reader: Reader | None = None
    ) -> Grade:
        # A closed question is rightly answered in its own words, so no echo is looked for here.
        sifted = sift(answer, "", question.language)
        # A bare "no" is small talk in an interview, but here it may be the whole answer.
        said = sifted.kept or tuple(
            one for kind, one in sifted.set_aside if kind == "empty" and len(one.words) <= 2
        )
        asked = stems(clause(question.text, question.language))
        if not said or all(len(stems(one)) > 2 and stems(one) == asked for one in said):
            found = _Finding.of("no_answer")
        elif reader and question.key_points:
            found = await self._against_key(question, said, reader)
        elif not any(_is_definite(one, asked) for one in said):
            found = _Finding.of("vague")
        elif reader:
            found = await self._on_its_merits(question, said, reader)
        else:
            found = await self._by_terms(question, said)
        return self._written(found, bool(question.key_points), locale, reader)

    async def _against_key(
        self, question: Question, said: tuple[Clause, ...], reader: Reader
    ) -> _Finding:
        key = Key(question.text, question.key_points[0].point)
        match = await self._match(question, key.text, said)
        read = await reader.read_key(key, meaning_of(said), match)
        if read.stance == "stated":
            return _Finding(_SOUND, None, match.clause)
        if read.stance == "contradicted":
            return _Finding.of("contradiction", await reader.least_true(key, said))
        if read.stance == "absent" and read.share < 0.6:
            return _Finding.of("unsound", match.clause)
        # The model is slow to call a terse answer complete, and a drill asks for nothing else.
        score = round(np.interp(read.share, (0.3, 0.9), (45, 80)))
        return _Finding(score, None if score >= 70 else "incomplete", match.clause)

    async def _on_its_merits(
        self, question: Question, said: tuple[Clause, ...], reader: Reader
    ) -> _Finding:
        soundness = await reader.soundness(question.text, meaning_of(said))
        if question.type == "behavioral":
            reading = await reader.read_answer(question.text, said)
            if reading.misconduct:
                return _Finding.of("misconduct", reading.misconduct)
        else:
            # A technical question's objective often says what a right answer holds.
            [objective] = question.examples
            match = await self._match(question, objective, said)
            key = Key(question.text, objective, is_open=True)
            read = await reader.read_key(key, meaning_of(said), match)
            soundness = 0 if read.stance == "contradicted" else max(read.share, soundness**2)
        score = round(np.interp(soundness, (0, 1), (_SCORES["unsound"], _SOUND_WITH_NO_KEY)))
        return _Finding(score, None if soundness >= 0.5 else "unsound", said[0])

    async def _by_terms(self, question: Question, said: tuple[Clause, ...]) -> _Finding:
        if question.key_points:
            match = await self._match(question, question.key_points[0].point, said)
            return _Finding(round(np.interp(match.strength, (MISSED, MENTIONED), (25, 80))))
        near = await self.scheduler.run(
            Priority.PARTIAL, partial(topicality, self.embedder, question, said)
        )
        if _is_elsewhere(near):
            is_terse = sum(len(one.words) for one in said) <= _TOO_FEW_TO_PLACE
            return _Finding(50) if is_terse else _Finding.of("no_answer")
        return _Finding(round(np.interp(near.to_question, (0.1, 0.5), (72, 80))), None, said[0])

    async def _match(self, question: Question, key: str, said: tuple[Clause, ...]) -> Match:
        wanted, asked = (clause(text, question.language) for text in (key, question.text))
        work = partial(best_match, self.embedder, wanted, said, asked)
        return await self.scheduler.run(Priority.PARTIAL, work)

    def _written(
        self, found: _Finding, has_key: bool, locale: Locale, reader: Reader | None
    ) -> Grade:
        phrases = lines(locale, "drill_feedback", DrillPhrasebook)
        caveat: Caveat = "terms_only" if not reader else "read" if has_key else "no_key"
        grade = Grade(
            name_of(reader),
            dict.fromkeys(_RATED, found.score),
            tip=phrases.tips[found.flaw] if found.flaw else "",
            caveat=phrases.caveats[caveat],
        )
        if not found.clause:
            return grade
        if not found.flaw:
            praise = phrases.right if caveat == "read" else phrases.definite
            return replace(grade, strengths=(Claim("specificity", praise, found.clause.text),))
        return replace(
            grade,
            misconduct=found.clause.text if found.flaw == "misconduct" else None,
            contradiction=found.clause.text if found.flaw == "contradiction" else None,
        )


def _is_definite(one: Clause, asked: frozenset[str]) -> bool:
    """It names something, or picks one of the things that the question named."""
    if one.has(Cue.HEDGE) or (one.has(Cue.VAGUE) and len(details(one)) < 4):
        return False
    return bool(details(one) or (stems(one) and stems(one) <= asked))


def _is_elsewhere(near: Topicality) -> bool:
    """A few right words may be far from their question, so another subject must be nearer."""
    is_nearer = near.to_everyday > near.to_question + 0.1 and near.to_work < 0.1
    return near.to_question < 0.15 and is_nearer
