"""Grades a critique with no LLM, by finding the sentence that each objection is about."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

import numpy as np

from vivavoz.examiner.embedder import Embedder
from vivavoz.examiner.gates import cues
from vivavoz.examiner.gates.claims import claims, stance
from vivavoz.examiner.gates.knowledge import Knowledge, knowledge_of
from vivavoz.examiner.gates.likeness import MET, TOUCHED, likeness
from vivavoz.examiner.gates.sifting import Said, sift
from vivavoz.interview.gates.exercise import Catch, Critique, Finding, Findings, Passage
from vivavoz.interview.gates.pack import Concept, ErrorKind, Flaw
from vivavoz.interview.language.clauses import Clause, clause, split
from vivavoz.interview.language.vocabulary import all_stems, details, stems
from vivavoz.interview.locale import Language
from vivavoz.interview.record import BUILTIN
from vivavoz.runtime.scheduler import Priority, Scheduler

_ABOUT = 0.42  # how near a clause comes to the sentence that it speaks of
_NAMES_IT = 0.62  # and to a sound sentence, before it counts as faulting that one
_HEAD_START = 0.08  # of a flaw: its correction resembles the sound sentences round it
_A_REASON = 3  # content words that the flawed sentence did not supply


async def grade_critique(
    embedder: Embedder,
    scheduler: Scheduler,
    concept: Concept,
    language: Language,
    passage: Passage,
    critique: Critique,
) -> Findings:
    # One short job a sentence, so that no live reply waits behind a whole text.
    sentences = (clause(text, language) for text in passage.sound_sentences)
    for one in (*sentences, *split(critique.text, language)):
        await scheduler.run(Priority.PARTIAL, partial(embedder.embed, [one.meaning]))
    work = partial(_findings, embedder, concept, language, passage, critique)
    return await scheduler.run(Priority.PARTIAL, work)


def _findings(
    embedder: Embedder, concept: Concept, language: Language, passage: Passage, critique: Critique
) -> Findings:
    known = knowledge_of(concept, language)
    wrong, missing, assumed = (
        [one for one in sift(part, "", (), known) if not one.junk and len(stems(one.clause)) > 1]
        for part in (critique.wrong, critique.missing, critique.assumed)
    )
    sound = [clause(text, language) for text in passage.sound_sentences]
    flaws = passage.flaws
    about: dict[Flaw, list[Said]] = defaultdict(list)
    faulted: set[Clause] = set()
    for part in (wrong, missing, assumed):
        subject = None
        for one in part:
            to_flaws = [
                _nearness(
                    embedder, one.clause, [clause(t, language) for t in (f.text, f.correction)]
                ).max()
                for f in flaws
            ]
            to_sound = _nearness(embedder, one.clause, sound)
            if max(to_flaws) >= max(_ABOUT, to_sound.max() - _HEAD_START):
                subject = flaws[int(np.argmax(to_flaws))]
            elif part is wrong and to_sound.max() >= _NAMES_IT:
                nearest = sound[int(to_sound.argmax())]
                # After an objection, a true statement is its reason, and no new objection.
                if not subject or _faults(one.clause, nearest):
                    faulted.add(nearest)
                    subject = None
            if subject:
                about[subject].append(one)
    found = tuple(_finding(embedder, known, flaw, about[flaw]) for flaw in flaws)

    def sees(kind: ErrorKind, part: Sequence[Said]) -> bool:
        catches = (one.catch for flaw, one in zip(flaws, found, strict=True) if flaw.error == kind)
        return any(catch.endswith("corrected") for catch in catches) or any(
            _adds_to(passage, one.clause, known) for one in part
        )

    omission, assumption = sees("omission", missing), sees("hidden_assumption", assumed)
    return Findings(BUILTIN, found, len(faulted), omission, assumption)


def _nearness(embedder: Embedder, said: Clause, sentences: Sequence[Clause]) -> np.ndarray:
    """Half is meaning, and half the share of the shorter one's words that both have."""
    vectors = embedder.embed([one.meaning for one in (said, *sentences)])
    words = stems(said)
    shared = [len(words & stems(s)) / max(min(len(words), len(stems(s))), 4) for s in sentences]
    return np.asarray((np.vecdot(vectors[1:], vectors[0]) + shared) / 2)


def _faults(said: Clause, sentence: Clause) -> bool:
    """It copies the sentence out, calls it wrong, or says its opposite."""
    if len(stems(said) & stems(sentence)) >= 0.8 * len(stems(sentence)) or said.has(cues.DISAGREES):
        return True
    stated = claims(sentence.text, sentence.language)
    stances = (stance(claim, stated) for claim in claims(said.text, said.language))
    return any(against > max(0.5, backing) for backing, against in stances)


def _finding(embedder: Embedder, known: Knowledge, flaw: Flaw, said: Sequence[Said]) -> Finding:
    if not said:
        return Finding("missed")
    clauses = [one.clause for one in said]
    like = likeness(embedder, known, flaw.correction, clauses, flaw.text)
    catch: Catch = "noticed"
    if len(all_stems(clauses) - stems(clause(flaw.text, known.language))) >= _A_REASON:
        if like.strength >= MET:
            catch = "corrected"
        elif like.strength >= TOUCHED:
            catch = "loosely_corrected"
    return Finding(catch, said[like.nearest].quote)


def _adds_to(passage: Passage, said: Clause, known: Knowledge) -> bool:
    """It speaks in the concept's terms, and brings in one that the text does not have."""
    terms = (details(said) & known.terms) - known.name
    return len(terms) >= 3 and bool(terms - stems(clause(passage.text, known.language)))
