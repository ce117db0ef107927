"""Which of a student's wrong statements still stand at the end, whoever the examiner was."""

import re
from collections.abc import Iterator, Sequence

from vivavoz.core.locale import language_of
from vivavoz.core.quotes import Quote, Transcript
from vivavoz.formats.gates.rules import counted
from vivavoz.formats.gates.rules.examining import Question, Read, Sitting, Step
from vivavoz.formats.gates.rules.script import ASIDES
from vivavoz.formats.gates.rules.setup import GateRecord
from vivavoz.formats.gates.rules.verdict import Contradiction
from vivavoz.languages.own_words import term_in

# These go back over the answer before them, so a right answer to one takes a wrong one back.
_SECOND_TRIES: set[Step] = {*ASIDES, "redirect", "second_chance"}


def standing(record: GateRecord, sitting: Sitting, readings: Sequence[Read]) -> list[Contradiction]:
    questions = {exchange.turn: exchange.question for exchange in sitting.exchanges}
    reads = {read.turn: read for read in _with_live_readings(record, readings)}
    found: list[Contradiction] = []
    may_retract = False
    for turn in counted.gradable(record):
        question, read = questions[turn.number], reads.get(turn.number)
        may_retract = may_retract and question.step in _SECOND_TRIES
        if not (read and turn.answer):
            continue
        if read.takes_back is not None:
            found = [each for each in found if each.turn not in read.takes_back]
        elif read.grasp == "deep" and may_retract:
            # A false claim that was accepted through its hints is one mistake, however often.
            taken_back = found[-1].idea if question.planted else None
            found = [each for each in found[:-1] if each.idea != taken_back]
            may_retract = False
        if read.grasp == "wrong":
            said = Transcript(turn.number, turn.answer).quote(read.quote)
            said = said or Quote(turn.answer.text, turn.number)
            idea = _idea(sitting, question, read.point)
            found.append(Contradiction(turn.number, said.text, idea, said.start_s, said.end_s))
            may_retract = True
    return found


def last_sentence(question: Question) -> str:
    """Enough of a question to tell which it was: "¿Y ahí?" takes the sentence before it too."""
    *before, last = re.split(r"(?<=[.?!])\s+", question.text.strip())
    return " ".join([*before[-1:], last]) if len(last.split()) < 8 else last


def _with_live_readings(record: GateRecord, readings: Sequence[Read]) -> Iterator[Read]:
    """What an LLM took for wrong on hearing it stays so, unless it is now found plainly right."""
    yield from readings
    final = {read.turn: read.grasp for read in readings}
    for turn in record.turns[1:]:
        before = turn.number - 1
        if turn.ask.read_as == "wrong" and final.get(before) not in ("deep", "wrong"):
            yield Read(before, "wrong")
        elif turn.ask.read_as == "deep" and before not in final:
            yield Read(before, "deep")


def _idea(sitting: Sitting, question: Question, point: int | None) -> str:
    """The question, or only a term of the key point: the student may sit the gate again."""
    concept = sitting.concept
    if question.planted:
        return question.planted[0].rstrip(".")
    if question.key != concept.key_points:
        return last_sentence(question)
    if point is None:
        return concept.name
    term = term_in(concept.key_points[point], concept.name, language_of(sitting.locale))
    return f"{concept.name}: {term}" if term else concept.name
