"""A gate question by question, as a teacher marks it."""

import re
import zlib
from collections.abc import Sequence
from dataclasses import replace

from vivavoz.core.marked import MarkedPoint, MarkedQuestion
from vivavoz.core.quotes import Quote, Transcript
from vivavoz.core.record import Record
from vivavoz.formats.gates.rules.examining import Exchange, Question
from vivavoz.formats.gates.rules.pack import Concept
from vivavoz.formats.gates.rules.script import ASIDES
from vivavoz.formats.gates.rules.verdict import Checked, PointFound

_SENTENCE_END = re.compile(r"(?<=[^\W\d]{4}[.!?])\s+(?=[¿¡]?[A-ZÁÉÍÓÚÑ])")  # not after "art."


def points_of(question: Question) -> tuple[str, ...]:
    """A key that was written as one text has a point in each sentence."""
    if len(question.key) != 1 or question.planted:
        return question.key
    return tuple(_SENTENCE_END.split(question.key[0]))


def grouped(exchanges: Sequence[Exchange]) -> list[list[Exchange]]:
    """Each question, with the follow-ups that have no key but its own."""
    groups: list[list[Exchange]] = []
    for exchange in exchanges:
        key = exchange.question.key
        group = next((each for each in groups if key and each[0].question.key == key), None)
        if not group and groups and exchange.question.step in ASIDES:
            group = groups[-1]
        if group:
            group.append(exchange)
        else:
            groups.append([exchange])
    return groups


def marked_question(record: Record, question: Question, checked: Checked) -> MarkedQuestion:
    """`question` is as it was prepared, since each student may hear it in other words."""
    key = points_of(question)
    points = tuple(_point(record, key[each.index], each) for each in checked.points)
    return MarkedQuestion(_id(question), question.text, checked.turns, points, checked.score)


def unread_question(group: Sequence[Exchange]) -> MarkedQuestion:
    question, turns = group[0].question, tuple(each.turn for each in group)
    points = tuple(MarkedPoint(text, None) for text in points_of(question))
    return MarkedQuestion(_id(question), question.text, turns, points)


def with_definition(marked: MarkedQuestion, concept: Concept) -> MarkedQuestion:
    """A question with no key of its own is read against the definition too, so that is shown."""
    texts = tuple(point.text for point in marked.points)
    if texts != concept.key_points or concept.definition in texts:
        return marked
    return replace(marked, points=(MarkedPoint(concept.definition, None), *marked.points))


def _id(question: Question) -> str:
    return f"{zlib.crc32(question.text.encode()):08x}"


def _point(record: Record, text: str, found: PointFound) -> MarkedPoint:
    turn = record.turn(found.turn or 0)
    if not (turn and turn.answer):
        return MarkedPoint(text, found.status)
    said = Transcript(turn.number, turn.answer).quote(found.quote) or Quote(
        found.quote, turn.number
    )
    return MarkedPoint(text, found.status, turn.number, said.text, said.start_s, said.end_s)
