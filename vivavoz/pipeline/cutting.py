"""When a format's policy has the interviewer cut an answer short."""

from vivavoz.core.moves import CutReason
from vivavoz.languages import closure
from vivavoz.pipeline.answering import Answering
from vivavoz.pipeline.stretches import speech_s

BREAK_IN_PAUSE_S = 0.35  # the end of a phrase, and not yet of the answer


def is_out_of_time(answer: Answering, now_s: float) -> bool:
    return answer.due_s is not None and now_s >= answer.due_s


def cut_reason(answer: Answering, now_s: float) -> CutReason | None:
    if is_out_of_time(answer, now_s):
        return "time"
    take, after_s = answer.take, answer.policy.break_in_after_s
    if after_s is not None and take.spans and not take.in_speech:
        has_paused = now_s - take.spans[-1].end >= BREAK_IN_PAUSE_S
        if has_paused and answer.has_words and speech_s(take.spans) >= after_s:
            return "break_in"
    return None


def breaks_closure(answer: Answering) -> bool:
    rule = answer.policy.closure
    if not rule or answer.request:
        return False
    said = answer.take.sentences
    return closure.allowed(said, rule, answer.language) != said
