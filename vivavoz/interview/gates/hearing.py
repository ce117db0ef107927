"""How an answer reached us, and whether it can fairly be graded."""

from rapidfuzz.distance import Levenshtein

from vivavoz.interview.gates.course import phase_of
from vivavoz.interview.gates.setup import GateRecord
from vivavoz.interview.language.text import folded_tokens
from vivavoz.interview.record import Turn
from vivavoz.interview.speech import Speech, is_unclear

_REWRITE = 0.4  # the share of words changed, past which a correction is a new answer
_GRACE_S = 5


def is_lost(speech: Speech) -> bool:
    return not speech.words or is_unclear(speech.words)


def is_unheard(turn: Turn) -> bool:
    speech = _as_heard(turn)
    return speech is not None and is_lost(speech)


def is_poorly_heard(turn: Turn) -> bool:
    return is_unheard(turn) or turn.is_poorly_heard


def is_typed(turn: Turn) -> bool:
    """Typed outright, or a transcript that was rewritten."""
    if not (answer := turn.answer):
        return False
    if not answer.speech:
        return True
    heard, given = folded_tokens(answer.speech.text), folded_tokens(answer.text)
    return Levenshtein.normalized_distance(heard, given) > _REWRITE


def is_late(turn: Turn) -> bool:
    """Only a call can cut in, so an answer that comes whole may have overrun."""
    deadline_s = turn.ask.policy.deadline_s
    return bool(turn.answer and deadline_s and turn.took_s > deadline_s + _GRACE_S)


def latency_s(turn: Turn) -> float | None:
    """Unknown once the question was said again, since that time was ours."""
    speech = turn.answer.speech if turn.answer and not turn.repeats else None
    return speech.latency_s if speech else None


def examined(record: GateRecord) -> list[Turn]:
    """The turns that were answered or skipped, the warm-up aside."""
    return [
        turn
        for turn in record.turns
        if (turn.answer or turn.skipped) and phase_of(record.setup, turn.ask) != "warm_up"
    ]


def gradable(record: GateRecord) -> list[Turn]:
    return [turn for turn in examined(record) if not is_unheard(turn)]


def _as_heard(turn: Turn) -> Speech | None:
    """None where the student has vouched for the words."""
    return turn.answer.speech if turn.answer and turn.source != "corrected" else None
