"""Reads each point of a key against the answers, to show a teacher what a verdict rests on."""

from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import filterfalse
from statistics import fmean
from typing import TypeVar

from vivavoz.examiner.matching import MENTIONED, MISSED
from vivavoz.examiner.reader import Key, Reader
from vivavoz.examiner.reader.reader import statements
from vivavoz.formats.gates.examining.reading import Glance, Reading
from vivavoz.formats.gates.rules.examining import Exchange, Grasp, Read
from vivavoz.formats.gates.rules.questions import grouped, points_of
from vivavoz.formats.gates.rules.verdict import Checked, PointFound
from vivavoz.languages.clauses import clause
from vivavoz.languages.vocabulary import details, stems
from vivavoz.runtime.scheduler import Priority, Scheduler

T = TypeVar("T")

_CREDIT: dict[Grasp, float] = {"deep": 1, "shallow": 0.4}
_A_TERM = 0.2  # the credit for naming something of the key, and no more
_ITS_WORDS = 0.6  # a match so strong that the point was said, whatever became of the answer


@dataclass(frozen=True)
class PointReading:
    """`reads` are the examiner's, by turn. Only a reader finds errors that they lack."""

    glance: Glance
    reads: Mapping[int, Read]
    reader: Reader | None
    scheduler: Scheduler

    async def check(self) -> tuple[Checked, ...]:
        return tuple([await self._check(each) for each in grouped(self.glance.sitting.exchanges)])

    async def _check(self, group: Sequence[Exchange]) -> Checked:
        exchanges, key = self.glance.sitting.exchanges, points_of(group[0].question)
        answers = [await self._run(partial(self.glance.read, exchanges.index(e))) for e in group]
        wrong = await self._contradicted(key, answers) if key else {}
        points = [wrong.get(n) or await self._found(n, key, answers) for n in range(len(key))]
        turns = tuple(each.turn for each in group)
        return Checked(turns, self._score(key, answers, points), tuple(points))

    def _score(
        self, key: Sequence[str], answers: Sequence[Reading], points: Sequence[PointFound]
    ) -> float:
        """Half a minute leaves no time for every point, so one that is absent costs nothing."""
        statuses = {each.status for each in points}
        if statuses and statuses <= {"absent", "partly"}:
            credit = fmean(self._credit_for_a_part(key, each) for each in answers)
        else:
            credit = fmean(_CREDIT.get(self._grasp(each.exchange.turn), 0) for each in answers)
        return 5.0 * round(20 * (min(credit, 0.5) if "contradicted" in statuses else credit))

    def _credit_for_a_part(self, key: Sequence[str], answer: Reading) -> float:
        """Of an answer that states no point whole."""
        if self._is_partly_right(answer) and len(key) == 1:
            return _CREDIT["shallow"]
        grasp = self._grasp(answer.exchange.turn)
        if grasp == "deep" or self._is_partly_right(answer):
            return _CREDIT[grasp] / 2
        return _A_TERM if self._naming(" ".join(key), answer) else 0

    def _is_partly_right(self, answer: Reading) -> bool:
        read = self.reads.get(answer.exchange.turn)
        return bool(answer.own and read and read.grasp == "shallow" and not read.is_empty)

    def _naming(self, point: str, answer: Reading) -> str | None:
        """The clause that has a term of the point which the question did not give."""
        if not answer.said or self._grasp(answer.exchange.turn) not in ("shallow", "dont_know"):
            return None
        language = answer.said[0].language
        given = stems(clause(answer.exchange.question.text, language)) | self.glance.known.name
        terms = details(clause(point, language)) - given
        return next((one.text for one in answer.said if stems(one) & terms), None)

    def _grasp(self, turn: int) -> Grasp:
        return self.reads[turn].grasp if turn in self.reads else "shallow"

    async def _contradicted(
        self, key: Sequence[str], answers: Sequence[Reading]
    ) -> dict[int, PointFound]:
        """By point. What the student took back is left out."""
        taken_back = {turn for read in self.reads.values() for turn in read.takes_back or ()}
        found = {}
        for answer in (each for each in answers if each.exchange.turn not in taken_back):
            turn = answer.exchange.turn
            if self._grasp(turn) == "wrong":
                quote = self.reads[turn].quote or answer.exchange.answer
                index, _ = await self._run(partial(self.glance.nearest_point, key, quote))
                found[index] = PointFound(index, "contradicted", turn, quote)
            else:
                found |= {each.index: each async for each in self._slips(key, answer)}
        return found

    async def _slips(self, key: Sequence[str], answer: Reading) -> AsyncIterator[PointFound]:
        """Read whole, an answer with one false statement passes for right.

        So each statement is read by itself, against only the point that it is nearest.
        """
        question, turn = answer.exchange.question, answer.exchange.turn
        if not self.reader or question.planted:  # putting an error right repeats it
            return
        is_in_the_notes = self.glance.known.is_in_the_notes
        for statement in filterfalse(is_in_the_notes, statements(answer.own)):
            index, strength = await self._run(
                partial(self.glance.nearest_point, key, statement.text)
            )
            point = Key(question.text, key[index])
            if strength >= MISSED and await self.reader.seems_false(point, statement):
                yield PointFound(index, "contradicted", turn, statement.text)

    async def _found(
        self, index: int, key: Sequence[str], answers: Sequence[Reading]
    ) -> PointFound:
        """It takes the point's own terms or near ones, in an answer that the examiner found right.

        Asked about a single point, the local model finds nearly any sound answer to state it.
        """
        name, found = self.glance.sitting.concept.name, []
        for answer in (each for each in answers if each.own and each.exchange.turn in self.reads):
            if (needed := self._strength_needed(answer, len(key))) is None:
                continue
            match = await self._run(partial(self.glance.match, key[index], answer, name))
            if match.strength >= needed:
                found.append((match.strength, answer.exchange.turn, match.clause.text))
        if found:
            return PointFound(index, "stated", *max(found)[1:])
        for answer in answers if len(key) == 1 else ():
            named = self._naming(key[0], answer)
            if named or self._is_partly_right(answer):
                return PointFound(index, "partly", answer.exchange.turn, named or answer.quote)
        return PointFound(index, "absent")

    def _strength_needed(self, answer: Reading, point_count: int) -> float | None:
        """For a match to count as stating the point. None where no match would."""
        grasp = self._grasp(answer.exchange.turn)
        if point_count == 1:
            return 0 if grasp == "deep" else None
        if grasp == "deep" or self._is_partly_right(answer):
            return MENTIONED
        return _ITS_WORDS if grasp == "shallow" else None

    async def _run(self, work: Callable[[], T]) -> T:
        return await self.scheduler.run(Priority.PARTIAL, work)
