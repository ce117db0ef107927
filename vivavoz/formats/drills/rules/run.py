"""A drill asks its set in order, whatever is answered, and holds each answer to its limits."""

from dataclasses import replace

from vivavoz.core.entries import Answer
from vivavoz.core.locale import language_of
from vivavoz.core.moves import Ask, CutReason, Finish, Move, TurnPolicy
from vivavoz.core.speech import Span, Speech
from vivavoz.formats.drills.rules.setup import DrillRecord, DrillSetup
from vivavoz.languages import closure

LAST_MOMENT_S = 0.75  # the page hands in what has been typed just before the time runs out
TYPED_GRACE_S = 5.0  # for the network
UPLOAD_GRACE_S = 15.0


def limit_s(setup: DrillSetup, topic: int) -> int:
    return round(setup.question_set.questions[topic].max_time_sec * setup.time_factor)


def ask(setup: DrillSetup, topic: int) -> Ask:
    question, deadline_s = setup.question_set.questions[topic], limit_s(setup, topic)
    policy = TurnPolicy(
        deadline_s=deadline_s, closure=question.closure_rule, retakes=0, scripted=True
    )
    return Ask(question.text, topic, personal=setup.is_private, policy=policy)


def next_move(record: DrillRecord) -> Move:
    topic = record.turns[-1].ask.topic + 1
    is_left = topic < len(record.setup.question_set.questions)
    return ask(record.setup, topic) if is_left else Finish("answered")


def time_left_s(record: DrillRecord, now: float) -> float:
    """For the pending answer; negative once it is late."""
    turn = record.turns[-1]
    is_being_asked = record.clock.state == "on_call" and not turn.heard
    return limit_s(record.setup, turn.ask.topic) - (0 if is_being_asked else record.waited_s(now))


def is_time_up(record: DrillRecord, now: float) -> bool:
    return time_left_s(record, now) <= LAST_MOMENT_S


def hold_typed(record: DrillRecord, answer: Answer, now: float) -> Answer:
    """Nobody can tell which words of a late answer were typed in time, so none counts."""
    if is_time_up(record, now):
        answer = replace(answer, cut="time")
    is_late = time_left_s(record, now) < -TYPED_GRACE_S
    return _cut(answer, "", "time") if is_late else _closed(record, answer)


def hold_upload(record: DrillRecord, answer: Answer, arrived_at: float) -> Answer:
    """The recording is cut where a call would have been, by its own clock."""
    assert answer.speech
    if time_left_s(record, arrived_at) < -UPLOAD_GRACE_S:
        return _cut(answer, "", "time")
    allowed_s = limit_s(record.setup, record.turns[-1].ask.topic)
    in_time = " ".join(word.text for word in answer.speech.words if word.start < allowed_s)
    return _closed(record, _cut(answer, in_time, "time"))


def allowed(setup: DrillSetup, topic: int, text: str) -> str:
    rule = setup.question_set.questions[topic].closure_rule
    return closure.allowed(text, rule, language_of(setup.question_set.language))


def _closed(record: DrillRecord, answer: Answer) -> Answer:
    return _cut(answer, allowed(record.setup, record.turns[-1].ask.topic, answer.text), "closure")


def _cut(answer: Answer, kept: str, reason: CutReason) -> Answer:
    """`kept` is the start of the answer's text. The rest is set aside, and not lost."""
    if not (rest := answer.text[len(kept) :].strip()):
        return answer
    speech = answer.speech and _first_words(answer.speech, len(kept.split()))
    overflow = f"{rest} {answer.overflow}".rstrip()
    return replace(answer, text=kept, speech=speech, cut=reason, overflow=overflow)


def _first_words(speech: Speech, count: int) -> Speech:
    """Fluency and the second transcript follow the spans, so they stop at the cut too."""
    words = speech.words[:count]
    end_s = words[-1].end if words else 0.0

    def before(spans: tuple[Span, ...]) -> tuple[Span, ...]:
        return tuple(Span(span.start, min(span.end, end_s)) for span in spans if span.start < end_s)

    return replace(
        speech, words=words, spans=before(speech.spans), held_sounds=before(speech.held_sounds)
    )
