"""Grades a critique with no LLM: it finds what each objection is about, and then reads it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from vivavoz.core.locale import Language
from vivavoz.examiner.embedder import Embedder
from vivavoz.examiner.matching import MENTIONED, MISSED, Match, best_match
from vivavoz.examiner.reader import Key, Reader, Stance, name_of
from vivavoz.examiner.sifting import sift
from vivavoz.formats.gates.examining.knowledge import knowledge_of
from vivavoz.formats.gates.rules.exercise import Catch, Critique, Finding, Findings, Passage
from vivavoz.formats.gates.rules.pack import Concept, ErrorKind, Flaw
from vivavoz.languages.clauses import Clause, clause, meaning_of
from vivavoz.languages.cues import Cue
from vivavoz.languages.vocabulary import all_stems, details, stems
from vivavoz.runtime.scheduler import Priority, Scheduler

_ABOUT = 0.36  # how near a clause comes to the sentence that it speaks of
_NAMES_IT = 0.6  # and to a sound sentence, before it counts as faulting that one
_HEAD_START = 0.08  # of a flaw: its correction resembles the sound sentences round it
_A_REASON = 3  # content words that the flawed sentence did not supply
_MAX_CLAUSES = 40  # of each part
_CATCHES: dict[Stance, Catch] = {
    "stated": "corrected",
    "partly_stated": "loosely_corrected",
    "absent": "noticed",
    "contradicted": "noticed",  # it was listed as a fault, with a wrong reason
}


@dataclass(frozen=True)
class BuiltinJudging:
    """For one passage. With no reader, it sees only which terms are mentioned."""

    embedder: Embedder
    scheduler: Scheduler
    reader: Reader | None
    concept: Concept
    language: Language
    passage: Passage

    async def grade(self, critique: Critique) -> Findings:
        wrong, missing, assumed = map(
            self._kept, (critique.wrong, critique.missing, critique.assumed)
        )
        sees_omission = await self._names_a_gap("omission", missing)
        sees_assumption = await self._names_a_gap("hidden_assumption", assumed)
        about, false_alarms = await self._subjects(
            wrong, missing if sees_omission else [], assumed if sees_assumption else []
        )
        found = {flaw: await self._finding(flaw, about[flaw]) for flaw in self.passage.flaws}
        mended = {flaw.error for flaw, one in found.items() if one.catch.endswith("corrected")}
        return Findings(
            name_of(self.reader),
            tuple(found.values()),
            false_alarms,
            sees_omission or "omission" in mended,
            sees_assumption or "hidden_assumption" in mended,
        )

    def _kept(self, text: str) -> list[Clause]:
        kept = sift(text, "", self.language).kept[:_MAX_CLAUSES]
        return [one for one in kept if len(stems(one)) > 1]

    async def _subjects(
        self, wrong: Sequence[Clause], *others: Sequence[Clause]
    ) -> tuple[dict[Flaw, list[Clause]], int]:
        """The clauses on each flaw, and how many sound sentences are faulted."""
        flaws, sound = self.passage.flaws, self.passage.sound_sentences
        about: dict[Flaw, list[Clause]] = defaultdict(list)
        faulted: set[str] = set()
        for part in (wrong, *others):
            subject = None
            for one in part:
                to_flaws = [(await self._nearest(one, [f.text, f.correction])) for f in flaws]
                strength, flaw = max(
                    zip((m.strength for m in to_flaws), range(len(flaws)), strict=True)
                )
                to_sound = await self._nearest(one, sound)
                if strength >= max(_ABOUT, to_sound.strength - _HEAD_START):
                    subject = flaws[flaw]
                # After an objection, a true statement is its reason, and no new objection.
                elif (
                    part is wrong
                    and to_sound.strength >= _NAMES_IT
                    and (not subject or _faults(one, to_sound.clause))
                ):
                    faulted.add(to_sound.clause.text)
                    subject = None
                if subject:
                    about[subject].append(one)
        return about, len(faulted)

    async def _finding(self, flaw: Flaw, said: Sequence[Clause]) -> Finding:
        if not said:
            return Finding("missed")
        correction, error = (clause(text, self.language) for text in (flaw.correction, flaw.text))
        match = await self._run(partial(best_match, self.embedder, correction, said, error))
        catch: Catch = "noticed"
        if self.reader and all_stems(said) - stems(error):
            key = Key(flaw.text, flaw.correction, is_a_claim=True)
            read = await self.reader.read_key(key, meaning_of(said), match)
            catch = _CATCHES[read.stance]
        elif len(all_stems(said) - stems(error)) >= _A_REASON and match.strength >= MISSED:
            catch = "corrected" if match.strength >= MENTIONED else "loosely_corrected"
        return Finding(catch, match.clause.text)

    async def _names_a_gap(self, kind: ErrorKind, said: Sequence[Clause]) -> bool:
        known = knowledge_of(self.concept, self.language)
        terms = frozenset().union(*map(details, said)) & known.terms - known.name
        if not terms:
            return False
        if self.reader:
            return await self.reader.names_a_gap(kind, meaning_of(said))
        is_new = bool(terms - stems(clause(self.passage.text, self.language)))
        return len(terms) >= 3 and is_new and not said[0].has(Cue.FINDS_NOTHING)

    async def _nearest(self, said: Clause, sentences: Sequence[str]) -> Match:
        among = [clause(sentence, self.language) for sentence in sentences]
        for text in self.embedder.unknown([one.meaning for one in among]):  # short jobs
            await self.scheduler.run(Priority.PARTIAL, partial(self.embedder.embed, [text]))
        return await self._run(partial(best_match, self.embedder, said, among, longest_run=1))

    async def _run(self, work: "partial[Match]") -> Match:
        return await self.scheduler.run(Priority.PARTIAL, work)


def _faults(said: Clause, sentence: Clause) -> bool:
    """It copies the sentence out, or calls it wrong."""
    copies = len(stems(said) & stems(sentence)) >= 0.8 * len(stems(sentence))
    return copies or said.has(Cue.DISAGREES)
