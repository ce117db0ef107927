"""What one answer shows."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from vivavoz.examiner.embedder import Embedder, unit
from vivavoz.examiner.gates import cues
from vivavoz.examiner.gates.claims import SAME_WORDS, all_claims, claims, stance
from vivavoz.examiner.gates.knowledge import Knowledge, knowledge_of
from vivavoz.examiner.gates.likeness import MET, TOUCHED, Likeness, likeness
from vivavoz.examiner.gates.project import own_terms
from vivavoz.examiner.gates.sifting import Junk, Said, sift, size
from vivavoz.interview.gates.examining import Exchange, Grasp, Sitting
from vivavoz.interview.language.clauses import Clause, Cue, clause, split
from vivavoz.interview.language.evidence import NEGATION, REASON
from vivavoz.interview.language.vocabulary import all_stems, details, stems
from vivavoz.interview.locale import language_of

# Counts of different content words that the question did not supply.
_AN_ATTEMPT, _SUBSTANCE, _AN_ACCOUNT = 4, 6, 10
_ON_TOPIC = 0.22  # cosine to the question or the definition
_MISCONCEIVED, _CLEARLY = 0.7, 0.2  # cosine to a mistake, and its lead over the truth
_REWORDED = 0.8  # cosine between two answers that say the same
# Here it is right to speak of oneself, and to say what one does not know.
_ABOUT_ONESELF = ("reflection", "debrief", "role")
_JUNK_GRASPS: dict[Junk, Grasp] = {
    "plea": "off_topic",
    "repeat": "repeated",
    "dont_know": "dont_know",
    "keywords": "off_topic",
    "echo": "off_topic",
}


@dataclass(frozen=True)
class Reading:
    exchange: Exchange
    said: tuple[Said, ...]
    grasp: Grasp = "shallow"
    strength: float = 0.0  # of its likeness to the key
    quote: str = ""  # the clause that best shows the grasp
    caught: int = 0  # planted errors that it corrects
    terms: int = 0  # of the student's project or, with none, of the concept

    @property
    def kept(self) -> list[Said]:
        return [one for one in self.said if not one.junk]

    @property
    def new_words(self) -> frozenset[str]:
        if not (clauses := [one.clause for one in self.kept]):
            return frozenset()
        return all_stems(clauses) - stems(clause(self.exchange.question.text, clauses[0].language))

    @property
    def is_sound(self) -> bool:
        return self.grasp in ("deep", "shallow")

    @property
    def credit(self) -> int:
        """2 if it meets the question, and 1 if it meets a part."""
        if self.grasp == "shallow":
            return int(self.strength >= TOUCHED)
        return 2 if self.grasp == "deep" else 0

    def where(self, cue: Cue) -> str | None:
        """The first clause that has the cue, and is the student's own."""
        own = (one for one in self.said if one.junk in (None, "dont_know", "small_talk"))
        return next((one.quote for one in own if one.clause.has(cue)), None)


class Reader:
    def __init__(self, embedder: Embedder, sitting: Sitting) -> None:
        self._embedder = embedder
        self._sitting = sitting
        self._language = language_of(sitting.locale)
        self._known: Knowledge = knowledge_of(sitting.concept, self._language)

    def read(self, index: int) -> Reading:
        exchange = self._sitting.exchanges[index]
        question = exchange.question
        earlier = [one.answer for one in self._sitting.exchanges[:index]]
        # Putting an error right takes the error's own words, and some of what one has said before.
        corrects = question.planted and any(
            one.has(cues.DISAGREES) for one in split(exchange.answer, self._language)
        )
        asked, before = ("", []) if corrects else (question.text, earlier)
        said = sift(exchange.answer, asked, before, self._known)
        reading = Reading(exchange, tuple(said), quote=said[0].quote if said else "")
        if grasp := _of_junk(reading):
            return replace(reading, grasp=grasp)
        reading = replace(reading, terms=len(self._terms(reading)))
        if question.planted:
            reading = self._against_errors(reading)
        elif question.key:
            reading = self._against_key(reading)
        else:
            reading = self._by_detail(reading)
        if reading.grasp == "deep":
            return reading
        # A plea comes wrapped in its reasons, and they are no answer either.
        if any(one.junk == "plea" for one in said):
            return replace(reading, grasp="off_topic")
        return replace(reading, grasp="repeated") if self._rewords(reading, earlier) else reading

    def shows(self, point: str, readings: Sequence[Reading]) -> bool:
        name = self._sitting.concept.name
        return any(self._like(point, one, name).strength >= MET for one in readings if one.is_sound)

    def _against_key(self, reading: Reading) -> Reading:
        question = reading.exchange.question
        likes = [self._like(key, reading, question.text) for key in question.key]
        best = max(likes, key=lambda like: like.strength)
        if reading.kept:
            reading = replace(
                reading, strength=best.strength, quote=reading.kept[best.nearest].quote
            )
        if untrue := self._untrue(reading):
            return replace(reading, grasp="wrong", quote=untrue)
        new_words = len(reading.new_words)
        if best.strength >= MET and new_words >= _SUBSTANCE:
            return replace(reading, grasp="deep")
        if best.strength < TOUCHED and not self._is_on_topic(reading):
            return replace(reading, grasp="off_topic")
        # Much said, and none of it the answer.
        is_astray = best.strength < TOUCHED and new_words >= _AN_ACCOUNT
        return replace(reading, grasp="wrong") if is_astray else reading

    def _against_errors(self, reading: Reading) -> Reading:
        question = reading.exchange.question
        objection = reading.where(cues.DISAGREES)
        says_yes = reading.exchange.answer.lower().startswith(("sí", "si,"))
        has_doubts = objection or reading.where(cues.CONTRAST)
        if (says_yes or reading.where(cues.AGREES)) and not has_doubts:
            return replace(reading, grasp="wrong")
        # A hint asks a question of its own, and its answer need not begin with a "no".
        objects = has_doubts or reading.where(NEGATION)
        needed = (MET + TOUCHED) / 2 if objection else MET
        likes, caught = [], 0
        for error, correction in zip(question.planted, question.key, strict=False):
            mends, repeats = (self._agreement(reading, text) for text in (correction, error))
            if not objection and repeats > max(SAME_WORDS, mends):
                continue  # it says the error over again, as the student's own view
            likes.append(like := self._like(correction, reading, error))
            explains = like.strength >= needed and len(reading.new_words) >= _AN_ATTEMPT
            # "It's the other way round" is put right with no new word at all.
            caught += explains or bool(objection and mends > max(SAME_WORDS, repeats))
        best = max(likes, key=lambda like: like.strength, default=Likeness())
        if caught:
            grasp: Grasp = "deep" if caught == len(question.planted) else "shallow"
            quote = reading.kept[best.nearest].quote
            return replace(reading, grasp=grasp, strength=best.strength, quote=quote, caught=caught)
        if objects and likes:
            return replace(reading, strength=best.strength, quote=objection or reading.quote)
        return replace(reading, grasp="wrong" if self._is_on_topic(reading) else "off_topic")

    def _by_detail(self, reading: Reading) -> Reading:
        """With no key, what counts is a reasoned account that could not be of just anything."""
        if reading.kept:
            fullest = max(reading.kept, key=lambda one: len(details(one.clause)))
            reading = replace(reading, quote=fullest.quote)
        if not reading.terms:
            is_free = self._sitting.project or reading.exchange.question.step in _ABOUT_ONESELF
            stands = is_free or self._is_on_topic(reading)
            return reading if stands else replace(reading, grasp="off_topic")
        explains = reading.where(REASON) or reading.where(cues.EXPERIENCE) or reading.terms > 3
        if reading.terms > 1 and explains and len(reading.new_words) >= _AN_ACCOUNT:
            return replace(reading, grasp="deep", strength=MET)
        return replace(reading, strength=TOUCHED)

    def _like(self, key: str, reading: Reading, given: str) -> Likeness:
        said = [one.clause for one in reading.kept]
        return likeness(self._embedder, self._known, key, said, given)

    def _terms(self, reading: Reading) -> frozenset[str]:
        project = self._sitting.project
        terms = own_terms(project, self._language) if project else self._known.terms
        detailed = frozenset().union(*(details(one.clause) for one in reading.kept))
        return (detailed & terms & reading.new_words) - self._known.name

    def _untrue(self, reading: Reading) -> str | None:
        """A clause at odds with the pack, unless the answer has much more that agrees with it."""
        key = all_claims(reading.exchange.question.key, self._language)
        meets_key = reading.strength >= MET
        faults = [
            one.quote
            for one in reading.kept
            if (one.clause.has(cues.DENIES_ANY_COST) and not meets_key)
            or any(self._known.denies(c, key) for c in claims(one.clause.text, self._language))
            or self._is_misconceived(one.clause, reading.exchange.question.key)
        ]
        is_a_slip = meets_key and len(faults) == 1 and len(reading.new_words) > 2 * _AN_ACCOUNT
        return faults[0] if faults and not is_a_slip else None

    def _is_misconceived(self, said: Clause, key: Sequence[str]) -> bool:
        """It rewords a known mistake, and is clearly nearer to that than to what is true."""

        def nearest(texts: Iterable[str]) -> float:
            parts = [part.meaning for text in texts for part in split(text, self._language)]
            vectors = self._embedder.embed([said.meaning, *parts])
            return float(np.vecdot(vectors[1:], vectors[0]).max(initial=0))

        return any(
            (closeness := nearest([mistake.text])) >= _MISCONCEIVED
            and closeness > nearest([*key, mistake.correction]) + _CLEARLY
            for mistake in self._known.misconceptions
            if len(stems(said) & stems(clause(mistake.text, self._language))) > 1
        )

    def _agreement(self, reading: Reading, text: str) -> float:
        """How nearly some claim of the answer is one of the text's."""
        said = all_claims((one.clause.text for one in reading.kept), self._language)
        return max((stance(claim, claims(text, self._language))[0] for claim in said), default=0)

    def _is_on_topic(self, reading: Reading) -> bool:
        if reading.terms > 3 or len(reading.new_words) < _SUBSTANCE:
            return True
        subjects = (reading.exchange.question.text, self._sitting.concept.definition)
        about = self._embedder.embed([clause(text, self._language).meaning for text in subjects])
        return bool(np.vecdot(about, self._gist(reading.kept)).max() >= _ON_TOPIC)

    def _rewords(self, reading: Reading, earlier: Sequence[str]) -> bool:
        if size(reading.kept) < _AN_ATTEMPT or reading.exchange.question.step in _ABOUT_ONESELF:
            return False
        before = filter(None, (sift(text, "", (), self._known) for text in earlier[-2:]))
        gist = self._gist(reading.kept)
        return any(np.vecdot(gist, self._gist(said)) >= _REWORDED for said in before)

    def _gist(self, said: Sequence[Said]) -> np.ndarray:
        return unit(self._embedder.embed([one.clause.meaning for one in said]).sum(axis=0))


def _of_junk(reading: Reading) -> Grasp | None:
    """What an answer comes to when little is left of it after sifting."""
    if not reading.said:
        return "dont_know"
    new_words = len(reading.new_words)
    for junk, grasp in _JUNK_GRASPS.items():
        aside = [one for one in reading.said if one.junk == junk]
        if junk == "dont_know" and reading.exchange.question.step in _ABOUT_ONESELF:
            continue
        if junk == "echo" and (reading.exchange.question.planted or new_words > 1):
            continue
        if aside and new_words < max(_AN_ATTEMPT, min(size(aside) / 2, _SUBSTANCE)):
            return grasp
    return None
