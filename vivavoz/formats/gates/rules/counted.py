"""The turns of a gate that count, and their timing."""

from vivavoz.core.hearing import is_unheard
from vivavoz.core.record import Turn
from vivavoz.formats.gates.rules.course import counted_s, phase_of
from vivavoz.formats.gates.rules.setup import GateRecord, GateSetup

_GRACE_S = 5


def is_late(setup: GateSetup, turn: Turn) -> bool:
    """Only a call can cut in, so an answer that comes whole may have overrun."""
    deadline_s = turn.ask.policy.deadline_s
    if not (turn.answer and deadline_s) or turn.answer.cut:
        return False
    return counted_s(setup, turn) > deadline_s + _GRACE_S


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


def unheard(record: GateRecord) -> list[Turn]:
    return [turn for turn in examined(record) if is_unheard(turn)]
