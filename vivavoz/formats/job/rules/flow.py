"""The job interview: each question with at most one follow-up, and then the candidate's own."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from vivavoz.core.grades import Gap, Reading, Topic
from vivavoz.core.moves import Ask, Finish
from vivavoz.formats.job.rules.setup import JobRecord

State = Literal["questioning", "evaluating", "complete", "abandoned"]

# With less than this for each question still to come, a follow-up would crowd one out.
_RESERVE_S = 60


@dataclass(frozen=True)
class Flow:
    probes: Mapping[Gap, tuple[str, ...]]  # in the interview's locale; wordings take turns
    fitted: Mapping[int, str] = field(default_factory=dict)  # questions fitted to the CV, by topic

    def question(self, record: JobRecord, topic: int) -> Ask:
        plain = record.setup.wording_to_keep(topic)
        text = self.fitted.get(topic, plain)
        is_fixed = text == plain and record.setup.questions[topic].origin in ("bank", "added")
        return Ask(text, topic, personal=not is_fixed)

    def may_follow_up(self, record: JobRecord, now: float) -> bool:
        ask, questions = record.turns[-1].ask, record.setup.questions
        if ask.follow_up or questions[ask.topic].stage == "closing":
            return False
        return record.remaining_s(now) > _RESERVE_S * (len(questions) - 1 - ask.topic)

    def next_move(self, record: JobRecord, reading: Reading, now: float) -> Ask | Finish:
        """What follows the pending turn, given the examiner's reading of its answer."""
        if self.may_follow_up(record, now) and (probe := self._probe(record, reading)):
            return probe
        return self.move_on(record, now)

    def move_on(self, record: JobRecord, now: float) -> Ask | Finish:
        ask, setup = record.turns[-1].ask, record.setup
        if ask.topic + 1 < len(setup.questions):
            return (
                self.question(record, ask.topic + 1) if record.remaining_s(now) else Finish("time")
            )
        was_invited = any(not turn.ask.graded for turn in record.turns)
        if setup.invitation and not was_invited and record.remaining_s(now):
            return Ask(setup.invitation, ask.topic, True, setup.as_given, graded=False)
        return Finish("answered")

    def lines_ahead(self, record: JobRecord, now: float) -> list[Ask]:
        """Every line that `next_move` may give, the next question first."""
        if not record.pending:
            return []
        topic, questions = record.pending.ask.topic, record.setup.questions
        following = self.move_on(record, now)
        lines = [following] if isinstance(following, Ask) else []
        if self.may_follow_up(record, now):
            readings = [Reading(gap) for gap in self.probes]
            readings += [Reading("key_point", n) for n in range(len(questions[topic].key_points))]
            probes = (self._probe(record, reading) for reading in readings)
            lines += filter(None, probes)
        return lines

    def _probe(self, record: JobRecord, reading: Reading) -> Ask | None:
        asked = record.turns[-1].reworded or record.turns[-1].ask
        if reading.gap == "key_point" and reading.key_point is not None:
            probe = record.setup.questions[asked.topic].key_points[reading.key_point].probe
            return Ask(probe, asked.topic, follow_up=True) if probe else None
        if reading.gap is None or not (wordings := self.probes.get(reading.gap)):
            return None
        uses = sum(turn.ask.text.startswith(wordings) for turn in record.turns)
        wording = wordings[uses % len(wordings)]
        if reading.gap == "off_topic":  # they may have misheard it, or lost track of it
            text = f"{wording} {asked.text}"
            return Ask(text, asked.topic, follow_up=True, personal=asked.personal)
        return Ask(wording, asked.topic, follow_up=True)


def topic_of(record: JobRecord, index: int) -> Topic:
    return Topic(record.setup.to_keep().questions[index], record.exchanges(index))


def gradable_topic(record: JobRecord, index: int) -> Topic | None:
    """Less a follow-up's answer that was poorly heard. None if the first one was."""
    first, *later = (turn for turn in record.turns_of(index) if turn.answer)
    if first.is_poorly_heard:
        return None
    heard = (turn.exchange for turn in (first, *later) if not turn.is_poorly_heard)
    exchanges = tuple(filter(None, heard))
    if not record.setup.speech_signals:  # its length is then told from its words
        exchanges = tuple(replace(each, spoken_s=None) for each in exchanges)
    return Topic(record.setup.to_keep().questions[index], exchanges)


def state(record: JobRecord) -> State:
    if not record.end_reason:
        return "questioning"
    if record.end_reason == "idle":
        return "abandoned"
    unreviewed = record.answered_topics and not record.review
    hopeless = any(chore.kind in ("grade", "review") for chore in record.given_up)
    return "evaluating" if unreviewed and not hopeless else "complete"
